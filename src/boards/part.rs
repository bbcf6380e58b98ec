//! What the writers and the pictures are given: tiles in a window of any board, whoever laid them.

use std::ops::Range;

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
    tiles: Laid<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Laid<'a> {
    /// The view has the same window as the part.
    ByTheProof(View<'a>),
    InStrips(&'a Strips),
    /// The tiles are in the reading order of their first squares.
    OneByOne {
        tiles: &'a [Tromino],
        is_finished: bool,
    },
    NotAtAll,
}

impl<'a> From<View<'a>> for Part<'a> {
    fn from(view: View<'a>) -> Self {
        Self {
            window: view.window(),
            tiles: Laid::ByTheProof(view),
            ..Self::bare(view.board().into())
        }
    }
}

impl<'a> Part<'a> {
    /// A board without tiles, which need not be one that can be covered.
    pub fn bare(board: Rectangle) -> Self {
        Self { board, region: None, window: Window::whole(board.size()), tiles: Laid::NotAtAll }
    }

    pub(crate) fn of(region: &'a Region, tiles: Laid<'a>) -> Self {
        let board = region.outline();
        Self {
            region: region.as_rectangle().is_none().then_some(region),
            tiles,
            ..Self::bare(board)
        }
    }

    /// Keeps the tiles of the proof's first `step` steps. Step 0, without any, suits every board.
    pub fn at_step(self, step: u32) -> Result<Self, Error> {
        match step {
            0 if self.view().is_none() => Ok(Self { tiles: Laid::NotAtAll, ..self }),
            _ => self.require_view()?.at_step(step).map(Self::from),
        }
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
        let centre = self.board.hole().unwrap_or(Square::new(size.width / 2, size.height / 2));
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
        if let Laid::ByTheProof(view) = self.tiles { Some(view) } else { None }
    }

    /// Like [`view`](Self::view), with the reason if the proof has not laid these tiles.
    pub fn require_view(self) -> Result<View<'a>, Error> {
        let size = self.board.size();
        self.view().ok_or(if size.order().is_some() {
            Error::NeedsOneHole
        } else {
            Error::NeedsTheProof { size }
        })
    }

    /// The single squares that are removed.
    pub(crate) fn holes(self) -> Vec<Square> {
        self.region.map_or_else(|| Vec::from_iter(self.board.hole()), |it| it.holes().collect())
    }

    pub(crate) fn cuts(self) -> &'a [Window] {
        self.region.map_or(&[], Region::cuts)
    }

    /// The holes and the squares of the cuts.
    pub(crate) fn removed(self) -> Vec<Square> {
        self.region.map_or_else(|| self.holes(), |it| it.removed().collect())
    }

    /// Whether every square and every tile is kept.
    pub fn is_whole(self) -> bool {
        !self.is_unfinished() && self.window == Self::bare(self.board).window
    }

    /// The tiles that are kept, in listing order. On a board that is not the proof's, that is the
    /// reading order of their first squares: top row first, and each row from the left.
    pub fn tiles(self) -> impl Iterator<Item = Tromino> + Send + 'a {
        let (strips, searched) = match self.tiles {
            Laid::InStrips(strips) => (Some(strips), &[][..]),
            Laid::OneByOne { tiles, .. } => (None, tiles),
            Laid::ByTheProof(_) | Laid::NotAtAll => (None, &[][..]),
        };
        let by_the_proof = self.view().into_iter().flat_map(View::tiles);
        by_the_proof
            .chain(strips.into_iter().flat_map(move |strips| strips.tiles(self.window)))
            .chain(searched.iter().copied().filter(move |&tile| self.window.touches(tile)))
    }

    /// Whether the board has bare squares.
    pub(crate) fn is_unfinished(self) -> bool {
        match self.tiles {
            Laid::ByTheProof(view) => view.step() < view.board().order(),
            Laid::InStrips(_) => false,
            Laid::OneByOne { is_finished, .. } => !is_finished,
            Laid::NotAtAll => true,
        }
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        let window = self.window.band(rows.clone());
        self.view().map_or(Self { window, ..self }, |view| view.band(rows).into())
    }

    /// The number of tiles, which for a window may be a little too high.
    pub(crate) fn tiles_at_most(self) -> u128 {
        match self.tiles {
            Laid::ByTheProof(view) => view.tiles_at_most(),
            Laid::InStrips(_) => {
                // The tiles lie within one square of the window.
                let reach = Size::new(self.window.width + 2, self.window.height + 2);
                reach.area().min(self.board.size().area()) / 3
            }
            Laid::OneByOne { .. } => self.tiles().count() as u128,
            Laid::NotAtAll => 0,
        }
    }
}
