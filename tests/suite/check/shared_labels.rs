//! Where tiles that touch share a label, the text does not show whether the tiling is right.

use fastrand::Rng;
use tromino::check::{Checker, Unjudged};

use super::{BOARD, says};
use crate::support::dress::Solved;
use crate::support::reference::{owners, whole};
use crate::support::text;

const CAUSE: &str = "give each tile a label of its own";

fn printed(solved: &Solved, hole: &str, mut label: impl FnMut(usize) -> String) -> String {
    let labels: Vec<String> = (0..solved.tiles.len()).map(&mut label).collect();
    let mut text = String::new();
    for row in owners(&solved.tiles, whole(solved.side)) {
        let cells = row.iter().map(|owner| owner.map_or(hole, |index| &labels[index]));
        text += &(cells.collect::<Vec<_>>().join(" ") + "\n");
    }
    text
}

#[test]
fn a_right_tiling_in_colours_or_digits_is_never_wrong() {
    let mut rng = Rng::with_seed(31);
    let mut not_judged = 0;
    for _ in 0..200 {
        let solved = Solved::with_one_of(&[8, 16], &mut rng);
        let colours =
            [["R", "G", "B"], ["red", "green", "blue"], ["🟥", "🟩", "🟦"], ["#", "@", "%"]];
        let colours = rng.choice(colours).unwrap();
        for text in [
            printed(&solved, "X", |_| rng.choice(colours).unwrap().to_owned()),
            printed(&solved, "X", |_| rng.u8(..10).to_string()),
            printed(&solved, "0", |index| ((index + 1) % 10).to_string()),
            printed(&solved, "-1", |index| (index % 7).to_string()),
        ] {
            match Checker::default().check_stream(text.as_bytes()) {
                Ok(verdict) => assert!(verdict.is_valid(), "{text}{}", verdict.report("")),
                Err(Unjudged::SharedLabels { .. }) => not_judged += 1,
                Err(why) => panic!("{text}{why}"),
            }
        }
    }
    assert!(not_judged > 600, "{not_judged}");
}

#[test]
fn a_board_that_was_never_tiled_or_stops_early_stays_wrong() {
    let mut rng = Rng::with_seed(32);
    for filler in ["0", "-1", "_", "o", "99"] {
        for laid in [0, 1, 5] {
            let solved = Solved::with_one_of(&[8], &mut rng);
            let label = |index: usize| {
                if index < laid { (index + 1).to_string() } else { filler.to_owned() }
            };
            says("", printed(&solved, "X", label), 1, "wrong");
        }
    }
    // No other label comes twice, so the zeros may as well never have been covered.
    says("", "0 0 0 0\n0 X 3 0\n7 3 3 1\n7 7 1 1\n", 1, "still hold the filler");
    says("", "0 0 0 0\n0 X 3 0\n3 3 3 1\n3 3 1 1\n", 2, "share a label (`0`, `3`)");
}

#[test]
fn another_board_than_the_one_that_was_set_is_wrong_whatever_its_labels() {
    let shared = BOARD.replace('5', "4");
    says("-k 2 --hole 1,2", &shared, 2, CAUSE);
    says("--hole 0,0", &shared, 1, "the hole is 1,2");
    says("-k 3", &shared, 1, "should be 8×8");
}

#[test]
fn a_piece_that_does_not_split_is_wrong() {
    says("", "1 1 2 2\n1 0 3 2\n4 3 3 4\n4 4 4 5\n", 1, "is no L");
    says("", "1 1 1 2\n3 0 2 2\n3 3 4 4\n4 4 4 4\n", 1, "is no L");
}

#[test]
fn a_grid_that_is_too_wide_to_hold_is_not_called_wrong_for_shared_labels() {
    let grid = text("-k 11 --hole 0,0 -f grid");
    let rows: Vec<Vec<&str>> = grid.lines().map(|row| row.split_whitespace().collect()).collect();
    let [one, beside_it] = [rows[8][0], rows[8][2]];
    let mut shared = String::new();
    for row in &rows {
        let labels: Vec<&str> =
            row.iter().map(|&label| if label == one { beside_it } else { label }).collect();
        shared += &(labels.join(" ") + "\n");
    }
    says("", shared, 2, CAUSE);
}
