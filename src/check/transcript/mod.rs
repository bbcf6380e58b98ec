//! Finds and judges the boards in all that a program printed.
//!
//! An exact cover of side 4 or more does not happen by chance. So we search freely for a valid
//! reading, but say "wrong" only of a reading that has no rival. `docs/transcripts.md` lists the
//! main rules, each with its function.
//!
//! Read `judge.rs` first. Each file imports only those above it in this table.
//!
//! | file | its job |
//! |---|---|
//! | `allowance` | limits the work and the memory that one file may take |
//! | `markup` | takes out what was meant for a terminal or a browser |
//! | `empty_cells` | finds the cells that hold no label |
//! | `cells` | cuts a line into cells |
//! | `pairs` | finds pairs of numbers in brackets |
//! | `line` | is one line of the text |
//! | `long_log` | passes over the middle of a long log |
//! | `text` | holds the lines |
//! | `sheet` | holds their cells, in one spelling and without rulers |
//! | `triples` | reads and judges tiles that are given by their squares |
//! | `sorts` | knows which sorts of label a board uses |
//! | `margins` | finds edge columns that are no part of a board |
//! | `blank` | puts a blank hole into a short row |
//! | `prompt` | finds the first row after a question |
//! | `readings` | gives each way to take some lines as a board |
//! | `candidate` | is a reading that has been judged |
//! | `smallest` | asks more evidence of a 2×2 board |
//! | `search` | lets covers take their lines, and then readings that look tiled |
//! | `spare` | says whether a line outside a board could be a row like the board's |
//! | `run` | finds the only run of rows, where there is no board to compare lines with |
//! | `one_more_row` | stops a verdict at a row too many |
//! | `one_grid` | decides whether that run is one grid |
//! | `chance` | passes over boards that logs and tables hold by chance |
//! | `drafts` | passes over boards that the next one fills in |
//! | `other_answer` | stops a verdict at tiled rows that are no board |
//! | `last_board` | stops a pass at a block or a crash after the last board |
//! | `rivals` | stops "wrong" where the author may have meant something else |
//! | `choice` | applies those rules to the boards that were found |
//! | `spelling` | chooses how the lines are cut into cells |
//! | `no_board` | says why there is no board |
//! | `judge` | joins grids and triples into one verdict |
//! | `wide` | streams a plain grid that is too wide to hold, and skips all those steps |

pub mod wide;

mod allowance;
mod blank;
mod candidate;
mod cells;
mod chance;
mod choice;
mod drafts;
mod empty_cells;
mod judge;
mod last_board;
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
