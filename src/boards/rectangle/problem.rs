//! The problem: a size and perhaps a hole, checked once.

use super::theorem;
use crate::boards::impossible::Impossible;
use crate::error::Error;
use crate::geometry::{LONGEST_SIDE, Size, Square};
use crate::proof::{Board, squares_from_seed};

/// A board of any size, with one hole or none. It may be one that cannot be covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    size: Size,
    hole: Option<Square>,
}

impl Rectangle {
    /// The longest side, 2^63.
    pub const LONGEST_SIDE: u64 = LONGEST_SIDE;

    /// The board of `size` that lacks `hole`.
    pub fn new(size: Size, hole: Option<Square>) -> Result<Self, Error> {
        if size.shorter_side() == 0 || size.longer_side() > Self::LONGEST_SIDE {
            return Err(Error::NoSuchSize { size });
        }
        match hole {
            Some(square) if !size.contains(square) => Err(Error::OffBoard { square, size }),
            _ => Ok(Self { size, hole }),
        }
    }

    /// The board whose hole `seed` picks among those that work, the same on every platform and in
    /// every release. If no hole works, it has none. A 2^k board gets that of [`Board::seeded`].
    pub fn seeded(size: Size, seed: u64) -> Result<Self, Error> {
        let works = |&hole: &Square| theorem::obstacle(size, Some(hole)).is_none();
        let without_a_hole = Self::new(size, None)?;
        // If any hole works then a corner does, and so do more than a third of all squares.
        if !works(&Square::ORIGIN) {
            return Ok(without_a_hole);
        }
        Self::new(size, squares_from_seed(size, seed).find(works))
    }

    /// The width and the height.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The removed square.
    pub const fn hole(self) -> Option<Square> {
        self.hole
    }

    pub(crate) const fn without_its_hole(self) -> Self {
        Self { hole: None, ..self }
    }

    /// Why the board cannot be covered, if it cannot.
    pub fn obstacle(self) -> Option<Impossible> {
        let reason = theorem::obstacle(self.size, self.hole)?;
        Some(Impossible::new(self.size, self.hole, reason))
    }
}

impl From<Board> for Rectangle {
    fn from(board: Board) -> Self {
        Self { size: board.size(), hole: Some(board.hole()) }
    }
}
