//! Runs a program once, and keeps what came of it.
//!
//! Read this file first. The run's `output` is judged. `crash` reads what it said as it died, and
//! `end_of_input` finds out whether it lacked only more input.

mod crash;
mod end_of_input;
mod output;

use std::io::{self, ErrorKind};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tromino::Square;
use tromino::check::{FaultKind, Form, Unjudged, Verdict};

use super::case::Case;
use super::folder::{Folder, without_our_paths};
use super::handed_in::{has_a_right_tiling, is_of_the_showpage};
use super::policy::Policy;
use super::preamble::PREAMBLE_NAME;
use super::program::{GivenFile, Program, Renamed};
use super::way::Way;
use crate::io::console::shown;
use crate::io::process::{Ending, Input, Job, Limit, Limits, Role, Workspace, is_our_limit};
pub use crash::{Crash, ENDLESS};
pub use output::{LONGEST_SIDE_DRAWN, Output};

/// A case may write this much, to its streams and its folder together.
pub const MOST_MEBIBYTES: u64 = 64;
/// This many bytes are kept from the end of each stream. That is room for all the calls that Java
/// lists when its stack overflows.
const BYTES_KEPT: usize = 256 << 10;

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub workspace: &'a Workspace<'a>,
    pub program: &'a Program,
    pub policy: &'a Policy,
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
    exception: Option<Crash>,
    /// Whether standard error tells of an assertion or an exception of the student's own.
    is_deliberate: bool,
    /// What the sanitizer or the count of calls has written.
    pub notes: String,
}

impl Run {
    pub fn verdict(&self) -> Option<&Verdict> {
        self.output.as_ref()?.verdict()
    }

    /// Whether it gave a right tiling of the board that was due. Its page may still not open.
    pub fn is_right(&self) -> bool {
        self.verdict().is_some_and(has_a_right_tiling)
    }

    /// Whether it got to the end of the board that was due, rightly or not.
    pub fn has_a_whole_board(&self) -> bool {
        let Some(verdict) = self.verdict() else { return false };
        let has_no_bare_square =
            verdict.tiles > 0 && verdict.faults.iter().all(|fault| fault.kind != FaultKind::Bare);
        let has_ended_its_page =
            self.is_a_listing() && !verdict.faults.iter().any(is_of_the_showpage);
        self.has_its_size() && (has_no_bare_square || has_ended_its_page)
    }

    pub fn is_a_listing(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.form == Form::Listing)
    }

    pub fn bytes(&self) -> &[u8] {
        self.output.as_ref().map_or(&[], |output| &output.bytes)
    }

    pub fn hole(&self) -> Option<Square> {
        self.verdict()?.hole
    }

    /// Whether it gave a board of the size that was due, right or wrong. A listing may show its size
    /// by its number of tiles, though its `D` is wrong.
    pub fn has_its_size(&self) -> bool {
        let Some(verdict) = self.verdict() else { return false };
        let has_its_tiles = u128::from(verdict.tiles) == self.case.size.area() / 3;
        verdict.size == Some(self.case.size) || (self.is_a_listing() && has_its_tiles)
    }

    /// Whether it gave a right tiling of another size or hole than was due.
    pub fn has_another_board(&self) -> bool {
        let is_right_by_itself = |output: &Output| output.right_by_itself().is_some();
        !self.is_right() && self.output.as_ref().is_some_and(is_right_by_itself)
    }

    /// Whether it gave a listing of the size that was due, with a hole that is no square of that.
    pub fn has_its_hole_off_the_board(&self) -> bool {
        let Some(verdict) = self.verdict() else { return false };
        let has = |kind| verdict.faults.iter().any(|fault| fault.kind == kind);
        let is_off = verdict.hole.is_none() && has(FaultKind::OffBoard) && !has(FaultKind::Missing);
        self.is_a_listing() && verdict.size == Some(self.case.size) && is_off
    }

    /// Whether it has surely given an answer, in a form that cannot be judged.
    pub fn has_an_unread_answer(&self) -> bool {
        let Some(Err(why)) = self.output.as_ref().map(|output| &output.outcome) else {
            return false;
        };
        let is_no_answer = matches!(
            why,
            Unjudged::Empty | Unjudged::Unrecognised | Unjudged::NoSolution | Unjudged::NoListing
        );
        self.ending == Ending::Success && !is_no_answer
    }

    /// The file that the answer was written to.
    pub fn file(&self) -> Option<&str> {
        self.output.as_ref()?.file.as_deref()
    }

    /// Whether it stopped because its input had ended. A program in C reads on or waits, but one in
    /// Python or Java stops with an exception.
    pub fn ran_out_of_input(&self) -> bool {
        let in_python = matches!(self.ending, Ending::Status(_))
            && self.end_of_stderr.lines().any(|line| line.starts_with("EOFError"));
        in_python || self.has_an_empty_scanner()
    }

    pub fn has_an_empty_scanner(&self) -> bool {
        let names = |word| self.end_of_stderr.contains(word);
        matches!(self.ending, Ending::Status(_))
            && names("NoSuchElementException")
            && names("java.util.Scanner")
    }

    /// Whether it says that its input ended before it had a whole board. Its last board may then be
    /// only a step.
    pub fn is_unfinished(&self) -> bool {
        self.ran_out_of_input() && !self.has_a_whole_board()
    }

    /// The exception that ended the program, unless that was for the end of its input.
    pub fn exception(&self) -> Option<Crash> {
        let has_failed = matches!(self.ending, Ending::Status(_)) && !self.ran_out_of_input();
        if has_failed { self.exception.clone() } else { None }
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Crash(_)) || self.exception().is_some()
    }

    /// Whether its own code has ended it, by an assertion or an exception.
    pub fn has_objected(&self) -> bool {
        self.has_crashed() && self.is_deliberate
    }

    pub fn end_of_both_streams(&self) -> String {
        format!("{}{}", self.end_of_stdout, self.end_of_stderr)
    }

    /// Whether it says that the system has refused it something.
    pub fn was_denied(&self) -> bool {
        let said = self.end_of_both_streams();
        ["Permission denied", "AccessDenied", "Operation not permitted"]
            .iter()
            .any(|words| said.contains(words))
    }

    /// Whether it may be waiting for more input.
    pub fn wants_more(&self) -> bool {
        matches!(self.ending, Ending::Reached(Limit::Time | Limit::Output))
            || self.ran_out_of_input()
    }
}

