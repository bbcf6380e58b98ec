//! Says what is wrong with one run.

use anyhow::Result;

use super::page::{PageFlaw, Pages};
use crate::io::process::{Ending, Limit};
use crate::tester::policy::Policy;
use crate::tester::run::Run;
use crate::tester::way::Way;

/// What is wrong with a run. The first that fits counts, as in the manual's table of results.
pub enum Flaw {
    /// The run is only the best trial, since no way has been proved.
    NoWay,
    /// The program read past the end of our input before it had a whole board.
    CutShort,
    Reached(Limit),
    Crash,
    Page(PageFlaw),
    /// The program ended with a status other than 0, and nothing excuses that.
    Status,
    NoBoard,
    /// The tiling is right for another size, and only our search said how to ask for one.
    OtherSize,
    /// The program picks its own hole, and that is no square of the board.
    HoleOffTheBoard,
    WrongBoard,
    /// The policy allows no warning, such as this one.
    Warning(String),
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
        if run.is_unfinished() {
            return Ok(Some(Self::CutShort));
        }
        if let Ending::Reached(limit) = run.ending {
            return Ok(Some(Self::Reached(limit)));
        }
        if run.has_crashed() {
            return Ok(Some(Self::Crash));
        }
        if let Some(flaw) = pages.flaw_of(run)? {
            return Ok(Some(Self::Page(flaw)));
        }
        // After a search the tiling decides, since `void main` ends with any status.
        let excuses_a_status =
            policy.searches && run.verdict().is_some() && !(policy.is_strict && run.is_right());
        if run.ending != Ending::Success && !excuses_a_status {
            return Ok(Some(Self::Status));
        }
        if !run.is_right() {
            return Ok(Some(Self::of_the_board(run, pages.way, policy)));
        }
        if policy.is_strict {
            return Ok(pages.warnings_of(run)?.into_iter().next().map(Self::Warning));
        }
        Ok(None)
    }

    fn of_the_board(run: &Run, way: &Way, policy: &Policy) -> Self {
        let is_the_size_our_guess = policy.searches && !policy.given.places_the_size;
        if run.verdict().is_none() {
            Self::NoBoard
        } else if is_the_size_our_guess && !run.has_its_size() && run.has_another_board() {
            Self::OtherSize
        } else if way.picks_its_hole() && run.has_its_hole_off_the_board() {
            Self::HoleOffTheBoard
        } else {
            Self::WrongBoard
        }
    }

    pub fn weight(&self, run: &Run, policy: &Policy) -> Weight {
        match self {
            Self::NoWay | Self::CutShort => Weight::Unsure,
            Self::NoBoard | Self::OtherSize if policy.searches => Weight::Unsure,
            Self::Status if policy.searches && run.verdict().is_none() => Weight::Unsure,
            Self::Page(_) => Weight::Page,
            _ => Weight::Sure,
        }
    }
}
