//! The `chess` command: arguments in, an exit status out.
//!
//! It has five layers, and each uses only those before it: `io`, `sources`, `options`, `tester` and
//! `commands`.

mod commands;
mod io;
mod options;
mod sources;
mod status;
mod tester;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use tromino::{Impossible, PREAMBLE, Size};

use commands::{at, check, count, cover, manual, mark, test};
use io::destination::print;
use io::{console, system};
use options::args::{Cli, Command};
use options::parse;
use status::Status;

fn main() -> ExitCode {
    let status = parse::command_line().and_then(run).unwrap_or_else(report);
    ExitCode::from(status as u8)
}

fn report(error: anyhow::Error) -> Status {
    let from_the_parser = error.downcast_ref::<clap::Error>();
    let is_help = from_the_parser.is_some_and(|error| !error.use_stderr());
    if !is_help && options::test::asks_for_json() {
        test::print_trouble(&error);
    }
    if let Some(error) = from_the_parser {
        error.exit();
    }
    // A board that cannot be covered is an answer, not a mistake.
    if error.is::<Impossible>() {
        console::note(format_args!("{error:#}"));
        return Status::No;
    }
    console::note(format_args!("error: {error:#}"));
    Status::Trouble
}

fn run(cli: Cli) -> Result<Status> {
    match cli.command {
        None => cover::run(&cli.cover)?,
        Some(Command::Check(mut args)) => {
            args.files = args.files.iter().flat_map(|name| system::expand(name)).collect();
            return check::run(&args);
        }
        Some(Command::Test(args)) => return test::run(&args),
        Some(Command::Mark(args)) => mark::run(&args)?,
        Some(Command::At(args)) => at::run(&args)?,
        Some(Command::Count(args)) => count::run(&args)?,
        Some(Command::Preamble(args)) => {
            print(args.size().map_or(PREAMBLE.into(), Size::preamble).as_bytes())?
        }
        Some(Command::Completions { shell }) => {
            // The script's generator panics on a closed pipe, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "chess", &mut script);
            print(&script)?;
        }
        Some(Command::Man) => print(&manual::page(Cli::command())?)?,
    }
    Ok(Status::Success)
}
