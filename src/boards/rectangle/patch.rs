//! A patch is a rectangle filled with copies of one small block.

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
            let [centre, _, over] = tile.places();
            tiles[centre.y.max(over.y) as usize].push(tile.wrapped());
        }
        Some(Self { area, block, tiles })
    }

    /// From the left, the tiles whose upper row is `y`, in the blocks that reach into `window`'s
    /// columns.
    pub fn row(&self, y: u64, window: Window) -> impl Iterator<Item = Tromino> {
        let Window { origin, width, height } = self.area;
        let left = window.origin.x.max(origin.x) - origin.x;
        let right = (window.origin.x + window.width).saturating_sub(origin.x).min(width);
        let up = y.checked_sub(origin.y).filter(|&up| up < height && left < right);

        up.into_iter().flat_map(move |up| {
            let row = up % self.block.height;
            let tiles = self.tiles[row as usize].as_slice();
            let blocks = left / self.block.width..right.div_ceil(self.block.width);
            // A row in which no tile starts must not cost a step for each block.
            let blocks = if tiles.is_empty() { 0..0 } else { blocks };
            blocks.flat_map(move |block| {
                let corner = Square::new(origin.x + block * self.block.width, y - row);
                tiles.iter().map(move |&Tromino { centre, kind }| Tromino {
                    centre: Square::new(corner.x + centre.x, corner.y + centre.y),
                    kind,
                })
            })
        })
    }
}
