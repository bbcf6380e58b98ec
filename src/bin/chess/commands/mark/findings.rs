//! What was found of one student's work, and the row that follows from it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tromino::class::{EARLIER, Student, System};

use super::marks::{Counts, Grade, Marks};
use super::paths::without_paths;
use super::rivals::{Contest, Rival, listed};
use super::submission::Submission;
use crate::io::console::shown;
use crate::sources::Language;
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
        let unopened = &self.submission.unopened.work;
        let mut marks = Marks {
            // What was not unpacked may hold the program or the page.
            result: if self.may_hide_work() {
                Grade::Failed(Outcome::NotJudged)
            } else {
                Grade::NoProgram
            },
            handed_in: if self.may_hide_work() { HandedIn::NotJudged } else { HandedIn::None },
            looks: self.student.doubt.iter().chain(unopened.first()).cloned().collect(),
            ..Marks::not_marked()
        };
        self.add_the_program(&mut marks);
        self.add_the_page(&mut marks);
        for text in marks.looks.iter_mut().chain(&mut marks.notes) {
            *text = without_paths(text);
        }
        marks
    }

    fn may_hide_work(&self) -> bool {
        let Submission { unopened, files, .. } = self.submission;
        !unopened.work.is_empty() || (files.is_empty() && !unopened.links.is_empty())
    }

    fn add_the_program(&self, marks: &mut Marks) {
        let Some(tested) = self.programs.first() else {
            if self.submission.unopened.work.is_empty() {
                marks.looks.push(self.why_there_is_no_program());
            }
            return;
        };
        let rivals: Vec<_> = self.programs.iter().map(Tested::as_a_rival).collect();
        let contest = Contest::of("programs", &rivals, self.has_untried_programs);
        if contest.is_undecided {
            marks.result = Grade::Failed(Outcome::NotJudged);
            marks.looks.extend(contest.look);
            return;
        }
        marks.looks.extend(self.of_a_tie(&contest, "programs"));
        marks.looks.extend(contest.look.or(of_an_earlier_upload(&tested.main)));

        let Tested { main, report, fingerprints } = tested;
        marks.calls = report.calls.clone();
        marks.fingerprints = fingerprints.clone();
        marks.result = tested.grade();
        marks.counts =
            Some(Counts { passed: report.passed, cases: report.cases, boards: report.boards });
        let case =
            report.failed_case.as_ref().map_or(String::new(), |case| format!(", with {case}"));
        let words = format!("{}{case}: {}", shown(main), report.message);
        // The marker's compiler may be why a program does not compile.
        match report.outcome {
            Some(outcome) if outcome.is_uncertain() || outcome == Outcome::NotCompiled => {
                marks.looks.push(words)
            }
            _ => marks.notes.push(words),
        }
        match &report.calls {
            Some(calls) if calls.lie_on_both_sides() => {
                marks.looks.push("read which of its recursive functions tiles".to_owned());
            }
            // The calls of Java are never counted, and that is no news.
            None if report.outcome.is_none() && Language::of(main) != Some(Language::Java) => {
                marks.looks.push("its recursive calls could not be counted".to_owned());
            }
            _ => {}
        }
        marks.notes.extend(contest.note);
    }

    fn add_the_page(&self, marks: &mut Marks) {
        let Some(JudgedPage { page, judged }) = self.pages.first() else {
            marks.looks.extend(self.pdf_in_place_of_the_page());
            return;
        };
        let rivals: Vec<_> = self.pages.iter().map(JudgedPage::as_a_rival).collect();
        let contest = Contest::of("pages", &rivals, self.has_untried_pages);
        marks.looks.extend(self.of_a_tie(&contest, "pages"));
        marks.looks.extend(contest.look.or(of_an_earlier_upload(&page.file)));
        if contest.is_undecided {
            marks.handed_in = HandedIn::NotJudged;
            return;
        }
        marks.handed_in = judged.result;
        if let Some(tested) = self.programs.first()
            && marks.counts.is_some()
        {
            marks.makes_the_page = tested.report.makes_the_page;
            if marks.makes_the_page == Some(false) {
                marks.looks.push(format!(
                    "{} does not make {}",
                    shown(&tested.main),
                    shown(&page.file)
                ));
            }
        }
        let words = judged.as_a_sentence(page);
        match judged.result {
            HandedIn::NotJudged => marks.looks.push(words),
            HandedIn::Valid => {}
            _ => marks.notes.push(words),
        }
        marks.notes.extend(contest.note);
    }

    /// Only a system says for sure that a folder is one student's.
    fn of_a_tie(&self, contest: &Contest, kind: &str) -> Option<String> {
        let may_be_several =
            contest.is_a_tie && !contest.is_undecided && self.student.system == System::ByHand;
        may_be_several.then(|| format!("its {kind} may be those of several students"))
    }

    pub fn why_there_is_no_program(&self) -> String {
        let Submission { files, unopened, .. } = self.submission;
        let links =
            unopened.links.iter().map(|name| format!("{name} (a link, which is not followed)"));
        let no_program = "there is no program in C, C++, Java or Python, but only";
        listed(no_program, links.chain(files.iter().map(shown)))
            .unwrap_or("nothing was handed in".to_owned())
    }

    pub fn pdf_in_place_of_the_page(&self) -> Option<String> {
        let is_the_page = |file: &&PathBuf| {
            file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("chess.pdf"))
        };
        let pdf = self.submission.files.iter().find(is_the_page)?;
        Some(format!("{} is there in place of chess.ps, and a PDF cannot be judged", shown(pdf)))
    }
}

fn of_an_earlier_upload(file: &Path) -> Option<String> {
    file.starts_with(EARLIER).then(|| format!("{} is not from the last upload", shown(file)))
}
