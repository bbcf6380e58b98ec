//! The third step: runs the cases, smallest first, and keeps the failure that the user should see.
//!
//! Read this file first. Each of the `cases` has a `flaw`, or is among those `passed`.

pub mod cases;
mod flaw;
mod passed;

use anyhow::Result;

use super::run::{Run, Runner};
use super::search::Found;
use crate::io::process::Limit;
use crate::io::progress::Progress;
use flaw::Examiner;
pub use flaw::{Flaw, Weight};
pub use passed::Passed;

/// After a case has reached a limit, the rest of its order is left out. After this many have used up
/// their time or their memory, all the rest is.
const MOST_COSTLY_CASES: usize = 3;

pub struct Series {
    pub cases: usize,
    pub passed: Passed,
    pub left_out: usize,
    /// The failure that the user should see.
    pub failed: Option<Flawed>,
    pub last_pass: Option<Run>,
}

/// A case that has failed, before it is put into words.
pub struct Flawed {
    pub number: usize,
    pub run: Run,
    pub flaw: Flaw,
    pub weight: Weight,
    /// Whether no case had passed before it.
    pub is_the_first: bool,
    /// Whether those that had passed show that the program counts as we do.
    pub follows_our_conventions: bool,
}

pub fn run(runner: Runner<'_>, found: &Found) -> Result<Series> {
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

    Ok(Series { cases: cases.len(), passed, left_out: limits.left_out, failed: worst, last_pass })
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
