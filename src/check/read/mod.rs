//! Text → boards. A reader says what the text holds, or declines. It never decides right or wrong.
//!
//! `sniff` tells a PostScript `listing` from a program's `transcript`. A transcript is cut into
//! `lines`, and offered to two readers: `triples`, and then `grid`.

pub mod grid;
pub mod input;
pub mod label;
pub mod line;
pub mod listing;
pub mod scanner;
pub mod sniff;
pub mod transcript;
pub mod triples;

mod lines;
mod markup;
mod pairs;
mod passed_over;
