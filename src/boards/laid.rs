//! The tiles of a board that the proof has not covered.

use super::rectangle::Strips;
use crate::geometry::{Size, Tromino, Window};

/// Tiles whose type does not say how they were found.
pub type AnyTiles<'a> = Box<dyn Iterator<Item = Tromino> + Send + Sync + 'a>;

/// How the tiles were laid.
#[derive(Clone, Debug)]
pub enum Laid {
    InStrips(Strips),
    /// A search or a person laid them. They are in the reading order of their first squares.
    OneByOne {
        tiles: Vec<Tromino>,
        is_finished: bool,
    },
    /// The board is bare.
    NotAtAll,
}

impl Laid {
    /// The tiles that touch `window`, in the reading order of their first squares.
    pub fn tiles(&self, window: Window) -> AnyTiles<'_> {
        match self {
            Self::InStrips(strips) => Box::new(strips.tiles(window)),
            Self::OneByOne { tiles, .. } => {
                Box::new(tiles.iter().copied().filter(move |&tile| window.touches(tile)))
            }
            Self::NotAtAll => Box::new(std::iter::empty()),
        }
    }

    /// The number of tiles that touch `window` on a board of `size`. It may be a little too high.
    pub fn tiles_at_most(&self, window: Window, size: Size) -> u128 {
        if let Self::InStrips(_) = self {
            // There may be too many to count, but they all lie within one square of the window.
            let reach = Size::new(window.width + 2, window.height + 2);
            return reach.area().min(size.area()) / 3;
        }
        self.tiles(window).count() as u128
    }

    /// Whether every square has its tile.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::InStrips(_) => true,
            Self::OneByOne { is_finished, .. } => *is_finished,
            Self::NotAtAll => false,
        }
    }
}
