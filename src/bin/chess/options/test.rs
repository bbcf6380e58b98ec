//! The options of `chess test`. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use tromino::Numbering;

use super::names;
use crate::io::system::without_dots;

/// This is the default of `-k`.
pub const USUAL_ORDER: u32 = 6;
/// This is the default of `--timeout`.
pub const USUAL_TIMEOUT: &str = "10";
/// The highest `-k`. A grid of this order still fits the limit on output.
const HIGHEST_ORDER: u32 = 11;

/// This starts `chess test --help`.
// The parser takes `{n}` for a line break, so an escape that shows nothing stands within it.
pub const INTRODUCTION: &str = "\
Run a program on many boards, and show the smallest that it gets wrong

Examples:
  chess test chess.c                           build it, and find out how it takes its input
  chess test hw3                               the same for a folder of C, C++, Java or Python
  chess test --adapt -- ./mine                 the same for a program that is built
  chess test -- ./mine                         it reads k, then x and y
  chess test -- ./mine \"{k}\" \"{x}\" \"{y}\"       it takes them as arguments
  chess test --hole-as rc0 -- python3 mine.py  it reads a row and a column

The cases are every hole for k = 1 to 3, then eight holes for each higher k.
In the arguments, --input and --file, {k} stands for the order, {\x1b[0mn} for the side,
and {x} and {y} for the hole's two numbers. Each case runs in a new folder that
holds preamble.ps. If the program writes chess.ps there, that is judged, and
otherwise its standard output. A case may write 64 MiB, and use 2 GiB of memory.
For a source, it also counts the recursive calls, and judges a chess.ps beside it.

This is no sandbox: the program can do all that you can. Run other people's
programs in an account or a container that has nothing to lose.";

/// This ends `chess test --help`.
pub const EXIT_STATUS: &str = "\
Exit status: 0 if every case passes; 1 if one fails, or the source does not
compile; 2 for bad arguments, or if the program cannot be started, cannot be
judged, or gives too few boards.";

#[derive(Args)]
pub struct TestArgs {
    /// A source file or a folder; or after --, a program and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,

    /// Find out how the program takes its input and where it writes; a source needs no --adapt
    #[arg(long)]
    pub adapt: bool,

    #[command(flatten)]
    pub cases: CaseArgs,

    #[command(flatten)]
    pub way: WayArgs,

    /// Fail a case for a warning too
    #[arg(long)]
    pub strict: bool,

    /// Run every case, and still show the smallest that fails
    #[arg(long)]
    pub keep_going: bool,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// The options that state a program's way, which `chess mark --only` has too.
#[derive(Args)]
pub struct WayArgs {
    /// Standard input, with \n between lines [default: {k}\n{x} {y}, if the arguments have no
    /// placeholder]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub input: Option<String>,

    /// How {x} and {y} count [default: xy0]
    #[arg(long, value_name = "AS", ignore_case = true, value_parser = names::numbering())]
    pub hole_as: Option<Numbering>,

    /// Judge this file, if the program writes it [default: chess.ps]
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    pub file: Option<String>,
}

/// The options that `chess mark` has too.
#[derive(Args)]
pub struct CaseArgs {
    /// Go up to boards of 2^K × 2^K squares, for K from 1 to 11
    #[arg(short = 'k', long, value_name = "K", default_value_t = USUAL_ORDER, value_parser = order)]
    #[arg(allow_negative_numbers = true)]
    pub order: u32,

    /// Give the program FILE as its preamble.ps [default: the one beside its source, or ours]
    #[arg(long, value_name = "FILE")]
    pub preamble: Option<PathBuf>,

    /// End a case after this long
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub timeout: Duration,
}

fn order(text: &str) -> Result<u32> {
    let order = text.parse().ok().filter(|order| (1..=HIGHEST_ORDER).contains(order));
    order.with_context(|| format!("give a whole number from 1 to {HIGHEST_ORDER}"))
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .context("give a number of seconds above 0, such as 10 or 0.5")
}

/// The value of `--file`. A name outside the case's folder could name an old file.
fn file_name(text: &str) -> Result<String> {
    let name = without_dots(Path::new(text));
    let stays_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
    ensure!(
        name.file_name().is_some() && stays_inside,
        "give a name within the folder that the program runs in, such as out.ps"
    );
    Ok(name.to_string_lossy().into_owned())
}

/// Whether the command line is one of `chess test --json`, even if it has mistakes.
pub fn asks_for_json() -> bool {
    let mut words = std::env::args_os().skip(1).take_while(|word| word != "--");
    words.next().is_some_and(|word| word == "test") && words.any(|word| word == "--json")
}
