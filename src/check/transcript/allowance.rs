//! A program that loops may print anything, and some text is very costly to search. So what is
//! spent on a file is counted, and may grow only with its length. No finished program's output
//! comes near these limits.

use std::cell::Cell;

use crate::check::unjudged::{MAX_SIDE, Unjudged};

/// One line may be held for this many bytes of the file.
const BYTES_PER_LINE: u64 = 20;
/// This many more lines may be held, so that the tallest board fits.
const SPARE_LINES: u64 = 2 * MAX_SIDE;
/// A label and the space after it take two bytes, and only empty cells take fewer.
const BYTES_PER_CELL: u64 = 2;
/// This many more cells may be held, so that the widest rows fit.
const SPARE_CELLS: u64 = 4 * MAX_SIDE;
/// The other spellings get one cell for this many bytes.
const BYTES_PER_CELL_IN_OTHER_SPELLINGS: u64 = 8;
/// The other spellings get this many more cells, enough for side 1,024 without spaces.
const SPARE_CELLS_IN_OTHER_SPELLINGS: u64 = 1_100_000;
/// This many squares may be looked at for each byte.
const SQUARES_PER_BYTE: u64 = 2;
/// This many more may be looked at, so that a short file is searched in full.
const SPARE_SQUARES: u64 = 8_000_000;
/// A cover takes about this many bytes while it is held.
const BYTES_PER_SURE_COVER: u64 = 1_024;
/// This many more covers may be held, since a program may print every tiling of a small board.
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

    /// Gives back all that was spent since `left` was left.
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
            lines: Stock::of(SPARE_LINES + bytes / BYTES_PER_LINE),
            cells: Stock::of(SPARE_CELLS + bytes / BYTES_PER_CELL),
            cells_in_other_spellings: Stock::of(
                SPARE_CELLS_IN_OTHER_SPELLINGS + bytes / BYTES_PER_CELL_IN_OTHER_SPELLINGS,
            ),
            squares: Stock::of(SPARE_SQUARES + bytes * SQUARES_PER_BYTE),
            sure_covers: Stock::of(SPARE_SURE_COVERS + bytes / BYTES_PER_SURE_COVER),
        }
    }
}
