//! Boards with any squares removed.
//!
//! Read `problem.rs` first. One `search` covers such a board, by laying tiles on its
//! `free_squares` and lifting them again. It can also finish a `position` that someone has begun.

mod free_squares;
mod position;
mod problem;
mod search;

pub(crate) use position::in_reading_order;
pub use problem::Region;
