//! What the writers and the pictures are given: tiles in a window of any board, whoever laid them.

use std::ops::Range;

use super::laid::{AnyTiles, Laid};
use super::rectangle::{Rectangle, Strips};
use super::region::Region;
use crate::error::Error;
use crate::geometry::{Size, Square, Tromino, Window};
use crate::proof::View;
use Selection::{OfTheProof, Other};

/// A [`Covering`](crate::Covering) or a [`View`], or part of one. Work on it costs in proportion to
/// the part, not to the board.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a>(Selection<'a>);

#[derive(Clone, Copy, Debug)]
enum Selection<'a> {
    OfTheProof(View<'a>),
    Other { region: &'a Region, laid: &'a Laid, window: Window },
}

impl<'a> From<View<'a>> for Part<'a> {
    fn from(view: View<'a>) -> Self {
        Self(OfTheProof(view))
    }
}

impl<'a> Part<'a> {
    pub(super) fn of(region: &'a Region, laid: &'a Laid) -> Self {
        Self(Other { region, laid, window: Window::whole(region.size()) })
    }

    /// Keeps the tiles of the proof's first `step` steps. Step 0, without any, suits every board.
    pub fn at_step(self, step: u32) -> Result<Self, Error> {
        match self.0 {
            Other { region, window, .. } if step == 0 => {
                Ok(Self(Other { region, laid: &Laid::NotAtAll, window }))
            }
            _ => self.require_view()?.at_step(step).map(Self::from),
        }
    }

    /// Keeps the tiles that touch `window`, which replaces any earlier window.
    pub fn within(self, window: Window) -> Result<Self, Error> {
        match self.0 {
            OfTheProof(view) => view.within(window).map(Self::from),
            Other { region, laid, .. } => {
                Error::require_on_board(window, region.size())?;
                Ok(Self(Other { region, laid, window }))
            }
        }
    }

    /// Keeps a window that is centred on the hole if there is just one, or else on the board's
    /// middle. It is shifted as far as the board's edges demand.
    pub fn around_hole(self, width: u64, height: u64) -> Result<Self, Error> {
        let size = self.board().size();
        let centre = self.board().hole().unwrap_or(size.middle());
        self.within(Window::around(centre, Size::new(width, height), size))
    }

    /// The board that this is a part of. For a [`Region`] it is the rectangle around that.
    pub fn board(self) -> Rectangle {
        match self.0 {
            OfTheProof(view) if view.cut().is_some() => {
                Rectangle::from(view.board()).without_its_hole()
            }
            OfTheProof(view) => view.board().into(),
            Other { region, .. } => region.outline(),
        }
    }

    /// The squares that are kept.
    pub fn window(self) -> Window {
        match self.0 {
            OfTheProof(view) => view.window(),
            Other { window, .. } => window,
        }
    }

    /// The same as a view of the proof's tiling, which alone has steps and levels.
    pub fn view(self) -> Option<View<'a>> {
        match self.0 {
            OfTheProof(view) => Some(view),
            Other { .. } => None,
        }
    }

    /// Like [`view`](Self::view), with the reason if the proof has not laid these tiles.
    pub fn require_view(self) -> Result<View<'a>, Error> {
        match self.0 {
            OfTheProof(view) => Ok(view),
            Other { region, .. } if region.size().order().is_some() => Err(Error::NeedsOneHole),
            Other { region, .. } => Err(Error::NeedsTheProof { size: region.size() }),
        }
    }

    /// The strips, if the board is covered by them.
    pub(crate) fn strips(self) -> Option<&'a Strips> {
        match self.0 {
            Other { laid: Laid::InStrips(strips), .. } => Some(strips),
            _ => None,
        }
    }

    /// The single squares that are removed.
    pub(crate) fn holes(self) -> Vec<Square> {
        match self.0 {
            OfTheProof(_) => self.board().hole().into_iter().collect(),
            Other { region, .. } => region.holes().collect(),
        }
    }

    pub(crate) fn cuts(self) -> &'a [Window] {
        match self.0 {
            OfTheProof(view) => view.cut().map_or(&[], std::slice::from_ref),
            Other { region, .. } => region.cuts(),
        }
    }

    /// The holes and the squares of the cuts. An L may be huge, so of its cut only the squares in
    /// the window count.
    pub(crate) fn removed(self) -> Box<dyn Iterator<Item = Square> + 'a> {
        match (self.0, self.missing_from_the_l()) {
            (Other { region, .. }, _) => Box::new(region.removed()),
            (OfTheProof(_), Some(missing)) => Box::new(missing.squares()),
            (OfTheProof(_), None) => Box::new(self.holes().into_iter()),
        }
    }

    /// What the window has of the quadrant that an L lacks.
    pub(crate) fn missing_from_the_l(self) -> Option<Window> {
        self.view()?.cut()?.within(self.window())
    }

    /// Whether the proof has covered a board with one hole. The usual preamble draws only those.
    pub(crate) fn is_the_assignment(self) -> bool {
        self.view().is_some() && self.cuts().is_empty()
    }

    /// Whether every square and every tile is kept.
    pub fn is_whole(self) -> bool {
        !self.is_unfinished() && self.window() == Window::whole(self.board().size())
    }

    /// The tiles that are kept, in listing order. On a board that is not the proof's, that is the
    /// reading order of their first squares: top row first, and each row from the left.
    pub fn tiles(self) -> impl Iterator<Item = Tromino> + Send + 'a {
        let tiles: AnyTiles<'a> = match self.0 {
            OfTheProof(view) => Box::new(view.tiles()),
            Other { laid, window, .. } => laid.tiles(window),
        };
        tiles
    }

    /// Whether the board has bare squares.
    pub(crate) fn is_unfinished(self) -> bool {
        match self.0 {
            OfTheProof(view) => !view.is_at_the_last_step(),
            Other { laid, .. } => !laid.is_finished(),
        }
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        match self.0 {
            OfTheProof(view) => view.band(rows).into(),
            Other { region, laid, window } => {
                Self(Other { region, laid, window: window.band(rows) })
            }
        }
    }

    /// The number of tiles, which for a window may be a little too high.
    pub(crate) fn tiles_at_most(self) -> u128 {
        match self.0 {
            OfTheProof(view) => view.tiles_at_most(),
            Other { region, laid, window } => laid.tiles_at_most(window, region.size()),
        }
    }
}
