//! A board on which someone has laid some of the tiles.

use std::cmp::Reverse;

use super::Region;
use super::search::search;
use crate::error::Error;
use crate::geometry::Tromino;

impl Region {
    /// What is left once `tiles` are laid. Each must fit on squares that are free.
    pub(crate) fn under(&self, tiles: &[Tromino]) -> Result<Self, Error> {
        tiles.iter().try_fold(self.clone(), |region, &tile| {
            let left = tile.squares().into_iter().try_fold(region, Self::with_hole);
            left.map_err(|_| Error::TileDoesNotFit { tile })
        })
    }

    /// The tiles that finish the board on which `tiles` are laid, in reading order.
    pub fn finish(&self, tiles: &[Tromino]) -> Result<Vec<Tromino>, Error> {
        self.require_small()?;
        search(&self.under(tiles)?).map(in_reading_order)
    }
}

/// Sorts `tiles` by their first squares: the top row first, and each row from the left.
pub fn in_reading_order(mut tiles: Vec<Tromino>) -> Vec<Tromino> {
    tiles.sort_by_key(|tile| tile.squares().map(|it| (Reverse(it.y), it.x)).into_iter().min());
    tiles
}
