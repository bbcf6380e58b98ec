//! Squares, tiles and rectangles. x grows to the right and y upward, both from 0.
//!
//! Read `tromino.rs` first. It has the four types of tile.

mod numbering;
mod place;
mod size;
mod tromino;
mod window;

pub use numbering::Numbering;
pub use place::{Area, Place, Tile};
pub use size::Size;
pub use tromino::{Kind, Square, Tromino, Window};
