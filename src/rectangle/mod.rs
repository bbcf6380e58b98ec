//! Boards of any width and height.
//!
//! The `theorem` says which can be covered. The `solution` of such a board is a small core around
//! the hole, which a `search` covers, and strips of 2×3 blocks around that. The `count` of all
//! tilings makes the same `moves` as the search.

mod count;
mod moves;
mod patch;
mod problem;
mod search;
mod solution;
mod theorem;

pub use count::Count;
pub use problem::Rectangle;
pub(crate) use solution::Solution;
pub use theorem::Impossible;
