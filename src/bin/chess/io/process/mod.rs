//! Runs other people's programs within limits, and then ends all that they started.
//!
//! Read this file first. `watch` follows one process, which gets its `input` through a pipe.
//! `descendants` finds what it has started, `usage` measures them, and `ctrl_z` stops them. A
//! stranger's program gets a new `environment`, and `confine` limits what it may read and write.
//! `private_folders` keeps the user's paths out of what the stranger is told.

mod confine;
mod ctrl_z;
mod descendants;
mod environment;
mod input;
mod private_folders;
mod usage;
mod watch;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Output, Stdio};
use std::time::Duration;

use process_wrap::std::CommandWrap;

use super::signals::Signals;
use super::temporary::TemporaryFolder;
pub use confine::Confinement;
use ctrl_z::CtrlZ;
use descendants::Watched;
pub use input::Input;
use private_folders::PrivateFolders;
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

/// Whose programs are run.
pub enum Owner {
    TheUser,
    /// They get none of the user's variables, and are confined unless the user has waived that.
    Strangers(Option<Confinement>),
}

/// What all runs share.
pub struct Supervisor {
    pub signals: Signals,
    ctrl_z: CtrlZ,
    owner: Owner,
}

impl Supervisor {
    pub fn new(owner: Owner) -> io::Result<Self> {
        descendants::adopt_orphans()?;
        Ok(Self { signals: Signals::catch()?, ctrl_z: CtrlZ::catch()?, owner })
    }

    pub const fn is_confining(&self) -> bool {
        matches!(self.owner, Owner::Strangers(Some(_)))
    }
}

/// Asks one of the user's own tools a question that involves nobody's code. `None` if it fails.
pub fn ask(command: &mut Command) -> Option<Output> {
    let output = descendants::between_sweeps(|| command.stdin(Stdio::null()).output()).ok()?;
    output.status.success().then_some(output)
}

/// The temporary folder for the runs of one program. When it is dropped, nothing of them is left.
pub struct Workspace<'a> {
    supervisor: &'a Supervisor,
    root: TemporaryFolder,
    /// All that a job may read, if it is confined.
    readable: Option<Vec<PathBuf>>,
    /// There are none for the user's own programs.
    pub private_folders: PrivateFolders,
}

impl<'a> Workspace<'a> {
    /// If the jobs are a stranger's, `needed` says what they must read beside the system's files.
    pub fn new(
        supervisor: &'a Supervisor,
        needed: impl FnOnce() -> Vec<PathBuf>,
    ) -> io::Result<Self> {
        let root = TemporaryFolder::new("chess-test-")?;
        let Owner::Strangers(confinement) = &supervisor.owner else {
            let private_folders = PrivateFolders::default();
            return Ok(Self { supervisor, root, readable: None, private_folders });
        };
        let mut folders = needed();
        folders.push(root.path().to_owned());
        let readable = confinement.as_ref().map(|confinement| confinement.readable(&folders));
        folders.extend(std::env::home_dir());
        Ok(Self { supervisor, root, readable, private_folders: PrivateFolders::new(&folders) })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    pub const fn is_confined(&self) -> bool {
        self.readable.is_some()
    }

    pub fn run(&self, job: Job<'_>) -> io::Result<Finished> {
        let Job { mut command, folder, input, limits } = job;
        let (stdin, _feeding) = input.start()?;
        // A program that opens `/dev/stdout` would empty a file, so it gets pipes.
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("TMPDIR", folder).env(descendants::MARK, self.path());
        if let Owner::Strangers(_) = self.supervisor.owner {
            environment::build_from_nothing(&mut command, folder);
        }

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let watch = Watch::new(self, folder, limits);
        let (_watched, child) = descendants::between_sweeps(|| {
            let child = match &self.readable {
                Some(readable) => confine::to(folder, readable, || command.spawn()),
                None => command.spawn(),
            };
            child.map(|child| (Watched::new(child.as_ref()), child))
        })?;
        // The command holds our copy of the pipe's reading end.
        drop(command);
        let finished = watch.follow(child)?;
        require_no_limit_of_the_shell(finished.ending)?;
        Ok(finished)
    }
}

/// A program inherits the user's `ulimit -f`, and is not to blame if that ends it.
#[cfg(unix)]
fn require_no_limit_of_the_shell(ending: Ending) -> io::Result<()> {
    use std::os::unix::process::ExitStatusExt;
    match ending {
        Ending::Crash(status) if status.signal() == Some(signal_hook::consts::SIGXFSZ) => {
            Err(io::Error::other("your `ulimit -f` is too low for its files"))
        }
        _ => Ok(()),
    }
}

#[cfg(windows)]
fn require_no_limit_of_the_shell(_ending: Ending) -> io::Result<()> {
    Ok(())
}

impl Drop for Workspace<'_> {
    fn drop(&mut self) {
        descendants::end_all(None, self.path());
    }
}
