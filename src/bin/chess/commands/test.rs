//! `chess test`: runs a program on many boards, and reports the smallest that it gets wrong.

use anyhow::Result;

use crate::io::destination::print;
use crate::io::json::json;
use crate::io::process::{Owner, Supervisor};
use crate::options::test::TestArgs;
use crate::status::Status;
use crate::tester::{Policy, Report, Subject, test};

pub fn run(args: &TestArgs) -> Result<Status> {
    let subject = Subject::new(&args.command)?;
    let policy = Policy::new(args, &subject)?;
    let supervisor = Supervisor::new(Owner::TheUser)?;
    let say = |line: &str| if args.json { Ok(()) } else { print(line.as_bytes()) };
    let report = test(&subject, &policy, &supervisor, say);
    supervisor.signals.obey()?;

    let report = report?;
    let status = report.status();
    let text = if args.json { json(&report)? } else { report.text };
    print(text.as_bytes())?;
    Ok(status)
}

/// Prints the JSON object for a test that could not be run.
pub fn print_trouble(error: &anyhow::Error) {
    // The parser's errors go on with the usage, after an empty line.
    let message = format!("{error:#}");
    let message = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    // The error goes to standard error too, so nothing is lost if this fails.
    let _ = json(&Report::of_trouble(message)).and_then(|line| print(line.as_bytes()));
}
