//! Listings: what is valid passes in any form, and any one change is caught.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use fastrand::Rng;
use tromino::check::{Checker, FaultKind, Unjudged, Verdict};
use tromino::{PREAMBLE, Square};

use crate::support::reference::{Tile, four_calls, listing_of, search, whole};
use crate::support::{bytes, listing, passes, random_tiling, text, verdict};

const HOLE: Square = Square::new(4, 6);

#[test]
fn every_whole_board_of_ours_passes() {
    let mut rng = Rng::with_seed(10);
    for order in (0..=4).cycle().take(100).chain(5..=10) {
        let tiling = random_tiling(order, &mut rng);
        passes(listing(tiling.view()), 1 << order, tiling.board().hole());
    }
    for format in ["ps", "eps"] {
        let verdict = passes(bytes(&format!("-k 5 --hole 4,6 -f {format}")), 32, HOLE);
        assert_eq!(verdict.warnings, [""; 0]);
    }
}

#[test]
fn any_tiling_of_any_side_passes_shuffled_and_respaced() {
    let mut rng = Rng::with_seed(11);
    let mut found = 0;
    for side in [1, 2, 4, 5, 7, 8, 10].repeat(12) {
        let hole = Square::new(rng.u64(..side), rng.u64(..side));
        let Some(tiles) = search(side, hole, &mut rng) else { continue };
        let listing = listing_of(side, &tiles, hole);
        let mut lines: Vec<&str> = listing.lines().collect();
        rng.shuffle(&mut lines[1..tiles.len() + 2]);

        let gaps = [" ", " ", "\n", "\t", "   ", "\r\n", "\r", "\n\n", "% 1 1 L1 (\n", "\x0c"];
        let words = lines.iter().flat_map(|line| line.split(' '));
        let spaced: String = words.flat_map(|word| [word, gaps[rng.usize(..gaps.len())]]).collect();
        passes([PREAMBLE, &spaced].concat(), side, hole);
        passes(spaced, side, hole);
        found += 1;
    }
    assert!(found > 70);
}

#[test]
fn dropping_repeating_moving_or_retyping_a_tile_gives_the_right_fault() {
    let mut rng = Rng::with_seed(12);
    let right = four_calls(3, HOLE, whole(8));
    for (index, &old) in right.iter().enumerate() {
        let judge = |replacement: &[Tile]| {
            let tiles = [&right[..index], replacement, &right[index + 1..]].concat();
            let faults = verdict(listing_of(8, &tiles, HOLE)).faults;
            (faults.iter().map(|fault| fault.kind).collect::<Vec<_>>(), faults)
        };
        let (kinds, faults) = judge(&[]);
        assert!(kinds == [FaultKind::Bare] && faults[0].message.contains(&old.to_string()));

        let (kinds, faults) = judge(&[old, old]);
        assert_eq!((kinds, faults[0].line), (vec![FaultKind::Overlap], index as u64 + 3));
        assert!(faults[0].message.ends_with(&format!("on line {}", index + 2)));

        let retyped = (1..=4).map(|kind| Tile { kind, ..old });
        let moved = [(); 8].map(|()| Tile { i: rng.i128(-1..9), j: rng.i128(-1..9), ..old });
        for new in retyped.chain(moved).filter(|&new| new != old) {
            let (kinds, _) = judge(&[new]);
            let gained: Vec<_> =
                new.squares().into_iter().filter(|it| !old.squares().contains(it)).collect();
            let is_off = |square: &[i128; 2]| square.iter().any(|at| !(0..8).contains(at));
            assert!(kinds.contains(&FaultKind::Bare));
            assert_eq!(kinds.contains(&FaultKind::OffBoard), gained.iter().any(is_off));
            assert_eq!(kinds.contains(&FaultKind::HoleCovered), gained.contains(&[4, 6]));
            if !gained.iter().any(is_off) {
                assert_eq!(
                    kinds.contains(&FaultKind::Overlap),
                    gained.iter().any(|it| *it != [4, 6])
                );
            }
        }
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_file_as_people_save_it_gives_the_verdict_of_the_clean_one() {
    // It is longer than the checker's buffer, and its fault comes late.
    let valid = text("-k 8 --hole 4,6");
    for clean in [valid.clone(), valid.replace("\n255 0 L4", "\n255 0 L2")] {
        let expected = verdict(&clean).faults;
        let (crlf, marked) = (clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"));
        for (saved, warning) in [
            (crlf.clone().into_bytes(), None),
            (clean.replace('\n', "\r").into(), None),
            (clean.trim_end().into(), None),
            (format!("{clean}\n\n%%EOF\n\x04").into(), None),
            ([b"%! caf\xe9 ", clean.as_bytes()].concat(), None),
            (marked.clone().into(), Some("byte-order mark")),
            (utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes), Some("UTF-16")),
            (utf16(&marked, u16::to_be_bytes), Some("UTF-16")),
            (utf16(&clean, u16::to_le_bytes), Some("UTF-16")),
            (clean.replace(" L1\n", " l1\n").into(), Some("letter case")),
            (format!(" {clean}").into(), Some("before `%!`")),
            (format!("{clean}done in 2 s\n").into(), Some("`done in 2 s`")),
        ] {
            let verdict = verdict(saved);
            let place = |fault: &tromino::check::Fault| (fault.line, fault.kind);
            assert!(verdict.faults.iter().map(place).eq(expected.iter().map(place)), "{verdict:?}");
            assert_eq!(verdict.warnings.len(), usize::from(warning.is_some()), "{verdict:?}");
            assert!(
                warning.is_none_or(|phrase| verdict.warnings[0].contains(phrase)),
                "{verdict:?}"
            );
        }
    }
}

#[test]
fn lower_case_draws_no_warning_if_the_preamble_defines_it() {
    let verdict = passes("/l3 {pop pop} def\n2 D 0 0 l3 1 1 H showpage", 2, Square::new(1, 1));
    assert_eq!(verdict.warnings, [""; 0]);
}

/// Gives a few bytes at a time, and cannot seek.
struct Pipe<R>(R);

impl<R: Read> Read for Pipe<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1000);
        self.0.read(&mut buffer[..length])
    }
}

