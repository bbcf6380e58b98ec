//! What the cases with a right tiling have shown.

use std::collections::{BTreeMap, HashSet};

use tromino::{Size, Square};

use super::cases::HOLES_OF_A_DUE_BOARD;
use crate::io::process::Ending;
use crate::tester::case::{Case, ORDERS_DUE};
use crate::tester::run::Run;
use crate::tester::way::{Sizes, Way};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RightBoard {
    size: Size,
    hole: Option<Square>,
}

/// Why cases that all pass are too few to show that a program is right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    /// It has given only this board.
    OneBoard { size: Size, hole: Option<Square> },
    /// It takes only some sizes, and too few of its boards had a size that is due.
    DueSizes,
    /// Its own holes have reached only this many quadrants of its largest board.
    Quadrants { reached: usize, size: Size },
}

#[derive(Default)]
pub struct Passed {
    /// The number of right tilings.
    pub count: usize,
    boards: HashSet<RightBoard>,
    /// The number of right tilings with k = 5 or 6.
    of_due_sizes: usize,
    /// For each order, whether all of its cases have given a right tiling.
    orders: BTreeMap<u32, bool>,
    /// The first warning of each kind.
    pub warnings: Vec<String>,
}

impl Passed {
    pub fn add(&mut self, run: &Run, is_counted_by_a_guess: bool) {
        let Case { order, size, .. } = run.case;
        let Some(verdict) = run.verdict() else { return };
        self.count += 1;
        self.of_due_sizes += usize::from(size.order().is_some() && ORDERS_DUE.contains(&order));
        self.orders.entry(order).or_insert(true);
        self.boards.insert(RightBoard { size, hole: verdict.hole });
        let other_hole = if is_counted_by_a_guess { other_hole(run) } else { None };
        for warning in bad_ending(run).iter().chain(&other_hole) {
            self.warn(warning);
        }
    }

    pub fn note_a_failure(&mut self, run: &Run) {
        self.orders.insert(run.case.order, false);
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

    pub fn lack(&self, way: &Way) -> Option<Lack> {
        let &RightBoard { size, hole } =
            self.boards.iter().max_by_key(|board| board.size.area())?;
        let holes =
            self.boards.iter().filter(|board| board.size == size).filter_map(|board| board.hole);
        let quadrant_of = |hole: Square| [2 * hole.x / size.width, 2 * hole.y / size.height];
        let reached = holes.map(quadrant_of).collect::<HashSet<_>>().len();

        if way.picks_its_hole() && self.boards.len() == 1 {
            Some(Lack::OneBoard { size, hole })
        } else if way.sizes != Sizes::All && self.of_due_sizes < HOLES_OF_A_DUE_BOARD {
            Some(Lack::DueSizes)
        } else if way.picks_its_hole() && reached < 4 {
            Some(Lack::Quadrants { reached, size })
        } else {
            None
        }
    }

    /// Whether the program is known to take its input and to count as we do. The four 2×2 boards
    /// show that, and so does any larger one.
    pub fn show_our_conventions(&self) -> bool {
        self.boards.len() >= 4 || self.boards.iter().any(|board| board.size != Size::square(2))
    }

    /// The orders whose cases have all given a right tiling.
    pub fn right_orders(&self) -> Vec<u32> {
        self.orders.iter().filter(|&(_, &is_right)| is_right).map(|(&order, _)| order).collect()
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
