//! Grids: what is valid passes however it is printed, and a changed label is caught.

use std::io::Cursor;

use fastrand::Rng;
use tromino::check::{Checker, FaultKind, Unjudged};
use tromino::{Size, Square};

use super::says;
use crate::support::reference::{four_calls, labels, owners, search, whole};
use crate::support::{bytes, grid, passes, random_tiling, verdict};

type Rows = Vec<Vec<String>>;

fn printed(rows: &Rows, [open, between, close]: [&str; 3]) -> String {
    rows.iter().map(|row| format!("{open}{}{close}", row.join(between))).collect()
}

fn relabelled(rows: &Rows, label: impl Fn(u8) -> String) -> Rows {
    rows.iter().map(|row| row.iter().map(|old| label(old.parse().unwrap())).collect()).collect()
}

/// Boards that are not the proof's, most of them with other sides.
fn found_boards(seed: u64) -> impl Iterator<Item = (Square, Rows)> {
    let mut rng = Rng::with_seed(seed);
    [2, 4, 5, 7, 8].repeat(10).into_iter().filter_map(move |side| {
        let hole = Square::new(rng.u64(..side), rng.u64(..side));
        Some((hole, labels(&search(side, hole, &mut rng)?, hole, whole(side))))
    })
}

#[test]
fn every_whole_board_of_ours_passes() {
    let mut rng = Rng::with_seed(13);
    for order in (0..=4).cycle().take(100).chain(5..=10) {
        let tiling = random_tiling(order, &mut rng);
        let verdict = passes(grid(tiling.view()), 1 << order, tiling.board().hole());
        assert_eq!(verdict.warnings, [""; 0]);
    }
}

#[test]
fn a_grid_passes_however_it_is_printed() {
    for (hole, numbers) in found_boards(14) {
        let letter = |n: u8| char::from(if n == 0 { b'X' } else { b'A' + n }).to_string();
        let letters = relabelled(&numbers, letter);
        let emoji =
            relabelled(&numbers, |n| char::from_u32(0x1f600 + u32::from(n)).unwrap().into());
        let from_zero = relabelled(&numbers, |n| (i32::from(n) - 1).to_string());
        let texts = [
            printed(&numbers, ["", " ", "\n"]),
            printed(&numbers, ["  ", "\t", "\t\r\n\r\n"]),
            printed(&from_zero, ["", ",", "\r"]),
            printed(&letters, ["\"", "\";\"", "\"\n"]),
            printed(&numbers, ["+---+---+\n| ", " | ", " |\n"]),
            printed(&numbers, ["[", "][", "]\n"]),
            printed(&letters, ["", "", "\n"]),
            format!("```\n{}```\n", printed(&numbers, ["", " ", "\n"])),
            printed(&emoji, ["", "", "\n"]),
            printed(&from_zero, ["[", ", ", "]\n"]),
            printed(&letters, ["['", "', '", "']\n"]),
            format!("board = [{}]", printed(&numbers, ["[", ", ", "], "])),
            format!("[{}]\n", printed(&numbers, ["[", "\n  ", "]\n "])),
        ];
        for text in texts {
            for title in ["", "Case 1\n", "Tiling of the board:\n\n", "\u{feff}", "8\n"] {
                passes(format!("{title}{text}"), numbers.len() as u64, hole);
            }
        }
    }
}

#[test]
fn reused_colours_pass() {
    let hole = Square::new(4, 6);
    let tiles = four_calls(5, hole, whole(32));
    for (names, between) in [(["R", "G", "B", "."], ""), (["red", "green", "blue", "hole"], " ")] {
        let name =
            |owner: Option<usize>| names[owner.map_or(3, |it| tiles[it].colour())].to_owned();
        let rows =
            owners(&tiles, whole(32)).into_iter().map(|row| row.into_iter().map(name).collect());
        let text = printed(&rows.collect(), ["", between, "\n"]);
        passes(format!("My board\n{text}"), 32, hole);
    }
}

#[test]
fn letters_in_the_top_row_do_not_make_it_a_title() {
    for order in [2, 4] {
        let (side, hole) = (1 << order, Square::new(1, (1 << order) - 1));
        let numbers = labels(&four_calls(order, hole, whole(side)), hole, whole(side));
        let named = relabelled(&numbers, |n| if n == 0 { "hole".into() } else { n.to_string() });
        // Letters at the top, and other signs below.
        let symbol = |n: u8| {
            if n < 26 {
                char::from(b'a' + n)
            } else {
                char::from_u32(0x2460 + u32::from(n)).unwrap()
            }
        };
        let spelled = relabelled(&numbers, |n| symbol(n).into());
        for text in [printed(&named, ["", " ", "\n"]), printed(&spelled, ["", "", "\n"])] {
            passes(&text, side, hole);
            passes(format!("Here is my answer\n{text}"), side, hole);
        }
    }
}

#[test]
fn text_that_might_be_a_row_is_ignored_aloud() {
    let board = "1 1\n1 0\n";
    for (text, phrase) in [
        (format!("4 6 2\n{board}"), "`4 6 2` on line 1 could be a row"),
        (format!("{board}\n7 8\n"), "`7 8` on line 4 could be a row"),
        (format!("0 1\n{board}"), "`0 1` on line 1 could be a row"),
        (format!("{board}. .\n"), "`. .` on line 3 could be a row"),
    ] {
        assert!(passes(text, 2, Square::new(1, 0)).warnings[0].contains(phrase));
    }
}

#[test]
fn a_new_label_on_any_tile_is_caught() {
    for (hole, rows) in found_boards(15).take(15) {
        let side = rows.len();
        for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
            let mut rows = rows.clone();
            rows[y][x] = "99".to_owned();
            let verdict = verdict(printed(&rows, ["", " ", "\n"]));
            assert_eq!(verdict.is_valid(), hole == Square::new(x as u64, (side - 1 - y) as u64));
            assert!(
                verdict.faults.iter().all(|fault| fault.kind == FaultKind::NotL),
                "{verdict:?}"
            );
        }
    }
}

