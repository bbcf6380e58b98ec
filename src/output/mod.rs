//! Writes a part of a covering: as a `listing`, as a `grid` of numbers or as a `picture`.
//!
//! Read `document.rs` first. It chooses the writer for a `format`. `paper` has the sizes that
//! listings and pictures share.

mod document;
mod format;
mod grid;
mod listing;
mod paper;
mod picture;

pub use document::Document;
pub use format::{Format, FormatName};
pub use grid::Grid;
pub use listing::PREAMBLE;
pub use picture::{Joins, Look, Medium, Picture, Placement, Sketch, SketchSquares, Style};

/// The size of the buffer before a writer that gets many small writes.
const BUFFER_BYTES: usize = 64 << 10;
