//! Boards of any width and height.
//!
//! The `theorem` says which can be covered, and `impossible` why the others cannot.
//! A board is cut into a small core around the hole, which a `search` covers, and `strips` of 2×3
//! blocks around that. The `count` of all tilings makes the same `moves` as the search.

mod count;
mod impossible;
mod moves;
mod patch;
mod problem;
mod search;
mod strips;
mod theorem;

pub use count::Count;
pub use impossible::Impossible;
pub use problem::Rectangle;
pub(crate) use strips::Strips;
pub(crate) use theorem::Reason;
