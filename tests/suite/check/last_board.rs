//! The last board is the answer, so nothing that could be a later one is passed over.

use super::{BOARD, TRIPLES, says};
use crate::support::text;

const NO_LS: &str = "1 2 3 4\n5 0 6 7\n8 9 10 11\n12 13 14 15\n";

#[test]
fn a_block_after_the_last_cover_stops_its_pass_and_one_before_it_does_not() {
    let larger: String =
        (0..64).map(|n| format!("{n}{}", if n % 8 == 7 { '\n' } else { ' ' })).collect();
    for block in [NO_LS, &larger, "a b c d\ne f g h\ni j k l\nm n o p\n"] {
        says("", format!("{BOARD}Final:\n{block}"), 2, "come after a right board");
        says("", format!("{block}Final:\n{BOARD}"), 0, "valid");
    }
    says("-k 1 --hole 0,1", "Before:\nX 0\n0 0\nAfter:\n1 1\nX 1\n", 2, "lines 5-6");
}

#[test]
fn an_echo_of_the_input_does_not_finish_a_cover_for_a_wrong_board() {
    says("-k 1 --hole 0,1", "The hole is 0 1\n1 1\nX 1\n", 2, "lines 2-3");
    says("", "k? A, A\nA, 0\n\nA, A\nz, 0\n", 2, "come after a right board");
    says("-k 1 --hole 0,0", "1 1\n   0    1\n   1    1\n", 2, "not understood");
    says("-k 1 --hole 1,0", "0 2\n1 1\n1 tiles\n", 2, "not understood");
}

#[test]
fn a_footer_is_no_cover_for_a_wrong_board_of_letters() {
    for footer in ["k = 1\n1 1\n", "Calls: 2, tiles: 1\n1 1\n"] {
        says("-k 1 --hole 0,1", format!("X B\nA A\n{footer}"), 2, "not understood");
    }
    says("-k 1 --hole 1,0", "A A\nB X\nTile 1 placed at 1 1\n1\n", 2, "not understood");
    says("-k 1 --hole 1,0", "A A\nA\n", 0, "is taken for the hole");
    says("-n 5x2", "5 2\nBoard:\nA A B C C\nA B B C\n", 0, "valid: 5×2");
}

#[test]
fn an_echo_of_zeros_does_not_make_a_right_board_a_wrong_rectangle() {
    for text in ["0 0\n0 1\n1 1\n", "1\n0 0\n0 A\nA A\n", "1 1\n0 1\n\n0 0\n"] {
        says("", text, 2, "not understood");
    }
    says("-n 2x3", "0 0\n0 1\n1 1\n", 0, "valid: 2×3");
    says("-n 2x3", "0 0\n0 1\n2 1\n", 1, "wrong: 2 faults");
    says("", "2 2\n2 1\n1 1\n", 1, "a valid cover of the 2×3 board");
}

#[test]
fn a_crash_after_the_last_board_is_not_judged() {
    let listing = text("-k 2 --hole 1,2 -f listing");
    let wide = text("-k 11 --hole 1,2 -f grid --style type");
    for board in [BOARD, TRIPLES, &listing, &wide] {
        for crash in ["Traceback (most recent call last):", "Segmentation fault (core dumped)"] {
            says("", format!("{board}Case 2\n{crash}\n"), 2, "tells of a crash");
        }
    }
    says("", format!("Segmentation fault\n{BOARD}"), 0, "warning: line 1 tells of a crash");
}

#[test]
fn what_is_not_read_stops_a_pass_if_it_comes_after_the_last_board() {
    let pairs = "(0,0) (3,3) (1,1)\n(0,0) (2,3) (1,1)\n";
    says("", format!("{BOARD}{pairs}"), 2, "may be a log");
    says("", format!("{pairs}{BOARD}"), 0, "taken as a log");

    let log: String = (0..40_000).map(|number| format!("step {number}\n")).collect();
    says("", format!("{BOARD}{log}{NO_LS}{log}"), 2, "too many lines");

    let in_utf16: String = "4 D\nshowpage\n".chars().flat_map(|sign| [sign, '\0']).collect();
    says("", text("-k 2 --hole 1,2") + "Case\0" + &in_utf16, 2, "UTF-16 starts in mid-file");
}
