//! Judges rows of labels.
//!
//! Read `judge.rs` first. It takes the rows one at a time: `pieces` joins equal labels, and
//! `shapes` judges each piece. If that finds faults, the labels may still be `types`, or the pieces
//! may be tiles with `shared_labels`.

pub mod label;

mod filler;
mod judge;
mod mask;
mod pieces;
mod row;
mod shapes;
mod shared_labels;
mod splitter;
mod types;

pub use judge::{GridCheck, judge};
pub use row::{Cell, Row, bent_in_each, stands_alone};
pub use shared_labels::{Split, split_into_ls};
