//! Runs other people's programs within limits, and then ends all that they started.
//!
//! Read this file first. `watch` follows one process, which gets its `input` through a pipe.
//! `descendants` finds what it has started, and `confine` limits where it may write.

mod confine;
mod descendants;
mod input;
mod watch;

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use process_wrap::std::CommandWrap;
use tempfile::TempDir;

use super::signals::{CtrlZ, Signals};
pub use confine::require_confinement;
pub use input::Input;
use watch::Watch;

/// A program and all that it starts may hold this much memory.
pub const MOST_GIBIBYTES: u64 = 2;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// How long the program may keep a processor busy, if that is less.
    pub busy_time: Option<Duration>,
    /// What the program may write to its streams and its folder together.
    pub mebibytes: u64,
}

impl Limits {
    pub const fn new(time: Duration, mebibytes: u64) -> Self {
        Self { time, busy_time: None, mebibytes }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Time,
    Output,
    Memory,
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// The program ended by itself, with an exit status other than 0.
    Status(i32),
    /// A signal ended the program, or on Windows an exception.
    Crash(ExitStatus),
    /// We ended the program.
    Reached(Limit),
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        // On Windows, the upper half of the status is this after a crash.
        const WINDOWS_EXCEPTIONS: u32 = 0xc000;
        match status.code() {
            Some(0) => Self::Success,
            Some(code) if code as u32 >> 16 != WINDOWS_EXCEPTIONS => Self::Status(code),
            _ => Self::Crash(status),
        }
    }
}

/// One run of a program.
pub struct Job<'a> {
    pub command: Command,
    /// The folder that the program may write in. Its temporary files go there too.
    pub folder: &'a Path,
    pub input: Input,
    pub limits: Limits,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// What all runs share.
pub struct Supervisor {
    pub signals: Signals,
    ctrl_z: CtrlZ,
    /// Whether a program is kept from writing outside its folder.
    is_confined: bool,
}

impl Supervisor {
    pub fn new(is_confined: bool) -> io::Result<Self> {
        Ok(Self { signals: Signals::catch()?, ctrl_z: CtrlZ::catch()?, is_confined })
    }
}

/// The temporary folder for the runs of one program. When it is dropped, nothing of them is left.
pub struct Workspace<'a> {
    supervisor: &'a Supervisor,
    root: TempDir,
}

impl<'a> Workspace<'a> {
    pub fn new(supervisor: &'a Supervisor) -> io::Result<Self> {
        Ok(Self { supervisor, root: tempfile::Builder::new().prefix("chess-test-").tempdir()? })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    pub fn new_folder(&self) -> io::Result<TempDir> {
        tempfile::tempdir_in(self.path())
    }

    pub fn run(&self, job: Job<'_>) -> io::Result<Finished> {
        let Job { mut command, folder, input, limits } = job;
        let (stdin, _feeding) = input.start()?;
        // A program that opens `/dev/stdout` would empty a file, so it gets pipes.
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("TMPDIR", folder).env(descendants::MARK, self.path());

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let watch = Watch::new(self, folder, limits);
        let child = if self.supervisor.is_confined {
            confine::to(folder, || command.spawn())?
        } else {
            command.spawn()?
        };
        // The command holds our copy of the pipe's reading end.
        drop(command);
        watch.follow(child)
    }
}

impl Drop for Workspace<'_> {
    fn drop(&mut self) {
        descendants::end_all(None, self.path());
    }
}
