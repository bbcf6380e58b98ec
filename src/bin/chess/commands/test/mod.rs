//! `chess test`: runs a program on many boards, and reports the smallest that it gets wrong.
//!
//! Read this file first. The options become one `policy`, and then there are four steps:
//!
//! | step | takes | gives |
//! |---|---|---|
//! | `build` | a source or a command | a `program`, or the compiler's message |
//! | `search` | the program | the `way` in which it takes its input, but no verdict |
//! | `series` | the program and its way | a `run` for each `case`, and the smallest failure |
//! | `report` | all that | text and JSON |
//!
//! Each run gets a `preamble`, and the program's `copy` of it is compared with that.

pub mod build;
pub mod copy;
pub mod policy;
pub mod preamble;
pub mod report;

mod case;
mod program;
mod run;
mod search;
mod series;
mod way;

use anyhow::{Context, Result};

use crate::io::destination::print;
use crate::io::json::json;
use crate::io::process::{Supervisor, Workspace};
use crate::options::test::TestArgs;
use crate::status::Status;
use build::{Built, Subject};
use policy::Policy;
use report::Report;
use run::Runner;

pub fn run(args: &TestArgs) -> Result<Status> {
    let subject = Subject::new(&args.command)?;
    let policy = Policy::new(args, &subject)?;
    let supervisor = Supervisor::new(false)?;
    let say = |line: &str| if args.json { Ok(()) } else { print(line.as_bytes()) };
    let report = test(&subject, &policy, &supervisor, say);
    supervisor.signals.obey()?;

    let report = report?;
    let status = report.status();
    let text = if args.json { json(&report)? } else { report.text };
    print(text.as_bytes())?;
    Ok(status)
}

/// The four steps. `say` gets what is known before the cases run. An error is our own trouble.
pub fn test(
    subject: &Subject,
    policy: &Policy,
    supervisor: &Supervisor,
    mut say: impl FnMut(&str) -> Result<()>,
) -> Result<Report> {
    let workspace = Workspace::new(supervisor).context("cannot make a temporary folder")?;
    say(&report::choice_of_program(subject))?;
    let program = match build::build(subject, policy, &workspace)? {
        Built::Program(program) => program,
        Built::Errors(errors) => return Ok(Report::not_compiled(&errors)),
    };

    let runner = Runner { workspace: &workspace, program: &program, policy };
    let found = search::find_the_way(runner)?;
    say(&report::way_that_was_found(runner, &found))?;

    let summary = series::run(runner, &found)?;
    Ok(Report::new(runner, &found, summary))
}

/// Prints the JSON object for a test that could not be run.
pub fn print_trouble(error: &anyhow::Error) {
    // The parser's errors go on with the usage, after an empty line.
    let message = format!("{error:#}");
    let message = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    // The error goes to standard error too, so nothing is lost if this fails.
    let _ = json(&Report::of_trouble(message)).and_then(|line| print(line.as_bytes()));
}