impl<R> Seek for Pipe<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}

fn piped(input: impl Read) -> Result<Verdict, Unjudged> {
    Checker::default().check(Pipe(input))
}

#[test]
fn a_pipe_names_the_other_tile_only_while_it_is_short() {
    for (padding, ending) in [(100_000, "on line 3"), (9 << 20, "a second time")] {
        let comment = b"%".chain(io::repeat(b'x').take(padding));
        let verdict = piped(comment.chain(&b"\n2 D\n0 0 L3\n0 0 L3\n1 1 H showpage"[..])).unwrap();
        assert!(verdict.faults[0].message.ends_with(ending), "{verdict:?}");
    }
}

#[test]
fn a_read_error_is_no_verdict() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("worn out"))
        }
    }
    for args in ["-k 1", "-k 8", "-k 1 -f grid", "-k 8 -f grid"] {
        let outcome = piped(Cursor::new(bytes(&format!("{args} --seed 1"))).chain(Broken));
        assert!(matches!(outcome, Err(Unjudged::Unreadable(_))), "{args}");
    }
}

#[test]
fn hostile_files_get_short_answers() {
    let repeated = |start: &'static [u8], byte, count| start.chain(io::repeat(byte).take(count));
    for opener in [b'{', b'('] {
        let outcome = piped(repeated(b"%!\n", opener, 1_000_000));
        assert!(matches!(outcome, Err(Unjudged::Unclosed { line: 2, .. })));
    }
    for byte in [b'7', 0x1b, 0xff, b'{'] {
        let verdict = piped(repeated(b"1 D 0 0 H\n", byte, 20_000_000).chain(&b"\nshowpage"[..]));
        let [fault] = &*verdict.unwrap().faults else { panic!("expected one fault") };
        assert!(fault.message.len() < 400 && !fault.message.contains(char::is_control));
    }
    // These never end, so they are refused at once or not at all.
    for side in ["65537", "99999999999999999999999"] {
        let outcome = piped(Cursor::new(format!("{side} D\n")).chain(io::repeat(b' ')));
        assert!(matches!(outcome, Err(Unjudged::SideTooLarge { line: 1 })));
    }
    assert!(matches!(piped(io::repeat(b'A')), Err(Unjudged::RowTooLong { .. })));
    assert!(matches!(piped(io::repeat(0)), Err(Unjudged::Foreign { .. })));

    let verdict = verdict("65536 D 0 0 H showpage");
    assert!(verdict.faults[0].message.starts_with("4294967295 squares left bare"));
}
