//! `chess test`: runs a `program` on many `cases`, each in its own `folder`, and `report`s the
//! first that fails.
//!
//! Read `runner.rs` first. It runs and judges one case.

mod cases;
mod folder;
mod program;
mod report;
mod runner;

use anyhow::{Result, bail};
use tromino::{PREAMBLE, Size};

use crate::io::destination::print;
use crate::io::json::json;
use crate::io::progress::Progress;
use crate::io::signals::Signals;
use crate::options::preamble;
use crate::options::test::TestArgs;
use crate::status::Status;
use program::Program;
use report::Summary;
use runner::Runner;

pub fn run(args: &TestArgs) -> Result<Status> {
    let program = Program::new(args)?;
    let preamble = match &args.preamble {
        Some(path) => preamble::read(path, Size::square(2))?,
        None => PREAMBLE.into(),
    };
    let signals = Signals::catch()?;
    let summary =
        try_all(&Runner { args, program: &program, preamble: &preamble, signals: &signals });
    signals.obey()?;

    let summary = summary?;
    if args.json {
        print(json(&summary.record())?.as_bytes())?;
    }
    if let Some(failure) = summary.failure.as_ref().filter(|failure| failure.never_started()) {
        bail!("{}", failure.cause);
    } else if !args.json {
        print(summary.text(&program)?.as_bytes())?;
    }
    Ok(summary.status())
}

fn try_all(runner: &Runner<'_>) -> Result<Summary> {
    let cases = cases::up_to(runner.args.order, runner.program.is_given_a_hole);
    let progress = Progress::of_shares();
    let mut summary =
        Summary { highest_order: runner.args.order, passed: 0, warning: None, failure: None };
    for &case in &cases {
        match runner.run(case)? {
            Ok(verdict) => {
                summary.warning = summary.warning.or(verdict.warnings.into_iter().next())
            }
            Err(failure) => return Ok(Summary { failure: Some(*failure), ..summary }),
        }
        summary.passed += 1;
        progress.set_share(summary.passed as f64 / cases.len() as f64);
    }
    Ok(summary)
}
