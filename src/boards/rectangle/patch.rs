//! A patch is a rectangle filled with copies of one small block.

use std::ops::Range;

use super::search::search;
use crate::geometry::{Size, Square, Tromino, Window};

#[derive(Clone, Debug)]
pub struct Patch {
    pub area: Window,
    block: Size,
    /// For each row of the block, the tiles whose upper row it is, counted from the block's corner.
    tiles: Vec<Vec<Tromino>>,
}

impl Patch {
    /// Fills `area` with whole blocks, or gives `None` if a `block` that lacks `hole` cannot be
    /// covered.
    pub fn new(area: Window, block: Size, hole: Option<Square>) -> Option<Self> {
        let mut tiles = vec![Vec::new(); block.height as usize];
        for tile in search(block, hole)? {
            tiles[tile.upper_row() as usize].push(tile.wrapped());
        }
        Some(Self { area, block, tiles })
    }

    /// From the left, the tiles whose upper row is `y`, in the blocks that reach into `window`'s
    /// columns.
    pub fn row(&self, y: u64, window: Window) -> impl Iterator<Item = Tromino> {
        let row_in_block = y.saturating_sub(self.area.origin.y) % self.block.height;
        let tiles = self.tiles[row_in_block as usize].as_slice();
        // A row in which no tile starts must not cost a step for each block.
        let blocks =
            if self.has_row(y) && !tiles.is_empty() { self.blocks_in(window) } else { 0..0 };

        blocks.flat_map(move |block| {
            let left = self.area.origin.x + block * self.block.width;
            let bottom = y - row_in_block;
            tiles.iter().map(move |tile| {
                let centre = Square::new(left + tile.centre.x, bottom + tile.centre.y);
                Tromino::new(centre, tile.kind)
            })
        })
    }

    fn has_row(&self, y: u64) -> bool {
        self.area.contains(Square::new(self.area.origin.x, y))
    }

    /// The blocks that reach into `window`'s columns, counted from the left.
    fn blocks_in(&self, window: Window) -> Range<u64> {
        let start = self.area.origin.x;
        let left = window.origin.x.saturating_sub(start);
        let right = (window.origin.x + window.width).saturating_sub(start).min(self.area.width);
        if left >= right {
            return 0..0;
        }
        left / self.block.width..right.div_ceil(self.block.width)
    }
}
