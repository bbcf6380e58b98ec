//! `chess test`: runs a program on many boards, and reports the smallest that it gets wrong.
//!
//! Read `series.rs` first. It goes through the `cases`, which the `program` is told in one `way`;
//! `adapt` can find that out. The `runner` gives each case a `folder` and a `process`, and judges
//! its `output`. `failure` decides on the case and says why, and `report` prints the result.

mod adapt;
mod cases;
mod failure;
mod folder;
mod output;
mod process;
mod program;
mod report;
mod runner;
mod series;
mod shell;
mod side_by_side;
mod way;

use anyhow::Result;

use crate::io::destination::print;
use crate::io::json::json;
use crate::io::signals::{CtrlZ, Signals};
use crate::options::test::TestArgs;
use crate::status::Status;
use adapt::Adapted;
use program::Program;
use report::{Report, TestRecord};
use runner::Runner;
use way::Way;

pub fn run(args: &TestArgs) -> Result<Status> {
    let program = Program::new(args);
    let way = Way::as_given(args)?;
    let runner = Runner { args, program, signals: Signals::catch()?, ctrl_z: CtrlZ::catch()? };
    let report = test(&runner, way);
    runner.signals.obey()?;

    let report = report?;
    let status = report.status();
    if args.json {
        print(json(&report.into_record())?.as_bytes())?;
    } else {
        print(report.text.as_bytes())?;
    }
    Ok(status)
}

fn test(runner: &Runner<'_>, given: Way) -> Result<Report> {
    if !runner.args.adapt {
        let summary = series::run(runner, &given, None)?;
        return Ok(Report::new(runner, &given, summary));
    }
    match adapt::find_a_way(runner, given)? {
        Adapted::Found { way, wrong_trial } => {
            if !runner.args.json {
                print(report::way_that_was_found(runner, &way).as_bytes())?;
            }
            let summary = series::run(runner, &way, wrong_trial)?;
            Ok(Report::new(runner, &way, summary))
        }
        Adapted::NotFound { why, way, run } => Ok(Report::without_a_way(runner, why, &way, &run)),
    }
}

/// Prints the JSON object for a test that could not be run.
pub fn print_trouble(error: &anyhow::Error) {
    // The parser's errors go on with the usage, after an empty line.
    let message = format!("{error:#}");
    let message = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    // The error goes to standard error too, so nothing is lost if this fails.
    let _ = json(&TestRecord::of_trouble(message)).and_then(|line| print(line.as_bytes()));
}
