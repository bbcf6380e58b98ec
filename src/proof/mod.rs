//! The 2^k × 2^k board with one hole, and the proof that covers it.
//!
//! Read `induction.rs` first: it is the proof. A `board` is its problem, and a `tiling` holds its
//! answer. A `walk` finds the tiles of a `view`, which is a window on the board at some step.

mod board;
mod induction;
mod level_and_shade;
mod tiling;
mod view;
mod walk;

pub use board::Board;
pub(crate) use board::split_mix;
pub use level_and_shade::Middle;
pub use tiling::Tiling;
pub use view::View;
pub use walk::Tiles;
pub(crate) use walk::{Stop, SubBoard};
