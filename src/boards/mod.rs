//! Boards of any shape: a `rectangle` with one hole or none, and a `region` with any squares
//! removed.
//!
//! Read `covering.rs` first. It chooses how a board is covered, and a `part` is what a writer gets
//! of the answer. `impossible` says why a board has no covering, and `count` how many it has.

mod count;
mod covering;
mod impossible;
mod laid;
mod moves;
mod part;
mod rectangle;
mod region;

pub use count::Count;
pub use covering::Covering;
pub use impossible::Impossible;
pub use part::Part;
pub use rectangle::Rectangle;
pub use region::Region;
