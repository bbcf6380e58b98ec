//! What the cases that pass have shown.

use std::collections::{BTreeMap, HashSet};

use tromino::{Size, Square};

use crate::io::process::Ending;
use crate::tester::run::Run;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RightBoard {
    size: Size,
    hole: Option<Square>,
}

/// How the cases of one order have gone.
#[derive(Default)]
struct OrderTally {
    has_a_board: bool,
    has_a_failure: bool,
}

#[derive(Default)]
pub struct Passed {
    pub count: usize,
    boards: HashSet<RightBoard>,
    orders: BTreeMap<u32, OrderTally>,
    /// The first warning of each kind.
    pub warnings: Vec<String>,
}

impl Passed {
    pub fn add(&mut self, run: &Run, is_counted_by_a_guess: bool) {
        self.count += 1;
        self.orders.entry(run.case.order).or_default().has_a_board = true;
        let Some(verdict) = run.verdict() else { return };
        self.boards.insert(RightBoard { size: run.case.size, hole: verdict.hole });
        let other_hole = if is_counted_by_a_guess { other_hole(run) } else { None };
        for warning in bad_ending(run).iter().chain(&other_hole).chain(&verdict.warnings) {
            self.warn(warning);
        }
    }

    pub fn note_a_failure(&mut self, run: &Run) {
        let order = self.orders.entry(run.case.order).or_default();
        order.has_a_failure = true;
        order.has_a_board |= run.verdict().is_some();
    }

    pub fn warn(&mut self, warning: &str) {
        let kind = kind_of(warning);
        if !self.warnings.iter().any(|earlier| kind_of(earlier) == kind) {
            self.warnings.push(warning.to_owned());
        }
    }

    /// The number of different boards that were right.
    pub fn boards(&self) -> usize {
        self.boards.len()
    }

    pub fn has_one_hole_for_each_size(&self) -> bool {
        let sizes: HashSet<Size> = self.boards.iter().map(|board| board.size).collect();
        sizes.len() == self.boards.len()
    }

    /// Whether the program is known to take its input and to count as we do. The four 2×2 boards
    /// show that, and so does any larger one.
    pub fn show_our_conventions(&self) -> bool {
        self.boards.len() >= 4 || self.boards.iter().any(|board| board.size != Size::square(2))
    }

    /// The orders whose cases all pass, if the program gives no board at all for the others.
    pub fn orders_that_are_not_refused(&self) -> Option<Vec<u32>> {
        let with_boards = || self.orders.iter().filter(|(_, tally)| tally.has_a_board);
        let right: Vec<u32> = with_boards().map(|(&order, _)| order).collect();
        let are_all_right = with_boards().all(|(_, tally)| !tally.has_a_failure);
        (are_all_right && !right.is_empty()).then_some(right)
    }
}

/// A warning without its numbers and what it quotes, which differ from case to case.
fn kind_of(warning: &str) -> String {
    let unquoted: String = warning.split('`').step_by(2).collect();
    let sentence = unquoted.split(", nor ").next().unwrap_or_default();
    sentence.replace(|sign: char| sign.is_ascii_digit() || sign == '-', "")
}

fn bad_ending(run: &Run) -> Option<String> {
    let Ending::Status(status) = run.ending else { return None };
    if run.ran_out_of_input() {
        return Some("after its tiling, it asked for more input than it got".to_owned());
    }
    Some(format!("it ended with exit status {status}, and not with 0"))
}

/// A listing has axes, so the numbers that a user types should be those of its hole.
fn other_hole(run: &Run) -> Option<String> {
    let hole = run.case.hole?;
    let numbers = run.case.numbers?;
    let differs = run.is_a_listing() && numbers != hole;
    differs.then(|| format!("its listing has the hole {hole} for the numbers {numbers}"))
}
