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
    let verdict = passes(
        "/D {} def /H {} def /l3 {pop pop} def\n2 D 0 0 l3 1 1 H showpage",
        2,
        Square::new(1, 1),
    );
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
        assert!(matches!(outcome, Err(Unjudged::BoardTooLarge { line: 1, .. })));
    }
    assert!(matches!(piped(io::repeat(b'A')), Err(Unjudged::RowTooLong { .. })));
    assert!(matches!(piped(io::repeat(0)), Err(Unjudged::Foreign { .. })));

    let verdict = verdict("65536 D 0 0 H showpage");
    assert!(verdict.faults[0].message.starts_with("4294967295 squares left bare"));
}

const SMALL: &str = "2 D\n0 0 L3\n1 1 H\nshowpage\n";

#[test]
fn what_stops_a_viewer_before_the_listing_draws_a_warning() {
    for (before, phrase) in [
        (format!("Order? {PREAMBLE}"), "`Order?` on line 1 comes before `%!`"),
        (format!("{PREAMBLE}Solving\n"), "`Solving` on line 122 comes between"),
        (format!("{PREAMBLE}Enter row/column: "), "`Enter` on line 122"),
        ("%!\n/D {pop} def\nOrder (1-9): ".into(), "`Order` on line 3 comes before the listing on"),
        ("%!\n/D {pop} def\n阶数：".into(), "on line 3 comes before the listing on"),
        ("Solving\n".into(), "defines nothing"),
        (format!("{PREAMBLE}\x1a"), "line 122 has a Ctrl-Z"),
        (format!("{PREAMBLE}\u{feff}"), "byte-order mark starts in mid-file, on line 122"),
        (format!("Hello\n%{}\n", "x".repeat(70_000)), "`Hello`"),
    ] {
        let verdict = passes(before + SMALL, 2, Square::new(1, 1));
        assert!(verdict.warnings.iter().any(|it| it.contains(phrase)), "{phrase}: {verdict:?}");
    }
    let long_comment = format!("% {}\n", "─".repeat(21_843));
    for before in ["/x {pop} def ", "/R {} def 1 1 R\n", "/x 5 D\n", &long_comment] {
        assert_eq!(
            passes(
                ["/D {} def /H {} def /L3 {} def\n", before, SMALL].concat(),
                2,
                Square::new(1, 1)
            )
            .warnings,
            [""; 0]
        );
    }
}

#[test]
fn numbers_are_whole_as_postscript_reads_them() {
    let with = |one: &str| verdict(SMALL.replace("1 H", &format!("{one} H")));
    for one in ["+1", "1.", "01", "1e0", ".1E1", "10e-1", "16#1", "36#01"] {
        assert!(with(one).is_valid(), "{one}");
    }
    for other in ["1.5", "0.9", "1e-1", "1e", "1#1", "2#2", "+2#1", "0x1", "1_", "-inf", "1,"] {
        assert_eq!(with(other).faults[0].kind, FaultKind::Syntax, "{other}");
    }
}

#[test]
fn strings_after_showpage_are_no_part_of_the_listing() {
    for trailer in ["\n(a (0 0 L3) \\) 2 D) pop", "(2 D)pop", " <~ 2 D ~> pop"] {
        passes([SMALL.trim_end(), trailer].concat(), 2, Square::new(1, 1));
    }
    assert!(!verdict([SMALL, "(a) 0 0 L3"].concat()).is_valid());
}

#[test]
fn a_side_that_is_computed_or_a_change_of_encoding_is_not_judged() {
    let outcome = piped(format!("%!\n/dim 2 def\n{}", SMALL.replace("2 D", "dim D")).as_bytes());
    assert!(outcome.unwrap_err().to_string().contains("nothing in a file is run"));
    for (rest, what) in [
        (utf16("\u{feff}0 0 L3\r\n1 1 H showpage", u16::to_le_bytes), "UTF-16"),
        ("\u{feff}0 0 L3\n1 1 H showpage".into(), "a byte-order mark"),
    ] {
        let outcome = piped(b"%!\n2 D\n".chain(rest.as_slice()));
        assert!(
            matches!(outcome, Err(Unjudged::MixedEncodings { what: it, line: 3 }) if it == what)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_board_too_large_for_the_memory_is_not_judged() {
    let scratch = crate::support::Scratch::new();
    let tiles =
        (0..300_000).map(|index| format!("{} {} L3\n", index % 1024 * 64, index / 1024 * 64));
    scratch.write("sparse", format!("65536 D\n{}", tiles.collect::<String>()));
    let run = scratch.shell("ulimit -v 100000; chess check sparse").assert();
    run.code(2).stderr(predicates::str::contains("not enough memory"));
}

#[test]
fn a_second_listing_is_one_fault() {
    let page = crate::support::text("-k 3 --hole 4,6");
    let listing = crate::support::text("-k 3 --hole 4,6 -f listing");
    for second in [&listing, &page] {
        let verdict = verdict(format!("{page}{second}"));
        assert!(verdict.faults[0].message.contains("two listings in one file"), "{verdict:?}");
        assert_eq!((verdict.faults.len(), verdict.more_faults, verdict.warnings.len()), (1, 0, 0));
        assert_eq!(verdict.departure, None);
    }
}
