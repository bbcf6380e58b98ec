//! Runs a program within limits on its time and its output, and then ends all that it started.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::folder::Folder;
use crate::io::signals::{CtrlZ, Signals};

/// The longest time between two looks at the program.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// Most cases take a millisecond, so a pause is no longer than the time so far divided by this.
const PAUSES_A_RUN: u32 = 16;
/// How long the pipes may stay open after the program has ended. Only a child that has left the
/// process group can keep them so.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub mebibytes: u64,
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// The program ended by itself, with an exit status other than 0.
    Status(i32),
    /// A signal ended the program, or on Windows an exception.
    Crash(ExitStatus),
    Timeout,
    TooMuchOutput,
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        const WINDOWS_EXCEPTIONS: u32 = 0xc000;
        match status.code() {
            Some(0) => Self::Success,
            Some(code) if code as u32 >> 16 != WINDOWS_EXCEPTIONS => Self::Status(code),
            _ => Self::Crash(status),
        }
    }
}

/// What a program has printed.
#[derive(Default)]
pub struct Printed {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// A piece of what a program prints.
enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Printed {
    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Stdout(bytes) => self.stdout.extend(bytes),
            Piece::Stderr(bytes) => self.stderr.extend(bytes),
        }
    }
}

pub struct Process<'a> {
    child: Box<dyn ChildWrapper>,
    folder: &'a Folder,
    limits: Limits,
    pub printed: Printed,
}

impl<'a> Process<'a> {
    /// Starts `command` so that it can be ended together with its children.
    pub fn start(mut command: Command, folder: &'a Folder, limits: Limits) -> io::Result<Self> {
        command.current_dir(folder.path()).stdin(folder.stdin()?);
        // A program that opens `/dev/stdout` would empty a file, so it gets pipes.
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { child: command.spawn()?, folder, limits, printed: Printed::default() })
    }

    /// Waits for the program to end or to reach a limit.
    pub fn finish(&mut self, signals: &Signals, ctrl_z: &CtrlZ) -> io::Result<Ending> {
        let pieces = self.listen();
        let ending = self.watch(&pieces, signals, ctrl_z);
        // The next two calls fail if nothing is left to end.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().wait();

        let ending = ending?;
        let start = Instant::now();
        while let Some(left) = GRACE.checked_sub(start.elapsed())
            && !self.has_written_too_much()
            && let Ok(piece) = pieces.recv_timeout(left)
        {
            self.printed.add(piece);
        }
        Ok(if self.has_written_too_much() { Ending::TooMuchOutput } else { ending })
    }

    /// Starts a thread for each pipe, since reading one may wait.
    fn listen(&mut self) -> Receiver<Piece> {
        const PIECES_WAITING: usize = 16;
        let (sender, pieces) = mpsc::sync_channel(PIECES_WAITING);
        if let Some(pipe) = self.child.stdout().take() {
            forward(pipe, Piece::Stdout, sender.clone());
        }
        if let Some(pipe) = self.child.stderr().take() {
            forward(pipe, Piece::Stderr, sender);
        }
        pieces
    }

    fn watch(
        &mut self,
        pieces: &Receiver<Piece>,
        signals: &Signals,
        ctrl_z: &CtrlZ,
    ) -> io::Result<Ending> {
        let mut start = Instant::now();
        let mut last_measured = start;
        loop {
            signals.require_none()?;
            // The time that the program stands still does not count.
            start += ctrl_z.obey(self.child.as_ref())?;
            if let Some(status) = self.child.inner_mut().try_wait()? {
                return Ok(status.into());
            }
            if start.elapsed() > self.limits.time {
                return Ok(Ending::Timeout);
            }
            if last_measured.elapsed() > LONGEST_PAUSE {
                if self.has_written_too_much() {
                    return Ok(Ending::TooMuchOutput);
                }
                last_measured = Instant::now();
            }

            let pause = (start.elapsed() / PAUSES_A_RUN).min(LONGEST_PAUSE);
            match pieces.recv_timeout(pause) {
                Ok(piece) => self.printed.add(piece),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(pause),
            }
        }
    }

    fn has_written_too_much(&self) -> bool {
        let printed = (self.printed.stdout.len() + self.printed.stderr.len()) as u64;
        printed.saturating_add(self.folder.bytes_written()) > self.limits.mebibytes << 20
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) {
    const PIPE_BYTES: usize = 64 << 10;
    thread::spawn(move || {
        let mut buffer = vec![0; PIPE_BYTES];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
