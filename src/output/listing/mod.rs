//! The listing: `dim D` or `W H R`, an `i j LT` line a tile, `x y H` for each removed square, and
//! `showpage`.
//!
//! Read `lines.rs` first. It leaves the tiles' lines to a `plain` writer, or for the proof's tiling
//! to a fast `stamp`. Both fill the buffers of a `relay`. A `preamble` makes it a page.

mod eps;
mod lines;
mod plain;
mod preamble;
mod relay;
mod stamp;

pub use preamble::PREAMBLE;
