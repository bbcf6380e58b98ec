//! Files, other processes, signals and the terminal.
//!
//! Read `destination.rs` first: all output goes through it.

pub mod colour;
pub mod console;
pub mod destination;
pub mod json;
pub mod process;
pub mod progress;
pub mod replace;
pub mod signals;
pub mod system;
pub mod temporary;
