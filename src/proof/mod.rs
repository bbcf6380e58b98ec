//! The 2^k × 2^k board with one hole, and the proof that covers it.
//!
//! Read `induction.rs` first: it is the proof. A `board` is its problem, and a `tiling` holds its
//! answer. A `walk` finds the tiles of a `view`, which is a window on the board at some step,
//! and a `caption` says what that step does. The same tiles cover an L, as `smaller_ls` shows.

mod board;
mod caption;
mod induction;
mod level_and_shade;
mod seed;
mod smaller_ls;
mod tiling;
mod view;
mod walk;

pub use board::Board;
pub use induction::SubBoard;
pub use level_and_shade::Middle;
pub use seed::squares_from_seed;
pub use tiling::Tiling;
pub use view::View;
pub use walk::Stop;
pub use walk::Tiles;
