//! Covers a 2^k × 2^k board, less one square, with L-trominoes.
//!
//! ```
//! use tromino::{Board, Square, Tiling};
//!
//! let tiling = Tiling::new(Board::new(3, Square::new(4, 6))?);
//! assert_eq!(tiling.tiles().count(), 21);
//! assert_eq!(tiling.at(Square::new(2, 4))?.unwrap().to_string(), "2 5 L1");
//!
//! let mut page = Vec::new();
//! tiling.view().write_postscript(&mut page)?;
//! assert!(page.ends_with(b"3 3 L3\n4 6 H\nshowpage\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Board`] is the problem and a [`Tiling`] is the proof's answer, held in O(k) memory.
//! A [`View`] selects all or part of it, and writes that to any [`Write`](std::io::Write): as a
//! listing, as a [`Grid`] or as a [`Picture`].
//!
//! For a board of any size, those three are [`Rectangle`], [`Covering`] and [`Part`], and [`Count`]
//! counts its tilings. [`check`] judges anyone's tiling.
//!
//! The default feature `cli` builds the `chess` command. The library needs none of it, so depend
//! on this crate with `default-features = false`.

#![deny(missing_docs)]

pub mod check;

mod board;
mod covering;
mod error;
mod geometry;
mod grid;
mod listing;
mod numbering;
mod part;
mod picture;
mod place;
mod rectangle;
mod size;
mod tiling;
mod window;

pub use board::Board;
pub use covering::Covering;
pub use error::Error;
pub use geometry::{Kind, Square, Tromino, Window};
pub use grid::Grid;
pub use listing::PREAMBLE;
pub use numbering::Numbering;
pub use part::Part;
pub use picture::{Look, Medium, Picture, Style};
pub use rectangle::{Count, Impossible, Rectangle};
pub use size::Size;
pub use tiling::{Tiles, Tiling, View};
