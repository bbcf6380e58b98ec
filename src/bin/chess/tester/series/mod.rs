//! The third step: runs the cases, smallest first, and keeps the failure that the user should see.
//!
//! Read this file first. Each of the `cases` has a `flaw`, perhaps only in its `page`, or is among
//! those `passed`.

mod cases;
mod flaw;
mod page;
mod passed;

use anyhow::Result;

use super::case::{Case, Seed};
use super::run::{Run, Runner};
use super::search::Found;
use super::way::Way;
use crate::io::process::Limit;
use crate::io::progress::Progress;
pub use flaw::{Flaw, Weight};
pub use page::PageFlaw;
use page::Pages;
pub use passed::{Lack, Passed};

/// After a case has reached a limit or the end of our input, the rest of its order is left out. After
/// this many have used up their time, their memory or our input, all the rest is.
const MOST_COSTLY_CASES: usize = 3;
/// A program whose own holes or sizes are still too few gets this many more cases at most.
const MOST_EXTRA_CASES: usize = 200;
/// If this many cases have shown only one hole for each size, more would show no other.
const CASES_FOR_A_FIXED_HOLE: usize = 16;

#[derive(Default)]
pub struct Series {
    pub cases: Vec<Case>,
    pub passed: Passed,
    pub left_out: usize,
    /// The failure that the user should see.
    pub failed: Option<Flawed>,
    /// A smaller case than that, in which the program gave no board.
    pub without_a_board: Option<Flawed>,
    /// Whether a failure has kept later cases from being run.
    pub has_stopped_early: bool,
}

/// A case that has failed, before it is put into words.
pub struct Flawed {
    pub run: Run,
    pub flaw: Flaw,
    pub weight: Weight,
    /// Whether no case had passed before it.
    pub is_the_first: bool,
    /// Whether those that had passed show that the program counts as we do.
    pub follows_our_conventions: bool,
}

pub fn run(runner: Runner<'_>, found: &Found) -> Result<Series> {
    let policy = runner.policy;
    let way = &found.way;
    if let Some(case) = found.best_trial {
        let mut series = Series { has_stopped_early: true, ..Series::default() };
        series.keep_the_weightier(runner.run(way, case)?, Flaw::NoWay, Weight::Unsure);
        return Ok(series);
    }
    let mut series = Series { cases: cases::up_to(policy.highest_order, way), ..Series::default() };
    let most_cases = series.cases.len() + MOST_EXTRA_CASES;
    let is_counted_by_a_guess = policy.searches && policy.given.numbering.is_none();
    let mut pages = Pages::new(runner, way);
    let mut limits = LimitsReached::default();
    let progress = Progress::of_shares(!policy.is_for_a_student);

    for index in 0..most_cases {
        if index == series.cases.len() {
            let Some(case) = series.extra_case(way) else { break };
            series.cases.push(case);
        }
        let case = series.cases[index];
        if limits.leave_out(case.order) {
            series.left_out += 1;
            continue;
        }
        let mut run = runner.run(way, case)?;
        let mut flaw = Flaw::of(&mut run, &mut pages)?;
        let would_be_blamed = flaw.as_ref().is_some_and(|flaw| {
            flaw.weight(&run, policy) == Weight::Sure && !series.has_a_sure_failure()
        });
        if would_be_blamed && runner.was_cut_short(way, &run)? {
            flaw = Some(Flaw::CutShort);
        }
        if run.is_right() {
            series.passed.add(&run, is_counted_by_a_guess);
        } else {
            series.passed.note_a_failure(&run);
        }
        progress.set_share((index + 1) as f64 / series.cases.len() as f64);

        let Some(flaw) = flaw else {
            for warning in pages.warnings_of(&run)? {
                series.passed.warn(&warning);
            }
            continue;
        };
        limits.note(&flaw, case.order);
        let weight = flaw.weight(&run, policy);
        series.keep_the_weightier(run, flaw, weight);
        if weight == Weight::Sure && !policy.keeps_going {
            series.has_stopped_early = true;
            break;
        }
    }
    Ok(series)
}

impl Series {
    pub fn has_a_sure_failure(&self) -> bool {
        self.failed.as_ref().is_some_and(|failed| failed.weight == Weight::Sure)
    }

    /// The largest case with another seed, if chance may yet make up for what the others lack.
    fn extra_case(&self, way: &Way) -> Option<Case> {
        let passed = &self.passed;
        let may_vary =
            passed.count < CASES_FOR_A_FIXED_HOLE || !passed.has_one_hole_for_each_size();
        let may_help = match passed.lack(way)? {
            Lack::DueSizes => way.picks_its_size(),
            Lack::OneBoard { .. } | Lack::Quadrants { .. } => true,
        };
        if self.failed.is_some() || !way.picks_its_hole() || !may_vary || !may_help {
            return None;
        }
        let seed = Seed { case: self.cases.len() + 1, square: None };
        Some(Case { seed, ..*self.cases.last()? })
    }

    fn keep_the_weightier(&mut self, run: Run, flaw: Flaw, weight: Weight) {
        if self.failed.as_ref().is_none_or(|failed| failed.weight < weight) {
            if let Some(earlier) = self.failed.take()
                && matches!(earlier.flaw, Flaw::NoBoard)
            {
                self.without_a_board = Some(earlier);
            }
            self.failed = Some(Flawed {
                run,
                flaw,
                weight,
                is_the_first: self.passed.count == 0,
                follows_our_conventions: self.passed.show_our_conventions(),
            });
        }
    }
}

#[derive(Default)]
struct LimitsReached {
    orders: Vec<u32>,
    costly_cases: usize,
}

impl LimitsReached {
    fn note(&mut self, flaw: &Flaw, order: u32) {
        if let Flaw::Reached(_) | Flaw::CutShort = flaw {
            self.orders.push(order);
            self.costly_cases += usize::from(!matches!(flaw, Flaw::Reached(Limit::Output)));
        }
    }

    fn leave_out(&self, order: u32) -> bool {
        self.costly_cases == MOST_COSTLY_CASES || self.orders.contains(&order)
    }
}
