//! A board on which someone has laid some of the tiles.

use super::Region;
use super::search::search;
use crate::error::Error;
use crate::geometry::{Square, Tromino};

impl Region {
    /// What is left once `tiles` are laid. Each must fit on squares that are free.
    pub(crate) fn under(&self, tiles: &[Tromino]) -> Result<Self, Error> {
        let mut left = self.clone();
        for &tile in tiles {
            for square in tile.squares() {
                left = left.with_hole(square).map_err(|_| Error::TileDoesNotFit { tile })?;
            }
        }
        Ok(left)
    }

    /// The tiles that finish the board on which `tiles` are laid, in reading order.
    pub fn finish(&self, tiles: &[Tromino]) -> Result<Vec<Tromino>, Error> {
        self.require_small()?;
        search(&self.under(tiles)?).map(in_reading_order)
    }
}

/// Sorts `tiles` by their first squares: the top row first, and each row from the left.
pub fn in_reading_order(mut tiles: Vec<Tromino>) -> Vec<Tromino> {
    tiles.sort_by_key(|tile| tile.squares().into_iter().map(Square::reading_order).min());
    tiles
}
