//! The width and height of a board.

use std::fmt;

use super::square::Square;

/// This is the order of the largest power of two in 64 bits.
pub const MAX_ORDER: u32 = 63;
/// No board has a longer side.
pub const LONGEST_SIDE: u64 = 1 << MAX_ORDER;

/// How many squares a board has each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u64,
    /// The number of rows.
    pub height: u64,
}

impl Size {
    /// `width` columns and `height` rows.
    pub const fn new(width: u64, height: u64) -> Self {
        Self { width, height }
    }

    /// `side` columns and as many rows.
    pub const fn square(side: u64) -> Self {
        Self::new(side, side)
    }

    /// The side, if the board is square.
    pub fn side(self) -> Option<u64> {
        (self.width == self.height).then_some(self.width)
    }

    /// The number of squares.
    pub const fn area(self) -> u128 {
        self.width as u128 * self.height as u128
    }

    pub(crate) fn shorter_side(self) -> u64 {
        self.width.min(self.height)
    }

    pub(crate) fn longer_side(self) -> u64 {
        self.width.max(self.height)
    }

    pub(crate) const fn middle(self) -> Square {
        Square::new(self.width / 2, self.height / 2)
    }

    /// Whether the board is at least as high as it is wide.
    pub(crate) fn is_upright(self) -> bool {
        self.width <= self.height
    }

    /// `square`, with the axes swapped if that makes x run along the shorter side. Doing this twice
    /// gives the square back.
    pub(crate) fn upright(self, square: Square) -> Square {
        if self.is_upright() { square } else { square.transposed() }
    }

    /// Whether the board has `square`.
    pub const fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// The k of a 2^k × 2^k board.
    pub fn order(self) -> Option<u32> {
        self.side().filter(|side| side.is_power_of_two()).map(u64::ilog2)
    }

    /// The board's coordinates as a message gives them: `0 to 7`, or `0,0 to 8,4`.
    pub fn range(self) -> String {
        let x = self.width.saturating_sub(1);
        let y = self.height.saturating_sub(1);
        if x == y { format!("0 to {x}") } else { format!("0,0 to {x},{y}") }
    }
}

/// Writes `9×5`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
