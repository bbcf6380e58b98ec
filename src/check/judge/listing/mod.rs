//! Judges a listing. A first reading gives its `tally`. The `review` of that says what is missing,
//! and after a fault reads again, to find the other tile of each clash and to try out `slips`.

mod review;
mod second_reading;
mod slips;
mod statements;
mod tally;

pub use review::review;
pub use tally::tally;
