//! Which squares are covered: a bit each, in blocks that take memory only once they are touched.

use crate::check::unjudged::Unjudged;
use crate::geometry::{Size, Square};

/// A row of a block is one word of this many bits.
const BLOCK_SIDE: u64 = 64;

/// A number for each row of the block, with a bit for each square.
type Block = [u64; BLOCK_SIDE as usize];

pub struct CoveredSquares {
    size: Size,
    blocks_across: u64,
    /// For each block of the board, its index in `blocks`. An untouched one has 0.
    indices: Vec<u32>,
    /// Block 0 stands for all untouched blocks. It stays empty, unless memory runs out.
    blocks: Vec<Block>,
    count: u64,
    is_out_of_memory: bool,
}

impl CoveredSquares {
    pub fn new(size: Size) -> Result<Self, Unjudged> {
        let blocks_across = size.width.div_ceil(BLOCK_SIDE);
        let count = (blocks_across * size.height.div_ceil(BLOCK_SIDE)) as usize;
        let mut indices = Vec::new();
        indices.try_reserve_exact(count)?;
        indices.resize(count, 0);
        let blocks = vec![[0; BLOCK_SIDE as usize]];
        Ok(Self { size, blocks_across, indices, blocks, count: 0, is_out_of_memory: false })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Covers a square of the board, and says whether it was free.
    #[inline(always)]
    pub fn cover(&mut self, square: Square) -> bool {
        let position = self.position_of(square);
        let index = match self.indices[position] {
            0 => self.add_block(position),
            index => index,
        };
        let row = &mut self.blocks[index as usize][(square.y % BLOCK_SIDE) as usize];
        let bit = 1 << (square.x % BLOCK_SIDE);
        let was_free = *row & bit == 0;
        *row |= bit;
        self.count += u64::from(was_free);
        was_free
    }

    /// Fails if memory ran out, since the other answers then mean nothing.
    pub fn require_memory(&self) -> Result<(), Unjudged> {
        if self.is_out_of_memory { Err(Unjudged::OutOfMemory) } else { Ok(()) }
    }

    pub fn is_covered(&self, square: Square) -> bool {
        self.row_of(square) & (1 << (square.x % BLOCK_SIDE)) != 0
    }

    pub fn bare_count(&self) -> u64 {
        self.size.width * self.size.height - self.count
    }

    /// The squares that are not covered: the top row first, and each row from the left.
    pub fn bare(&self) -> impl Iterator<Item = Square> {
        (0..self.size.height).rev().flat_map(|y| self.bare_in_row(y))
    }

    fn bare_in_row(&self, y: u64) -> impl Iterator<Item = Square> {
        let width = self.size.width;
        let starts = (0..width).step_by(BLOCK_SIDE as usize);
        // One look passes over all of a block's row, if that is full.
        let unfilled = starts.filter(move |&x| self.row_of(Square::new(x, y)) != u64::MAX);
        let columns = unfilled.flat_map(move |start| start..width.min(start + BLOCK_SIDE));
        columns.map(move |x| Square::new(x, y)).filter(|&square| !self.is_covered(square))
    }

    fn position_of(&self, square: Square) -> usize {
        (square.y / BLOCK_SIDE * self.blocks_across + square.x / BLOCK_SIDE) as usize
    }

    fn row_of(&self, square: Square) -> u64 {
        let index = self.indices[self.position_of(square)];
        self.blocks[index as usize][(square.y % BLOCK_SIDE) as usize]
    }

    /// Adds a block and returns its index, or 0 if there is no memory for it.
    #[cold]
    fn add_block(&mut self, position: usize) -> u32 {
        if self.blocks.len() == self.blocks.capacity() && !self.is_out_of_memory {
            // The list gets twice the room, but no more than the whole board needs.
            let more = self.blocks.len().min(self.indices.len() + 1 - self.blocks.len());
            self.is_out_of_memory = self.blocks.try_reserve_exact(more).is_err();
        }
        if !self.is_out_of_memory {
            self.indices[position] = self.blocks.len() as u32;
            self.blocks.push([0; BLOCK_SIDE as usize]);
        }
        self.indices[position]
    }
}
