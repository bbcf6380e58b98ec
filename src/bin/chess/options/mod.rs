//! From the command line to a request that is known to be valid.
//!
//! Read `args.rs` first. It lists the subcommands and their options.

pub mod args;
pub mod board;
pub mod format;
pub mod hole;
pub mod mark;
pub mod names;
pub mod parse;
pub mod preamble;
pub mod set_board;
pub mod test;
pub mod values;
