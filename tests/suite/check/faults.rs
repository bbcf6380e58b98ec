//! One small file for each fault and each hint, in `tests/cases`.

use std::fs;
use std::io::Cursor;

use predicates::str::contains;
use tromino::check::{Checker, FaultKind, Verdict};
use tromino::{Size, Square};

use super::{BOARD, TRIPLES, says};
use crate::support::{chess, in_project, passes, text, verdict};

fn case(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/cases").join(name)).unwrap()
}

/// Each fault's line and kind.
fn summary(verdict: &Verdict) -> String {
    let faults = verdict.faults.iter().map(|fault| format!("{} {}", fault.line, fault.kind.name()));
    faults.collect::<Vec<_>>().join(", ")
}

#[test]
fn each_fault_is_reported_at_its_line() {
    for (name, faults, phrase) in [
        ("off-board.ps", "5 off-board, 8 bare", "`3 0 L3` reaches off the board"),
        ("negative.ps", "5 off-board", "`-1 -7 L1`"),
        ("huge.ps", "5 off-board", "`1 99999999999999999999999 L1`"),
        ("overlap.ps", "6 overlap, 8 bare", "3,1 a second time, after `3 0 L4` on line 5"),
        ("hole-covered.ps", "6 hole-covered, 8 bare", "`1 1 L3` covers the hole 1,2"),
        ("hole-off-board.ps", "7 off-board, 8 bare", "the hole `4 4 H`"),
        ("bare.ps", "7 bare", "2,3 3,3 3,2; `3 3 L2` would cover them"),
        ("no-side.ps", "1 missing", "`D` is missing"),
        ("no-hole.ps", "7 missing", "add `1 2 H`"),
        ("no-showpage.ps", "7 missing", "`showpage` is missing"),
        ("two-sides.ps", "5 repeated", "line 1"),
        ("two-holes.ps", "8 repeated", "line 7"),
        ("two-showpages.ps", "9 repeated", "line 8"),
        ("late-side.ps", "3 misplaced", "before every tile"),
        ("early-showpage.ps", "8 misplaced", "after `showpage`"),
        ("no-board.ps", "1 wrong-size", "1 or more"),
        ("strays.ps", "4 syntax, 5 syntax, 6 syntax, 7 syntax, 8 syntax, 9 syntax", "`3 7 L5`"),
        ("ragged.txt", "3 ragged", "3 labels, but others have 4; if the hole is a blank"),
        ("not-square.txt", "3 not-square", "3 rows and 4 columns"),
        ("straight.txt", "1 not-l, 4 not-l", "`1` at 0,3 is no L: it has 3 squares in a line"),
        ("hole-like-tile.txt", "1 not-l, 4 missing", "a label of its own"),
        ("unclear-hole.txt", "2 not-l, 3 not-l, 4 not-l, 4 not-l", "unclear which is the hole"),
        ("uncovered.txt", "2 bare", "3 squares left bare"),
    ] {
        let verdict = verdict(case(name));
        assert_eq!(summary(&verdict), faults, "{name}");
        assert!(verdict.faults[0].message.contains(phrase), "{name}: {verdict:?}");
        assert!(verdict.hints.is_empty(), "{name}");
    }
}

const HINTS: [[&str; 2]; 11] = [
    ["from-one.ps", "coordinates are counted from 1, not from 0;"],
    ["tiles-from-one.ps", "the tiles' coordinates are counted from 1"],
    ["hole-from-one.ps", "the hole is counted from 1, not from 0: it should read `1 2 H`"],
    ["hole-swapped.ps", "the hole's two numbers are swapped: it should read `1 2 H`"],
    ["order-for-side.ps", "`2 D` gives k in place of the side, 2^k: it should read `4 D`"],
    ["clockwise-types.ps", "(L3 means L4, L4 means L3);"],
    ["types-from-zero.ps", "(L0 means L1, L1 means L2, L2 means L3, L3 means L4);"],
    ["swapped-axes.ps", "in every line, the two numbers are swapped"],
    ["tiles-swapped.ps", "in every tile's line, the two numbers are swapped"],
    ["y-from-top.ps", "in every line, y is counted from the top"],
    ["matrix.ps", "as in a matrix"],
];

#[test]
fn each_likely_cause_is_named() {
    for [name, phrase] in HINTS {
        let verdict = verdict(case(name));
        assert!(!verdict.is_valid(), "{name}");
        assert!(matches!(&*verdict.hints, [hint] if hint.contains(phrase)), "{name}: {verdict:?}");
    }
}

