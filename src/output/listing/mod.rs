//! The listing: `dim D` or `W H R`, an `i j LT` line a tile, `x y H` for each removed square, and
//! `showpage`.

mod eps;
mod lines;
mod plain;
mod relay;
mod stamp;

pub use lines::PREAMBLE;
