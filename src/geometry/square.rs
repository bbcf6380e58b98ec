//! One square of a board.

use std::cmp::Reverse;
use std::fmt;

/// A square of a board, counted from 0 at the lower left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The column, from the left.
    pub x: u64,
    /// The row, from the bottom.
    pub y: u64,
}

impl Square {
    /// This is the board's lower left.
    pub(crate) const ORIGIN: Self = Self::new(0, 0);

    /// The square in column `x` and row `y`.
    pub const fn new(x: u64, y: u64) -> Self {
        Self { x, y }
    }

    /// The same square on a board whose axes are swapped.
    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// A key that sorts squares in *reading order*: the top row first, and each row from the left.
    pub(crate) fn reading_order(self) -> impl Ord {
        (Reverse(self.y), self.x)
    }
}

/// Writes `x,y`, as `--hole` takes it.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
