//! Decides whether anyone's listing or grid is an exact cover, and if not, says why.
//!
//! ```
//! use std::io::Cursor;
//! use tromino::check::{Checker, FaultKind};
//!
//! let verdict = Checker::default().check(Cursor::new("2 D  0 0 L3  1 1 H  showpage"))?;
//! assert!(verdict.is_valid());
//!
//! let verdict = Checker::default().check(Cursor::new("2 D  1 1 H  showpage"))?;
//! assert_eq!(verdict.faults[0].kind, FaultKind::Bare);
//! # Ok::<(), tromino::check::Unjudged>(())
//! ```
//!
//! Nothing here uses the tiler: a judge that shared its code would share its mistakes.

mod grid;
mod input;
mod listing;
mod mirror;
mod place;
mod scanner;
mod sketch;
mod sniff;
mod verdict;

use std::io::{Read, Seek};

use crate::Square;
use input::Input;
pub use sketch::Sketch;
use sniff::Form;
use verdict::Faults;
pub use verdict::{Fault, FaultKind, Unjudged, Verdict};

/// The largest side that can be checked. Its squares take 512 MiB, at a bit each.
pub const MAX_SIDE: u64 = 65_536;

/// Judges inputs. The default accepts a valid tiling of any board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checker {
    side: Option<u64>,
    hole: Option<Square>,
    sketches: bool,
}

impl Checker {
    /// Makes any other side a fault.
    #[must_use]
    pub const fn side(self, side: Option<u64>) -> Self {
        Self { side, ..self }
    }

    /// Makes any other hole a fault.
    #[must_use]
    pub const fn hole(self, hole: Option<Square>) -> Self {
        Self { hole, ..self }
    }

    /// Keeps a [`Sketch`] of each input in its verdict, at four bytes a square.
    #[must_use]
    pub const fn sketches(self, sketches: bool) -> Self {
        Self { sketches, ..self }
    }

    /// Reads `input` as a stream. A faulty listing is read twice, to explain its faults better. If
    /// `input` cannot seek, as a pipe cannot, that happens only up to 8 MiB.
    pub fn check(&self, input: impl Read + Seek) -> Result<Verdict, Unjudged> {
        let mut input = Input::new(input);
        let mut scanner = input.first_reading();
        match sniff::form(&mut scanner)? {
            Form::Grid(plan) => grid::judge(self, plan, scanner),
            Form::Listing { surely } => match listing::judge(self, scanner) {
                Ok(judge) => Ok(judge.conclude(|| input.second_reading())),
                Err(Unjudged::NoListing | Unjudged::Unclosed { .. }) if !surely => {
                    Err(Unjudged::Unrecognised)
                }
                Err(other) => Err(other),
            },
        }
    }

    fn require_side(&self, side: u64, line: u64, faults: &mut Faults) {
        if let Some(wanted) = self.side.filter(|&wanted| wanted != side) {
            faults.add(line, FaultKind::WrongSize, || {
                format!("the board is {side}×{side}, but it should be {wanted}×{wanted}")
            });
        }
    }

    fn require_hole(&self, hole: Square, line: u64, faults: &mut Faults) {
        if let Some(wanted) = self.hole.filter(|&wanted| wanted != hole) {
            faults.add(line, FaultKind::WrongHole, || {
                format!("the hole is {hole}, but it should be {wanted}")
            });
        }
    }
}
