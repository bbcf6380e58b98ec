//! Reads and judges a PostScript listing.
//!
//! `preamble` finds its start, and `parse` its statements. A first reading gives their `tally`. The
//! `review` of that says what is missing, and after a fault reads again, to find the other tile of
//! each clash, to try out `causes`, and to find the first `departure` from the proof.

mod causes;
mod departure;
mod parse;
mod preamble;
mod removed;
mod review;
mod second_reading;
mod statements;
mod tally;
mod viewer_warnings;
mod word;

pub use review::review;
pub use tally::tally;
