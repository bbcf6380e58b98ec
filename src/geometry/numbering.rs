//! The ways in which programs number a board's squares.

use std::fmt;

use super::size::Size;
use super::tromino::Square;

/// What the two numbers of a square mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// x and y, from 0 at the lower left. A [`Square`] counts this way.
    #[default]
    Xy0,
    /// x and y, from 1 at the lower left.
    Xy1,
    /// Row and column, from 0 at the top left.
    Rc0,
    /// Row and column, from 1 at the top left.
    Rc1,
}

impl Numbering {
    /// Every numbering.
    pub const ALL: [Self; 4] = [Self::Xy0, Self::Xy1, Self::Rc0, Self::Rc1];

    /// The square that `written` means, if a board of `size` has it.
    pub fn square(self, written: Square, size: Size) -> Option<Square> {
        let [first, second] = [written.x, written.y].map(|it| it.checked_sub(self.first()));
        let square = if self.is_by_row() {
            Square::new(second?, size.height.checked_sub(first?)?.checked_sub(1)?)
        } else {
            Square::new(first?, second?)
        };
        size.contains(square).then_some(square)
    }

    /// The two numbers for `square`, which lies on a board of `size`.
    pub fn written(self, square: Square, size: Size) -> Square {
        let Square { x, y } = square;
        let [first, second] = if self.is_by_row() { [size.height - 1 - y, x] } else { [x, y] };
        Square::new(first + self.first(), second + self.first())
    }

    /// Where counting starts.
    pub const fn first(self) -> u64 {
        matches!(self, Self::Xy1 | Self::Rc1) as u64
    }

    /// Whether the numbers are a row and a column.
    pub const fn is_by_row(self) -> bool {
        matches!(self, Self::Rc0 | Self::Rc1)
    }
}

/// Writes `xy0`, `xy1`, `rc0` or `rc1`.
impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_by_row() { "rc" } else { "xy" }, self.first())
    }
}
