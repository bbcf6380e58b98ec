//! Says what is wrong with one run.

use anyhow::Result;

use super::page::{PageFlaw, Pages};
use crate::io::process::{Ending, Limit};
use crate::tester::policy::Policy;
use crate::tester::run::Run;
use crate::tester::way::{Holes, Way};

/// What is wrong with a run.
pub enum Flaw {
    Reached(Limit),
    Crash,
    /// The program's input ended before it had a valid tiling.
    WantsMoreInput,
    /// The program ended with a status other than 0, and nothing excuses that.
    Status,
    NoBoard,
    /// The tiling is right for another size or hole, and only our search said how to ask for it.
    OtherBoard,
    /// The program picks its own hole, and that is no square of the board.
    HoleOffTheBoard,
    WrongBoard,
    Page(PageFlaw),
    /// The policy allows no warning.
    Warning,
}

/// How sure a flaw is to be what the user should see, from the least to the most. The cases go on
/// until one is `Sure`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// We may have asked in the wrong way, or be unable to read the answer.
    Unsure,
    /// Only the page is wrong, and a later tiling may be too.
    Page,
    Sure,
}

impl Flaw {
    /// The first flaw of `run`, or `None` if it passes. `pages` may put another run of the case in
    /// its place.
    pub fn of(run: &mut Run, pages: &mut Pages<'_>) -> Result<Option<Self>> {
        let policy = pages.runner.policy;
        if let Ending::Reached(limit) = run.ending {
            return Ok(Some(Self::Reached(limit)));
        }
        if run.has_crashed() {
            return Ok(Some(Self::Crash));
        }
        if run.is_unfinished() {
            return Ok(Some(Self::WantsMoreInput));
        }
        if let Some(flaw) = pages.flaw_of(run)? {
            return Ok(Some(Self::Page(flaw)));
        }
        // After a search the tiling decides, since `void main` ends with any status.
        let excuses_a_status =
            policy.searches && run.verdict().is_some() && !(policy.is_strict && run.is_valid());
        if run.ending != Ending::Success && !excuses_a_status {
            return Ok(Some(Self::Status));
        }
        Ok(Self::of_the_board(run, pages.way, policy))
    }

    fn of_the_board(run: &Run, way: &Way, policy: &Policy) -> Option<Self> {
        let Some(verdict) = run.verdict() else { return Some(Self::NoBoard) };
        let given = &policy.given;
        let is_stated = if run.has_its_size() { given.has_a_hole() } else { given.places_the_size };
        if verdict.is_valid() {
            (policy.is_strict && !verdict.warnings.is_empty()).then_some(Self::Warning)
        } else if policy.searches && !is_stated && run.has_another_board() {
            Some(Self::OtherBoard)
        } else if way.holes == Holes::ItsOwn && run.has_its_hole_off_the_board() {
            Some(Self::HoleOffTheBoard)
        } else {
            Some(Self::WrongBoard)
        }
    }

    pub fn weight(&self, run: &Run, policy: &Policy) -> Weight {
        let is_unsure = match self {
            Self::Page(_) => return Weight::Page,
            Self::WantsMoreInput | Self::NoBoard | Self::OtherBoard => true,
            Self::Status => run.verdict().is_none(),
            _ => false,
        };
        if is_unsure && policy.searches { Weight::Unsure } else { Weight::Sure }
    }
}
