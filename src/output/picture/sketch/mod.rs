//! Someone's tiles as they lie, right or wrong, kept so that they can be drawn.
//!
//! Read `squares.rs` first: the checker fills it in. `drawing` then makes a scene of it.

mod drawing;
mod squares;

use std::fmt;

use super::Picture;
use super::options::{Look, Medium};
use crate::error::Error;
use drawing::SketchSource;

pub use squares::{Joins, SketchSquares};

/// An input as it was given, faults and all.
pub struct Sketch(pub(crate) SketchSquares);

impl Sketch {
    /// The longest side that can be drawn.
    pub const LONGEST_SIDE: u64 = squares::LONGEST_SIDE;

    /// A picture of the input. A ring marks a bare square, a light cross a square that is covered
    /// twice, a dark cross one off the board, and a solid patch a piece that is no L.
    pub fn picture(&self, look: Look, medium: Medium) -> Result<Picture<'_>, Error> {
        let size = self.0.size();
        if size.longer_side() > Self::LONGEST_SIDE {
            return Err(Error::too_many_squares(size, Self::LONGEST_SIDE));
        }
        let drawing = SketchSource::new(&self.0);
        Picture::of_scene(drawing.extent(), || drawing.scene(), look, medium)
    }
}

impl fmt::Debug for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sketch").field("size", &self.0.size()).finish_non_exhaustive()
    }
}
