//! A 2×2 cover can happen by chance, so it needs more evidence than a larger one.

use super::says;
use crate::support::chess;

#[test]
fn a_count_after_the_board_is_not_its_last_row() {
    for last in ["Tiles: 1", "1", "1 tiles", "1 ms"] {
        for options in ["-k 1 --hole 0,1 --strict", "--strict"] {
            says(options, format!("0 1\n1 1\n{last}\n"), 0, "valid: 2×2 board, hole 0,1");
        }
    }
}

#[test]
fn an_echo_of_the_input_does_not_make_the_board_wrong() {
    says("-k 1 --hole 0,0 --hole-as rc0", "0 0\n0 1\n1 1\n", 0, "`0 0` on line 1 could be a row");
    says("-k 1 --hole 0,0 --hole-as rc0", "1\n0 0\nBoard:\n0 1\n1 1\n", 0, "hole 0,1");
}

#[test]
fn other_text_finishes_no_cover() {
    for text in ["1 1\nTiles: 1\n", "7 7\nCount: 7\n", "k: |1|1|\n|1|1|\n"] {
        chess("check -").write_stdin(text).assert().failure();
    }
    says("--strict", "1 1\n1 tiles\n", 1, "`tiles` of line 2 is taken for the hole");
}

#[test]
fn labels_may_be_words() {
    for text in
        ["red red\nred hole\n", "red hole\nred red\n", "hole red\nred red\n", "red red\nhole red\n"]
    {
        says("--strict", text, 0, "valid");
    }
}

#[test]
fn a_wrong_board_that_stands_alone_is_still_wrong() {
    says("-k 1 --hole 0,0", "Board:\n0 1\n1 1\nTiles: 1\n", 1, "the hole is 0,1");
    says("-k 1 --hole 0,1", "0 1\n1 2\n", 1, "is no L");
}

#[test]
fn a_blank_after_a_prompt_is_the_hole_and_no_word_of_the_prompt_is() {
    says("-k 1 --hole 0,1 --strict", "Enter k: Enter x y:   1\n1 1\n", 0, "hole 0,1");
    says("-k 1 --hole 1,1 --strict", "Enter k: Enter x y: 1  \n1 1\n", 0, "hole 1,1");
    // Here the spacing does not show the blank.
    for prompt in ["Enter k: ", "Enter x y: "] {
        says("-k 1 --hole 1,1", format!("{prompt}1\n1 1\n"), 2, "not understood");
    }
}
