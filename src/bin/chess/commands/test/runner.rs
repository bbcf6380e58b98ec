//! Runs one case, and keeps what came of it.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use tromino::check::Verdict;

use super::cases::Case;
use super::folder::Folder;
use super::output::Output;
use super::process::{Ending, Limits, Process};
use super::program::Program;
use super::way::{Way, fill};
use crate::io::console::shown;
use crate::io::signals::{CtrlZ, Signals};
use crate::options::test::TestArgs;

const MOST_MEBIBYTES: u64 = 64;
/// So much is kept of the end of each stream.
const BYTES_KEPT: usize = 2_048;

pub struct Runner<'a> {
    pub args: &'a TestArgs,
    pub program: Program,
    pub signals: Signals,
    pub ctrl_z: CtrlZ,
}

/// One run of the program.
pub struct Run {
    pub case: Case,
    pub limits: Limits,
    pub ending: Ending,
    pub time: Duration,
    /// The program's answer, unless it reached a limit.
    pub output: Option<Output>,
    pub end_of_stdout: String,
    pub end_of_stderr: String,
}

impl Run {
    pub fn verdict(&self) -> Option<&Verdict> {
        self.output.as_ref()?.verdict()
    }

    pub fn is_valid(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_valid)
    }

    pub fn reached_a_limit(&self) -> bool {
        self.output.is_none()
    }

    /// Whether it stopped because its input had ended. A program in C reads on or waits, but one in
    /// Python or Java stops with an exception.
    pub fn ran_out_of_input(&self) -> bool {
        let names = |word| self.end_of_stderr.contains(word);
        let in_python = names("EOFError");
        let in_java = names("NoSuchElementException") && names("java.util.Scanner");
        matches!(self.ending, Ending::Status(_)) && (in_python || in_java)
    }

    /// Whether its input ended before it had a valid tiling. Its last board may then be only a step.
    pub fn is_unfinished(&self) -> bool {
        self.ran_out_of_input() && !self.is_valid()
    }

    pub fn bytes_of_a_cut_preamble(&self, way: &Way) -> Option<usize> {
        self.output.as_ref()?.bytes_of_a_cut_preamble(&way.preamble.bytes)
    }
}

impl Runner<'_> {
    pub fn run(&self, way: &Way, case: Case) -> Result<Run> {
        self.run_within(Limits { time: self.args.timeout, mebibytes: MOST_MEBIBYTES }, way, case)
    }

    /// An error is our own trouble, and says nothing of the program's tilings.
    pub fn run_within(&self, limits: Limits, way: &Way, case: Case) -> Result<Run> {
        let folder = Folder::new(&way.preamble.bytes, &fill(&way.input, case))
            .context("cannot make a temporary folder for the program to run in")?;
        let start = Instant::now();
        let mut process = Process::start(self.program.command(way, case), &folder, limits)
            .map_err(|error| self.cannot_start(&error))?;
        let ending = process.finish(&self.signals, &self.ctrl_z)?;
        let time = start.elapsed();

        let end_of_stdout = end_of(&process.printed.stdout);
        let end_of_stderr = end_of(&process.printed.stderr);
        let output = match ending {
            Ending::Timeout | Ending::TooMuchOutput => None,
            _ => {
                let any_file = self.args.adapt && self.args.file.is_none();
                Some(Output::find(&folder, process.printed.stdout, way, case, any_file))
            }
        };
        Ok(Run { case, limits, ending, time, output, end_of_stdout, end_of_stderr })
    }

    fn cannot_start(&self, error: &io::Error) -> anyhow::Error {
        let name = shown(&self.program.typed[0]);
        if error.kind() == ErrorKind::NotFound {
            return anyhow!(
                "{name} cannot be started: there is no such program; check its name, or compile it \
                 first"
            );
        }
        anyhow!(
            "{name} cannot be started: {error}; compile it first, or put its interpreter before it, \
             as in `python3 mine.py`"
        )
    }
}

fn end_of(stream: &[u8]) -> String {
    let stream = stream.trim_ascii_end();
    String::from_utf8_lossy(&stream[stream.len().saturating_sub(BYTES_KEPT)..]).into_owned()
}
