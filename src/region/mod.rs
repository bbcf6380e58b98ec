//! Boards with any squares removed. One `search` covers them, by laying and lifting tiles on a
//! `floor`.

mod floor;
mod position;
mod problem;
mod search;

pub(crate) use position::in_reading_order;
pub use problem::Region;
