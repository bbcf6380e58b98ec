//! A rectangle of squares, on a board of any size.

use std::ops::Range;

use super::size::Size;
use super::square::Square;
use super::tromino::Tromino;

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The lower-left square.
    pub origin: Square,
    /// The number of columns.
    pub width: u64,
    /// The number of rows.
    pub height: u64,
}

// But for `lies_on`, these methods take windows that lie on a board, so no sum passes 2^63.
impl Window {
    pub(crate) const fn square(origin: Square, side: u64) -> Self {
        Self { origin, width: side, height: side }
    }

    /// All of a board of `size`.
    pub(crate) const fn whole(size: Size) -> Self {
        Self { origin: Square::ORIGIN, width: size.width, height: size.height }
    }

    /// A window of `size` that is centred on `centre`, or shifted as far as the `board`'s edges
    /// demand.
    pub(crate) fn around(centre: Square, size: Size, board: Size) -> Self {
        let start = |middle: u64, length: u64, side: u64| {
            let centred = middle.saturating_sub(length / 2);
            let furthest = side.saturating_sub(length);
            centred.min(furthest)
        };
        let x = start(centre.x, size.width, board.width);
        let y = start(centre.y, size.height, board.height);
        Self { origin: Square::new(x, y), ..Self::whole(size) }
    }

    pub(crate) const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub(crate) fn upper_right(self) -> Square {
        Square::new(self.origin.x + self.width - 1, self.origin.y + self.height - 1)
    }

    /// Whether this has squares, and all of them lie on a board of `size`.
    pub(crate) fn lies_on(self, size: Size) -> bool {
        let fits = |start, length, side| (1..=side).contains(&length) && start <= side - length;
        fits(self.origin.x, self.width, size.width) && fits(self.origin.y, self.height, size.height)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        // For speed, one comparison tests both ends: a square before the origin wraps to a huge
        // number.
        square.x.wrapping_sub(self.origin.x) < self.width
            && square.y.wrapping_sub(self.origin.y) < self.height
    }

    pub(crate) fn touches(self, tile: Tromino) -> bool {
        tile.squares().into_iter().any(|square| self.contains(square))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.origin.x < other.origin.x + other.width
            && other.origin.x < self.origin.x + self.width
            && self.origin.y < other.origin.y + other.height
            && other.origin.y < self.origin.y + self.height
    }

    pub(crate) fn encloses(self, other: Self) -> bool {
        self.contains(other.origin) && self.contains(other.upper_right())
    }

    /// The squares that both windows have, if there are any.
    pub(crate) fn within(self, other: Self) -> Option<Self> {
        if !self.overlaps(other) {
            return None;
        }
        let left = self.origin.x.max(other.origin.x);
        let bottom = self.origin.y.max(other.origin.y);
        let right = self.upper_right().x.min(other.upper_right().x);
        let top = self.upper_right().y.min(other.upper_right().y);
        let origin = Square::new(left, bottom);
        Some(Self { origin, width: right - left + 1, height: top - bottom + 1 })
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        let origin = Square::new(self.origin.x, self.origin.y + rows.start);
        Self { origin, height: rows.end - rows.start, ..self }
    }

    /// The squares in reading order: the top row first, and each row from the left.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let columns = self.origin.x..self.origin.x + self.width;
        let rows = self.origin.y..self.origin.y + self.height;
        rows.rev().flat_map(move |y| columns.clone().map(move |x| Square::new(x, y)))
    }
}
