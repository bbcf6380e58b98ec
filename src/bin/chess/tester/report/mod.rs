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
use super::examine::Calls;
use super::explain::{Explained, FailedCase};
use super::outcome::{Evidence, Outcome};
use super::policy::Policy;
use super::program::Program;
use super::search::{FILLER, Found};
use super::series::Series;
use super::subject::Subject;
use super::way::Holes;
use crate::io::console::{printable, shown};
use crate::status::Status;
pub use shell::quoted;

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
    pub calls: Option<Calls>,
    /// The text for people.
    #[serde(rename = "report")]
    pub text: String,
    /// The `message` of a success, without its `warnings`.
    #[serde(skip)]
    pub success: String,
    #[serde(skip)]
    pub warnings: Vec<String>,
    /// Whether the test could run no case, through no fault of the program.
    #[serde(skip)]
    pub is_our_trouble: bool,
    /// Whether a search has proved no way.
    #[serde(skip)]
    pub has_no_way: bool,
    /// The words for the case that failed, such as `k = 2 and hole 1,2`.
    #[serde(skip)]
    pub failed_case: Option<String>,
    /// What bears the message out: the compiler's errors, or the case and its picture.
    #[serde(skip)]
    pub details: String,
    /// Whether the program makes the page that came with it, if that could be tried.
    #[serde(skip)]
    pub makes_the_page: Option<bool>,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Report {
    /// The report of a test that could run no case.
    pub fn of_trouble(message: &str) -> Self {
        Self { is_our_trouble: true, ..Self::default() }
            .ending_in(Some(Outcome::NotJudged), message.to_owned())
    }

    pub fn not_built(errors: &Errors, outcome: Outcome) -> Self {
        let what = if errors.are_of_python_2() {
            "it seems to be written for Python 2, and we run only Python 3".to_owned()
        } else {
            format!("it does not compile with {}", shown(&errors.compiler))
        };
        let message = format!("{what}: {}", printable(&errors.first));
        let mut report = Self::default().ending_in(Some(outcome), message);
        if errors.lines.len() > 1 {
            report.text = format!("{what}:\n{}", details::indented(&errors.lines));
            report.details = details::indented(&errors.lines[1..]);
        }
        report
    }

    pub fn new(evidence: &Evidence<'_>, outcome: Option<Outcome>, explained: Explained) -> Self {
        let Evidence { program, policy, found, series, examination, .. } = evidence;
        let Explained { sentence, warnings, case } = explained;
        let mut message = sentence.clone();
        for warning in &warnings {
            message += &format!("; warning: {warning}");
        }
        let report = Self {
            passed: series.passed.count,
            cases: series.cases.len(),
            boards: series.passed.boards(),
            input: found.is_sure().then(|| shell::options(program, policy, found)),
            calls: examination.calls.clone(),
            success: if outcome.is_none() { sentence } else { String::new() },
            warnings,
            has_no_way: !found.is_sure(),
            makes_the_page: examination.makes_the_page,
            ..Self::default()
        };
        let mut report = report.ending_in(outcome, message);
        if let Some(failed) = case {
            if found.is_sure() {
                report.describe(&failed, found);
            }
            let leads: String = failed.leads.iter().map(|line| printable(line) + "\n").collect();
            report.text = heading(&report, &failed) + &leads;
            if !series.has_stopped_early {
                report.text +=
                    &tally(series, failed.run.is_right() || outcome == Some(Outcome::OutOfBounds));
            }
            let details = details::details(evidence, failed, outcome == Some(Outcome::OutOfBounds));
            report.text += &details;
            report.details = leads + &details;
        }
        if let Some(calls) = &report.calls {
            report.text = format!("{}\n{}", calls.as_a_sentence(), report.text);
        }
        report
    }

    fn ending_in(self, outcome: Option<Outcome>, message: String) -> Self {
        Self { valid: outcome.is_none(), outcome, text: format!("{message}\n"), message, ..self }
    }

    /// Fills in the fields for the case that has `failed`.
    fn describe(&mut self, failed: &FailedCase, found: &Found) {
        let run = &failed.run;
        let hole = if found.way.picks_its_hole() { run.hole() } else { run.case.hole };
        self.order = run.case.size.order();
        self.hole = hole.map(|hole| [hole.x, hole.y]);
        if run.case.size.order().is_some() {
            self.failed_case = Some(run.case.description());
        }
        let is_about_the_output =
            matches!(self.outcome, Some(Outcome::Wrong | Outcome::NoViewer | Outcome::NotJudged));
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
pub fn way_that_was_found(program: &Program, policy: &Policy, found: &Found) -> String {
    if !policy.searches || !found.is_sure() {
        return String::new();
    }
    let options = shell::options(program, policy, found);
    let size = if options.contains("{n}") { "the side" } else { "k" };
    let way = &found.way;
    let hole = match way.holes {
        Holes::ItsOwn | Holes::Fixed => "picks its own hole".to_owned(),
        Holes::Counted(counting) => {
            let names = match (counting.numbering.is_by_row(), counting.is_swapped) {
                (false, false) => "x and y",
                (false, true) => "y and x",
                (true, false) => "a row and a column",
                (true, true) => "a column and a row",
            };
            let mirror = if counting.is_mirrored { " at the right" } else { "" };
            format!("{names} from {}{mirror}", counting.numbering.first())
        }
    };
    let what = match (way.picks_its_size(), way.picks_its_hole()) {
        (true, true) => "picks its own size and hole".to_owned(),
        (true, false) => format!("picks its own size, and takes {hole}"),
        (false, _) => format!("takes {size}, and {hole}"),
    };
    let filler = if way.has(FILLER) {
        format!("; it gets {FILLER} for one more number")
    } else {
        String::new()
    };
    // A source is searched each time, so its options would be of no use.
    match program.build {
        Some(_) => format!("it {what}{filler}\n"),
        None => format!("it {what}{filler}: {} test {options}\n", shell::chess(policy)),
    }
}

fn heading(report: &Report, failed: &FailedCase) -> String {
    let Report { message, failed_case, .. } = report;
    let number = failed.run.case.seed.case;
    let verb =
        if report.outcome.is_some_and(Outcome::is_uncertain) { "is not judged" } else { "fails" };
    match failed_case {
        Some(case) => format!("case {number} {verb}, with {case}: {message}\n"),
        None => format!("{message}\n"),
    }
}

/// If the fault lies `beside_the_tiling`, a case with a right one need not have passed.
fn tally(series: &Series, beside_the_tiling: bool) -> String {
    let what = if beside_the_tiling { "have a right tiling" } else { "pass" };
    let mut line = format!("{} of {} cases {what}", series.passed.count, series.cases.len());
    if series.left_out > 0 {
        line += &format!(
            "; {} were left out, since others had reached a limit or the end of our input",
            series.left_out
        );
    }
    line + "\n"
}