#[test]
fn a_ragged_row_is_the_only_fault_it_causes() {
    for (_, rows) in found_boards(16).filter(|(_, rows)| rows.len() > 2) {
        for (y, change) in (0..rows.len()).flat_map(|y| [(y, -1), (y, 1)]) {
            let mut rows = rows.clone();
            let length = rows[y].len().wrapping_add_signed(change);
            // Without its label, a hole at the end of a row is a blank.
            if change < 0 && rows[y][length] == "0" {
                continue;
            }
            rows[y].resize(length, "77".to_owned());
            let text = printed(&rows, ["", " ", "\n"]);
            let faults: Vec<_> =
                verdict(&text).faults.iter().map(|it| (it.line, it.kind)).collect();
            assert_eq!(faults, [(y as u64 + 1, FaultKind::Ragged)], "{text}");
        }
    }
}

/// Flood fill is the independent judge.
#[test]
fn random_labels_give_a_fault_for_each_piece_that_is_no_l() {
    fn remove(rows: &mut Rows, label: &str, [x, y]: [usize; 2], piece: &mut Vec<[usize; 2]>) {
        if rows.get(y).and_then(|row| row.get(x)).is_some_and(|here| here == label) {
            rows[y][x].clear();
            piece.push([x, y]);
            for next in [[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]] {
                remove(rows, label, next, piece);
            }
        }
    }
    let mut rng = Rng::with_seed(17);
    let mut splitting = 0;
    for side in (3..=9).cycle().take(200) {
        let mut row = |_| (0..side).map(|_| rng.u8(1..=2).to_string()).collect();
        let mut rows: Rows = (0..side).map(&mut row).collect();
        let text = printed(&rows, ["", " ", "\n"]);
        let verdict =
            match Checker::default().size(Some(Size::square(side as u64))).check(Cursor::new(text))
            {
                Err(Unjudged::SharedLabels { .. }) => {
                    splitting += 1;
                    continue;
                }
                outcome => outcome.unwrap(),
            };

        let (mut tiles, mut others) = (0, 0);
        for index in 0..2 * side * side {
            let mut piece = Vec::new();
            remove(
                &mut rows,
                ["1", "2"][index % 2],
                [index / 2 % side, index / 2 / side],
                &mut piece,
            );
            let bends = |axis: usize| piece.iter().any(|square| square[axis] != piece[0][axis]);
            let is_tile = piece.len() == 3 && bends(0) && bends(1);
            tiles += u64::from(is_tile);
            others += u64::from(!is_tile && !piece.is_empty());
        }
        let lacks_hole = verdict.faults.iter().any(|fault| fault.kind == FaultKind::Missing);
        let faults = verdict.faults.len() as u64 + verdict.more_faults;
        let pieces = faults + u64::from(verdict.hole.is_some()) - u64::from(lacks_hole);
        assert_eq!((verdict.tiles, pieces), (tiles, others));
    }
    assert!(splitting < 5);
}

#[test]
fn rows_longer_than_the_sample_are_read_whole() {
    let row: String = (0..20_000).map(|x| format!("{} ", 100_000 + x / 2)).collect();
    let verdict = verdict(format!("A title\n{row}\n{row}\n"));
    assert_eq!(verdict.side, Some(20_000));

    let outcome = Checker::default().check(Cursor::new("1 ".repeat(65_537)));
    assert!(matches!(outcome, Err(Unjudged::BoardTooLarge { .. })));
}

#[test]
fn more_rulers_than_can_be_held_are_no_board() {
    let rulers = format!("{}\n", "- ".repeat(2_000)).repeat(20);
    assert!(matches!(Checker::default().check(Cursor::new(rulers)), Err(Unjudged::Unrecognised)));
}

#[test]
fn a_grid_may_be_as_large_as_the_limit_and_no_larger() {
    let strip = |length: u64| {
        let rows = (0..length / 3)
            .map(|block| if block % 2 == 0 { "1 1\n1 2\n2 2\n" } else { "3 3\n3 4\n4 4\n" });
        let text = rows.collect::<String>() + ["", "", "5 5\n5 0\n"][length as usize % 3];
        let size = Some(tromino::Size::new(2, length));
        Checker::default().size(size).check(Cursor::new(text))
    };
    assert!(strip(65_535).unwrap().is_valid());
    assert!(matches!(strip(65_540), Err(Unjudged::BoardTooLarge { .. })));
    let wide = |width: usize| {
        Checker::default().check(Cursor::new(format!("{}\n", "1 ".repeat(width)).repeat(2)))
    };
    assert!(wide(65_536).is_ok() && wide(65_537).is_err());
}

#[test]
fn types_must_make_whole_tiles() {
    passes("a a b b\na X c b\nd c c c\nd d c c\n", 4, Square::new(1, 2));
    let checker = Checker::default().size(Some(tromino::Size::new(2, 3)));
    assert!(!checker.check(Cursor::new("a a\na X\nb b\n")).unwrap().is_valid());
}

#[test]
fn our_grid_of_types_names_each_tiles_type_and_passes() {
    let types = "L1 L1 L2 L2\nL1  0 L4 L2\nL3 L4 L4 L4\nL3 L3 L4 L4\n";
    assert_eq!(bytes("-k 2 --hole 1,2 -f grid --style type"), types.as_bytes());
    for order in 0..=7 {
        let board = format!("-k {order} --seed 3");
        says(&board, bytes(&format!("{board} -f grid --style type")), 0, "valid");
    }
}
