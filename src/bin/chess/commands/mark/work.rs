//! What was found of one student's work, and the row that follows from it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use tromino::class::{EARLIER, Student};

use super::marks::{Counts, Grade, Marks};
use super::rivals::{Choice, Rival, listed};
use super::submission::Submission;
use crate::io::console::shown;
use crate::tester::handed_in::{HandedIn, Judged, Page};
use crate::tester::{Outcome, Report};

pub struct Work<'a> {
    pub student: &'a Student,
    pub submission: &'a Submission,
    /// The programs, of which the first counts.
    pub programs: Vec<Tested>,
    pub has_untried_programs: bool,
    /// The pages, of which the first counts.
    pub pages: Vec<JudgedPage>,
    pub has_untried_pages: bool,
}

/// One of a student's programs, and its test.
pub struct Tested {
    pub main: PathBuf,
    pub report: Report,
    pub fingerprints: BTreeSet<u64>,
}

pub struct JudgedPage {
    pub page: Page,
    pub judged: Judged,
}

/// How good a program is. A later field counts only if the earlier ones are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_valid: bool,
    has_no_fault: bool,
    percent_passed: usize,
}

impl Tested {
    fn grade(&self) -> Grade {
        self.report.outcome.map_or(Grade::Valid, Grade::Failed)
    }

    fn as_a_rival(&self) -> Rival<Merit> {
        let Report { outcome, passed, cases, .. } = self.report;
        let merit = Merit {
            is_valid: outcome.is_none(),
            has_no_fault: outcome == Some(Outcome::TooFewBoards),
            percent_passed: 100 * passed / cases.max(1),
        };
        Rival { file: self.main.clone(), result: self.grade().name(), merit }
    }
}

impl JudgedPage {
    fn as_a_rival(&self) -> Rival<HandedIn> {
        let result = self.judged.result;
        Rival { file: self.page.file.clone(), result: result.name(), merit: result }
    }
}

impl Work<'_> {
    pub fn marks(&self) -> Marks {
        let mut marks = if self.may_hide_work() {
            Marks::without_a_test(Grade::Failed(Outcome::NotJudged), HandedIn::NotJudged)
        } else {
            Marks::without_a_test(Grade::NoProgram, HandedIn::None)
        };
        marks.doubt = self.doubt();
        marks.unopened = self.submission.unopened.work.first().cloned();
        marks.notes.extend(self.student.place.iter().map(|place| format!("in {}", shown(place))));
        self.add_the_program(&mut marks);
        self.add_the_page(&mut marks);
        marks
    }

    fn doubt(&self) -> Option<String> {
        let program = self.programs.first().map(|tested| &tested.main);
        let page = self.pages.first().map(|judged| &judged.page.file);
        let earlier = program.into_iter().chain(page).find(|file| file.starts_with(EARLIER));
        let of_an_earlier_upload =
            earlier.map(|file| format!("{} is not from the last upload", shown(file)));
        let programs = self.programs.iter().filter(|tested| !tested.main.starts_with(EARLIER));
        self.student.doubt_with(programs.count()).map(str::to_owned).or(of_an_earlier_upload)
    }

    /// Whether something was not unpacked that may hold the program or the page.
    pub fn may_hide_work(&self) -> bool {
        let Submission { unopened, files, .. } = self.submission;
        !unopened.work.is_empty() || (files.is_empty() && !unopened.links.is_empty())
    }

    fn add_the_program(&self, marks: &mut Marks) {
        let Some(tested @ Tested { main, report, fingerprints }) = self.programs.first() else {
            marks.notes.extend(self.in_place_of_a_program());
            return;
        };
        let rivals: Vec<_> = self.programs.iter().map(Tested::as_a_rival).collect();
        marks.choice_of_program = Choice::among(&rivals, self.has_untried_programs);
        marks.fingerprints = fingerprints.clone();
        if marks.choice_of_program.is_undecided() {
            marks.result = Grade::Failed(Outcome::NotJudged);
            marks.notes.extend(listed("its programs", rivals.iter().map(Rival::named)));
            return;
        }

        marks.program = self.submission.origin_of(main);
        marks.result = tested.grade();
        marks.has_no_way = report.has_no_way;
        marks.counts =
            Some(Counts { passed: report.passed, cases: report.cases, boards: report.boards });
        marks.calls = report.calls.clone();
        let case =
            report.failed_case.as_ref().map_or(String::new(), |case| format!(", with {case}"));
        marks.notes.push(format!("{}{case}: {}", shown(main), report.message));
        marks.notes.extend(listed("other programs", rivals[1..].iter().map(Rival::named)));
    }

    fn add_the_page(&self, marks: &mut Marks) {
        let Some(JudgedPage { page, judged }) = self.pages.first() else {
            if let Some(words) = self.pdf_in_place_of_the_page() {
                marks.handed_in = HandedIn::NotJudged;
                marks.notes.push(words);
            }
            return;
        };
        let rivals: Vec<_> = self.pages.iter().map(JudgedPage::as_a_rival).collect();
        marks.choice_of_page = Choice::among(&rivals, self.has_untried_pages);
        if marks.choice_of_page.is_undecided() {
            marks.handed_in = HandedIn::NotJudged;
            marks.notes.extend(listed("its pages", rivals.iter().map(Rival::named)));
            return;
        }

        marks.handed_in = judged.result;
        if marks.counts.is_some() {
            marks.makes_the_page = self.programs[0].report.makes_the_page;
        }
        if judged.result != HandedIn::Valid {
            marks.notes.push(judged.as_a_sentence(page));
        }
        marks.notes.extend(listed("other pages", rivals[1..].iter().map(Rival::named)));
    }

    /// What there is, if that is no program. An archive that was not opened has its own words.
    pub fn in_place_of_a_program(&self) -> Option<String> {
        let Submission { files, unopened, .. } = self.submission;
        if files.is_empty() && !self.may_hide_work() {
            return Some("nothing was handed in".to_owned());
        }
        let links =
            unopened.links.iter().map(|name| format!("{name} (a link, which is not followed)"));
        listed("we found no C, C++, Java or Python, but only", links.chain(files.iter().map(shown)))
    }

    pub fn pdf_in_place_of_the_page(&self) -> Option<String> {
        let is_the_page = |file: &&PathBuf| {
            file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("chess.pdf"))
        };
        let pdf = self.submission.files.iter().find(is_the_page)?;
        Some(format!("{} is there in place of chess.ps, and we cannot judge a PDF", shown(pdf)))
    }
}
