//! The problem: an order and a hole, checked once.

use super::squares_from_seed;
use crate::error::Error;
use crate::geometry::{MAX_ORDER, Size, Square};

/// A 2^k × 2^k board with one square removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    order: u32,
    hole: Square,
}

impl Board {
    /// The largest order: its side is the largest power of two in 64 bits.
    pub const MAX_ORDER: u32 = MAX_ORDER;

    /// The board of side 2^`order` that lacks `hole`.
    pub fn new(order: u32, hole: Square) -> Result<Self, Error> {
        if order > Self::MAX_ORDER {
            return Err(Error::OrderTooLarge { order });
        }
        let board = Self { order, hole };
        board.require(hole)?;
        Ok(board)
    }

    /// The board whose hole `seed` picks, the same on every platform and in every release.
    pub fn seeded(order: u32, seed: u64) -> Result<Self, Error> {
        let size = Self::new(order, Square::ORIGIN)?.size();
        let hole = squares_from_seed(size, seed).next().expect("the squares never end");
        Self::new(order, hole)
    }

    /// The k of 2^k.
    pub const fn order(self) -> u32 {
        self.order
    }

    /// The number of squares along an edge.
    pub const fn side(self) -> u64 {
        1 << self.order
    }

    /// The removed square.
    pub const fn hole(self) -> Square {
        self.hole
    }

    pub(crate) const fn size(self) -> Size {
        Size::square(self.side())
    }

    pub(crate) fn require(self, square: Square) -> Result<(), Error> {
        if self.size().contains(square) {
            Ok(())
        } else {
            Err(Error::OffBoard { square, size: self.size() })
        }
    }
}
