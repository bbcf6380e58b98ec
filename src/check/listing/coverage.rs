//! Which squares are covered: a bit each, in blocks that take memory only once they are touched.

use crate::Square;

const BLOCK_SIDE: u64 = 64;

type Block = [u64; BLOCK_SIDE as usize];

pub struct Coverage {
    side: u64,
    blocks_across: u64,
    blocks: Vec<Option<Box<Block>>>,
    covered: u64,
}

impl Coverage {
    pub fn new(side: u64) -> Self {
        let blocks_across = side.div_ceil(BLOCK_SIDE);
        Self { side, blocks_across, blocks: vec![None; blocks_across.pow(2) as usize], covered: 0 }
    }

    pub fn side(&self) -> u64 {
        self.side
    }

    /// Covers a square of the board, and says whether it was free.
    #[inline]
    pub fn cover(&mut self, square: Square) -> bool {
        let place = self.block_of(square);
        let block = self.blocks[place].get_or_insert_with(empty_block);
        let row = &mut block[(square.y % BLOCK_SIDE) as usize];
        let bit = 1 << (square.x % BLOCK_SIDE);
        let was_free = *row & bit == 0;
        *row |= bit;
        self.covered += u64::from(was_free);
        was_free
    }

    pub fn bare_count(&self) -> u64 {
        self.side.pow(2) - self.covered
    }

    /// Top row first, each from the left.
    pub fn bare(&self) -> impl Iterator<Item = Square> {
        let starts = (0..self.side).rev().flat_map(|y| {
            (0..self.side).step_by(BLOCK_SIDE as usize).map(move |x| Square::new(x, y))
        });
        starts.flat_map(|start| {
            let block = self.blocks[self.block_of(start)].as_ref();
            let row = block.map_or(0, |block| block[(start.y % BLOCK_SIDE) as usize]);
            let maybe_bare = u64::from(row.trailing_ones())..BLOCK_SIDE.min(self.side - start.x);
            let bare = maybe_bare.filter(move |bit| row >> bit & 1 == 0);
            bare.map(move |bit| Square::new(start.x + bit, start.y))
        })
    }

    fn block_of(&self, square: Square) -> usize {
        (square.y / BLOCK_SIDE * self.blocks_across + square.x / BLOCK_SIDE) as usize
    }
}

#[cold]
fn empty_block() -> Box<Block> {
    Box::new([0; BLOCK_SIDE as usize])
}
