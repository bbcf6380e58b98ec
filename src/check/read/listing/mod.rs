//! Reads a PostScript listing: `preamble` finds its start, and `parse` its statements.

mod obstacles;
mod parse;
mod preamble;
mod word;

pub use parse::{Entry, Statement, read};
