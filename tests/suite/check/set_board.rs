//! The size and the hole that were set.

use super::{BOARD, TRIPLES, says};
use crate::support::{bytes, refused};

#[test]
fn the_size_that_was_set_chooses_among_readings() {
    let text = format!("{BOARD}\nHole and corner:\n1 1\n1 0\n");
    says("", &text, 0, "valid: 2×2");
    says("-k 2", &text, 0, "valid: 4×4");
}

#[test]
fn a_hole_may_be_set_in_any_numbering_or_by_a_seed() {
    let options =
        ["1,2 --hole-as xy0", "2,3 --hole-as xy1", "1,1 --hole-as rc0", "2,2 --hole-as RC1"];
    for option in options {
        says(&format!("--hole {option}"), BOARD, 0, "hole 1,2");
        assert_eq!(bytes(&format!("-k 2 --hole {option}")), bytes("-k 2 --hole 1,2"));
    }
    assert_eq!(bytes("at 0,0 -k 3 --hole 2,8 --hole-as rc1"), bytes("at 0,0 -k 3 --hole 7,6"));
    says("--hole 1,1", BOARD, 1, "but it should be 1,1, which a tile covers\n");
    says("--hole 1,1", BOARD, 1, "use --hole-as rc0\n");
    says(
        "--hole 2,2 --hole-as rc0",
        BOARD,
        1,
        "the hole is 1,1 as rc0 counts, but it should be 2,2",
    );
    says("--hole 2,2 --hole-as rc0", BOARD, 1, "use --hole-as rc1\n");
    says("--hole 2,2", TRIPLES, 1, "use --hole-as xy1 or --hole-as rc1\n");
    says("--hole 1,1 --hole-as rc0", TRIPLES, 0, "valid");
    says("--hole 0,0", "1 1\n1 0\n", 1, "which a tile covers\n-: wrong");
    says("", "2 D 1 1 L3 2 2 H showpage", 1, "\n-: wrong");
    refused("-k 2 --hole 4,4", &["0 to 3", "--hole-as xy1 or --hole-as rc1"]);
    refused("-k 2 --hole 0,1 --hole-as rc1", &["rows run from 1 to 4", "top left"]);
    refused("-k 2 --hole-as rc1", &["--hole"]);

    says("-k 3 --seed 7", bytes("-k 3 --seed 7 -f grid"), 0, "valid");
    says("-n 8 --seed 8", bytes("-k 3 --seed 7"), 1, "which a tile covers");
    refused("check - --seed 7", &["--seed", "-k or -n"]);
}

#[test]
fn a_grid_that_is_not_square_keeps_its_side_and_gives_its_rows() {
    says(
        "--json",
        &BOARD[..24],
        1,
        r#""side":4,"width":4,"height":3,"hole":[1,2],"holes":[[1,2]],"tiles":3"#,
    );
    says(
        "",
        format!("{BOARD}7 7 7 7\n"),
        1,
        "5 rows and 4 columns, but should be square\n-: wrong: 1 fault",
    );
}

#[test]
fn a_hole_off_a_late_side_is_not_counted_as_a_row() {
    says("--hole 0,0 --hole-as rc0", "1 1 L4\n4 D\n0 9 H\nshowpage\n", 1, "comes too late");
}
