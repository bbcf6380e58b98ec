//! Runs a few cases of a program in C or C++ under the sanitizers.

use anyhow::Result;

use super::sanitizer::Finding;
use super::undefined::{self, BadIndex};
use crate::io::process::{Ending, Limits};
use crate::tester::build::{Rebuilder, Sanitized};
use crate::tester::case::Case;
use crate::tester::preamble::{PREAMBLE_NAME, SHORTEST_PREAMBLE};
use crate::tester::program::GivenFile;
use crate::tester::run::{Run, Runner};
use crate::tester::series::{Flaw, Series, Weight};
use crate::tester::way::Way;

/// This many of the largest cases are examined, and one of each smaller size.
const LARGEST_CASES: usize = 4;

#[derive(Default)]
pub struct Memory {
    pub out_of_bounds: Option<OutOfBounds>,
    /// What the sanitizer says of the crash that the series has met.
    pub crash: Option<Finding>,
    /// A misuse of memory that stays within bounds, such as a use after `free`.
    pub misuse: Option<Finding>,
    /// What may lead from a failure to its bug: a variable that is not set, an overflow, and the
    /// compiler's warnings for the lines of a crash or a bad access.
    pub leads: Vec<String>,
    pub lacks_a_sanitizer: bool,
}

pub struct OutOfBounds {
    pub run: Run,
    /// Words such as `it writes out of bounds at chess.c:12`.
    pub words: String,
    /// Whether it goes away with a shorter preamble than ours, which was only a guess.
    pub is_for_our_preamble: bool,
}

pub fn examine(
    runner: Runner<'_>,
    rebuilder: &Rebuilder,
    limits: Limits,
    way: &Way,
    series: &Series,
) -> Result<Memory> {
    let Runner { program, workspace, policy } = runner;
    let cases = cases_to_examine(series);
    if cases.is_empty() {
        return Ok(Memory::default());
    }
    let files = rebuilder.file_names();
    let mut memory = Memory { lacks_a_sanitizer: true, ..Memory::default() };
    let mut warnings = String::new();
    if let Some(sanitized) = rebuilder.sanitized(program, workspace, policy)? {
        let runner = Runner { program: &sanitized.program, ..runner };
        let has_crashed = series.failed.as_ref().is_some_and(|failed| failed.run.has_crashed());
        let examiner = Examiner { runner, way, limits, sanitized: &sanitized, files: &files };
        memory = examiner.examine(&cases, has_crashed)?;
        warnings = sanitized.warnings;
    }

    if series.has_a_sure_failure() || memory.out_of_bounds.is_some() {
        warnings += &rebuilder.analysis(workspace, policy)?.unwrap_or_default();
        if let Some(lead) = undefined::unset_variable(&warnings, &files) {
            memory.leads.insert(0, lead);
        }
    }
    Ok(memory)
}

/// The case that has failed, and then a few of the others, the smallest first. None of these is one
/// in which our input may have left a variable without a value, but for a trial that has crashed.
fn cases_to_examine(series: &Series) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut others = series.cases.clone();
    if let Some(failed) = &series.failed {
        if failed.weight == Weight::Unsure {
            let right_orders = series.passed.right_orders();
            others.retain(|case| right_orders.contains(&case.order));
        }
        let is_a_crashed_trial = matches!(failed.flaw, Flaw::NoWay) && failed.run.has_crashed();
        if failed.weight != Weight::Unsure || is_a_crashed_trial {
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
    /// The names of the source's files.
    files: &'a [String],
}

/// The first access out of bounds in a run.
struct Access {
    words: String,
    /// The lines of the source that it concerns, such as `chess.c:12`.
    places: Vec<String>,
}

impl Examiner<'_> {
    /// `has_crashed` says that the first of the `cases` has ended the plain program.
    fn examine(&self, cases: &[Case], has_crashed: bool) -> Result<Memory> {
        // A sanitizer may build a program that cannot start, as under `ulimit -v`.
        let mut memory = Memory { lacks_a_sanitizer: true, ..Memory::default() };
        let mut overflow = None;
        for (index, &case) in cases.iter().enumerate() {
            let run = self.runner.run_within(self.limits, &[], self.way, case)?;
            let first = Finding::all_in(&run.notes, self.files).into_iter().next();
            if run.verdict().is_some() || first.is_some() {
                memory.lacks_a_sanitizer = false;
            }
            overflow = overflow.or_else(|| undefined::overflow(&run, self.files));
            // A hole off the board explains any access, and has a message of its own.
            if let Some(Access { words, places }) = self.access_in(&run)
                && !run.has_its_hole_off_the_board()
            {
                memory.leads = self.warnings_for(&places);
                let is_for_our_preamble = self.is_for_our_preamble(case)?;
                memory.out_of_bounds = Some(OutOfBounds { run, words, is_for_our_preamble });
                break;
            }
            if has_crashed && index == 0 {
                let places = first.as_ref().map(Finding::places).unwrap_or_default();
                memory.leads = self.warnings_for(&places);
                memory.crash = first;
            } else if run.verdict().is_some() && memory.misuse.is_none() {
                memory.misuse = first;
            }
            if let Ending::Reached(_) = run.ending {
                break;
            }
        }
        memory.leads.splice(..0, overflow);
        Ok(memory)
    }

    /// A bad index is seen before its access. But AddressSanitizer can name the array, so it speaks
    /// for a line that both have found.
    fn access_in(&self, run: &Run) -> Option<Access> {
        let findings = Finding::all_in(&run.notes, self.files);
        let access = findings.iter().find(|finding| finding.is_out_of_bounds());
        let access = access
            .map(|finding| Access { words: finding.as_an_access(), places: finding.places() });
        match BadIndex::first_in(run, self.files) {
            Some(index)
                if access
                    .as_ref()
                    .is_none_or(|access| access.places.first() != Some(&index.place)) =>
            {
                Some(Access { words: index.as_an_access(), places: vec![index.place] })
            }
            _ => access,
        }
    }

    fn is_for_our_preamble(&self, case: Case) -> Result<bool> {
        if !self.runner.policy.preamble.is_a_guess {
            return Ok(false);
        }
        let shortest = [GivenFile::new(PREAMBLE_NAME, SHORTEST_PREAMBLE)];
        let run = self.runner.run_within(self.limits, &shortest, self.way, case)?;
        Ok(run.is_right() && self.access_in(&run).is_none())
    }

    fn warnings_for(&self, places: &[String]) -> Vec<String> {
        let is_concerned = |line: &&str| {
            line.contains("warning: ")
                && places.iter().any(|place| line.contains(&format!("{place}:")))
        };
        self.sanitized.warnings.lines().filter(is_concerned).map(str::to_owned).collect()
    }
}
