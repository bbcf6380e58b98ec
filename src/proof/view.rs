//! The part of a tiling that is shown: a window on the board, at a step of the proof.

use std::ops::Range;

use super::board::Board;
use super::induction::SubBoard;
use super::tiling::Tiling;
use super::walk::{LISTING_ORDER, Tiles, Walk};
use crate::error::Error;
use crate::geometry::{Size, Window};

/// A tiling, or part of one. Work on it costs in proportion to the part, not to the board.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    tiling: &'a Tiling,
    window: Window,
    step: u32,
}

impl<'a> View<'a> {
    pub(super) fn whole(tiling: &'a Tiling) -> Self {
        let board = tiling.board();
        Self { tiling, window: Window::whole(board.size()), step: board.order() }
    }

    /// Keeps the tiles of the `step` highest levels: none at step 0, all at step k.
    pub fn at_step(self, step: u32) -> Result<Self, Error> {
        let order = self.board().order();
        if step > order {
            return Err(Error::StepTooLarge { step, order });
        }
        Ok(Self { step, ..self })
    }

    /// Keeps the tiles that touch `window`, which replaces any earlier window.
    pub fn within(self, window: Window) -> Result<Self, Error> {
        Error::require_on_board(window, self.board().size())?;
        Ok(Self { window, ..self })
    }

    /// Keeps a window that is centred on the hole, or shifted as far as the board's edges demand.
    pub fn around_hole(self, width: u64, height: u64) -> Result<Self, Error> {
        let board = self.board();
        self.within(Window::around(board.hole(), Size::new(width, height), board.size()))
    }

    /// The board that this is a view of. An L is the board of some hole in the quadrant that it
    /// lacks, less that quadrant.
    pub fn board(self) -> Board {
        self.tiling.board()
    }

    /// The quadrant that is cut away, if this is a view of an L.
    pub(crate) fn cut(self) -> Option<&'a Window> {
        self.tiling.cut()
    }

    /// The squares in view.
    pub fn window(self) -> Window {
        self.window
    }

    /// The step of the proof that is shown.
    pub fn step(self) -> u32 {
        self.step
    }

    pub(crate) fn is_at_the_last_step(self) -> bool {
        self.step == self.board().order()
    }

    /// The three quadrants that one call covers, if this is the step that makes them.
    pub(crate) fn turned_quadrants(self) -> Vec<Window> {
        let Some(root) = self.tiling.root() else { return Vec::new() };
        if self.step != 1 || self.cut().is_some() {
            return Vec::new();
        }
        let others = LISTING_ORDER.into_iter().filter(|&quadrant| quadrant != root.gap());
        others.filter_map(|quadrant| root.quadrant(quadrant)).map(SubBoard::area).collect()
    }

    /// The tiles in view, in listing order.
    pub fn tiles(self) -> Tiles<'a> {
        Tiles(self.walk())
    }

    /// A tile's level is the order of the sub-board whose centre it takes.
    pub(crate) fn lowest_level(self) -> u32 {
        self.board().order() - self.step + 1
    }

    pub(crate) fn walk(self) -> Walk<'a> {
        let walk = Walk::new(self.tiling.root(), self.window, self.lowest_level());
        match self.cut() {
            Some(&cut) => walk.without(cut),
            None => walk,
        }
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        Self { window: self.window.band(rows), ..self }
    }

    /// The number of tiles in view, in O(k). It counts their 2×2 boxes, so it may be one too high
    /// at each corner of a window.
    pub(crate) fn tiles_at_most(self) -> u128 {
        let cut_in_view = self.cut().and_then(|cut| cut.within(self.window));
        let mut count = 0;
        for level in self.lowest_level()..=self.board().order() {
            count += middles_in(self.window, level);
            // The L keeps the highest level's one tile, whose box reaches into the cut.
            if let Some(cut) = cut_in_view
                && level < self.board().order()
            {
                count -= middles_in(cut, level);
            }
        }
        count
    }
}

/// How many sub-boards of this `level` have their middles in `window` or on its edge.
fn middles_in(window: Window, level: u32) -> u128 {
    let columns = middles_along(level, window.origin.x, window.width);
    let rows = middles_along(level, window.origin.y, window.height);
    columns * rows
}

/// How many of the grid lines from `start` to `start + length` pass through the middles of the
/// sub-boards of this `level`. Those lines are the odd multiples of half their side.
fn middles_along(level: u32, start: u64, length: u64) -> u128 {
    let side = 1u128 << level;
    let middles_before = |line: u128| (line + side / 2 - 1) / side;
    let end = u128::from(start + length);
    middles_before(end + 1) - middles_before(start.into())
}
