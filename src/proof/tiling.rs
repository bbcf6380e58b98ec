//! Golomb's proof, as a procedure.
//!
//! Cut the board into quadrants. One holds the hole. A tile at the centre takes a corner square
//! from each of the other three, so each quadrant now lacks one square: the same problem, one
//! order smaller. The three that lack a corner are one problem, turned three ways.

use std::fmt;
use std::sync::Arc;

use super::board::Board;
use super::induction::{Quadrant, Turn};
use super::view::View;
use super::walk::{SubBoard, Tiles};
use crate::error::Error;
use crate::geometry::{Square, Tromino};

/// How to tile a board of order 1 or more, wherever it lies and however it is turned.
pub(super) struct Solution {
    /// The quadrant that holds the hole. The centre tile takes a square from each of the others.
    pub gap: Quadrant,
    /// The quadrants' solutions, or `None` at order 1, where the centre tile is the whole answer.
    pub quadrants: Option<Quadrants>,
}

pub(super) struct Quadrants {
    /// The solution for the quadrant with the hole.
    pub holed: Arc<Solution>,
    /// The solution that lacks [`CORNER`]. [`SubBoard::quadrant`] turns it into the three others.
    pub corner: Arc<Solution>,
}

/// The hole of the corner problem.
const CORNER: Square = Square::new(0, 0);

#[derive(Default)]
struct Solver {
    /// The corner problem's solution for order 1, 2, …, as far as it is known.
    corners: Vec<Arc<Solution>>,
    #[cfg(test)]
    calls: Vec<tests::Call>,
}

impl Solver {
    fn solve(&mut self, order: u32, hole: Square) -> Arc<Solution> {
        #[cfg(test)]
        self.calls.push(tests::Call { order, hole });

        // Solving each corner problem only once turns 2^k calls into fewer than 4k.
        if hole == CORNER
            && let Some(known) = self.corners.get(order as usize - 1)
        {
            return Arc::clone(known);
        }

        let half = 1 << (order - 1);
        let solution = Arc::new(Solution {
            gap: Quadrant::holding(hole, order),
            quadrants: (order > 1).then(|| Quadrants {
                holed: self.solve(order - 1, Square::new(hole.x % half, hole.y % half)),
                corner: self.solve(order - 1, CORNER),
            }),
        });

        if hole == CORNER {
            self.corners.push(Arc::clone(&solution));
        }
        solution
    }
}

/// The proof's covering of a board, held in O(k) memory.
#[derive(Clone)]
pub struct Tiling {
    board: Board,
    /// The solution, or `None` at order 0, where the hole is the whole board.
    solution: Option<Arc<Solution>>,
}

impl Tiling {
    /// Solves `board`, in O(k) time.
    pub fn new(board: Board) -> Self {
        let solve = || Solver::default().solve(board.order(), board.hole());
        Self { board, solution: (board.order() > 0).then(solve) }
    }

    /// The board that is covered.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Every tile, in the order of a listing.
    pub fn tiles(&self) -> Tiles<'_> {
        self.view().tiles()
    }

    /// The whole tiling, to be narrowed, written or drawn.
    pub fn view(&self) -> View<'_> {
        View::whole(self)
    }

    /// The tile that covers `square`, or `None` for the hole. Takes O(k) time.
    pub fn at(&self, square: Square) -> Result<Option<Tromino>, Error> {
        self.board.require(square)?;
        Ok(self.root().and_then(|root| root.tile_at(square)))
    }

    pub(super) fn root(&self) -> Option<SubBoard<'_>> {
        Some(SubBoard {
            solution: self.solution.as_deref()?,
            order: self.board.order(),
            origin: Square::new(0, 0),
            turn: Turn::NONE,
        })
    }
}

// A derived `Debug` would print each shared solution once for every path to it.
impl fmt::Debug for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tiling").field("board", &self.board).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Call {
        pub order: u32,
        pub hole: Square,
    }

    fn calls(order: u32, hole: Square) -> Vec<Call> {
        let mut solver = Solver::default();
        solver.solve(order, hole);
        solver.calls
    }

    #[test]
    fn each_problem_above_order_one_calls_for_its_hole_and_for_the_corner() {
        for order in 1..=Board::MAX_ORDER {
            let calls = calls(order, Board::seeded(order, 7).unwrap().hole());
            for (index, call) in calls.iter().enumerate() {
                let below = calls[index + 1..].iter().take_while(|later| later.order < call.order);
                let direct = below.filter(|later| later.order == call.order - 1);
                let holes: Vec<Square> = direct.map(|later| later.hole).collect();

                let half = 1 << (call.order - 1);
                if call.order == 1 || calls[..index].contains(call) {
                    assert_eq!(holes, []);
                } else {
                    let holed = Square::new(call.hole.x % half, call.hole.y % half);
                    assert_eq!(holes, [holed, CORNER]);
                }
            }
        }
    }

    #[test]
    fn the_number_of_calls_is_linear_in_the_order() {
        for order in 2..=Board::MAX_ORDER {
            assert_eq!(calls(order, CORNER).len() as u32, 2 * order - 1);
            assert_eq!(calls(order, Square::new(1, 1)).len() as u32, 4 * order - 5);
        }
    }
}
