//! The boards that a program is tried on. They are the same on every run.

use tromino::{Board, Size, Square};

use super::way::{Holes, Way};

/// Up to this order, every hole is tried.
const EVERY_HOLE_UP_TO: u32 = 3;
/// How often each order runs, if the program picks its own hole.
const RUNS_AN_ORDER: usize = 3;

/// What a program is told, and what it must give.
#[derive(Clone, Copy)]
pub struct Case {
    pub order: u32,
    /// The two numbers for the hole, as the program gets them.
    pub numbers: Option<Square>,
    /// The size that is due, or `None` if any will do.
    pub size: Option<Size>,
    /// The hole that is due, or `None` if any will do.
    pub hole: Option<Square>,
}

impl Case {
    /// A case that asks for nothing. Its `numbers` are on the board however they are counted.
    pub const fn trial(order: u32, numbers: Square) -> Self {
        Self { order, numbers: Some(numbers), size: None, hole: None }
    }

    /// The case for this board, if the `way` can tell it.
    pub fn new(way: &Way, order: u32, hole: Square) -> Self {
        let size = Size::square(1 << order);
        let any_hole = Self { order, numbers: None, size: Some(size), hole: None };
        match way.holes {
            Holes::Counted(counting) => {
                Self { numbers: Some(counting.numbers(hole, size)), hole: Some(hole), ..any_hole }
            }
            Holes::NotKnown => Self { numbers: Some(hole), ..any_hole },
            Holes::ItsOwn => any_hole,
        }
    }

    /// Words such as `k = 2 and hole 1,2`.
    pub fn description(self) -> String {
        match self.numbers {
            Some(numbers) => format!("k = {} and hole {numbers}", self.order),
            None => format!("k = {}", self.order),
        }
    }

    /// The size that the program is told.
    pub fn told_size(self) -> Size {
        Size::square(1 << self.order)
    }
}

/// The first run of each way, when a way is searched for. The two numbers name sixteen different
/// squares in the sixteen ways to count.
pub const FIRST_TRIAL: Case = Case::trial(3, Square::new(1, 5));

/// All cases up to this order, the smallest first.
pub fn up_to(highest_order: u32, way: &Way) -> Vec<Case> {
    if let Some(size) = way.fixed_size {
        return vec![Case { size: Some(size), ..FIRST_TRIAL }; RUNS_AN_ORDER];
    }
    let mut cases = Vec::new();
    for order in 1..=highest_order {
        let holes = match way.holes {
            Holes::Counted(_) => holes(order),
            // 0 is no number for a program that counts from 1.
            Holes::NotKnown => {
                holes(order).into_iter().filter(|hole| hole.x * hole.y > 0).collect()
            }
            Holes::ItsOwn => vec![Square::new(0, 0); RUNS_AN_ORDER],
        };
        cases.extend(holes.into_iter().map(|hole| Case::new(way, order, hole)));
    }
    cases
}

fn holes(order: u32) -> Vec<Square> {
    let side = 1 << order;
    let half = side / 2;
    if order <= EVERY_HOLE_UP_TO {
        return (0..side * side).map(|index| Square::new(index % side, index / side)).collect();
    }
    // Each quadrant gets its outer corner, and one square that is on none of its diagonals.
    let quadrants = [[0, 0], [1, 0], [0, 1], [1, 1]];
    let mut holes = Vec::new();
    for [right, up] in quadrants {
        holes.push(Square::new(right * (side - 1), up * (side - 1)));
    }
    let seeded = (0..).filter_map(|seed| Board::seeded(order - 1, seed).ok()).map(Board::hole);
    let off_the_diagonals = seeded.filter(|hole| hole.x != hole.y && hole.x + hole.y != half - 1);
    for (hole, [right, up]) in off_the_diagonals.zip(quadrants) {
        holes.push(Square::new(right * half + hole.x, up * half + hole.y));
    }
    holes
}