#[test]
fn a_cause_that_does_not_explain_everything_is_not_named() {
    for [name, _] in HINTS {
        let text = String::from_utf8(case(name)).unwrap();
        let lines: Vec<&str> = text.lines().collect();
        for second_fault in [lines[2], "", "debug"] {
            assert_eq!(verdict(text.replace(lines[1], second_fault)).hints, [""; 0], "{name}");
        }
    }
}

#[test]
fn a_foreign_preamble_is_passed_over() {
    assert_eq!(passes(case("foreign-preamble.ps"), 4, Square::new(1, 2)).warnings, [""; 0]);
}

#[test]
fn another_board_than_the_one_asked_for_is_a_fault() {
    for format in ["listing", "grid"] {
        let input = text(&format!("-k 3 --hole 4,6 -f {format}"));
        let judge = |side, x, y| {
            let checker =
                Checker::default().size(Some(Size::square(side))).hole(Some(Square::new(x, y)));
            checker.check(Cursor::new(&input)).unwrap()
        };
        assert!(judge(8, 4, 6).is_valid());
        assert_eq!(summary(&judge(16, 4, 6)), "1 wrong-size");
        for (x, y, cause) in [(6, 4, "swapped axes"), (4, 1, "from the top"), (5, 7, "from 1")] {
            let verdict = judge(8, x, y);
            assert_eq!(verdict.faults[0].kind, FaultKind::WrongHole);
            assert!(verdict.hints[0].contains(cause), "{verdict:?}");
        }
        assert_eq!(judge(8, 0, 0).hints, [""; 0]);
    }
}

#[test]
fn the_first_ten_faults_are_kept_and_the_rest_counted() {
    let verdict = verdict(format!("2 D\n1 1 H\n{}showpage", "0 0 L3\n".repeat(26)));
    let lines: Vec<u64> = verdict.faults.iter().map(|fault| fault.line).collect();
    assert_eq!((lines, verdict.more_faults), ((4..14).collect(), 15));
}

#[test]
fn a_mirrored_hole_is_named_by_its_mirror() {
    let input = text("-k 3 --hole 1,4 -f listing");
    for (x, y, cause) in [
        (4, 1, "swapped axes;"),
        (1, 3, "with y counted from the top"),
        (6, 4, "x counted from the right"),
        (3, 1, "as in a matrix"),
    ] {
        let verdict = Checker::default()
            .hole(Some(Square::new(x, y)))
            .check_stream(input.as_bytes())
            .unwrap();
        assert!(verdict.hints[0].contains(cause), "{verdict:?}");
    }
}

#[test]
fn of_several_single_squares_the_hole_is_the_one_set_or_else_the_usual_label() {
    let hole = |[first, second]: [&str; 2], set: Option<Square>| {
        let input = format!("1 1 2 2\n1 {first} 3 2\n4 3 3 5\n4 4 {second} 5\n");
        Checker::default().hole(set).check_stream(input.as_bytes()).unwrap().hole
    };
    let (first, second) = (Some(Square::new(1, 2)), Some(Square::new(2, 0)));
    for [weaker, stronger] in [["9", "0"], ["9", "-1"], ["9", "X"], ["9", "."], [".", "*"]] {
        assert_eq!(
            [hole([stronger, weaker], None), hole([weaker, stronger], None)],
            [first, second]
        );
        assert_eq!(
            [hole([weaker, stronger], first), hole([stronger, weaker], second)],
            [first, second]
        );
    }
    assert_eq!([hole(["8", "9"], None), hole(["0", "X"], None)], [None; 2]);
}

#[test]
fn a_cause_is_not_named_if_the_hole_or_the_ending_is_wrong_too() {
    for [name, _] in HINTS {
        let text = String::from_utf8(case(name)).unwrap();
        let hole = text.lines().find(|line| line.ends_with('H')).unwrap();
        for changed in [text.replace(hole, "0 0 H"), text.replace("showpage", "")] {
            assert_eq!(verdict(changed).hints, [""; 0], "{name}");
        }
    }
}

#[test]
fn a_stray_gets_the_advice_that_fits_it() {
    for (stray, advice) in [
        ("3,7 L2", "is no tile"),
        ("0 4 L 3", "remove the space"),
        ("0 4 L3;", "is no tile"),
        ("8D", "is no side"),
        ("show page", "one word"),
        ("3 7 L12", "names no type"),
        ("Level", "is no part of a listing"),
        ("4,6 H", "is no hole"),
        ("dim D", "is no side"),
    ] {
        let verdict = verdict(format!("2 D 0 0 L3 1 1 H\n{stray}\nshowpage"));
        assert!(verdict.faults[0].message.contains(advice), "{verdict:?}");
    }
}

