//! One line of a transcript.

use std::ops::Range;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line {
    pub start: u32,
    pub end: u32,
    /// The line's number in the file, counted from 1.
    pub number: u32,
    /// How many blank lines come before the line.
    pub blank_lines: u8,
    pub is_coloured: bool,
}

impl Line {
    /// Where the line stands in the bytes of the `text`.
    pub fn in_bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}
