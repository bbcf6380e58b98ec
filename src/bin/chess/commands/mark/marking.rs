//! Marks one student.

use super::download::Download;
use super::findings::{Findings, Tested, without_paths};
use super::layout::Student;
use super::page::{self, HandedIn};
use super::submission::Submission;
use crate::io::process::Supervisor;
use crate::options::test::CaseArgs;
use crate::sources::{Programs, Source};
use crate::tester::{Outcome, Policy, Preamble, Report, Subject, test};

/// Of a student's programs, this many are tried at most.
const MOST_PROGRAMS: usize = 4;

/// What a student's program comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Valid,
    Failed(Outcome),
    NoProgram,
    NotMarked,
}

impl Grade {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Failed(outcome) => outcome.name(),
            Self::NoProgram => "none",
            Self::NotMarked => "not-marked",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Counts {
    pub passed: usize,
    pub cases: usize,
    pub boards: usize,
}

/// A student's row, but for the name.
#[derive(Clone)]
pub struct Marks {
    pub result: Grade,
    /// `None` if no program was tested.
    pub counts: Option<Counts>,
    pub handed_in: HandedIn,
    pub remark: String,
    /// Whether a file that was not opened may hold better work than we saw.
    pub may_hide_work: bool,
}

pub struct Marked {
    pub marks: Marks,
    pub feedback: String,
}

impl Marks {
    fn of(findings: &Findings) -> Self {
        // What was not unpacked may hold the program or the page.
        let is_whole = findings.submission.unopened.is_empty();
        let report = findings.best.as_ref().map(|best| &best.report);
        let result = match report {
            Some(report) => report.outcome.map_or(Grade::Valid, Grade::Failed),
            None if is_whole => Grade::NoProgram,
            None => Grade::Failed(Outcome::NotJudged),
        };
        let handed_in = match findings.pages.first() {
            Some(page) => page.result,
            None if is_whole => HandedIn::None,
            None => HandedIn::NotJudged,
        };
        let is_all_valid = result == Grade::Valid && handed_in == HandedIn::Valid;
        Self {
            result,
            counts: report.map(|&Report { passed, cases, boards, .. }| Counts {
                passed,
                cases,
                boards,
            }),
            handed_in,
            remark: findings.remark(),
            may_hide_work: !is_whole && !is_all_valid,
        }
    }

    pub fn not_marked() -> Self {
        let remark = "the marking was stopped before this student was done".to_owned();
        Self {
            result: Grade::NotMarked,
            counts: None,
            handed_in: HandedIn::NotMarked,
            remark,
            may_hide_work: false,
        }
    }
}

impl Marked {
    pub fn of_trouble(message: &str) -> Self {
        let remark = without_paths(message);
        let feedback = format!("{remark}\n");
        let result = Grade::Failed(Outcome::NotJudged);
        Self {
            marks: Marks {
                result,
                counts: None,
                handed_in: HandedIn::NotJudged,
                remark,
                may_hide_work: false,
            },
            feedback,
        }
    }
}

/// What is the same for all students.
pub struct Marker<'a> {
    pub download: &'a Download,
    pub cases: &'a CaseArgs,
    /// The preamble that the options give.
    pub preamble: Option<Preamble>,
    pub supervisor: &'a Supervisor,
}

/// How good a program is. A later field counts only if the earlier ones are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_valid: bool,
    has_no_fault: bool,
    passed: usize,
    /// A program that only says hello takes no input.
    takes_its_input: bool,
}

impl Merit {
    fn of(report: &Report) -> Self {
        Self {
            is_valid: report.outcome.is_none(),
            has_no_fault: report.outcome == Some(Outcome::TooFewBoards),
            passed: report.passed,
            takes_its_input: report.is_followed,
        }
    }
}

impl Marker<'_> {
    pub fn mark(&self, student: &Student) -> Marked {
        let submission = match Submission::unpack(self.download, student) {
            Ok(submission) => submission,
            Err(error) => {
                return Marked::of_trouble(&format!("the files cannot be unpacked: {error}"));
            }
        };
        let programs = Programs::find(&submission.base, "".as_ref());
        let sources: Vec<Source> = programs.sources().take(MOST_PROGRAMS).collect();
        // The pages are judged before any program can change them.
        let pages = page::judge_all(&submission, &self.preamble_for(sources.first()).bytes);
        let best = self.best_of(&sources);

        let findings = Findings { submission, programs, best, pages };
        Marked { marks: Marks::of(&findings), feedback: findings.feedback() }
    }

    fn preamble_for(&self, source: Option<&Source>) -> Preamble {
        self.preamble.clone().unwrap_or_else(|| Preamble::near(source))
    }

    /// Tries the programs, the likeliest first, until one is valid. Of equals, the likelier counts.
    fn best_of(&self, sources: &[Source]) -> Option<Tested> {
        let mut best: Option<Tested> = None;
        for source in sources {
            let tested = self.test(source);
            if tested.report.outcome.is_none() {
                return Some(tested);
            }
            if best.as_ref().is_none_or(|best| Merit::of(&tested.report) > Merit::of(&best.report))
            {
                best = Some(tested);
            }
        }
        best
    }

    fn test(&self, source: &Source) -> Tested {
        let policy = Policy::for_marking(self.cases, self.preamble_for(Some(source)));
        let mut text = String::new();
        let say = |line: &str| {
            text += line;
            Ok(())
        };
        let report = test(&Subject::handed_in(source.clone()), &policy, self.supervisor, say)
            .unwrap_or_else(|trouble| {
                Report::of_trouble(&format!("it could not be tested: {trouble:#}"))
            });
        text += &report.text;
        Tested { main: source.main.clone(), report, text }
    }
}