impl Runner<'_> {
    pub fn run(self, way: &Way, case: Case) -> Result<Run> {
        self.run_with(&[], way, case)
    }

    /// Runs `case` in a folder that holds these `files` too.
    pub fn run_with(self, files: &[GivenFile], way: &Way, case: Case) -> Result<Run> {
        self.run_within(Limits::new(self.policy.timeout, MOST_MEBIBYTES), files, way, case)
    }

    /// An error is our own trouble, and says nothing of the program's tilings.
    pub fn run_within(
        self,
        limits: Limits,
        more_files: &[GivenFile],
        way: &Way,
        mut case: Case,
    ) -> Result<Run> {
        let Self { workspace, program, policy } = self;
        let preamble =
            GivenFile { name: PREAMBLE_NAME.into(), bytes: policy.preamble.bytes.clone() };
        let files = [program.files.as_slice(), &[preamble], more_files].concat();
        let folder = Folder::new(workspace, &files)
            .context("cannot make a temporary folder for the program to run in")?;

        let mut command = program.command(way, case);
        command.current_dir(folder.work());
        let input = Input { text: case.fill(&way.input), is_line_by_line: way.is_line_by_line };
        let job = Job { command, role: Role::Program, folder: folder.root(), input, limits };
        let finished = workspace.run(job).map_err(|error| self.cannot_start(&error))?;

        let renamed = program.build.as_ref().map_or(&[][..], |build| &build.renamed);
        let end_of = |stream: &[u8]| {
            let stream = stream.trim_ascii_end();
            let text = String::from_utf8_lossy(&stream[stream.len().saturating_sub(BYTES_KEPT)..]);
            Renamed::undo_all(renamed, &without_our_paths(&text, folder.root()))
        };
        let stderr = end_of(&finished.stderr);
        let end_of_stdout = workspace.private_folders.hidden_in(&end_of(&finished.stdout));
        let end_of_stderr = workspace.private_folders.hidden_in(&stderr);
        // Only its path shows that a line of a traceback is a library's.
        let mut exception = Crash::of_an_exception(&stderr);
        if let Some(crash) = &mut exception {
            crash.error = workspace.private_folders.hidden_in(&crash.error);
        }
        let output = if let Ending::Reached(_) = finished.ending {
            None
        } else {
            let any_file = policy.searches && policy.given.file.is_none();
            let mut output = Output::find(&folder, finished.stdout, way, case, any_file);
            // A program that picks both its size and its hole may pick any 2^k board.
            if way.picks_its_size()
                && way.picks_its_hole()
                && let Some(size) = output.verdict().and_then(|verdict| verdict.size)
                && let Some(order) = size.order()
                && size != case.size
            {
                case = Case { order, size, ..case };
                output = output.for_case(way, case);
            }
            Some(output)
        };
        Ok(Run {
            case,
            limits,
            ending: finished.ending,
            time: finished.time,
            output,
            end_of_stdout,
            end_of_stderr,
            exception,
            is_deliberate: crash::is_deliberate(&stderr),
            notes: folder.notes(),
        })
    }

    fn cannot_start(self, error: &io::Error) -> anyhow::Error {
        if is_our_limit(error) {
            return anyhow!("{error}");
        }
        if self.program.build.is_some() {
            return anyhow!("{} cannot be started: {error}", shown(&self.program.by_hand[0]));
        }
        let name = shown(&self.program.typed[0]);
        if error.kind() == ErrorKind::NotFound {
            return anyhow!(
                "{name} cannot be started: there is no such program; check its name, or name its \
                 source, as in `chess test chess.c`"
            );
        }
        anyhow!(
            "{name} cannot be started: {error}; name its source, as in `chess test chess.c`, or put \
             its interpreter before it"
        )
    }
}
