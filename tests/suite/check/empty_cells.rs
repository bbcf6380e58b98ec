//! An empty cell is a square, whatever encloses it.

use super::{BOARD, says};
use crate::support::chess;

/// Before a row, between its cells, and after it.
const ENCLOSURES: [[&str; 3]; 10] = [
    ["[", "][", "]"],
    ["[ ", " ] [ ", " ]"],
    ["(", ")(", ")"],
    ["{", "} {", "}"],
    ["['", "', '", "']"],
    ["['", "' '", "']"],
    ["\"", "\",\"", "\""],
    ["|", "|", "|"],
    ["| ", " | | ", " |"],
    ["【", "】【", "】"],
];

/// The 4×4 cover at `left` and `top` in a board of this `side`, whose other cells hold `empty`.
fn within(side: usize, [left, top]: [usize; 2], empty: &str, enclosure: [&str; 3]) -> String {
    let mut rows = vec![vec![empty; side]; side];
    for (y, row) in BOARD.lines().enumerate() {
        for (x, label) in row.split(' ').enumerate() {
            rows[top + y][left + x] = label;
        }
    }
    let [before, between, after] = enclosure;
    rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

#[test]
fn a_cover_among_empty_cells_does_not_pass_as_a_smaller_board() {
    for enclosure in ENCLOSURES {
        says("--strict", within(4, [0, 0], " ", enclosure), 0, "valid: 4×4");
        for (side, corner) in [(8, [0, 0]), (8, [4, 4]), (8, [2, 2]), (5, [0, 0]), (5, [1, 1])] {
            let text = within(side, corner, " ", enclosure);
            chess("check -").write_stdin(text).assert().failure();
        }
    }
    for enclosure in [["", ",", ""], ["", ";", ";"], ["[", ", ", "]"], ["['", "', '", "']"]] {
        for corner in [[0, 0], [4, 4]] {
            chess("check -").write_stdin(within(8, corner, "", enclosure)).assert().failure();
        }
    }
}

#[test]
fn the_empty_cells_are_counted_as_bare() {
    says("", within(8, [0, 0], " ", ["[", "][", "]"]), 1, "48 squares left bare");
    says("", within(5, [0, 0], "", ["['", "', '", "']"]), 1, "9 squares left bare");
}

#[test]
fn a_row_with_an_empty_cell_is_not_repeated_unnoticed() {
    let board = "| 1 | 1 |   | 2 |\n| 1 | 3 | 2 | 2 |\n| 4 | 3 | 3 | 5 |\n| 4 | 4 | 5 | 5 |\n";
    says("", board, 0, "valid");
    says("", format!("Order?| 1 | 1 |   | 2 |\n{board}"), 2, "lines 1-5 were not understood");
}

#[test]
fn one_empty_cell_is_the_hole() {
    for enclosure in ENCLOSURES {
        let text = within(4, [0, 0], " ", enclosure).replace('0', " ");
        says("--strict", text, 0, "valid: 4×4 board, hole 1,2");
    }
}
