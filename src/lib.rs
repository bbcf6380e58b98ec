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
//! listing, as a [`Grid`] or as a [`Picture`]. [`check`] judges anyone's tiling.

#![deny(missing_docs)]

pub mod check;

mod board;
mod error;
mod geometry;
mod grid;
mod listing;
mod numbering;
mod picture;
mod place;
mod size;
mod tiling;

pub use board::Board;
pub use error::Error;
pub use geometry::{Kind, Square, Tromino, Window};
pub use grid::Grid;
pub use listing::PREAMBLE;
pub use numbering::Numbering;
pub use picture::{Look, Medium, Picture, Style};
pub use size::Size;
pub use tiling::{Tiles, Tiling, View};
