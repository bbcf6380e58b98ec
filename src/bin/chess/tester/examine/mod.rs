//! The fourth step: runs a few cases of a program in C or C++ again, under the `sanitizer`.

mod sanitizer;

use anyhow::Result;

use super::build::{Sanitized, Sanitizer};
use super::case::Case;
use super::preamble::{PREAMBLE_NAME, SHORTEST_PREAMBLE};
use super::program::GivenFile;
use super::run::{MOST_MEBIBYTES, Run, Runner};
use super::search::Found;
use super::series::{Flaw, Series, Weight};
use super::way::Way;
use crate::io::process::{Ending, Limits};
pub use sanitizer::Finding;

/// This many of the largest cases are examined, and one of each smaller size.
const LARGEST_CASES: usize = 4;
/// A program that has failed may not end, so its runs get `--timeout` divided by this.
const RUNS_PER_TIMEOUT: u32 = 4;

#[derive(Default)]
pub struct Examination {
    pub out_of_bounds: Option<OutOfBounds>,
    /// What the sanitizer says of the crash that the series has met.
    pub crash: Option<Finding>,
    /// A misuse of memory that stays within bounds, such as a use after `free`.
    pub misuse: Option<Finding>,
    /// The compiler's warnings for the lines that the crash or the access concerns.
    pub warnings: Vec<String>,
    pub lacks_a_sanitizer: bool,
}

pub struct OutOfBounds {
    pub run: Run,
    pub finding: Finding,
    /// Whether it goes away with a shorter preamble than ours, which was only a guess.
    pub is_for_our_preamble: bool,
}

pub fn examine(
    runner: Runner<'_>,
    sanitizer: Option<&Sanitizer>,
    found: &Found,
    series: &Series,
) -> Result<Examination> {
    let cases = cases_to_examine(found, series);
    let (Some(sanitizer), [_, ..]) = (sanitizer, cases.as_slice()) else {
        return Ok(Examination::default());
    };
    let Some(sanitized) = sanitizer.build(runner.program, runner.workspace, runner.policy)? else {
        return Ok(Examination { lacks_a_sanitizer: true, ..Examination::default() });
    };
    let timeout = runner.policy.timeout;
    let time = if series.failed.is_some() { timeout / RUNS_PER_TIMEOUT } else { timeout };
    let examiner = Examiner {
        runner: Runner { program: &sanitized.program, ..runner },
        way: &found.way,
        limits: Limits::new(time, MOST_MEBIBYTES),
        sanitized: &sanitized,
    };
    let has_crashed =
        series.failed.as_ref().is_some_and(|failed| matches!(failed.flaw, Flaw::Crash));
    examiner.examine(&cases, has_crashed)
}

/// The case that has failed, and then a few of the others, the smallest first. None of these is one
/// in which our input may have left a variable without a value.
fn cases_to_examine(found: &Found, series: &Series) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut others = series.cases.clone();
    if let Some(failed) = &series.failed {
        if !found.is_followed() {
            return if matches!(failed.flaw, Flaw::Crash) {
                vec![failed.run.case]
            } else {
                Vec::new()
            };
        }
        if failed.weight == Weight::Unsure {
            let right_orders = series.passed.right_orders();
            others.retain(|case| right_orders.contains(&case.order));
        } else {
            cases.push(failed.run.case);
        }
    }
    let mut by_order: Vec<&[Case]> =
        others.chunk_by(|one, other| one.order == other.order).collect();
    let largest = by_order.pop().unwrap_or_default();
    cases.extend(by_order.iter().filter_map(|cases| cases.last()));
    cases.extend(largest.iter().take(LARGEST_CASES));
    cases
}

struct Examiner<'a> {
    runner: Runner<'a>,
    way: &'a Way,
    limits: Limits,
    sanitized: &'a Sanitized,
}

impl Examiner<'_> {
    /// `has_crashed` says that the first of the `cases` has ended the plain program.
    fn examine(&self, cases: &[Case], has_crashed: bool) -> Result<Examination> {
        // A sanitizer may build a program that cannot start, as under `ulimit -v`.
        let mut examination = Examination { lacks_a_sanitizer: true, ..Examination::default() };
        for (index, &case) in cases.iter().enumerate() {
            let run = self.runner.run_within(self.limits, &[], self.way, case)?;
            let mut findings = Finding::all_in(&run.notes, &self.sanitized.file_names);
            if run.verdict().is_some() || !findings.is_empty() {
                examination.lacks_a_sanitizer = false;
            }
            // A hole off the board explains any access, and has a message of its own.
            if let Some(place) = findings.iter().position(Finding::is_out_of_bounds)
                && !run.has_its_hole_off_the_board()
            {
                let finding = findings.swap_remove(place);
                examination.warnings = self.warnings_for(&finding);
                let is_for_our_preamble = self.is_for_our_preamble(case)?;
                examination.out_of_bounds = Some(OutOfBounds { run, finding, is_for_our_preamble });
                break;
            }
            let first = findings.into_iter().next();
            if has_crashed && index == 0 {
                examination.warnings =
                    first.iter().flat_map(|crash| self.warnings_for(crash)).collect();
                examination.crash = first;
            } else if run.is_valid() && examination.misuse.is_none() {
                examination.misuse = first;
            }
            if let Ending::Reached(_) = run.ending {
                break;
            }
        }
        Ok(examination)
    }

    fn is_for_our_preamble(&self, case: Case) -> Result<bool> {
        if !self.runner.policy.preamble.is_a_guess {
            return Ok(false);
        }
        let shortest = [GivenFile::new(PREAMBLE_NAME, SHORTEST_PREAMBLE)];
        let run = self.runner.run_within(self.limits, &shortest, self.way, case)?;
        Ok(run.is_valid()
            && !Finding::all_in(&run.notes, &[]).iter().any(Finding::is_out_of_bounds))
    }

    fn warnings_for(&self, finding: &Finding) -> Vec<String> {
        let is_concerned = |line: &&str| {
            line.contains("warning: ")
                && finding.places().any(|place| line.contains(&format!("{place}:")))
        };
        self.sanitized.warnings.lines().filter(is_concerned).map(str::to_owned).collect()
    }
}
