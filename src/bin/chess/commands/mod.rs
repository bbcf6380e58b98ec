//! A file or a folder for each subcommand.
//!
//! Read `cover.rs` first. It is what `chess` does without a subcommand.

pub mod at;
pub mod check;
pub mod count;
pub mod cover;
pub mod manual;
pub mod mark;
pub mod test;
