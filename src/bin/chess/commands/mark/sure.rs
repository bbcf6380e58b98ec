//! Decides whether a row needs a look. It does until each line of the manual's table is shown to hold,
//! so a case that nobody has thought of goes to the marker.

use super::marks::{Grade, Marks};
use super::rivals::Choice;
use crate::tester::Outcome;
use crate::tester::handed_in::HandedIn;

/// A line of the table holds, or has a few words for why not.
type Line = Result<(), String>;

/// The facts that could be had for nobody in the class. The summary names them, and no row does.
#[derive(Clone, Copy, Default)]
pub struct KnownOfNobody {
    pub calls: bool,
    pub page_by_program: bool,
}

impl KnownOfNobody {
    /// This takes the marks of `all` students, and says nothing until each has been marked.
    pub fn among(all: &[Marks]) -> Self {
        if all.iter().any(|marks| marks.result == Grade::NotMarked) {
            return Self::default();
        }
        let works = |marks: &Marks| has_right_tilings(marks.result);
        let has_both = |marks: &Marks| works(marks) && marks.handed_in == HandedIn::Valid;
        Self {
            calls: all.iter().any(works) && all.iter().all(|marks| marks.calls.is_none()),
            page_by_program: all.iter().any(has_both)
                && all.iter().all(|marks| marks.makes_the_page.is_none()),
        }
    }
}

/// The words for each line that does not hold. `has_twins` says that something is under `same as`.
pub fn reasons_to_look(marks: &Marks, has_twins: bool, unknown: KnownOfNobody) -> Vec<String> {
    let lines = [
        whose_work(marks),
        which_program_and_page(marks),
        the_result(marks),
        the_calls(marks, unknown),
        the_page(marks, unknown),
        its_own_work(has_twins),
    ];
    lines.into_iter().filter_map(Result::err).collect()
}

fn whose_work(marks: &Marks) -> Line {
    marks.doubt.clone().map_or(Ok(()), Err)
}

fn which_program_and_page(marks: &Marks) -> Line {
    match (&marks.unopened, &marks.choice_of_program, &marks.choice_of_page) {
        (None, Choice::Clear, Choice::Clear) => Ok(()),
        (unopened, program, page) => {
            let reasons = [unopened.clone(), program.doubt("programs"), page.doubt("pages")];
            Err(Vec::from_iter(reasons.into_iter().flatten()).join("; "))
        }
    }
}

fn the_result(marks: &Marks) -> Line {
    let reason = match marks.result {
        Grade::Valid => return Ok(()),
        // The marker's compiler may be the cause.
        Grade::Failed(Outcome::NotCompiled) => "it does not compile here",
        Grade::Failed(outcome) if !outcome.is_uncertain() => return Ok(()),
        Grade::Failed(Outcome::TooFewBoards) => "it gives too few boards",
        Grade::Failed(_) if marks.has_no_way => "its way was not found",
        Grade::Failed(_) => "no program was judged",
        Grade::NoProgram => "there is no program",
        Grade::NotMarked => "the marking was stopped",
    };
    Err(reason.to_owned())
}

fn the_calls(marks: &Marks, unknown: KnownOfNobody) -> Line {
    match &marks.calls {
        _ if !has_right_tilings(marks.result) => Ok(()),
        Some(calls) if calls.settle_the_rule() => Ok(()),
        None if unknown.calls => Ok(()),
        Some(_) => Err("read its recursion".to_owned()),
        None => Err("its calls were not counted".to_owned()),
    }
}

fn the_page(marks: &Marks, unknown: KnownOfNobody) -> Line {
    let reason = match (marks.handed_in, marks.makes_the_page) {
        (HandedIn::None | HandedIn::NotMarked, _) => return Ok(()),
        (HandedIn::Wrong | HandedIn::OtherSize | HandedIn::NoViewer, _) => return Ok(()),
        (HandedIn::Valid, Some(true)) => return Ok(()),
        (HandedIn::Valid, None) if unknown.page_by_program => return Ok(()),
        (HandedIn::Valid, Some(false)) => "the program does not make the page",
        (HandedIn::Valid, None) => "the page may not be the program's",
        (HandedIn::NotJudged, _) => "no page was judged",
    };
    Err(reason.to_owned())
}

fn its_own_work(has_twins: bool) -> Line {
    if has_twins { Err("another student has the same source".to_owned()) } else { Ok(()) }
}

const fn has_right_tilings(result: Grade) -> bool {
    matches!(result, Grade::Valid | Grade::Failed(Outcome::TooFewBoards))
}
