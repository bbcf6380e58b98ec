//! The part of a tiling that is shown: a window on the board, at a step of the proof.

use std::ops::Range;

use super::board::Board;
use super::tiling::Tiling;
use super::walk::{Tiles, Walk};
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
        let board = self.board();
        let side = board.side();
        if !Window::whole(window.size()).lies_on(board.size()) {
            return Err(Error::WindowSize { width: window.width, height: window.height, side });
        }
        if !window.lies_on(board.size()) {
            return Err(Error::WindowOffBoard { window, side });
        }
        Ok(Self { window, ..self })
    }

    /// Keeps a window that is centred on the hole, or shifted as far as the board's edges demand.
    pub fn around_hole(self, width: u64, height: u64) -> Result<Self, Error> {
        let board = self.board();
        self.within(Window::around(board.hole(), Size::new(width, height), board.size()))
    }

    /// The board that this is a view of.
    pub fn board(self) -> Board {
        self.tiling.board()
    }

    /// The squares in view.
    pub fn window(self) -> Window {
        self.window
    }

    /// The step of the proof that is shown.
    pub fn step(self) -> u32 {
        self.step
    }

    /// Whether every square and every tile is in view.
    pub fn is_whole(self) -> bool {
        let whole = self.tiling.view();
        self.window == whole.window && self.step == whole.step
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
        Walk::new(self.tiling.root(), self.window, self.lowest_level())
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        Self { window: self.window.band(rows), ..self }
    }

    /// The number of tiles in view, in O(k). It counts their 2×2 boxes, so it may be one too high
    /// at each corner of a window.
    pub(crate) fn tiles_at_most(self) -> u128 {
        let Window { origin, width, height } = self.window;
        let mut count = 0;
        for level in self.lowest_level()..=self.board().order() {
            let columns = middles_along(level, origin.x, width);
            let rows = middles_along(level, origin.y, height);
            count += columns * rows;
        }
        count
    }
}

/// How many of the grid lines from `start` to `start + length` pass through the middles of the
/// sub-boards of this `level`. Those lines are the odd multiples of half their side.
fn middles_along(level: u32, start: u64, length: u64) -> u128 {
    let side = 1u128 << level;
    let middles_before = |line: u128| (line + side / 2 - 1) / side;
    let end = u128::from(start + length);
    middles_before(end + 1) - middles_before(start.into())
}
