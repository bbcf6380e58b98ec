//! What a student reads: four short lines, and then what bears them out. It names no other student.

use super::findings::{JudgedPage, Tested, Work};
use super::marks::Marks;
use super::paths::without_paths;
use crate::io::console::shown;
use crate::tester::handed_in::whether_it_is_made;
use crate::tester::{Calls, Outcome, Report};

pub fn text(findings: &Work<'_>, marks: &Marks) -> String {
    // There are no counts if no name says which program is meant.
    let tested = marks.counts.and(findings.programs.first());
    let page = findings.pages.first().filter(|page| page.judged.result == marks.handed_in);

    let tiling = match tested {
        Some(tested) => tiling(tested),
        None if findings.programs.is_empty() => findings.why_there_is_no_program(),
        None => "not judged, since no name says which program is meant; call it chess.c".to_owned(),
    };
    let calls = marks.calls.as_ref().map_or("not counted".to_owned(), Calls::as_a_sentence);
    let of_the_page = match page {
        Some(JudgedPage { page, judged }) => format!("{} {}", shown(&page.file), judged.words),
        None if findings.pages.is_empty() => {
            findings.pdf_in_place_of_the_page().unwrap_or("none was found".to_owned())
        }
        None => "not judged, since no name says which page is meant; call it chess.ps".to_owned(),
    };
    let made = match (tested, page) {
        (Some(tested), Some(_)) => whether_it_is_made(&tested.main, marks.makes_the_page),
        _ => "not compared".to_owned(),
    };
    let mut parts = vec![format!(
        "Tiling:   {tiling}\nCalls:    {calls}\nPage:     {of_the_page}\nMade by:  {made}\n"
    )];

    parts.extend(findings.submission.unopened.work.iter().map(|line| format!("{line}\n")));
    parts.extend(tested.and_then(|tested| details(&tested.report)));
    // A page often has the very fault of the program that made it.
    if let Some(JudgedPage { page, judged }) = page
        && let Some(cause) = &judged.cause
        && !tested.is_some_and(|tested| tested.report.message.contains(cause))
    {
        parts.push(format!("In {}, {cause}\n", shown(&page.file)));
    }
    without_paths(&parts.join("\n"))
}

fn tiling(Tested { main, report, .. }: &Tested) -> String {
    let Report { passed, cases, .. } = report;
    let main = shown(main);
    let fault = match report.outcome {
        None => return format!("{main} is right: {}", report.success),
        Some(Outcome::NotCompiled) => return format!("{main} does not compile"),
        Some(Outcome::NotJudged | Outcome::TooFewBoards) => {
            return format!("{main} could not be judged by a test alone");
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

fn details(report: &Report) -> Option<String> {
    let Report { message, details, .. } = report;
    if report.outcome.is_none() {
        let notes: String =
            report.warnings.iter().map(|warning| format!("Note: {warning}\n")).collect();
        return (!notes.is_empty()).then_some(notes);
    }
    let start =
        report.failed_case.as_ref().map_or("In the test".to_owned(), |case| format!("With {case}"));
    Some(format!("{start}, {message}\n{details}"))
}
