//! The arithmetic of windows, for a board of any size.

use std::ops::Range;

use super::size::Size;
use super::tromino::{Square, Window};

impl Window {
    /// All of a board of `size`.
    pub(crate) const fn whole(Size { width, height }: Size) -> Self {
        Self { origin: Square::new(0, 0), width, height }
    }

    /// A window of `size` that is centred on `centre`, or shifted as far as the `board`'s edges
    /// demand.
    pub(crate) fn around(centre: Square, size: Size, board: Size) -> Self {
        let start = |at: u64, length: u64, side: u64| {
            at.saturating_sub(length / 2).min(side.saturating_sub(length))
        };
        let x = start(centre.x, size.width, board.width);
        let y = start(centre.y, size.height, board.height);
        Self { origin: Square::new(x, y), ..Self::whole(size) }
    }

    /// Whether this has squares, and all of them lie on a board of `size`.
    pub(crate) fn lies_on(self, size: Size) -> bool {
        let fits = |start, length, side| (1..=side).contains(&length) && start <= side - length;
        fits(self.origin.x, self.width, size.width) && fits(self.origin.y, self.height, size.height)
    }

    /// Some of the window's rows, counted from its bottom.
    pub(crate) fn band(self, rows: Range<u64>) -> Self {
        let origin = Square::new(self.origin.x, self.origin.y + rows.start);
        Self { origin, height: rows.end - rows.start, ..self }
    }

    /// The top row first, and each row from the left.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let Square { x, y } = self.origin;
        (y..y + self.height)
            .rev()
            .flat_map(move |y| (x..x + self.width).map(move |x| Square::new(x, y)))
    }
}
