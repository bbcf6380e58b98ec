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
    let of_order = |order| {
        let holes = if with_holes {
            holes(order).into_iter().map(Some).collect()
        } else {
            vec![None; RUNS_AN_ORDER]
        };
        holes.into_iter().map(move |hole| Case { order, hole })
    };
    (1..=highest_order).flat_map(of_order).collect()
}

fn holes(order: u32) -> Vec<Square> {
    let (side, half) = (1 << order, 1 << (order - 1));
    if order <= EVERY_HOLE_UP_TO {
        return (0..side * side).map(|index| Square::new(index % side, index / side)).collect();
    }
    // Each quadrant gets its outer corner, and one square that is no corner of it.
    let quadrants = [[0, 0], [1, 0], [0, 1], [1, 1]];
    let corners = quadrants.map(|[right, up]| Square::new(right * (side - 1), up * (side - 1)));
    let seeded = (0..).filter_map(|seed| Board::seeded(order - 1, seed).ok()).map(Board::hole);
    let inner = seeded.filter(|it| it.x != it.y && it.x + it.y != half - 1).zip(quadrants);
    let inner = inner.map(|(it, [right, up])| Square::new(right * half + it.x, up * half + it.y));
    corners.into_iter().chain(inner).collect()
}
