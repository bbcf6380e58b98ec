//! Covers boards with L-trominoes: the 2^k × 2^k board of the classic proof, and any other.
//!
//! ```
//! use tromino::{Covering, Rectangle, Size, Square};
//!
//! let covering = Covering::new(Rectangle::new(Size::square(8), Some(Square::new(4, 6)))?)?;
//! assert_eq!(covering.part().tiles().count(), 21);
//! assert_eq!(covering.at(Square::new(2, 4))?.unwrap().to_string(), "2 5 L1");
//!
//! let mut page = Vec::new();
//! covering.part().write_postscript(&mut page)?;
//! assert!(page.ends_with(b"3 3 L3\n4 6 H\nshowpage\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The problem is a [`Rectangle`], or a [`Region`] if more than one square is removed. A
//! [`Covering`] is its answer. A [`Part`] selects all or some of that, and writes it to any
//! [`Write`](std::io::Write): as a listing, as a [`Grid`] or as a [`Picture`]. A [`Document`]
//! chooses among those by a [`Format`]. [`Count`] counts a board's tilings, and [`check`] judges
//! anyone's. [`class`] finds the students in a download.
//!
//! A 2^k board with one hole is covered by the proof, which adds steps and levels. For such a board
//! alone, the same three are [`Board`], [`Tiling`] and [`View`].
//!
//! The source has six layers, and each uses only those before it: `geometry`, `proof`, `boards`,
//! `output`, `check` and `class`.
//!
//! The default feature `cli` builds the `chess` command. The library needs none of it, so depend
//! on this crate with `default-features = false`.

#![deny(missing_docs)]

pub mod check;
pub mod class;

mod boards;
mod error;
mod geometry;
mod output;
mod proof;

pub use boards::{Count, Covering, Impossible, Part, Rectangle, Region};
pub use error::Error;
pub use geometry::{Kind, Numbering, Size, Square, Tromino, Window, parse};
pub use output::{
    Document, Format, FormatName, Grid, Look, Medium, PREAMBLE, Picture, Placement, Style,
};
pub use proof::{Board, Tiles, Tiling, View};
