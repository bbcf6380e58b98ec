//! Runs one case, and judges what the program wrote.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result};
use tromino::check::{Checker, Unjudged, Verdict};

use super::cases::Case;
use super::folder::{Ending, Folder, MOST_MEBIBYTES};
use super::program::Program;

use crate::io::console::shown;
use crate::io::signals::Signals;
use crate::options::test::TestArgs;

/// Up to this order, two boards fit side by side in a terminal.
const HIGHEST_ORDER_DRAWN: u32 = 3;
const STDERR_BYTES_KEPT: u64 = 2_048;

pub struct Runner<'a> {
    pub args: &'a TestArgs,
    pub program: &'a Program,
    pub preamble: &'a [u8],
    pub signals: &'a Signals,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    Wrong,
    Crashed,
    Timeout,
    TooMuchOutput,
    NotJudged,
}

pub struct Failure {
    pub case: Case,
    pub kind: FailureKind,
    /// What went wrong, as a sentence.
    pub cause: String,
    pub judged: Option<Judged>,
    /// The end of the program's standard error.
    pub stderr: String,
}

impl Failure {
    pub fn never_started(&self) -> bool {
        self.kind == FailureKind::NotJudged && self.judged.is_none()
    }
}

/// The file or stream that was judged, and how that went.
pub struct Judged {
    pub name: String,
    pub outcome: Result<Verdict, Unjudged>,
}

impl Runner<'_> {
    /// Runs `case`. The outer error is our own trouble, and the inner one is the program's.
    pub fn run(&self, case: Case) -> Result<Result<Verdict, Box<Failure>>> {
        let folder = Folder::new(self.preamble, &self.program.input(case))
            .context("cannot make a temporary folder for the program to run in")?;
        let fail = |kind, cause, judged| {
            let stderr = end_of(&folder.stderr()).unwrap_or_default();
            Ok(Err(Box::new(Failure { case, kind, cause, judged, stderr })))
        };
        let child = match folder.start(self.program.command(case)) {
            Ok(child) => child,
            Err(error) => return fail(FailureKind::NotJudged, self.cannot_start(&error), None),
        };
        match folder.finish(child, self.args.timeout, self.signals)? {
            Ending::Exited(status) if status.success() => {}
            Ending::Exited(status) => {
                return fail(
                    FailureKind::Crashed,
                    format!("it crashed or gave up, with {status}"),
                    None,
                );
            }
            Ending::Timeout => {
                let seconds = self.args.timeout.as_secs_f64();
                let cause = format!(
                    "it still ran after {seconds} s; look for an endless loop, or raise --timeout"
                );
                return fail(FailureKind::Timeout, cause, None);
            }
            Ending::TooMuchOutput => {
                let cause =
                    format!("it wrote more than {MOST_MEBIBYTES} MiB; look for an endless loop");
                return fail(FailureKind::TooMuchOutput, cause, None);
            }
        }

        let Judged { name, outcome } = self.judge(case, &folder);
        let (kind, cause) = match outcome {
            Ok(verdict)
                if verdict.is_valid() && (!self.args.strict || verdict.warnings.is_empty()) =>
            {
                return Ok(Ok(verdict));
            }
            Ok(ref verdict) if verdict.is_valid() => (
                FailureKind::Wrong,
                "its tiling draws a warning, which --strict does not allow".to_owned(),
            ),
            Ok(_) => (FailureKind::Wrong, "its tiling is wrong".to_owned()),
            Err(Unjudged::Empty) if name == "stdout" => {
                let cause = format!(
                    "it wrote no {} and printed nothing; if it writes another file, name that with --file",
                    shown(&self.args.file)
                );
                (FailureKind::NotJudged, cause)
            }
            Err(ref why) => {
                (FailureKind::NotJudged, format!("{name} cannot be judged: {}", why.reason()))
            }
        };
        fail(kind, cause, Some(Judged { name, outcome }))
    }

    fn judge(&self, case: Case, folder: &Folder) -> Judged {
        let file = folder.file(&self.args.file);
        let (name, path) = if file.is_file() {
            (shown(&self.args.file), file)
        } else {
            ("stdout".to_owned(), folder.stdout())
        };
        let numbering = self.program.numbering;
        let checker = Checker::default()
            .size(Some(case.size()))
            .hole(case.hole.map(|hole| numbering.written(hole, case.size())))
            .hole_as(numbering)
            .sketches(case.order <= HIGHEST_ORDER_DRAWN);
        let outcome = File::open(path)
            .map_err(Unjudged::from)
            .and_then(|file| checker.check_file(&name, file));
        Judged { name, outcome }
    }

    fn cannot_start(&self, error: &io::Error) -> String {
        let advice = match error.kind() {
            ErrorKind::NotFound => {
                "there is no such program; check its name, or compile it first".to_owned()
            }
            _ => format!(
                "{error}; compile it first, or put its interpreter before it, as in `python3 mine.py`"
            ),
        };
        format!("{} cannot be started: {advice}", shown(self.program.name()))
    }
}

fn end_of(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut end = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(STDERR_BYTES_KEPT)))?;
    file.take(STDERR_BYTES_KEPT).read_to_end(&mut end)?;
    Ok(String::from_utf8_lossy(&end).into_owned())
}
