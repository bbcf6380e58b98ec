//! Decides whether a run fails its case.

use anyhow::Result;

use crate::io::process::{Ending, Limit};
use crate::tester::copy::{self, Damage};
use crate::tester::policy::Policy;
use crate::tester::preamble::PREAMBLE_NAME;
use crate::tester::program::GivenFile;
use crate::tester::run::{Run, Runner};
use crate::tester::way::Way;

/// A harmless line for a preamble, which shows in even a badly damaged copy.
const MARKED_LINE: &[u8] = b"/QQQQQQQQQQQQQQQQQQQQQQQQ pop\n";
/// What is left of that line even if every other byte is lost.
const MARK: &[u8] = b"QQQQQQ";

/// What is wrong with a run.
pub enum Flaw {
    Reached(Limit),
    Crash,
    /// The program's input ended before it had a valid tiling.
    WantsMoreInput,
    DamagedCopy(Damage),
    /// The program ended with a status other than 0, and nothing excuses that.
    Status,
    NoBoard,
    WrongBoard,
    ViewerStops(String),
    /// The policy allows no warning.
    Warning,
}

/// How sure a flaw is to be what the user should see, from the least to the most. The cases go on
/// until one is `Sure`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// The program may refuse this size, or print it so that we cannot read it.
    NoBoard,
    /// The tiling is right, and only its page is not.
    Page,
    Sure,
}

impl Flaw {
    pub fn weight(&self, run: &Run, policy: &Policy) -> Weight {
        let has_no_board = match self {
            Self::ViewerStops(_) => return Weight::Page,
            Self::WantsMoreInput | Self::NoBoard => true,
            Self::Status => run.verdict().is_none(),
            // A program that asks again for a size that it refuses does so for ever.
            Self::Reached(Limit::Output) => run.case.order == 1,
            _ => false,
        };
        if has_no_board && policy.searches { Weight::NoBoard } else { Weight::Sure }
    }
}

pub struct Examiner<'a> {
    runner: Runner<'a>,
    way: &'a Way,
    /// Whether the program is known to do without our preamble.
    has_no_copy: bool,
}

impl<'a> Examiner<'a> {
    pub fn new(runner: Runner<'a>, way: &'a Way) -> Self {
        Self { runner, way, has_no_copy: false }
    }

    /// The first flaw of `run`, or `None` if it passes.
    pub fn flaw_of(&mut self, run: &Run) -> Result<Option<Flaw>> {
        let policy = self.runner.policy;
        if let Ending::Reached(limit) = run.ending {
            return Ok(Some(Flaw::Reached(limit)));
        }
        if run.has_crashed() {
            return Ok(Some(Flaw::Crash));
        }
        if run.is_unfinished() {
            return Ok(Some(Flaw::WantsMoreInput));
        }
        if let Some(damage) = self.damage_in(run)? {
            return Ok(Some(Flaw::DamagedCopy(damage)));
        }
        // After a search the tiling decides, since `void main` ends with any status.
        let excuses_a_status =
            policy.searches && run.verdict().is_some() && !(policy.is_strict && run.is_valid());
        if run.ending != Ending::Success && !excuses_a_status {
            return Ok(Some(Flaw::Status));
        }
        let Some(verdict) = run.verdict() else { return Ok(Some(Flaw::NoBoard)) };
        Ok(if !verdict.is_valid() {
            Some(Flaw::WrongBoard)
        } else if let Some(stop) = &verdict.viewer_stop {
            Some(Flaw::ViewerStops(stop.clone()))
        } else {
            (policy.is_strict && !verdict.warnings.is_empty()).then_some(Flaw::Warning)
        })
    }

    fn damage_in(&mut self, run: &Run) -> Result<Option<Damage>> {
        let Some(output) = &run.output else { return Ok(None) };
        let is_a_grid = run.verdict().is_some() && !run.is_a_listing();
        if is_a_grid || self.has_no_copy {
            return Ok(None);
        }
        let Some(damage) =
            copy::first_difference(&self.runner.policy.preamble.bytes, &output.bytes)
        else {
            return Ok(None);
        };
        // Text that is neither a board nor PostScript is a message, and no copy.
        if run.verdict().is_none() && !output.bytes.starts_with(b"%") && output.file.is_none() {
            return Ok(None);
        }
        let copies = copies_the_preamble(self.runner, self.way, run)?;
        self.has_no_copy = !copies && run.verdict().is_some();
        Ok(copies.then_some(damage))
    }
}

/// Whether the program copies `preamble.ps` at all. One that writes a preamble of its own is not
/// blamed for any difference.
fn copies_the_preamble(runner: Runner<'_>, way: &Way, run: &Run) -> Result<bool> {
    let bytes = [MARKED_LINE, MARKED_LINE, &runner.policy.preamble.bytes, MARKED_LINE].concat();
    let marked = GivenFile { name: PREAMBLE_NAME.into(), bytes: bytes.into() };
    let Some(mut output) = runner.run_with(&[marked], way, run.case)?.output else {
        return Ok(false);
    };
    output.bytes.retain(|byte| !byte.is_ascii_whitespace());
    Ok(memchr::memmem::find(&output.bytes, MARK).is_some())
}
