//! Reads and judges a PostScript listing.
//!
//! Read `tally.rs` first: it is the first reading. That passes over the `preamble` up to the
//! listing's `start`, and lets `parse` find the statements. The `review` then says what is missing.
//! After a fault, a `second_reading` finds the other tile of each clash, tries out `causes`, and
//! finds the first `departure` from the proof. `contents` reads a listing without judging it.

mod causes;
mod contents;
mod departure;
mod names;
mod parse;
mod preamble;
mod removed;
mod review;
mod second_reading;
mod start;
mod statements;
mod tally;
mod text_before;
mod viewer_warnings;
mod word;

pub use contents::Listing;
pub use review::review;
pub use tally::tally;
