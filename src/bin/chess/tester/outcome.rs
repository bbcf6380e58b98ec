//! Turns the evidence into the outcome. No other place does.

use super::run::Runner;
use super::search::Found;
use super::series::{Flaw, Series, Weight};
use super::way::Holes;
use crate::io::process::Limit;

/// How a test has failed. The names are a promise to autograders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Wrong,
    Crashed,
    Timeout,
    TooMuchOutput,
    TooMuchMemory,
    NotCompiled,
    NotJudged,
    TooFewBoards,
}

impl Outcome {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
            Self::TooMuchOutput => "too-much-output",
            Self::TooMuchMemory => "too-much-memory",
            Self::NotCompiled => "not-compiled",
            Self::NotJudged => "not-judged",
            Self::TooFewBoards => "too-few-boards",
        }
    }

    /// Whether the program may be right all the same.
    pub const fn is_uncertain(self) -> bool {
        matches!(self, Self::NotJudged | Self::TooFewBoards)
    }
}

/// The outcome of a test, or `None` if the program passes. The first row that fits counts.
pub fn decide(runner: Runner<'_>, found: &Found, series: &Series) -> Option<Outcome> {
    let policy = runner.policy;
    let Some(failed) = &series.failed else {
        let has_one_hole =
            runner.program.build.is_some() && series.passed.has_one_hole_for_each_size();
        return match found.way.holes {
            _ if found.way.fixed_size.is_some() => Some(Outcome::TooFewBoards),
            Holes::NotKnown => Some(Outcome::NotJudged),
            Holes::ItsOwn if has_one_hole => Some(Outcome::TooFewBoards),
            Holes::ItsOwn if found.gave_a_wrong_tiling => Some(Outcome::NotJudged),
            Holes::ItsOwn | Holes::Counted(_) => None,
        };
    };
    let refuses_some_sizes =
        failed.weight == Weight::NoBoard && series.passed.orders_that_are_not_refused().is_some();
    Some(match failed.flaw {
        Flaw::DamagedCopy(_) if policy.preamble.is_a_guess => Outcome::NotJudged,
        Flaw::DamagedCopy(_) => Outcome::Wrong,
        _ if !found.is_followed => Outcome::NotJudged,
        _ if refuses_some_sizes => Outcome::NotJudged,
        Flaw::NoBoard => Outcome::NotJudged,
        Flaw::WantsMoreInput if policy.searches => Outcome::NotJudged,
        Flaw::Reached(Limit::Time) => Outcome::Timeout,
        Flaw::Reached(Limit::Output) => Outcome::TooMuchOutput,
        Flaw::Reached(Limit::Memory) => Outcome::TooMuchMemory,
        Flaw::Crash | Flaw::WantsMoreInput | Flaw::Status => Outcome::Crashed,
        Flaw::WrongBoard | Flaw::ViewerStops(_) | Flaw::Warning => Outcome::Wrong,
    })
}
