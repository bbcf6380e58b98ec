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
//! Text goes through `read`, which finds boards, to `judge`, which finds faults. Nothing here uses
//! a tiler: a judge that shared its code would share its mistakes.

mod checker;
mod judge;
mod read;
mod report;
mod unjudged;
mod verdict;
mod wording;

pub use crate::picture::sketch::Sketch;
pub use checker::Checker;
pub use unjudged::{MAX_SIDE, Unjudged};
pub use verdict::{Fault, FaultKind, Form, Verdict};
