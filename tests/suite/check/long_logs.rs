//! What a program prints that loops and counts. The benchmark has the time and the memory.

use super::{BOARD, says};
use crate::support::{text, verdict};

fn log(line: impl Fn(u32) -> String) -> String {
    (0..40_000).map(|number| line(number) + "\n").collect()
}

#[test]
fn a_board_is_found_before_within_and_after_a_long_log() {
    let wrong = BOARD.replace("4 4 5 5", "4 6 5 5");
    for log in [
        log(|number| number.to_string()),
        log(|number| format!("step {number}")),
        log(|number| format!("tile({}, {}, 2) at level {}", number % 64, number / 64, number % 5)),
    ] {
        for (board, status, phrase) in [(BOARD, 0, "valid: 4×4"), (&wrong, 1, "is no L")] {
            says("--strict", format!("{board}\n{log}"), status, phrase);
            says("--strict", format!("{log}\n{board}"), status, phrase);
            says("--strict", format!("{log}\n{board}\n{log}"), status, phrase);
        }
    }
}

#[test]
fn lines_that_are_passed_over_draw_a_warning_if_they_could_be_rows() {
    let log = log(|number| format!("step {number}"));
    let file = format!("{log}7 8 9 6\n{log}\n");
    says("", format!("{file}{BOARD}"), 0, "passed over from line 40001 on");
    says("--strict", format!("{file}{}", text("-k 3 --hole 4,6 -f grid")), 0, "valid");
}

#[test]
fn a_file_of_countless_boards_is_not_judged() {
    says("", log(|number| format!("{number} {number}\n{number} X\n")), 2, "too many lines");
}

#[test]
fn every_step_of_a_large_board_is_within_the_allowance() {
    let grid = text("-k 5 --hole 4,6 -f grid");
    let draft = |tiles: u32| -> String {
        let label = |label: &str| match label.parse::<u32>().unwrap() {
            0 => "X".to_owned(),
            number => if number <= tiles { number } else { 0 }.to_string(),
        };
        let row =
            |row: &str| row.split_whitespace().map(label).collect::<Vec<_>>().join(" ") + "\n";
        grid.lines().map(row).collect::<String>() + "\n"
    };
    says("", (0..=341).map(draft).collect::<String>(), 0, "valid: 32×32");
}

#[test]
fn a_program_that_prints_twenty_thousand_right_boards_passes() {
    let board = |label| format!("1 1 2 2\n1 0 3 2\n4 3 3 {label}\n4 4 {label} {label}\n\n");
    let verdict = verdict((5..20_005).map(board).collect::<String>());
    assert!(verdict.is_valid());
    assert_eq!(verdict.lines.len(), 20_000);
}
