//! The boards that a program is tried on. They are the same on every run.

use tromino::{Board, Size, Square};

/// Up to this order, every hole is tried.
const EVERY_HOLE_UP_TO: u32 = 3;
/// How often each order runs, if the program picks its own hole.
const RUNS_AN_ORDER: usize = 3;

#[derive(Clone, Copy)]
pub struct Case {
    pub order: u32,
    /// The hole, or `None` if the program picks it.
    pub hole: Option<Square>,
}

impl Case {
    pub fn size(self) -> Size {
        Size::square(1 << self.order)
    }
}

/// All cases up to this order, the smallest first.
pub fn up_to(highest_order: u32, with_holes: bool) -> Vec<Case> {
    let mut cases = Vec::new();
    for order in 1..=highest_order {
        if with_holes {
            cases.extend(holes(order).into_iter().map(|hole| Case { order, hole: Some(hole) }));
        } else {
            cases.extend([Case { order, hole: None }; RUNS_AN_ORDER]);
        }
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
