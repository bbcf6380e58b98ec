//! What a student reads: four short lines, and then what bears them out. It names no other student,
//! and what we could not do is said as ours.

use std::path::PathBuf;

use super::marks::Marks;
use super::rivals::listed;
use super::work::{JudgedPage, Tested, Work};
use crate::io::console::shown;
use crate::tester::handed_in::whether_it_is_made;
use crate::tester::{Calls, Outcome, Report};

/// This is all that a student reads of a trouble of ours, since its words may show the marker's paths.
pub const OUR_TROUBLE: &str = "We could not mark this work, through a trouble of our own.";
/// The page has this name if the test's words use its own for the file that the program wrote.
const THE_PAGE: &str = "the page that you handed in";

pub fn text(work: &Work<'_>, marks: &Marks) -> String {
    let tested = if marks.choice_of_program.is_undecided() { None } else { work.programs.first() };
    let page = if marks.choice_of_page.is_undecided() { None } else { work.pages.first() };
    let of_the_test = tested.and_then(|tested| details(&tested.report));
    let name_of_the_page = match page.map(|judged| shown(&judged.page.file)) {
        Some(name) if !of_the_test.as_ref().is_some_and(|text| text.contains(&name)) => name,
        _ => THE_PAGE.to_owned(),
    };

    let tiling = tested.map_or_else(|| without_a_program(work), tiling);
    let calls =
        marks.calls.as_ref().map_or("we did not count them".to_owned(), Calls::as_a_sentence);
    let of_the_page = match page {
        Some(JudgedPage { judged, .. }) => format!("{name_of_the_page} {}", judged.words),
        None => without_a_page(work),
    };
    let made = match (tested, page) {
        (Some(tested), Some(_)) => whether_it_is_made(&tested.main, marks.makes_the_page),
        _ => "we did not compare a program with a page".to_owned(),
    };
    let mut parts = vec![format!(
        "Tiling:   {tiling}\nCalls:    {calls}\nPage:     {of_the_page}\nMade by:  {made}\n"
    )];

    parts.extend(work.submission.unopened.work.iter().map(|line| format!("{line}\n")));
    if let Some(tested) = tested {
        let others = work.programs[1..].iter().map(|other| &other.main);
        parts.extend(passed_over(&shown(&tested.main), others));
    }
    if page.is_some() {
        let others = work.pages[1..].iter().map(|other| &other.page.file);
        parts.extend(passed_over(&name_of_the_page, others));
    }
    parts.extend(of_the_test);
    // A page often has the very fault of the program that made it.
    if let Some(cause) = page.and_then(|page| page.judged.cause.as_ref())
        && !tested.is_some_and(|tested| tested.report.message.contains(cause))
    {
        parts.push(format!("In {name_of_the_page}, {cause}\n"));
    }
    parts.join("\n")
}

fn tiling(Tested { main, report, .. }: &Tested) -> String {
    let Report { passed, cases, .. } = report;
    let main = shown(main);
    let fault = match report.outcome {
        None => return format!("{main} is right: {}", report.success),
        Some(Outcome::NotCompiled) => return format!("{main} does not compile with our compiler"),
        Some(Outcome::NotJudged | Outcome::TooFewBoards) => {
            return format!("we could not judge {main} by a test alone");
        }
        Some(Outcome::Wrong) => "is wrong",
        Some(Outcome::OutOfBounds) => "has a bad access to memory",
        Some(Outcome::NoViewer) => "writes a page that does not open",
        Some(Outcome::Crashed) => "crashes",
        Some(Outcome::Timeout) => "takes too long",
        Some(Outcome::TooMuchOutput) => "writes too much",
        Some(Outcome::TooMuchMemory) => "needs too much memory",
    };
    format!("{main} {fault}; {passed} of {cases} cases have a right tiling")
}

fn without_a_program(work: &Work<'_>) -> String {
    let names = work.programs.iter().map(|tested| shown(&tested.main));
    listed("we could not tell which program is meant", names)
        .or_else(|| work.in_place_of_a_program())
        .unwrap_or("we could not open what you handed in".to_owned())
}

fn without_a_page(work: &Work<'_>) -> String {
    let names = work.pages.iter().map(|judged| shown(&judged.page.file));
    let none =
        if work.may_hide_work() { "we found none in what we could open" } else { "we found none" };
    listed("we could not tell which page is meant", names)
        .or_else(|| work.pdf_in_place_of_the_page())
        .unwrap_or(none.to_owned())
}

fn passed_over<'a>(counted: &str, others: impl Iterator<Item = &'a PathBuf>) -> Option<String> {
    listed(&format!("We marked {counted}, and passed over"), others.map(shown))
        .map(|line| line + "\n")
}

fn details(report: &Report) -> Option<String> {
    let Report { message, details, warnings, .. } = report;
    if report.is_our_trouble {
        return Some(format!("{OUR_TROUBLE}\n"));
    }
    if report.outcome.is_none() {
        let notes: String = warnings.iter().map(|warning| format!("Note: {warning}\n")).collect();
        return (!notes.is_empty()).then_some(notes);
    }
    let start = match &report.failed_case {
        Some(case) => format!("In our test with {case}"),
        None => "In our test".to_owned(),
    };
    Some(format!("{start}, {message}\n{details}"))
}
