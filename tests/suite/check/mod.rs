//! `chess check`.

mod causes;
mod command;
mod decoration;
mod departures;
mod doubts;
mod drawings;
mod empty_cells;
mod faults;
mod grids;
mod last_board;
mod listings;
mod long_logs;
mod outputs;
mod programs;
mod rectangles;
mod regions;
mod set_board;
mod shared_labels;
mod smallest;
mod transcripts;
mod viewer_warnings;

use crate::support::chess;

const BOARD: &str = "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 5 5\n";

const TRIPLES: &str = "(0,0) (0,1) (1,0)\n(0,2) (0,3) (1,3)\n(1,2) (2,1) (2,2)\n(2,0) (3,0) (3,1)\n(2,3) (3,2) (3,3)\n";

/// Requires the exit `status`, and `phrase` in what is said.
fn says(options: &str, input: impl AsRef<[u8]>, status: i32, phrase: &str) {
    let output = chess(&format!("check - {options}")).write_stdin(input.as_ref()).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let input = String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(600)]);
    assert!(output.status.code() == Some(status) && said.contains(phrase), "{input}\n{said}");
}

fn each_row(change: impl Fn(usize, &str) -> String) -> String {
    BOARD.lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
}
