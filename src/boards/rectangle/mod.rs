//! Boards of any width and height, with one hole or none.
//!
//! Read `theorem.rs` first: it says which can be covered. `strips` then cuts a board into a small
//! core around the hole, which a `search` covers, and a `patch` of 2×3 blocks on each side.

mod patch;
mod problem;
mod search;
mod strips;
mod theorem;

pub use problem::Rectangle;
pub use strips::Strips;
pub use theorem::obstacle;
