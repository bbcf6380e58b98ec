//! Runs other people's programs within limits, and then ends all that they started.
//!
//! Read this file first. `watch` follows one process, which gets its `input` through a pipe.
//! `descendants` finds what it has started, `usage` measures them, and `ctrl_z` stops them. A
//! stranger's program gets a new `environment`, and `confine` limits what it may do.
//! `private_folders` keeps the user's paths out of what the stranger is told, and `our_limits` tells
//! the machine's trouble from the program's.

mod confine;
mod ctrl_z;
mod descendants;
mod environment;
mod input;
mod our_limits;
mod private_folders;
mod usage;
mod watch;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Output, Stdio};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::signals::Signals;
use super::temporary::TemporaryFolder;
pub use confine::Confinement;
use confine::Enclosure;
use ctrl_z::CtrlZ;
use descendants::Watched;
pub use environment::{absolute_entries, absolute_paths_in, listed_in};
pub use input::Input;
pub use our_limits::is_our_limit;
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

/// A confined compiler may do a little more than a program, such as make a file executable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Compiler,
    Program,
}

/// One run of a program.
pub struct Job<'a> {
    pub command: Command,
    pub role: Role,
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
        // Landlock does not govern a file that the user's shell has left open for us.
        #[cfg(unix)]
        if let Owner::Strangers(_) = owner {
            const AFTER_THE_STREAMS: i32 = 3;
            close_fds::set_fds_cloexec_threadsafe(AFTER_THE_STREAMS, &[]);
        }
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
    /// There is one if the jobs are confined. It is dropped first, which ends all who use the folder.
    enclosure: Option<Enclosure>,
    root: TemporaryFolder,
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
            return Ok(Self { supervisor, root, enclosure: None, private_folders });
        };
        let mut folders = needed();
        folders.push(root.path().to_owned());
        let enclosure = confinement.as_ref().map(|rules| rules.enclosure(&folders)).transpose()?;
        folders.extend(std::env::home_dir());
        Ok(Self { supervisor, root, enclosure, private_folders: PrivateFolders::new(&folders) })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    pub const fn is_confined(&self) -> bool {
        self.enclosure.is_some()
    }

    pub fn run(&self, job: Job<'_>) -> io::Result<Finished> {
        let Job { mut command, role, folder, input, limits } = job;
        let (stdin, _feeding) = input.start()?;
        // A program that opens `/dev/stdout` would empty a file, so it gets pipes.
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("TMPDIR", folder).env(descendants::MARK, self.path());
        if let Owner::Strangers(_) = self.supervisor.owner {
            environment::build_from_nothing(&mut command, folder);
        }

        let watch = Watch::new(self, folder, limits);
        let (_watched, child) = descendants::between_sweeps(|| {
            let child = match &self.enclosure {
                Some(enclosure) => {
                    enclosure.spawn(command, role, folder).map(|child| Box::new(child) as _)
                }
                None => spawn_in_a_new_group(command),
            };
            child.map(|child| (Watched::new(child.as_ref()), child))
        })?;
        usage::bound_busy_time(child.id(), limits.time);
        let finished = watch.follow(child)?;
        our_limits::require_none_met(&finished, self.path())?;
        Ok(finished)
    }
}

fn spawn_in_a_new_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

impl Drop for Workspace<'_> {
    fn drop(&mut self) {
        if !self.is_confined() {
            descendants::end_all(None, self.path());
        }
    }
}
