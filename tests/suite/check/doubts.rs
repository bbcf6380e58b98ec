//! Output that may have been misread is not judged.

use std::fs;

use super::{BOARD, TRIPLES, each_row, says};
use crate::support::{chess, in_project};

#[test]
fn what_may_have_been_misread_is_not_called_wrong() {
    for (text, phrase) in [
        (each_row(|y, row| format!("{} {row}", 10 * y + 10)), "lines 1-4 were not understood"),
        (
            each_row(|y, row| format!("{row}{}", if y == 1 { "\ndebug" } else { "" })),
            "rows of numbers, with nothing else",
        ),
        (format!("{} Done", BOARD.trim_end()), "lines 1-4 were not"),
        (format!("k? 1 1 2 2\n{BOARD}"), "lines 1-5 were not"),
        (format!("9 8 7 6\n5 9 6 8\n7 6 9 5\n{BOARD}"), "lines 3-7 were not"),
        ("[[1 1 ... 2 2]\n [1 0 ... 3 2]\n ...\n [4 3 ... 3 5]\n [4 4 ... 5 5]]".into(), "`...`"),
        (" 1 1 2 2\n 1-1 3 2\n 4 3 3 5\n 4 4 5 5\n".into(), "not understood"),
        (format!("{}\n1-1-2-2\n1 1 2\n4 3 3\n", "0 0 0 0\n".repeat(4)), "not understood"),
        ("| o o | o o |\n| o | X | o | o |\n| o | o o | o |\n| o o | o o |\n".into(), "or walls"),
        (format!("(1,2) (2,1) (2,2)\n(0,0) (0,1) (1,0)\n{BOARD}"), "may be a log"),
        (
            "0 0 0 0\n0 X 0 0\n0 0 0 0\n0 0 0 0\nSegmentation fault\n".into(),
            "line 5 tells of a crash",
        ),
        (format!("#include <stdio.h>\n/*\n{BOARD}*/\nint main() {{}}\n"), "source code"),
        (
            "(0,0) (0,1) (1,0)\n(0,2) (0,3)\n".into(),
            "line 2 may have been misread: that line has pairs",
        ),
        ("-1\n".into(), "no solution"),
        ("No solution\n0\n".into(), "no solution"),
        (format!("Hi\n{}", BOARD.replace("", "\0").trim_start_matches('\0')), "UTF-16"),
    ] {
        says("", text, 2, phrase);
    }
    says("", "0\n", 0, "1×1");
    says("-k 0", "Board:\n-1\n", 0, "judged: the grid on line 2\n-: valid: 1×1");
    chess("check -").write_stdin("0\n").assert().stdout("-: valid: 1×1 board, hole 0,0, 0 tiles\n");

    // Colours raise a doubt only where they could tell tiles apart.
    let coloured = |text: String| text.replace('\n', "\x1b[0m\n");
    says("", coloured(BOARD.replace('5', "4")), 2, "only colours");
    says("", coloured(BOARD.replacen('5', "4", 1)), 1, "wrong");
    // One triple in four may be a mistake, and more may be a log.
    let [one, two] = ["(0,1) (1,0)", "(0,3) (1,3)"]
        .map(|squares| move |text: &str| text.replace(squares, "(3,3) (3,0)"));
    says("", one(TRIPLES.rsplit_once("(2,3)").unwrap().0), 1, "is no L");
    says("", one(&two(TRIPLES)), 2, "may be a log");
}

#[test]
fn a_message_names_no_cause_that_is_unsure() {
    let unset = fs::read(in_project("tests/outputs/unset-characters.txt")).unwrap();
    says("", unset, 1, "left bare");
    says("", "Result\n----------\n----------\nnone\n", 2, "holds neither");
    says("", "1 1 2 2\n1 0 3 2\n\nhm\n\n4 3 3 5\n4 4 5 5\n", 2, "lines 1-7 were not understood");
}

#[test]
fn a_table_in_which_hardly_anything_is_an_l_is_not_judged() {
    for table in [
        "5\n2 2 -1 -1\n1 1 1 1\n1 4 1 -1\n4 1 -1 1\n4 4 -1 -1\n",
        "1 2 3 5\n2 4 6 8\n3 6 9 12\n5 8 12 16\n",
    ] {
        says("", table, 2, "it may be a table");
        says("-k 3", table, 2, "it may be a table");
    }
}

#[test]
fn one_number_in_two_spellings_is_not_judged() {
    for spelling in ["１", "1E+00", "1.0", "01", "+1"] {
        for (old, new) in [("1 1 2", format!("1 {spelling} 2")), ("1 0", format!("{spelling} 0"))] {
            says("", BOARD.replace(old, &new), 2, "one number in two ways");
        }
    }
}

#[test]
fn a_wrong_grid_beside_right_triples_never_passes_in_silence() {
    let wrong = "2 2 3 3\n4 0 1 3\n4 1 1 5\n4 2 5 5\n";
    says("", format!("{}{wrong}", super::TRIPLES), 1, "is no L");
    let hardly_tiled = "2 7 3 3\n4 0 1 8\n4 9 1 5\n4 2 5 6\n";
    says("", format!("{}{hardly_tiled}", super::TRIPLES), 2, "lines 6-9 come after a right board");
    says("", format!("{hardly_tiled}{}", super::TRIPLES), 0, "could be a row");
}
