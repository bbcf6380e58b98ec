//! Boards with any squares removed. One `search` covers them, by laying and lifting tiles on a `floor`.

mod floor;
mod problem;
mod search;

pub use problem::Region;
pub(crate) use search::search;
