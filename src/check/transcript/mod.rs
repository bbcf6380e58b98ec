//! Finds and judges the boards in all that a program printed.
//!
//! An exact cover of side 4 or more does not happen by chance. So we search freely for a valid
//! reading, but say "wrong" only of a reading that has no rival. Each step takes the result of the
//! one before:
//!
//! 1. `text` holds the lines, without `markup`. Some of them may list `triples`.
//! 2. A `sheet` has their `cells`, in one spelling.
//! 3. Its `readings` leave out `margins` and a `prompt`, and may put in a `blank`.
//! 4. The `search` lets covers take their lines, and then readings that look tiled.
//! 5. The `choice` passes over `drafts`, and looks at `spare` lines, at `rivals`, and at whether
//!    the file is one `run` of rows. If no board is left, `no_board` says why.
//!
//! A plain grid that is too `wide` to hold skips these steps.

pub mod wide;

mod blank;
mod cells;
mod choice;
mod drafts;
mod judge;
mod margins;
mod markup;
mod no_board;
mod pairs;
mod prompt;
mod readings;
mod rivals;
mod run;
mod search;
mod sheet;
mod spare;
mod text;
mod triples;

pub use judge::judge;
