//! Runs the cases one after the other, and keeps the smallest failure.

use std::collections::HashSet;

use anyhow::Result;
use tromino::check::Form;
use tromino::{Size, Square};

use super::cases::{self, Case};
use super::failure::{Failure, FailureKind, Judge};
use super::process::Ending;
use super::runner::{Run, Runner};
use super::way::Way;
use crate::io::progress::Progress;

/// After a case has reached a limit, the rest of its order is left out. After so many, all is.
const MOST_LIMITS_REACHED: usize = 3;

#[derive(Default)]
pub struct Summary {
    pub cases: usize,
    pub passed: Passed,
    pub left_out: usize,
    pub failure: Option<Failure>,
}

/// The cases that have passed.
#[derive(Default)]
pub struct Passed {
    pub count: usize,
    /// The different boards that were covered.
    pub boards: HashSet<(Option<Size>, Option<Square>)>,
    pub first_warning: Option<String>,
    /// The warning about the first exit status other than 0.
    pub first_bad_ending: Option<String>,
}

impl Passed {
    fn add(&mut self, run: &Run) {
        self.count += 1;
        if self.first_bad_ending.is_none() {
            self.first_bad_ending = bad_ending(run);
        }
        if let Some(verdict) = run.verdict() {
            self.boards.insert((verdict.size, verdict.hole));
            if self.first_warning.is_none() {
                self.first_warning = verdict.warnings.first().cloned();
            }
        }
    }

    /// Whether the program is known to take its input and to count as we do. The four 2×2 boards
    /// show that, and so does any larger one.
    pub fn show_our_conventions(&self) -> bool {
        let smallest = Some(Size::square(2));
        self.boards.len() >= 4 || self.boards.iter().any(|&(size, _)| size != smallest)
    }
}

fn bad_ending(run: &Run) -> Option<String> {
    let Ending::Status(status) = run.ending else { return None };
    if run.ran_out_of_input() {
        return Some("after its tiling, it asked for more input than it got".to_owned());
    }
    Some(format!("it ended with exit status {status}, and not with 0"))
}

/// `wrong_trial` is a wrong tiling that the program gave while its way was searched for.
pub fn run(runner: &Runner<'_>, way: &Way, wrong_trial: Option<Run>) -> Result<Summary> {
    let judge = Judge { args: runner.args, way };
    let cases = cases::up_to(runner.args.order, way);
    let mut summary = Summary { cases: cases.len(), ..Summary::default() };
    let mut orders_at_a_limit = Vec::new();
    let progress = Progress::of_shares();

    for (number, &case) in (1..).zip(&cases) {
        if orders_at_a_limit.len() == MOST_LIMITS_REACHED || orders_at_a_limit.contains(&case.order)
        {
            summary.left_out += 1;
            continue;
        }
        let run = runner.run(way, case)?;
        if run.reached_a_limit() {
            orders_at_a_limit.push(case.order);
        }
        match judge.kind_of_failure(&run) {
            None => summary.passed.add(&run),
            Some(kind) if summary.is_open_to(kind, runner) => {
                let run = with_a_true_cause(runner, way, run, &summary.passed)?;
                summary.failure = Some(judge.failure(number, kind, run, &summary.passed));
            }
            Some(_) => {}
        }
        if !runner.args.keep_going && !summary.is_open_to(FailureKind::Wrong, runner) {
            break;
        }
        progress.set_share(number as f64 / cases.len() as f64);
    }

    // A program that picks its own hole may not pick a bad one again.
    if let Some(run) = wrong_trial
        && summary.is_open_to(FailureKind::Wrong, runner)
    {
        summary.cases += 1;
        summary.failure =
            Some(judge.failure(summary.cases, FailureKind::Wrong, run, &summary.passed));
    }
    Ok(summary)
}

impl Summary {
    /// Whether a failure of this `kind` would be the one to show. With `--adapt`, a small board
    /// that cannot be judged gives way to a larger one that can.
    fn is_open_to(&self, kind: FailureKind, runner: &Runner<'_>) -> bool {
        let Some(earlier) = &self.failure else { return true };
        runner.args.adapt
            && earlier.kind == FailureKind::NotJudged
            && kind != FailureKind::NotJudged
    }
}

/// `check` sees one file, and we see many. So we may know a likely cause to be false, or find one
/// that a 2×2 board is too small to show.
fn with_a_true_cause(runner: &Runner<'_>, way: &Way, mut run: Run, passed: &Passed) -> Result<Run> {
    let is_smallest = run.case.order == 1;
    let Some(Ok(verdict)) = run.output.as_mut().map(|output| &mut output.outcome) else {
        return Ok(run);
    };
    if passed.show_our_conventions() {
        // Each cause in a listing is another convention, which would have spoilt those cases too.
        if verdict.form == Form::Listing {
            verdict.hints.clear();
        }
    } else if is_smallest && !verdict.is_valid() && verdict.hints.is_empty() {
        verdict.hints = cause_on_a_larger_board(runner, way)?;
    }
    Ok(run)
}

fn cause_on_a_larger_board(runner: &Runner<'_>, way: &Way) -> Result<Vec<String>> {
    let run = runner.run(way, Case::new(way, 2, Square::new(1, 2)))?;
    let Some(verdict) = run.verdict() else { return Ok(Vec::new()) };
    let case = run.case.description();
    Ok(verdict.hints.iter().map(|cause| format!("as a run with {case} shows, {cause}")).collect())
}
