//! The ways in which programs number a board's squares.

use std::fmt;

use super::size::Size;
use super::square::Square;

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
        let first_number = written.x.checked_sub(self.first())?;
        let second_number = written.y.checked_sub(self.first())?;
        let square = if self.is_by_row() {
            let top_row = size.height.checked_sub(1)?;
            Square::new(second_number, top_row.checked_sub(first_number)?)
        } else {
            Square::new(first_number, second_number)
        };
        size.contains(square).then_some(square)
    }

    /// The two numbers for `square`, which lies on a board of `size`.
    pub fn written(self, square: Square, size: Size) -> Square {
        let first = self.first();
        if self.is_by_row() {
            let row = size.height - 1 - square.y;
            Square::new(row + first, square.x + first)
        } else {
            Square::new(square.x + first, square.y + first)
        }
    }

    /// Where counting starts.
    pub const fn first(self) -> u64 {
        match self {
            Self::Xy0 | Self::Rc0 => 0,
            Self::Xy1 | Self::Rc1 => 1,
        }
    }

    /// The numbering that has this name, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|numbering| text.eq_ignore_ascii_case(numbering.name()))
    }

    /// `xy0`, `xy1`, `rc0` or `rc1`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Xy0 => "xy0",
            Self::Xy1 => "xy1",
            Self::Rc0 => "rc0",
            Self::Rc1 => "rc1",
        }
    }

    /// Whether the numbers are a row and a column.
    pub const fn is_by_row(self) -> bool {
        matches!(self, Self::Rc0 | Self::Rc1)
    }
}

/// Writes the [name](Numbering::name).
impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
