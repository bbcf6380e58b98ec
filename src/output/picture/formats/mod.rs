//! A file for each format. Read `svg.rs` first: the vector formats only write the shapes that they
//! are given. PNG has `raster` to turn those into pixels. Text has no shapes, and lays out its own
//! `text_board` from the scene.

pub mod pdf;
pub mod png;
pub mod postscript;
mod raster;
pub mod svg;
pub mod text;
mod text_board;

use std::fmt;
use std::io::{self, BufWriter, Write};

/// How hard PDF and PNG are compressed, from 0 to 9. Higher levels take much longer and save
/// little.
const COMPRESSION_LEVEL: u8 = 3;

pub type Out<'a> = BufWriter<&'a mut dyn Write>;

/// Lets a canvas use `write!` without handling errors: the first is kept, and ends the writing.
struct Script<'a, 'b> {
    out: &'a mut Out<'b>,
    outcome: io::Result<()>,
}

impl<'a, 'b> Script<'a, 'b> {
    fn new(out: &'a mut Out<'b>) -> Self {
        Self { out, outcome: Ok(()) }
    }

    fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        if self.outcome.is_ok() {
            self.outcome = self.out.write_fmt(text);
        }
    }
}
