//! Runs one case in a folder of its own, within the limits on time and output.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use crate::io::signals::Signals;

pub const PREAMBLE_NAME: &str = "preamble.ps";
pub const MOST_MEBIBYTES: u64 = 64;

/// How a run ended.
pub enum Ending {
    Exited(ExitStatus),
    Timeout,
    TooMuchOutput,
}

/// A temporary folder. It holds the three standard streams, and the folder that the program runs
/// in.
pub struct Folder {
    root: TempDir,
    /// The bytes that were there before the program ran.
    given: u64,
}

impl Folder {
    pub fn new(preamble: &[u8], input: &str) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("chess-test-").tempdir()?;
        let folder = Self { root, given: (preamble.len() + input.len()) as u64 };
        fs::create_dir(folder.file(""))?;
        fs::write(folder.file(PREAMBLE_NAME), preamble)?;
        fs::write(folder.root.path().join("stdin"), input)?;
        Ok(folder)
    }

    /// A file where the program runs.
    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn stdout(&self) -> PathBuf {
        self.root.path().join("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.root.path().join("stderr")
    }

    /// Starts `command` so that metadata can be ended together with its children.
    pub fn start(&self, mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        command.current_dir(self.file("")).stdin(File::open(self.root.path().join("stdin"))?);
        command.stdout(File::create(self.stdout())?).stderr(File::create(self.stderr())?);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// Waits for `child` to end or to reach a limit, and then ends all that metadata started.
    pub fn finish(
        &self,
        mut child: Box<dyn ChildWrapper>,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Ending> {
        let ending = self.watch(child.inner_mut(), timeout, signals);
        // The next two calls fail if nothing is left to end.
        let _ = child.start_kill();
        let _ = child.inner_mut().wait();
        ending
    }

    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        timeout: Duration,
        signals: &Signals,
    ) -> io::Result<Ending> {
        const LONGEST_PAUSE: Duration = Duration::from_millis(5);
        let start = Instant::now();
        loop {
            signals.require_none()?;
            let status = child.try_wait()?;
            let may_have_written = status.is_some() || start.elapsed() > LONGEST_PAUSE;
            if may_have_written && bytes_in(self.root.path()) > self.given + (MOST_MEBIBYTES << 20)
            {
                return Ok(Ending::TooMuchOutput);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if start.elapsed() > timeout {
                return Ok(Ending::Timeout);
            }
            // Most cases take a millisecond, so the pauses start far shorter than that.
            thread::sleep((start.elapsed() / 16).min(LONGEST_PAUSE));
        }
    }
}

/// The bytes in `folder` and below. Links are not followed, and a file that goes away counts as 0.
fn bytes_in(folder: &Path) -> u64 {
    let bytes = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => bytes_in(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(bytes).fold(0, u64::saturating_add)
}
