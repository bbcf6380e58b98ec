//! Decides whether anyone's tiling is an exact cover, and if not, says why.
//!
//! ```
//! use tromino::check::{Checker, FaultKind};
//!
//! let verdict = Checker::default().check_stream("Order? 1 1\n1 0\nDone".as_bytes())?;
//! assert!(verdict.is_valid());
//!
//! let verdict = Checker::default().check_stream("2 D  1 1 H  showpage".as_bytes())?;
//! assert_eq!(verdict.faults[0].kind, FaultKind::Bare);
//! assert!(verdict.report("mine.ps").to_string().ends_with("mine.ps: wrong: 1 fault\n"));
//! # Ok::<(), tromino::check::Unjudged>(())
//! ```
//!
//! In the source, read `checker.rs` first. The `input` is a PostScript `listing` or a program's
//! `transcript`, which may hold a `grid`. All end before the same `judge`. No verdict uses a tiler:
//! a judge that shared the tiler's code would share its mistakes.

mod checker;
mod controls;
mod grid;
mod input;
mod judge;
mod listing;
mod preamble;
#[cfg(feature = "serde")]
mod record;
mod report;
mod transcript;
mod unjudged;
mod verdict;
mod wording;

pub use crate::output::Sketch;
pub use checker::Checker;
pub use controls::Controls;
pub use input::Unseekable;
pub use listing::Listing;
pub use preamble::preamble_warning;
#[cfg(feature = "serde")]
pub use record::Record;
pub use unjudged::{MAX_SIDE, Unjudged};
pub use verdict::{Departure, Fault, FaultKind, Form, Verdict};
