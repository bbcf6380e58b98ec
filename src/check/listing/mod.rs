//! Reads and judges a PostScript listing.
//!
//! `preamble` finds its start, and `parse` its statements. A first reading gives their `tally`. The
//! `review` of that says what is missing, and after a fault reads again, to find the other tile of
//! each clash and to try out `slips`.

mod obstacles;
mod parse;
mod preamble;
mod review;
mod second_reading;
mod slips;
mod statements;
mod tally;
mod word;

pub use review::review;
pub use tally::tally;
