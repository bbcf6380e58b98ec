//! Boards with any squares removed. One `search` covers them, by laying and lifting tiles on a
//! `free_squares`.

mod free_squares;
mod position;
mod problem;
mod search;

pub(crate) use position::in_reading_order;
pub use problem::Region;
