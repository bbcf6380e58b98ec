//! The last step: the result of `chess test`, for people and for programs.
//!
//! Read this file first. A failure has `details`, with lines for a `shell` and two boards
//! `side_by_side`.

mod details;
mod shell;
mod side_by_side;

use serde::{Serialize, Serializer};
use tromino::check::Record;

use super::build::Errors;
use super::explain::{FailedCase, Failure, Summary};
use super::outcome::Outcome;
use super::run::Runner;
use super::search::Found;
use super::subject::Subject;
use super::way::Holes;
use crate::io::console::{printable, shown};
use crate::status::Status;

/// The object that `--json` prints. Every field is always present, and their names are a promise to
/// autograders.
#[derive(Default, Serialize)]
pub struct Report {
    valid: bool,
    pub passed: usize,
    pub cases: usize,
    pub boards: usize,
    order: Option<u32>,
    hole: Option<[u64; 2]>,
    pub outcome: Option<Outcome>,
    pub message: String,
    input: Option<String>,
    verdict: Option<Record>,
    /// The text for people.
    #[serde(rename = "report")]
    pub text: String,
    /// The words for the case that failed, such as `k = 2 and hole 1,2`.
    #[serde(skip)]
    pub failed_case: Option<String>,
    /// Whether the program has taken our input, and tried to cover a board.
    #[serde(skip)]
    pub is_followed: bool,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Report {
    /// The report of a test that could run no case.
    pub fn of_trouble(message: &str) -> Self {
        Self::default().ending_in(Some(Outcome::NotJudged), message.to_owned())
    }

    pub fn not_compiled(errors: &Errors) -> Self {
        let message = format!("it does not compile: {}", printable(&errors.first));
        let mut report = Self::default().ending_in(Some(Outcome::NotCompiled), message);
        if errors.lines.len() > 1 {
            report.text = "it does not compile:\n".to_owned() + &details::indented(&errors.lines);
        }
        report
    }

    pub fn new(runner: Runner<'_>, found: &Found, summary: Summary) -> Self {
        let report = Self {
            passed: summary.passed.count,
            cases: summary.cases,
            boards: summary.passed.boards(),
            input: Some(shell::options(runner, found)),
            is_followed: found.is_followed,
            ..Self::default()
        };
        let tally = tally(&summary);
        let Some(Failure { outcome, cause, case }) = summary.failure else {
            return report.ending_in(None, success(runner, &summary));
        };
        let mut report = report.ending_in(Some(outcome), cause);
        let Some(failed) = case else { return report };

        report.describe(&failed, found);
        report.text = heading(&report, &failed);
        if let Some(evidence) = &failed.evidence {
            report.text += &format!("{evidence}\n");
        }
        if report.passed >= failed.number || (runner.policy.keeps_going && found.is_followed) {
            report.text += &tally;
        }
        report.text += &details::details(runner, &found.way, failed);
        report
    }

    fn ending_in(self, outcome: Option<Outcome>, message: String) -> Self {
        Self { valid: outcome.is_none(), outcome, text: format!("{message}\n"), message, ..self }
    }

    /// Fills in the fields for the case that has `failed`.
    fn describe(&mut self, failed: &FailedCase, found: &Found) {
        let run = &failed.run;
        let hole = match found.way.holes {
            Holes::ItsOwn => run.verdict().and_then(|verdict| verdict.hole),
            _ => run.case.hole,
        };
        self.order = run.case.size.order();
        self.hole = hole.map(|hole| [hole.x, hole.y]);
        if found.is_followed && found.way.fixed_size.is_none() {
            self.failed_case = Some(run.case.description());
        }
        let is_about_the_output = matches!(self.outcome, Some(Outcome::Wrong | Outcome::NotJudged));
        if is_about_the_output && !run.is_unfinished() {
            self.verdict =
                run.output.as_ref().map(|output| Record::new(&output.name(), &output.outcome));
        }
    }

    pub fn status(&self) -> Status {
        match self.outcome {
            None => Status::Success,
            Some(outcome) if outcome.is_uncertain() => Status::Trouble,
            Some(_) => Status::No,
        }
    }
}

/// The line that says which program of a folder is tested, if it has several.
pub fn choice_of_program(subject: &Subject) -> String {
    match subject {
        Subject::Source { source, others, .. } if !others.is_empty() => {
            let others: Vec<String> = others.iter().map(shown).collect();
            format!(
                "of the programs there, {} is tested, and not {}\n",
                shown(&source.main),
                others.join(", ")
            )
        }
        _ => String::new(),
    }
}

/// The line in which a search says what it has found.
pub fn way_that_was_found(runner: Runner<'_>, found: &Found) -> String {
    if !runner.policy.searches || !found.is_followed {
        return String::new();
    }
    let options = shell::options(runner, found);
    let size = if options.contains("{n}") { "the side" } else { "k" };
    let what = match (found.way.fixed_size, found.way.holes) {
        (Some(size), _) => format!("always covers the {size} board"),
        (None, Holes::ItsOwn) => format!("takes {size}, and picks its own hole"),
        (None, Holes::NotKnown) => format!("takes {size}, and perhaps a hole"),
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
    // A source is searched each time, so its options would be of no use.
    match runner.program.build {
        Some(_) => format!("it {what}\n"),
        None => format!("it {what}: {} test {options}\n", shell::chess(runner.policy)),
    }
}

fn success(runner: Runner<'_>, summary: &Summary) -> String {
    let passed = &summary.passed;
    let mut message =
        format!("all {} cases pass, up to k = {}", passed.count, runner.policy.highest_order);
    for warning in &passed.warnings {
        message += &format!("; warning: {warning}");
    }
    message
}

fn heading(report: &Report, failed: &FailedCase) -> String {
    let Report { message, failed_case, .. } = report;
    let number = failed.number;
    let verb =
        if report.outcome.is_some_and(Outcome::is_uncertain) { "is not judged" } else { "fails" };
    match failed_case {
        Some(case) => format!("case {number} {verb}, with {case}: {message}\n"),
        None => format!("{message}\n"),
    }
}

fn tally(summary: &Summary) -> String {
    let mut line = format!("{} of {} cases pass", summary.passed.count, summary.cases);
    if summary.left_out > 0 {
        line += &format!("; {} were left out, since others had reached a limit", summary.left_out);
    }
    line + "\n"
}
