//! The tests, by what a user sees. They are one program, so that they link once.
//!
//! Those that need a viewer or another tool are ignored unless `--include-ignored` is given.

mod support;

mod check_command;
mod check_departures;
mod check_drawings;
mod check_faults;
mod check_grids;
mod check_listings;
mod check_outputs;
mod check_programs;
mod check_rectangles;
mod check_transcripts;
mod command_line;
mod counting;
mod docs;
mod figures;
#[cfg(unix)]
mod files;
mod formats;
mod listing;
mod parts;
mod rectangles;
mod regions;
#[cfg(target_os = "linux")]
mod terminal;
mod test_command;
mod tiling;
mod viewers;
