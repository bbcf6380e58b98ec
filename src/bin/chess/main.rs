//! The `chess` command: arguments in, an exit status out.

mod args;
mod at;
mod check;
mod console;
mod cover;
mod destination;
mod drawing;
mod format;
mod hole;
mod manual;
mod progress;
mod replace;
mod report;
mod values;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use args::{Cli, Command};

/// How a run ended. The number is the exit status.
enum Status {
    Success = 0,
    Faults = 1,
    Trouble = 2,
}

fn main() -> ExitCode {
    let status = run(Cli::parse()).unwrap_or_else(|error| {
        console::note(format_args!("error: {error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

fn run(cli: Cli) -> Result<Status> {
    match cli.command {
        None => cover::run(&cli.cover)?,
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::At(args)) => at::run(&args)?,
        Some(Command::Preamble) => console::print(tromino::PREAMBLE.as_bytes())?,
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "chess", &mut script);
            console::print(&script)?;
        }
        Some(Command::Man) => console::print(&manual::page(Cli::command())?)?,
    }
    Ok(Status::Success)
}
