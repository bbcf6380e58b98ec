//! Golomb's proof that trominoes cover a 2^k × 2^k board with one hole. This is the code that runs.
//!
//! Cut the board into quadrants. One of them holds the hole `H`. Lay a tile `*` at the centre, so
//! that it takes a corner square from each of the other three. Now each quadrant lacks one square.
//! That is the same problem, one order smaller, and a 1 × 1 board that lacks a square is done.
//!
//! ```text
//! 3   . . │ . .        a a │ b b
//! 2   . H │ * .        a H │ * b
//!     ────┼────        ────┼────
//! 1   . * │ * .        c * │ * d
//! 0   . . │ . .        c c │ d d
//!
//!     0 1   2 3        0 1   2 3
//! ```
//!
//! The three quadrants that lack a corner are one problem, turned three ways. So two calls are
//! enough: one for the hole's quadrant `a`, and one for the *corner problem*, whose hole is at the
//! lower left. Above, `b` is its answer. `d` is that answer after three quarter turns
//! counter-clockwise, and `c` after two.
//!
//! A tile is written as its central square `C` and its type, so `*` is `2 1 L4`:
//!
//! ```text
//!  L1     L2     L3     L4
//!  C #    # C    # .    . #
//!  # .    . #    C #    # C
//! ```

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::geometry::{Kind, Square, Tromino};
use Quadrant::{LowerLeft, LowerRight, UpperLeft, UpperRight};

/// The hole of the corner problem.
const CORNER: Square = Square::new(0, 0);

/// How to cover a board of order 1 or more, wherever it lies and however it is turned.
pub struct Solution {
    /// The quadrant that holds the hole. The centre tile takes a square from each of the others.
    gap: Quadrant,
    /// The answers to the two calls, or `None` at order 1, where the centre tile is all there is.
    smaller: Option<SmallerSolutions>,
}

struct SmallerSolutions {
    with_the_hole: Arc<Solution>,
    without_a_corner: Arc<Solution>,
}

#[derive(Default)]
pub struct Solver {
    /// The corner problem's solution for order 1, 2, …, as far as it is known.
    known_corners: Vec<Arc<Solution>>,
}

impl Solver {
    /// **The two calls.** Solves the board of side 2^`order` that lacks `hole`.
    pub fn solve(&mut self, order: u32, hole: Square) -> Arc<Solution> {
        #[cfg(test)]
        tests::note_call(order, hole);

        // Solving each corner problem only once turns 2^k calls into fewer than 4k.
        if hole == CORNER
            && let Some(known) = self.known_corners.get(order as usize - 1)
        {
            return Arc::clone(known);
        }

        let smaller = if order == 1 {
            None
        } else {
            let half = half_side(order);
            let hole_in_its_quadrant = Square::new(hole.x % half, hole.y % half);
            Some(SmallerSolutions {
                with_the_hole: self.solve(order - 1, hole_in_its_quadrant),
                without_a_corner: self.solve(order - 1, CORNER),
            })
        };
        let solution = Arc::new(Solution { gap: Quadrant::holding(hole, order), smaller });

        if hole == CORNER {
            self.known_corners.push(Arc::clone(&solution));
        }
        solution
    }
}

/// A solution, turned and put in its place on the board. Its tiles are those of its four
/// [quadrants](Self::quadrant), and its [centre tile](Self::centre_tile).
#[derive(Clone, Copy)]
pub struct SubBoard<'a> {
    solution: &'a Solution,
    /// The number of quarter turns, counter-clockwise.
    turns: u8,
    pub order: u32,
    /// The lower-left square.
    pub origin: Square,
}

impl<'a> SubBoard<'a> {
    /// The whole board, which is not turned.
    pub fn whole(solution: &'a Solution, order: u32) -> Self {
        Self { solution, turns: 0, order, origin: Square::new(0, 0) }
    }

    /// The quadrant that holds the missing square, after the turn.
    pub fn gap(self) -> Quadrant {
        self.solution.gap.turned(self.turns)
    }

    /// **The centre tile.** It covers the 2 × 2 box in the middle, but for the gap's square.
    pub fn centre_tile(self) -> Tromino {
        let inset = half_side(self.order) - 1;
        let box_origin = Square::new(self.origin.x + inset, self.origin.y + inset);

        // The central square lies across from the gap, and the arms point towards the gap's sides.
        let centre = self.gap().opposite().origin(box_origin, 1);
        let kind = match self.gap() {
            LowerLeft => Kind::L2,
            LowerRight => Kind::L1,
            UpperRight => Kind::L3,
            UpperLeft => Kind::L4,
        };
        Tromino::new(centre, kind)
    }

    /// **The turn.** Gives one quadrant its solution, or `None` if it is a single square.
    pub fn quadrant(self, quadrant: Quadrant) -> Option<Self> {
        let smaller = self.solution.smaller.as_ref()?;
        let order = self.order - 1;
        let origin = quadrant.origin(self.origin, half_side(self.order));

        if quadrant == self.gap() {
            Some(Self { solution: &smaller.with_the_hole, turns: self.turns, order, origin })
        } else {
            // The missing corner starts at the lower left, and must come to face the centre tile.
            let turns = quadrant.opposite().turns_from_lower_left();
            Some(Self { solution: &smaller.without_a_corner, turns, order, origin })
        }
    }
}

/// A quarter of a board, or of a 2 × 2 box. The numbers run counter-clockwise, so to turn is to
/// add.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quadrant {
    LowerLeft = 0,
    LowerRight = 1,
    UpperRight = 2,
    UpperLeft = 3,
}

impl Quadrant {
    /// The quadrant that `square` takes in the sub-board of this `order` around it.
    pub fn holding(square: Square, order: u32) -> Self {
        // A sub-board starts at a multiple of its side, so one bit says which half a square is in.
        let is_right = square.x & half_side(order) != 0;
        let is_upper = square.y & half_side(order) != 0;
        match (is_right, is_upper) {
            (false, false) => LowerLeft,
            (true, false) => LowerRight,
            (true, true) => UpperRight,
            (false, true) => UpperLeft,
        }
    }

    /// This quadrant's lower-left square, if the four start at `origin` and each has this `side`.
    pub fn origin(self, origin: Square, side: u64) -> Square {
        let right = if matches!(self, LowerRight | UpperRight) { side } else { 0 };
        let up = if matches!(self, UpperLeft | UpperRight) { side } else { 0 };
        Square::new(origin.x + right, origin.y + up)
    }

    fn turns_from_lower_left(self) -> u8 {
        self as u8
    }

    fn turned(self, turns: u8) -> Self {
        match (self.turns_from_lower_left() + turns) % 4 {
            0 => LowerLeft,
            1 => LowerRight,
            2 => UpperRight,
            _ => UpperLeft,
        }
    }

    fn opposite(self) -> Self {
        self.turned(2)
    }
}

/// Half of the side 2^`order`.
fn half_side(order: u32) -> u64 {
    1 << (order - 1)
}
