//! The proof's answer for one board.

use std::fmt;
use std::sync::Arc;

use super::board::Board;
use super::induction::{Solution, Solver, SubBoard};
use super::view::View;
use super::walk::Tiles;
use crate::error::Error;
use crate::geometry::{Square, Tromino, Window};

/// The proof's covering of a board, held in O(k) memory.
#[derive(Clone)]
pub struct Tiling {
    board: Board,
    /// The solution, or `None` at order 0, where the hole is the whole board.
    solution: Option<Arc<Solution>>,
    /// The quadrant that holds the hole, if all of it is cut away. What is left is an L.
    cut: Option<Window>,
}

impl Tiling {
    /// Solves `board`, in O(k) time.
    pub fn new(board: Board) -> Self {
        let solution = match board.order() {
            0 => None,
            order => Some(Solver::default().solve(order, board.hole())),
        };
        Self { board, solution, cut: None }
    }

    /// Covers the L that is left of a board of this `order`, if `cut` is one of its quadrants.
    ///
    /// With a hole in that quadrant, the proof covers the rest with its centre tile and its three
    /// turned quadrants. Those are also the tiles that come of dividing the L into four Ls of half
    /// its side, again and again.
    pub(crate) fn of_an_l(order: u32, cut: Window) -> Option<Self> {
        let tiling = Self::new(Board::new(order, cut.origin).ok()?);
        let is_a_quadrant = tiling.root()?.gap_area() == cut;
        is_a_quadrant.then_some(Self { cut: Some(cut), ..tiling })
    }

    pub(crate) fn cut(&self) -> Option<&Window> {
        self.cut.as_ref()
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
        if self.cut.is_some_and(|cut| cut.contains(square)) {
            return Ok(None);
        }
        Ok(self.root().and_then(|root| root.tile_at(square)))
    }

    pub(super) fn root(&self) -> Option<SubBoard<'_>> {
        let solution = self.solution.as_deref()?;
        Some(SubBoard::whole(solution, self.board.order()))
    }
}

// A derived `Debug` would print each shared solution once for every path to it.
impl fmt::Debug for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tiling").field("board", &self.board).finish_non_exhaustive()
    }
}
