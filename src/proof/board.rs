//! The problem: an order and a hole, checked once.

use crate::error::Error;
use crate::geometry::Square;

/// A 2^k × 2^k board with one square removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    order: u32,
    hole: Square,
}

impl Board {
    /// The largest order: its side is the largest power of two in 64 bits.
    pub const MAX_ORDER: u32 = 63;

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
        let side = Self::new(order, Square::new(0, 0))?.side();
        let [x, y] = [1, 2].map(|index| split_mix(seed, index) % side);
        Self::new(order, Square::new(x, y))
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

    pub(crate) fn require(self, square: Square) -> Result<(), Error> {
        let side = self.side();
        if square.x < side && square.y < side {
            Ok(())
        } else {
            Err(Error::OffBoard { square, side })
        }
    }
}

/// The `index`th output of SplitMix64. It is written out here because seeded holes must never
/// change, and a crate's generator may.
pub(crate) fn split_mix(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
