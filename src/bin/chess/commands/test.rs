//! `chess test`: runs a program on many boards, and reports the smallest that it gets wrong.

use std::path::PathBuf;

use anyhow::Result;

use crate::io::destination::print;
use crate::io::json::json;
use crate::io::process::{Owner, Supervisor};
use crate::options::test::TestArgs;
use crate::sources::{Source, files_in};
use crate::status::Status;
use crate::tester::handed_in::{DuePreamble, Page, whether_it_is_made};
use crate::tester::{Policy, Report, Subject, USUAL_FILE, test};

pub fn run(args: &TestArgs) -> Result<Status> {
    let subject = Subject::new(&args.command)?;
    let policy = Policy::new(args, &subject)?;
    let supervisor = Supervisor::new(Owner::TheUser)?;
    let say = |line: &str| if args.json { Ok(()) } else { print(line.as_bytes()) };
    let page = subject.source().and_then(page_beside);
    let report = test(&subject, &policy, page.as_ref(), &supervisor, say);
    supervisor.signals.obey()?;

    let mut report = report?;
    if let (Some(source), Some(page)) = (subject.source(), &page) {
        let given = if args.cases.preamble.is_some() { Some(&policy.preamble) } else { None };
        let judged = page.judge(&DuePreamble::given_or_ours(given));
        let made = whether_it_is_made(&source.main, report.makes_the_page);
        report.text += &format!("\n{}\n{made}\n", judged.as_a_sentence(page));
    }
    let status = report.status();
    let text = if args.json { json(&report)? } else { report.text };
    print(text.as_bytes())?;
    Ok(status)
}

/// The page that would be handed in with `source`.
fn page_beside(source: &Source) -> Option<Page> {
    let files = source
        .folders()
        .flat_map(|folder| files_in(folder, 1).into_iter().map(|name| folder.join(name)));
    let is_the_page =
        |file: &PathBuf| file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(USUAL_FILE));
    files.filter(is_the_page).find_map(|file| Page::read(&source.base, &file))
}

/// Prints the JSON object for a test that could not be run.
pub fn print_trouble(error: &anyhow::Error) {
    // The parser's errors go on with the usage, after an empty line.
    let message = format!("{error:#}");
    let message = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    // The error goes to standard error too, so nothing is lost if this fails.
    let _ = json(&Report::of_trouble(message)).and_then(|line| print(line.as_bytes()));
}
