//! The result of `chess test`, for people and for programs.

use serde::Serialize;
use tromino::check::{Form, Record};

use super::failure::{Failure, FailureKind};
use super::process::Ending;
use super::runner::{Run, Runner};
use super::series::Summary;
use super::shell::{self, REPEAT};
use super::side_by_side::pictures;
use super::way::{Holes, Way};
use crate::io::console::{printable, shown};
use crate::status::Status;

const LINES_SHOWN: usize = 10;

pub struct Report {
    pub text: String,
    record: TestRecord,
}

/// Every field is always present. Their names are a promise to autograders.
#[derive(Default, Serialize)]
pub struct TestRecord {
    valid: bool,
    passed: usize,
    cases: usize,
    order: Option<u32>,
    hole: Option<[u64; 2]>,
    outcome: Option<FailureKind>,
    message: String,
    input: Option<String>,
    verdict: Option<Record>,
    report: String,
}

impl TestRecord {
    /// The record of a test that ran no case.
    pub fn of_trouble(message: &str) -> Self {
        Self {
            outcome: Some(FailureKind::NotJudged),
            message: message.to_owned(),
            report: format!("{message}\n"),
            ..Self::default()
        }
    }
}

impl Report {
    pub fn new(runner: &Runner<'_>, way: &Way, summary: Summary) -> Self {
        let record = TestRecord {
            passed: summary.passed.count,
            cases: summary.cases,
            input: Some(shell::options(&runner.program, way)),
            ..TestRecord::default()
        };
        let Some(failure) = &summary.failure else {
            let message = success(runner, way, &summary);
            return Self {
                text: format!("{message}\n"),
                record: TestRecord { valid: true, message, ..record },
            };
        };

        let Failure { run, kind, .. } = failure;
        let mut text = heading(way, failure);
        if summary.passed.count >= failure.number || runner.args.keep_going {
            text += &tally(&summary);
        }
        text += &details(runner, way, run);
        let output = match kind {
            _ if run.is_unfinished() => None,
            FailureKind::Wrong | FailureKind::NotJudged => run.output.as_ref(),
            _ => None,
        };
        let record = TestRecord {
            order: run.case.size.map_or(Some(run.case.order), |size| size.order()),
            hole: run.case.hole.map(|hole| [hole.x, hole.y]),
            outcome: Some(*kind),
            message: failure.cause.clone(),
            verdict: output.map(|output| Record::new(&output.name(), &output.outcome)),
            ..record
        };
        Self { text, record }
    }

    /// The report of `--adapt` that has found no way. `run` is the trial that says most.
    pub fn without_a_way(runner: &Runner<'_>, why: String, way: &Way, run: &Run) -> Self {
        let text = format!("{why}\n{}", details(runner, way, run));
        Self { text, record: TestRecord::of_trouble(&why) }
    }

    pub fn status(&self) -> Status {
        match self.record.outcome {
            None => Status::Success,
            Some(FailureKind::NotJudged) => Status::Trouble,
            Some(_) => Status::No,
        }
    }

    pub fn into_record(self) -> TestRecord {
        TestRecord { report: self.text, ..self.record }
    }
}

/// The line in which `--adapt` says what it has found.
pub fn way_that_was_found(runner: &Runner<'_>, way: &Way) -> String {
    let options = shell::options(&runner.program, way);
    let size = if options.contains("{n}") { "the side" } else { "k" };
    let what = match (way.fixed_size, way.holes) {
        (Some(size), _) => format!("always covers the {size} board"),
        (None, Holes::ItsOwn) => format!("takes {size}, and picks its own hole"),
        (None, Holes::NotKnown) => format!("takes {size} and perhaps a hole"),
        (None, Holes::Counted(counting)) => {
            let names = match (counting.numbering.is_by_row(), counting.is_swapped) {
                (false, false) => "x and y",
                (false, true) => "y and x",
                (true, false) => "a row and a column",
                (true, true) => "a column and a row",
            };
            let mirror = if counting.is_mirrored { " at the right" } else { "" };
            format!("takes {size}, and {names} from {}{mirror}", counting.numbering.first())
        }
    };
    format!("it {what}: {} test {options}\n", shell::chess())
}

fn success(runner: &Runner<'_>, way: &Way, summary: &Summary) -> String {
    let passed = &summary.passed;
    let mut message = format!("all {} cases pass", passed.count);
    if way.fixed_size.is_none() {
        message += &format!(", up to k = {}", runner.args.order);
    }

    let mut warnings = way.warnings.clone();
    let boards = match passed.boards.len() {
        1 => "only 1 board was seen".to_owned(),
        count => format!("only {count} different boards were seen"),
    };
    match (way.fixed_size, way.holes) {
        (Some(size), _) => warnings.push(format!("it always covers the {size} board, so {boards}")),
        (None, Holes::Counted(_)) => {}
        (None, _) => warnings.push(format!("it picks its own hole, so {boards}")),
    }
    warnings.extend(passed.first_bad_ending.clone());
    warnings.extend(passed.first_warning.clone());
    for warning in warnings {
        message += &format!("; warning: {warning}");
    }
    message
}

fn heading(way: &Way, failure: &Failure) -> String {
    let Failure { number, cause, run, .. } = failure;
    match way.fixed_size {
        Some(_) => format!("case {number} fails: {cause}\n"),
        None => format!("case {number} fails, with {}: {cause}\n", run.case.description()),
    }
}

fn tally(summary: &Summary) -> String {
    let mut line = format!("{} of {} cases pass", summary.passed.count, summary.cases);
    if summary.left_out > 0 {
        line += &format!("; {} were left out, since others had reached a limit", summary.left_out);
    }
    line + "\n"
}

/// How to repeat `run`, what it printed, and its faults.
fn details(runner: &Runner<'_>, way: &Way, run: &Run) -> String {
    let needs_a_preamble = run.verdict().is_none_or(|verdict| verdict.form == Form::Listing);
    let line = shell::one_case(&runner.program, way, run.case, needs_a_preamble);
    let mut text = format!("{REPEAT}: {line}\n");

    let is_all_about_the_tiling = run.ending == Ending::Success && run.verdict().is_some();
    if !is_all_about_the_tiling {
        text += &last_lines("standard output", &run.end_of_stdout);
    }
    text += &last_lines("standard error", &run.end_of_stderr);

    // After a crash a file may be cut short, and a cut preamble is the cause of its faults.
    let has_stopped_early = matches!(run.ending, Ending::Crash(_)) || run.is_unfinished();
    let is_whole = !has_stopped_early && run.bytes_of_a_cut_preamble(way).is_none();
    if is_whole
        && let Some(output) = &run.output
        && let Some(verdict) = output.verdict()
    {
        text += &format!("\n{}", verdict.report(&output.name()));
        if let Some(pictures) = pictures(run.case, verdict) {
            text += &format!("\n{pictures}");
        }
    }
    text
}

fn last_lines(name: &str, stream: &str) -> String {
    const LONGEST_LINE: usize = 200;
    let lines: Vec<&str> = stream.lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    let mut text = format!("\nthe end of its {name}:\n");
    for line in &lines[lines.len().saturating_sub(LINES_SHOWN)..] {
        let line = line.replace('\t', "    ");
        let line = if line.len() > LONGEST_LINE { shown(line) } else { printable(&line) };
        text += &format!("  {line}\n");
    }
    text
}
