//! Writes a part of a covering: as a `listing`, as a `grid` of numbers or as a `picture`.
//!
//! Read `document.rs` first. It chooses the writer for a format.

mod document;
mod grid;
mod listing;
mod picture;

pub use document::{Document, Format};
pub use grid::Grid;
pub use listing::PREAMBLE;
pub use picture::{Look, Medium, Picture, Style, sketch};
