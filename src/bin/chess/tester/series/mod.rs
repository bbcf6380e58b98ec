//! The third step: runs the cases, smallest first, and keeps the failure that the user should see.
//!
//! Read this file first. Each of the `cases` has a `flaw`, or is among those `passed`. `cause`
//! and `wrong_board` put a failure into words, and `enough` decides
//! whether the cases that passed are enough for a pass.

mod cases;
mod cause;
mod enough;
mod flaw;
mod passed;
mod wrong_board;

use anyhow::Result;

use super::run::{Run, Runner};
use super::search::Found;
use crate::io::process::Limit;
use crate::io::progress::Progress;
use flaw::{Examiner, Flaw, Weight};
pub use passed::Passed;
pub use wrong_board::is_of_the_form;

/// After a case has reached a limit, the rest of its order is left out. After this many have used up
/// their time or their memory, all the rest is.
const MOST_COSTLY_CASES: usize = 3;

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

pub struct Summary {
    pub cases: usize,
    pub passed: Passed,
    pub left_out: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub outcome: Outcome,
    /// What went wrong, as a sentence.
    pub cause: String,
    /// The case, unless every case has passed and that is still not enough.
    pub case: Option<FailedCase>,
}

pub struct FailedCase {
    /// The case's number, from 1.
    pub number: usize,
    pub run: Run,
    /// A line that bears the cause out.
    pub evidence: Option<String>,
    /// Whether the faults of the run's output are the program's own, and worth showing.
    pub has_own_faults: bool,
}

/// A case that has failed, before it is put into words.
struct Flawed {
    number: usize,
    run: Run,
    flaw: Flaw,
    weight: Weight,
    /// Whether no case had passed before it.
    is_the_first: bool,
    /// Whether those that had passed show that the program counts as we do.
    follows_our_conventions: bool,
}

pub fn run(runner: Runner<'_>, found: &Found) -> Result<Summary> {
    let Runner { policy, program, .. } = runner;
    let way = &found.way;
    let needs_every_case = program.build.is_some() || found.gave_a_wrong_tiling;
    let cases = cases::up_to(policy.highest_order, way, needs_every_case);
    let is_counted_by_a_guess = policy.searches && policy.given.numbering.is_none();

    let mut examiner = Examiner::new(runner, way);
    let mut passed = Passed::default();
    let mut worst: Option<Flawed> = None;
    let mut last_pass = None;
    let mut limits = LimitsReached::default();
    let progress = Progress::of_shares(!policy.is_for_a_student);

    for (number, &case) in (1..).zip(&cases) {
        if limits.leave_out(case.order) {
            continue;
        }
        let run = runner.run(way, case)?;
        if let Some(flaw) = examiner.flaw_of(&run)? {
            limits.note(&flaw, case.order);
            passed.note_a_failure(&run);
            let weight = flaw.weight(&run, policy);
            if worst.as_ref().is_none_or(|worst| worst.weight < weight) {
                let is_the_first = passed.count == 0;
                let follows_our_conventions = passed.show_our_conventions();
                worst = Some(Flawed {
                    number,
                    run,
                    flaw,
                    weight,
                    is_the_first,
                    follows_our_conventions,
                });
            }
            // In a way that the program does not follow, more cases would tell no more.
            if !found.is_followed || (weight == Weight::Sure && !policy.keeps_going) {
                break;
            }
        } else {
            passed.add(&run, is_counted_by_a_guess);
            last_pass = Some(run);
        }
        progress.set_share(number as f64 / cases.len() as f64);
    }

    let mut failure = None;
    if let Some(flawed) = worst {
        failure = Some(cause::explain(runner, found, flawed, &passed)?);
    } else if let Some(run) = &last_pass {
        failure = enough::shortfall(runner, found, run, &passed);
        enough::add_remarks(runner, way, run, &mut passed)?;
    }
    Ok(Summary { cases: cases.len(), passed, left_out: limits.left_out, failure })
}

#[derive(Default)]
struct LimitsReached {
    orders: Vec<u32>,
    costly_cases: usize,
    left_out: usize,
}

impl LimitsReached {
    fn note(&mut self, flaw: &Flaw, order: u32) {
        if let Flaw::Reached(limit) = flaw {
            self.orders.push(order);
            self.costly_cases += usize::from(*limit != Limit::Output);
        }
    }

    /// Says whether the next case, which has this `order`, is left out.
    fn leave_out(&mut self, order: u32) -> bool {
        let is_left_out = self.costly_cases == MOST_COSTLY_CASES || self.orders.contains(&order);
        self.left_out += usize::from(is_left_out);
        is_left_out
    }
}
