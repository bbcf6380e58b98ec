//! Finds and judges the boards in all that a program printed.
//!
//! An exact cover of side 4 or more does not happen by chance. So we search freely for a valid
//! reading, but say "wrong" only of a reading that has no rival. `docs/transcripts.md` lists the
//! rules, each with its function. Read `judge.rs` first, which takes these steps:
//!
//! 1. `text` holds the lines, without `markup` and the middle of a `long_log`. Some may list
//!    `triples`.
//! 2. A `sheet` has their `cells`, in one `spelling`.
//! 3. Its `readings` leave out `margins` and a `prompt`, and may put in a `blank`.
//! 4. The `search` lets covers take their lines, and then readings that look tiled.
//! 5. The `choice` asks whether the file is one `run` of rows, and so `one_grid`. If not, it passes
//!    over boards that are `chance` or `drafts`. It stops at `one_more_row`, at an `other_answer`
//!    and at `rivals`, and warns of `spare` lines.
//! 6. If no board is left, `no_board` says why.
//!
//! The `smallest` board needs more evidence at each step, and all steps keep to an `allowance`. A
//! plain grid that is too `wide` to hold skips these steps.

pub mod wide;

mod allowance;
mod blank;
mod candidate;
mod cells;
mod chance;
mod choice;
mod drafts;
mod judge;
mod line;
mod long_log;
mod margins;
mod markup;
mod no_board;
mod one_grid;
mod one_more_row;
mod other_answer;
mod pairs;
mod prompt;
mod readings;
mod rivals;
mod run;
mod search;
mod sheet;
mod smallest;
mod sorts;
mod spare;
mod spelling;
mod text;
mod triples;

pub use judge::judge;
