//! The fourth step: runs a few cases again, to see what the output does not show.
//!
//! Read this file first. A program in C or C++ runs under the `sanitizer`. The `calls` of such a
//! program or of one in Python are counted, and `symbols` names the functions of the first kind.
//! `page` compares a program's tiles with those that are handed in.

mod calls;
mod page;
mod sanitizer;
mod symbols;

use anyhow::Result;
use tromino::Square;

use super::build::{Sanitized, Sanitizer};
use super::case::{Case, ORDERS_DUE, Seed};
use super::preamble::{PREAMBLE_NAME, SHORTEST_PREAMBLE};
use super::program::{GivenFile, Program};
use super::run::{MOST_MEBIBYTES, Run, Runner};
use super::search::Found;
use super::series::{Flaw, Series, Weight};
use super::way::{Sizes, Way};
use crate::io::process::{Ending, Limits};
pub use calls::{CALLS_ALLOWED, Calls};
pub use page::makes;
pub use sanitizer::Finding;
use symbols::Symbols;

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
    pub calls: Option<Calls>,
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
    let timeout = runner.policy.timeout;
    let time = if series.failed.is_some() { timeout / RUNS_PER_TIMEOUT } else { timeout };
    let limits = Limits::new(time, MOST_MEBIBYTES);
    let way = &found.way;
    let to_count = case_to_count(found, series);

    if let Some(counting) = runner.program.build.as_ref().and_then(|build| build.counting.clone())
        && let Some(case) = to_count
    {
        let program = Program { launching: counting, ..runner.program.clone() };
        let calls = Calls::count(Runner { program: &program, ..runner }, limits, way, case, None)?;
        return Ok(Examination { calls, ..Examination::default() });
    }

    let cases = cases_to_examine(found, series);
    let (Some(sanitizer), [_, ..]) = (sanitizer, cases.as_slice()) else {
        return Ok(Examination::default());
    };
    let Some(sanitized) = sanitizer.build(runner.program, runner.workspace, runner.policy)? else {
        return Ok(Examination { lacks_a_sanitizer: true, ..Examination::default() });
    };
    let runner = Runner { program: &sanitized.program, ..runner };
    let has_crashed =
        series.failed.as_ref().is_some_and(|failed| matches!(failed.flaw, Flaw::Crash));
    let mut examination =
        Examiner { runner, way, limits, sanitized: &sanitized }.examine(&cases, has_crashed)?;
    if let Some(case) = to_count
        && let Some(symbols) = Symbols::read(sanitized.program.executable.as_ref())
    {
        examination.calls = Calls::count(runner, limits, way, case, Some(&symbols))?;
    }
    Ok(examination)
}

/// A case with k = 5 or 6, or else the largest that may end. Its hole is in no corner, for which a
/// program may need fewer calls.
fn case_to_count(found: &Found, series: &Series) -> Option<Case> {
    const HOLE: Square = Square::new(1, 2);
    let mut orders: Vec<u32> = series.cases.iter().map(|case| case.order).collect();
    if found.way.sizes == Sizes::All {
        orders.push(ORDERS_DUE[0]);
    }
    orders.retain(|&order| order > 1 && order <= ORDERS_DUE[1]);
    if let Some(failed) = &series.failed
        && failed.run.verdict().is_none()
        && series.passed.count > 0
    {
        orders.retain(|&order| order < failed.run.case.order);
    }
    let case =
        found.way.case(orders.into_iter().max()?, HOLE, Seed { case: 0, square: Some(HOLE) });
    found.is_followed().then_some(case)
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
            } else if run.verdict().is_some() && examination.misuse.is_none() {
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
