//! Squares, tiles and rectangles. x grows to the right and y upward, both from 0.
//!
//! Read `tromino.rs` first: it has the four types of tile. A `Square`, a `Tromino` and a `Window`
//! lie on a board. A `Place`, a `Tile` and an `Area` are the same in small signed numbers, so they
//! may lie off it. `parse` reads them as people type them.

pub mod parse;

mod area;
mod numbering;
mod place;
mod size;
mod square;
mod tromino;
mod window;

pub use area::Area;
pub use numbering::Numbering;
pub use place::{Place, Tile};
pub use size::{LONGEST_SIDE, MAX_ORDER, Size};
pub use square::Square;
pub use tromino::{Kind, Tromino};
pub use window::Window;
