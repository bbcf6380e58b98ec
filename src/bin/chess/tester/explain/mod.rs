//! Puts the decision into words. It gives advice only where the evidence calls for it.
//!
//! Read this file first. `flaw` has the words for a case that fails, `wrong_board` those for its
//! tiling, and `enough` those for cases that all pass.

mod enough;
mod flaw;
mod wrong_board;

use anyhow::Result;

use super::case::named;
use super::examine::{Examination, OutOfBounds};
use super::outcome::{Decision, Evidence, Reason};
use super::preamble::PREAMBLE_NAME;
use super::run::{Run, Runner};
use super::search::Telling;
use super::series::{Flaw, Flawed, Passed, Weight};
use super::way::Way;
use wrong_board::Explanation;
pub use wrong_board::is_of_the_form;

/// This starts the message if the program follows no way.
const NO_WAY: &str = "no way was found to give it a board";
/// This starts the message if the program may have failed only for being confined.
const CONFINED: &str = "its confinement may be the cause, since it may use only its own folder";
/// This is the advice if it seems to want another input.
const SAY_HOW: &str = "give its input with --input or as arguments";

pub struct Explained {
    /// The cause, or the success and its warnings, as a sentence.
    pub message: String,
    /// The case that the outcome rests on, if it rests on one.
    pub case: Option<FailedCase>,
}

pub struct FailedCase {
    pub run: Run,
    /// Lines that bear the cause out.
    pub evidence: Vec<String>,
    /// Whether the faults of the run's output tell more than the cause does.
    pub has_more_faults: bool,
}

/// This takes the run that has failed out of the `evidence`.
pub fn explain(
    runner: Runner<'_>,
    evidence: &mut Evidence,
    decision: Option<Decision>,
) -> Result<Explained> {
    let Evidence { found, series, examination, .. } = evidence;
    let way = &found.way;
    let in_one_line = |message| Ok(Explained { message, case: None });
    let Some(Decision { reason, .. }) = decision else {
        return in_one_line(enough::success(runner, way, series, examination)?);
    };
    let passed = &series.passed;
    match reason {
        Reason::Lack(lack) => in_one_line(enough::too_few_boards(lack, runner.program, passed)),
        Reason::HolesFitNoCounting => in_one_line(enough::holes_that_fit_no_counting(passed)),
        Reason::WrongTrial => in_one_line(enough::WRONG_TRIAL.to_owned()),
        Reason::Access => of_an_access(runner, way, examination, series.failed.take()),
        Reason::Case | Reason::NoWay | Reason::Confinement => {
            let Some(mut flawed) = series.failed.take() else {
                return in_one_line(NO_WAY.to_owned());
            };
            let mut explanation = flaw::explain(runner, way, &mut flawed, examination)?;
            match found.unfollowed {
                _ if reason == Reason::Confinement => {
                    explanation = format!("{CONFINED}: {}", explanation.cause).into();
                }
                Some(telling) if reason == Reason::NoWay => {
                    explanation = without_a_way(&flawed, explanation.cause, telling).into();
                }
                _ => explanation.cause = with_the_right_sizes(&flawed, explanation.cause, passed),
            }
            let Explanation { cause, evidence, has_more_faults } = explanation;
            let evidence = evidence.into_iter().chain(examination.warnings.drain(..)).collect();
            Ok(Explained {
                message: cause,
                case: Some(FailedCase { run: flawed.run, evidence, has_more_faults }),
            })
        }
    }
}

/// The finding comes first, since it may be the cause of any other `failure`.
fn of_an_access(
    runner: Runner<'_>,
    way: &Way,
    examination: &mut Examination,
    failure: Option<Flawed>,
) -> Result<Explained> {
    let OutOfBounds { run, finding, is_for_our_preamble } =
        examination.out_of_bounds.take().expect("the decision rests on it");
    let mut message = finding.as_an_access();
    if is_for_our_preamble {
        message += &format!(
            "; our preamble may be too long for it, so give it its own with --preamble {PREAMBLE_NAME}"
        );
    }
    let mut evidence = examination.warnings.clone();
    if let Some(mut flawed) = failure
        && matches!(flawed.flaw, Flaw::WrongBoard | Flaw::Page(_))
    {
        let cause = flaw::explain(runner, way, &mut flawed, examination)?.cause;
        evidence.push(format!("also, with {}: {cause}", flawed.run.case.description()));
    }
    Ok(Explained { message, case: Some(FailedCase { run, evidence, has_more_faults: false }) })
}

/// Our guess may have brought about the `cause`, so that never opens the message, and is left out
/// unless the trials bear it out.
fn without_a_way(flawed: &Flawed, cause: String, telling: Telling) -> String {
    let run = &flawed.run;
    let shows_its_usage = run.end_of_both_streams().contains("sage:");
    match flawed.flaw {
        Flaw::NoBoard if telling == Telling::HasItsRows => {
            "its output is in no form that we read; let it print a listing, a grid of labels, or \
             the three squares of each tile"
                .to_owned()
        }
        Flaw::NoBoard if run.has_an_unread_answer() => cause,
        Flaw::HoleOffTheBoard => cause,
        Flaw::WantsMoreInput => format!(
            "{NO_WAY}: it asked for more input than it got{}; {SAY_HOW}",
            flaw::last_words(run)
        ),
        Flaw::Reached(_) => format!("{NO_WAY}: {cause}"),
        Flaw::Crash if telling == Telling::Crash => format!("{NO_WAY}: in each trial {cause}"),
        Flaw::NoBoard | Flaw::Status if shows_its_usage => format!("{NO_WAY}: {cause}; {SAY_HOW}"),
        Flaw::NoBoard | Flaw::Status => format!("{NO_WAY}: {cause}"),
        _ if run.has_its_hole_off_the_board() => {
            format!("its hole did not follow the input; {}", flaw::GIVE_THE_HOLE)
        }
        _ => format!("{NO_WAY} of our choice; {SAY_HOW}"),
    }
}

/// If a case cannot be judged, the sizes that are right still count for something.
fn with_the_right_sizes(flawed: &Flawed, cause: String, passed: &Passed) -> String {
    let orders = passed.right_orders();
    if flawed.weight == Weight::Unsure && !orders.is_empty() {
        format!("{cause}; it is right for {}", named(&orders))
    } else {
        cause
    }
}
