//! A program that loops may print anything, and some text is very costly to search. So what is
//! spent on a file is counted, and may grow only with its length. No finished program's output
//! comes near these limits.

use std::cell::Cell;

use crate::check::unjudged::{MAX_SIDE, Unjudged};

/// One line may be held for so many bytes of the file, beyond those of the tallest board.
const BYTES_A_LINE: u64 = 20;
const SPARE_LINES: u64 = 2 * MAX_SIDE;
/// A label and the space after it take two bytes, and only empty cells take fewer.
const BYTES_A_CELL: u64 = 2;
const SPARE_CELLS: u64 = 4 * MAX_SIDE;
/// The other spellings get fewer cells, but enough for a board of side 1,024 without spaces.
const BYTES_A_CELL_IN_OTHER_SPELLINGS: u64 = 8;
const SPARE_CELLS_IN_OTHER_SPELLINGS: u64 = 1_100_000;
/// So many squares may be looked at for each byte, and some more.
const SQUARES_A_BYTE: u64 = 2;
const SPARE_SQUARES: u64 = 8_000_000;
/// A program may print every tiling of a small board. Each takes about a kilobyte while it is held.
const BYTES_A_SURE_COVER: u64 = 1_024;
const SPARE_SURE_COVERS: u64 = 32_768;

/// What is left of one resource.
pub struct Stock(Cell<u64>);

impl Stock {
    fn of(amount: u64) -> Self {
        Self(Cell::new(amount))
    }

    pub fn left(&self) -> u64 {
        self.0.get()
    }

    /// Gives back all that was spent since so much was `left`.
    pub fn restore(&self, left: u64) {
        self.0.set(left);
    }
    pub fn spend(&self, amount: usize) -> Result<(), Unjudged> {
        let left = self.0.get().checked_sub(amount as u64).ok_or(Unjudged::LongLog)?;
        self.0.set(left);
        Ok(())
    }
}

/// What may be spent on one file.
pub struct Allowance {
    pub lines: Stock,
    pub cells: Stock,
    pub cells_in_other_spellings: Stock,
    /// The squares that the search looks at.
    pub squares: Stock,
    pub sure_covers: Stock,
}

impl Allowance {
    pub fn for_a_file_of(bytes: usize) -> Self {
        let bytes = bytes as u64;
        Self {
            lines: Stock::of(SPARE_LINES + bytes / BYTES_A_LINE),
            cells: Stock::of(SPARE_CELLS + bytes / BYTES_A_CELL),
            cells_in_other_spellings: Stock::of(
                SPARE_CELLS_IN_OTHER_SPELLINGS + bytes / BYTES_A_CELL_IN_OTHER_SPELLINGS,
            ),
            squares: Stock::of(SPARE_SQUARES + bytes * SQUARES_A_BYTE),
            sure_covers: Stock::of(SPARE_SURE_COVERS + bytes / BYTES_A_SURE_COVER),
        }
    }
}
