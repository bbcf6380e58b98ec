//! Judges all that one student has handed in.

use anyhow::anyhow;
use tromino::class::Student;

use super::download::Download;
use super::feedback;
use super::marks::Marks;
use super::only;
use super::self_test::SelfTests;
use super::submission::Submission;
use super::work::{JudgedPage, Tested, Work};
use crate::io::process::Supervisor;
use crate::options::mark::MarkArgs;
use crate::sources::Source;
use crate::tester::handed_in::{DuePreamble, Page};
use crate::tester::{Given, Policy, Preamble, Report, Subject, test};

/// Of a student's programs, this many are tried at most.
const MOST_PROGRAMS: usize = 4;
/// Of a student's pages, this many are judged at most.
const MOST_PAGES: usize = 8;

pub struct Marked {
    pub marks: Marks,
    pub feedback: String,
}

impl Marked {
    pub fn of_trouble(message: &str) -> Self {
        Self { marks: Marks::of_trouble(message), feedback: format!("{}\n", feedback::OUR_TROUBLE) }
    }
}

/// What is the same for all students.
pub struct Marker<'a> {
    pub download: &'a Download,
    pub args: &'a MarkArgs,
    pub given: Given,
    /// The preamble that the options give the programs.
    pub preamble: Option<Preamble>,
    pub preamble_of_pages: DuePreamble,
    pub supervisor: &'a Supervisor,
    pub self_tests: SelfTests,
}

impl Marker<'_> {
    pub fn mark(&self, student: &Student) -> Marked {
        let submission = match Submission::unpack(self.download, student) {
            Ok(submission) => submission,
            Err(error) => {
                return Marked::of_trouble(&format!("the files cannot be unpacked: {error}"));
            }
        };
        // The pages are read before any program can change them.
        let mut all_pages = submission.pages();
        let judge = |page: Page| JudgedPage { judged: page.judge(&self.preamble_of_pages), page };
        let pages: Vec<JudgedPage> = all_pages.by_ref().take(MOST_PAGES).map(judge).collect();
        let has_untried_pages = all_pages.next().is_some();

        let page = pages.first().map(|judged| &judged.page);
        let programs = submission.programs();
        let mut sources = programs.sources().filter(|source| {
            let named = self.args.program.as_deref();
            named.is_none_or(|path| only::is_named(&submission.origin_of(&source.main), path))
        });
        let tried = sources.by_ref().take(MOST_PROGRAMS);
        let work = Work {
            student,
            submission: &submission,
            programs: tried.map(|source| self.test(source, page)).collect(),
            has_untried_programs: sources.next().is_some(),
            pages,
            has_untried_pages,
        };
        let marks = work.marks();
        Marked { feedback: feedback::text(&work, &marks), marks }
    }

    fn test(&self, source: Source, page: Option<&Page>) -> Tested {
        let preamble = self.preamble.clone().unwrap_or_else(|| Preamble::near(Some(&source)));
        let policy = Policy::for_marking(&self.args.cases, self.given.clone(), preamble);
        let main = source.main.clone();
        let fingerprints = source.fingerprints();
        let outcome = match self.self_tests.trouble_with(source.language, &policy, self.supervisor)
        {
            Some(trouble) => Err(anyhow!(trouble)),
            None => {
                let subject = Subject::handed_in(source, &self.args.arguments);
                test(&subject, &policy, page, self.supervisor, |_line| Ok(()))
            }
        };
        let report = outcome.unwrap_or_else(|trouble| {
            Report::of_trouble(&format!("it could not be tested: {trouble:#}"))
        });
        Tested { main, report, fingerprints }
    }
}