#[test]
fn what_a_listing_lacks_or_has_too_late_is_a_fault() {
    for (listing, faults) in [
        ("2 D\n1 1 H\nshowpage\n0 0 L3", "4 misplaced"),
        ("0 0 L3\n1 1 H", "1 missing, 2 missing"),
        ("2 D\n0 0 L3\n1 1 H\n99999 D\nshowpage", "4 repeated"),
        ("2 D\na\nb\n0 0 L3 1 1 H showpage", "2 syntax, 3 syntax"),
        ("3 0 R\n0 0 H showpage", "1 wrong-size"),
        ("0 3 R\n0 0 H showpage", "1 wrong-size"),
    ] {
        assert_eq!(summary(&verdict(listing)), faults, "{listing}");
    }
}

#[test]
fn a_few_lines_like_a_listings_do_not_make_one() {
    let grid = "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 5 5\n";
    for log in ["0 3 L1\n", "laid 0 3 L1\n", "size 4 D\nlaid\n0 3 L1\n"] {
        passes([log, grid].concat(), 4, Square::new(1, 2));
    }
    assert!(Checker::default().check_stream("Next comes\n0 3 L1\n".as_bytes()).is_err());
    let verdict = passes("2 D 0 0 L3 1 1 H showpage\nBye", 2, Square::new(1, 1));
    assert!(verdict.report("").to_string().contains("judged: the listing on line 1"));
}

#[test]
fn a_grid_has_a_hole_only_if_its_area_allows_one_and_filler_may_hide_it() {
    assert_eq!(summary(&verdict("0 0 0 0\n".repeat(4))), "1 bare");
    let verdict = verdict("1 1 0\n1 2 2\n3 3 2\n");
    assert_eq!((summary(&verdict).as_str(), verdict.hole), ("1 not-l, 3 not-l", None));
    assert!(verdict.faults[0].message.ends_with("it has 1 square"));
}

#[test]
fn faults_in_triples_are_named() {
    let without = |tile: &str| TRIPLES.replace(tile, "");
    says(
        "--hole 1,1",
        without("(0,0) (0,1) (1,0)\n"),
        1,
        "3 squares left bare: 0,1 0,0 1,0; they form an L",
    );
    says(
        "",
        without("(0,0) (0,1) (1,0)\n(0,2) (0,3) (1,3)\n"),
        1,
        "7 squares left bare: 0,3 1,3 0,2 0,1 1,1 0,0 …",
    );
    says("--hole 0,0", TRIPLES, 1, "but it should be 0,0, which a tile covers");
    says(
        "",
        TRIPLES.replace("(1,0)\n", "(1,1)\n").replace("(0,1)", "(2,2)"),
        1,
        "-:1: `(0,0) (2,2) (1,1)` is no L",
    );
    says("", TRIPLES.replace("(0,1) (1,0)", "(0,-1) (1,0)"), 1, "reaches off the board");
    says("", "(0,65535) (0,65536) (1,65536)", 2, "too large");
    says("", "(0,65534) (0,65535) (1,65535)", 1, "left bare");
    says("", format!("{TRIPLES}(0,0) (0,1) (1,0)\n{BOARD}"), 1, "a second time");
}

#[test]
fn a_side_that_is_wrong_or_too_large_is_shown() {
    let one = verdict(text("-k 2 --seed 1 -f listing").replace("4 D", "1 D"));
    assert!(one.faults[0].message.contains("no room for 5 tiles; in C, `2^k` is exclusive or"));
    chess("check -")
        .write_stdin("4196352 D\n0 0 L3\n")
        .assert()
        .code(2)
        .stderr(contains("`4196352 D`"));
    chess("check -").write_stdin("1 ".repeat(70_000)).assert().code(2).stderr(contains("70000"));
}

#[test]
fn one_fault_of_each_kind_is_kept() {
    let listing = format!("4 D\n{}9 9 L1\n3 3 H", "0 0 L3\n".repeat(30));
    let verdict = Checker::default().check_stream(listing.as_bytes()).unwrap();
    let kinds: Vec<FaultKind> = verdict.faults.iter().map(|fault| fault.kind).collect();
    assert_eq!(
        kinds[6..],
        [FaultKind::Overlap, FaultKind::OffBoard, FaultKind::Bare, FaultKind::Missing]
    );
    assert_eq!(verdict.more_faults, 22);
}
