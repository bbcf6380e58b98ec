//! The tests, by what a user sees. They are one program, so that they link once.
//!
//! Those that need a viewer or another tool are ignored unless `--include-ignored` is given.

mod support;

mod check;
mod command;
mod covering;
mod docs;
mod mark;
mod pictures;
mod source;
mod test_command;
mod viewers;
