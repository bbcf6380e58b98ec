//! Turns the evidence into the outcome. No other place does.

use super::build::Errors;
use super::examine::Examination;
use super::policy::Policy;
use super::preamble::PREAMBLE_NAME;
use super::program::Program;
use super::search::Found;
use super::series::{Flaw, Lack, PageFlaw, Series};
use super::way::Holes;
use crate::io::process::Limit;

/// How a test has failed. The names are a promise to autograders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Wrong,
    OutOfBounds,
    NoViewer,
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
            Self::OutOfBounds => "out-of-bounds",
            Self::NoViewer => "no-viewer",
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

/// All that the steps have found out about a program that runs.
pub struct Evidence {
    pub found: Found,
    pub series: Series,
    pub examination: Examination,
    /// Whether the program was kept from the files outside its folder.
    pub was_confined: bool,
}

/// The part of the evidence that an outcome rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The flaw of the case that has failed.
    Case,
    NoWay,
    Confinement,
    Access,
    HolesFitNoCounting,
    WrongTrial,
    Lack(Lack),
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub outcome: Outcome,
    pub reason: Reason,
}

/// `None` if the program passes. The first row that fits counts, as in the manual's table of results.
pub fn decide(evidence: &Evidence, program: &Program, policy: &Policy) -> Option<Decision> {
    use Outcome::{
        Crashed, NoViewer, NotJudged, OutOfBounds, Timeout, TooFewBoards, TooMuchMemory,
        TooMuchOutput, Wrong,
    };
    let Evidence { found, series, examination, was_confined } = evidence;
    let flaw = series.failed.as_ref().map(|failed| &failed.flaw);
    let access = examination.out_of_bounds.as_ref();
    let has_damaged_the_preamble = matches!(flaw, Some(Flaw::Page(PageFlaw::DamagedCopy(_))));
    let has_no_board = series.failed.as_ref().is_some_and(|failed| failed.run.verdict().is_none());
    let stops_at_a_size =
        policy.searches && has_no_board && !series.passed.right_orders().is_empty();
    let reaches_outside = series.failed.as_ref().is_some_and(|failed| failed.run.was_denied())
        || program.paths_elsewhere.iter().any(|path| !path.ends_with(PREAMBLE_NAME));
    let has_failed_early = has_no_board || matches!(flaw, Some(Flaw::Crash));
    let row = |outcome, reason| Some(Decision { outcome, reason });

    match flaw {
        // Our own guess or confinement may be the cause.
        _ if *was_confined && reaches_outside && has_failed_early => {
            row(NotJudged, Reason::Confinement)
        }
        _ if !found.is_followed() && !has_damaged_the_preamble => row(NotJudged, Reason::NoWay),
        Some(Flaw::HoleOffTheBoard) if program.is_never_random => row(NotJudged, Reason::Case),
        _ if access.is_some_and(|access| access.is_for_our_preamble) => {
            row(NotJudged, Reason::Access)
        }

        // The program is at fault.
        Some(Flaw::HoleOffTheBoard) => row(Wrong, Reason::Case),
        _ if access.is_some() => row(OutOfBounds, Reason::Access),
        Some(Flaw::WrongBoard | Flaw::Warning) => row(Wrong, Reason::Case),
        Some(Flaw::Reached(Limit::Time)) => row(Timeout, Reason::Case),
        Some(Flaw::Reached(Limit::Output)) => row(TooMuchOutput, Reason::Case),
        Some(Flaw::Reached(Limit::Memory)) => row(TooMuchMemory, Reason::Case),
        Some(Flaw::Crash) => row(Crashed, Reason::Case),
        Some(Flaw::WantsMoreInput) if !policy.searches => row(Crashed, Reason::Case),
        Some(Flaw::Status) if !stops_at_a_size => row(Crashed, Reason::Case),
        Some(Flaw::Page(_)) if !(has_damaged_the_preamble && policy.preamble.is_a_guess) => {
            row(NoViewer, Reason::Case)
        }

        // It may be right, but that has not been shown.
        Some(
            Flaw::NoBoard | Flaw::OtherBoard | Flaw::WantsMoreInput | Flaw::Status | Flaw::Page(_),
        ) => row(NotJudged, Reason::Case),
        None if found.way.holes == Holes::NotKnown => row(NotJudged, Reason::HolesFitNoCounting),
        None if found.gave_a_wrong_tiling => row(NotJudged, Reason::WrongTrial),
        None => {
            series.passed.lack(&found.way).and_then(|lack| row(TooFewBoards, Reason::Lack(lack)))
        }
    }
}

/// The outcome for a source that cannot be built.
pub fn of_errors(errors: &Errors) -> Outcome {
    if errors.are_of_python_2() { Outcome::NotJudged } else { Outcome::NotCompiled }
}
