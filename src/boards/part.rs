//! What the writers and the pictures are given: tiles in a window of any board, whoever laid them.

use std::ops::Range;

use super::laid::{AnyTiles, Laid};
use super::rectangle::{Rectangle, Strips};
use super::region::Region;
use crate::error::Error;
use crate::geometry::{Size, Square, Tromino, Window};
use crate::proof::View;

/// A [`Covering`](crate::Covering) or a [`View`], or part of one. Work on it costs in proportion to
/// the part, not to the board.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    board: Rectangle,
    /// The region, if more is removed than the one hole of `board`.
    region: Option<&'a Region>,
    window: Window,
    /// The proof's tiles, in the same window, if the proof has covered the board.
    view: Option<View<'a>>,
    /// The tiles of any other board.
    laid: &'a Laid,
}

impl<'a> From<View<'a>> for Part<'a> {
    fn from(view: View<'a>) -> Self {
        let mut board = Rectangle::from(view.board());
        if view.cut().is_some() {
            board = board.without_its_hole();
        }
        Self { window: view.window(), view: Some(view), ..Self::bare(board) }
    }
}

impl<'a> Part<'a> {
    /// A board without tiles, which need not be one that can be covered.
    pub fn bare(board: Rectangle) -> Self {
        let window = Window::whole(board.size());
        Self { board, region: None, window, view: None, laid: &Laid::NotAtAll }
    }

    pub(super) fn of(region: &'a Region, laid: &'a Laid) -> Self {
        match region.as_rectangle() {
            Some(board) => Self { laid, ..Self::bare(board) },
            None => Self { laid, region: Some(region), ..Self::bare(region.outline()) },
        }
    }

    /// Keeps the tiles of the proof's first `step` steps. Step 0, without any, suits every board.
    pub fn at_step(self, step: u32) -> Result<Self, Error> {
        if step == 0 && self.view.is_none() {
            return Ok(Self { laid: &Laid::NotAtAll, ..self });
        }
        self.require_view()?.at_step(step).map(Self::from)
    }

    /// Keeps the tiles that touch `window`, which replaces any earlier window.
    pub fn within(self, window: Window) -> Result<Self, Error> {
        if let Some(view) = self.view() {
            return view.within(window).map(Self::from);
        }
        let size = self.board.size();
        if window.lies_on(size) {
            Ok(Self { window, ..self })
        } else {
            Err(Error::WindowOffRectangle { window, size })
        }
    }

    /// Keeps a window that is centred on the hole if there is just one, or else on the board's
    /// middle. It is shifted as far as the board's edges demand.
    pub fn around_hole(self, width: u64, height: u64) -> Result<Self, Error> {
        let size = self.board.size();
        let centre = self.board.hole().unwrap_or(size.middle());
        self.within(Window::around(centre, Size::new(width, height), size))
    }

    /// The board that this is a part of. For a [`Region`] it is the rectangle around that.
    pub fn board(self) -> Rectangle {
        self.board
    }

    /// The squares that are kept.
    pub fn window(self) -> Window {
        self.window
    }

    /// The same as a view of the proof's tiling, which alone has steps and levels.
    pub fn view(self) -> Option<View<'a>> {
        self.view
    }

    /// Like [`view`](Self::view), with the reason if the proof has not laid these tiles.
    pub fn require_view(self) -> Result<View<'a>, Error> {
        let size = self.board.size();
        match self.view {
            Some(view) => Ok(view),
            None if size.order().is_some() => Err(Error::NeedsOneHole),
            None => Err(Error::NeedsTheProof { size }),
        }
    }

    /// The strips, if the board is covered by them.
    pub(crate) fn strips(self) -> Option<&'a Strips> {
        match self.laid {
            Laid::InStrips(strips) => Some(strips),
            _ => None,
        }
    }

    /// The single squares that are removed.
    pub(crate) fn holes(self) -> Vec<Square> {
        match self.region {
            Some(region) => region.holes().collect(),
            None => self.board.hole().into_iter().collect(),
        }
    }

    pub(crate) fn cuts(self) -> &'a [Window] {
        match self.view.and_then(View::cut) {
            Some(cut) => std::slice::from_ref(cut),
            None => self.region.map_or(&[], Region::cuts),
        }
    }

    /// The holes and the squares of the cuts. An L may be huge, so of its cut only the squares in
    /// the window count.
    pub(crate) fn removed(self) -> Box<dyn Iterator<Item = Square> + 'a> {
        match (self.region, self.missing_from_the_l()) {
            (Some(region), _) => Box::new(region.removed()),
            (None, Some(missing)) => Box::new(missing.squares()),
            (None, None) => Box::new(self.board.hole().into_iter()),
        }
    }

    /// What the window has of the quadrant that an L lacks.
    pub(crate) fn missing_from_the_l(self) -> Option<Window> {
        self.view?.cut()?.within(self.window)
    }

    /// Whether the proof has covered a board with one hole. The first preamble draws only those.
    pub(crate) fn is_the_assignment(self) -> bool {
        self.view.is_some() && self.cuts().is_empty()
    }

    /// Whether every square and every tile is kept.
    pub fn is_whole(self) -> bool {
        !self.is_unfinished() && self.window == Window::whole(self.board.size())
    }

    /// The tiles that are kept, in listing order. On a board that is not the proof's, that is the
    /// reading order of their first squares: top row first, and each row from the left.
    pub fn tiles(self) -> impl Iterator<Item = Tromino> + Send + 'a {
        let tiles: AnyTiles<'a> = match self.view {
            Some(view) => Box::new(view.tiles()),
            None => self.laid.tiles(self.window),
        };
        tiles
    }

    /// Whether the board has bare squares.
    pub(crate) fn is_unfinished(self) -> bool {
        match self.view {
            Some(view) => view.step() < view.board().order(),
            None => !self.laid.is_finished(),
        }
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        let view = self.view.map(|view| view.band(rows.clone()));
        Self { window: self.window.band(rows), view, ..self }
    }

    /// The number of tiles, which for a window may be a little too high.
    pub(crate) fn tiles_at_most(self) -> u128 {
        match self.view {
            Some(view) => view.tiles_at_most(),
            None => self.laid.tiles_at_most(self.window, self.board.size()),
        }
    }
}
