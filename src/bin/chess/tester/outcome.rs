//! Turns the evidence into the outcome. No other place does.

use super::build::Errors;
use super::examine::Examination;
use super::policy::Policy;
use super::preamble::PREAMBLE_NAME;
use super::program::Program;
use super::search::Found;
use super::series::{Flaw, Flawed, Lack, PageFlaw, Series};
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

/// All that the steps have found out about a program that runs. Nothing is run after this is whole.
pub struct Evidence<'a> {
    pub program: &'a Program,
    pub policy: &'a Policy,
    pub found: Found,
    pub series: Series,
    pub examination: Examination,
    /// Whether the program was kept from other files and processes.
    pub was_confined: bool,
}

/// The part of the evidence that an outcome rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The flaw of the case that has failed.
    Case,
    Confinement,
    Access,
    WrongTrial,
    Lack(Lack),
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub outcome: Outcome,
    pub reason: Reason,
}

/// `None` if the program passes. The first row that fits counts, as in the manual's table of results.
pub fn decide(evidence: &Evidence<'_>) -> Option<Decision> {
    use Outcome::{
        Crashed, NoViewer, NotJudged, OutOfBounds, Timeout, TooFewBoards, TooMuchMemory,
        TooMuchOutput, Wrong,
    };
    let Evidence { policy, found, series, examination, .. } = evidence;
    let flaw = series.failed.as_ref().map(|failed| &failed.flaw);
    let access = examination.memory.out_of_bounds.as_ref();
    let has_no_board = series.failed.as_ref().is_some_and(|failed| failed.run.verdict().is_none());
    let stops_at_a_size =
        policy.searches && has_no_board && !series.passed.right_orders().is_empty();
    let row = |outcome, reason| Some(Decision { outcome, reason });

    match flaw {
        _ if evidence.may_be_our_confinement() => row(NotJudged, Reason::Confinement),
        Some(Flaw::NoWay) => row(NotJudged, Reason::Case),
        _ if access.is_some_and(|access| access.is_for_our_preamble) => {
            row(NotJudged, Reason::Access)
        }
        Some(Flaw::HoleOffTheBoard) => row(Wrong, Reason::Case),
        _ if access.is_some() => row(OutOfBounds, Reason::Access),

        // A case has only one flaw. These come in the order in which `Flaw::of` looks for them.
        Some(Flaw::CutShort) => row(NotJudged, Reason::Case),
        Some(Flaw::Reached(Limit::Time)) => row(Timeout, Reason::Case),
        Some(Flaw::Reached(Limit::Output)) => row(TooMuchOutput, Reason::Case),
        Some(Flaw::Reached(Limit::Memory)) => row(TooMuchMemory, Reason::Case),
        Some(Flaw::Crash) => row(Crashed, Reason::Case),
        Some(Flaw::Page(PageFlaw::DamagedCopy(_))) if policy.preamble.is_a_guess => {
            row(NotJudged, Reason::Case)
        }
        Some(Flaw::Page(_)) => row(NoViewer, Reason::Case),
        Some(Flaw::Status) if stops_at_a_size => row(NotJudged, Reason::Case),
        Some(Flaw::Status) => row(Crashed, Reason::Case),
        Some(Flaw::NoBoard | Flaw::OtherSize) => row(NotJudged, Reason::Case),
        Some(Flaw::WrongBoard | Flaw::Warning(_)) => row(Wrong, Reason::Case),

        None if found.gave_a_wrong_tiling => row(NotJudged, Reason::WrongTrial),
        None => {
            series.passed.lack(&found.way).and_then(|lack| row(TooFewBoards, Reason::Lack(lack)))
        }
    }
}

impl Evidence<'_> {
    /// Whether the program has failed before its board, and shows signs of wanting what it may not have.
    fn may_be_our_confinement(&self) -> bool {
        let Some(Flawed { run, .. }) = &self.series.failed else { return false };
        let names_another_folder =
            self.program.paths_elsewhere.iter().any(|path| !path.ends_with(PREAMBLE_NAME));
        let has_failed_early = run.verdict().is_none() || run.has_crashed();
        self.was_confined && has_failed_early && (run.was_denied() || names_another_folder)
    }
}

/// The outcome for a source that cannot be built.
pub fn of_errors(errors: &Errors) -> Outcome {
    if errors.are_of_python_2() { Outcome::NotJudged } else { Outcome::NotCompiled }
}
