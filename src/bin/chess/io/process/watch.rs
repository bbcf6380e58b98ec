//! Follows one process until it ends or reaches a limit.

use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;
use walkdir::WalkDir;

use super::usage::Usage;
use super::{Ending, Finished, Limit, Limits, MOST_GIBIBYTES, Workspace, descendants};

/// The longest time between two looks at the program and its folder.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// Most cases take a millisecond, so a pause is no longer than the time so far divided by this.
const PAUSES_PER_RUN: u32 = 16;
/// The time between two looks at what the program uses. Each goes through all processes.
const PAUSE_FOR_USAGE: Duration = Duration::from_millis(60);
/// If the pipes stay open this long after the program has ended, a descendant holds them.
const GRACE: Duration = Duration::from_millis(200);
/// Each file and folder counts as at least this many bytes, so that a flood of empty ones ends too.
const LEAST_BYTES_PER_FILE: u64 = 4_096;
/// Folders that are nested deeper than this count as too much output.
const DEEPEST_FOLDER: usize = 100;

/// A part of what a program prints.
enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub struct Watch<'a> {
    workspace: &'a Workspace<'a>,
    folder: &'a Path,
    limits: Limits,
    /// What the folder held before the program started.
    bytes_given: u64,
    /// What its open files without a name held when we last looked.
    bytes_unlinked: u64,
    start: Instant,
    /// How long Ctrl-Z had stopped us before the program started.
    stopped_before: Duration,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl<'a> Watch<'a> {
    pub fn new(workspace: &'a Workspace<'a>, folder: &'a Path, limits: Limits) -> Self {
        Self {
            workspace,
            folder,
            limits,
            bytes_given: bytes_in(folder),
            bytes_unlinked: 0,
            start: Instant::now(),
            stopped_before: workspace.supervisor.ctrl_z.stopped_for(),
            stdout: Vec::new(),
            stderr: Vec::new(),
        }
    }

    pub fn follow(mut self, mut child: Box<dyn ChildWrapper>) -> io::Result<Finished> {
        let chunks = listen(child.as_mut());
        let ending = self.wait(child.as_mut(), &chunks);
        let time = self.time();
        match &self.workspace.enclosure {
            Some(enclosure) => {
                enclosure.end_all();
                child.wait()?;
                self.take_the_rest(&chunks);
            }
            None => {
                let has_ended = !matches!(ending, Err(_) | Ok(Ending::Reached(_)));
                self.end_unconfined(child.as_mut(), has_ended, &chunks);
            }
        }

        let mut ending = ending?;
        if self.has_written_too_much() {
            ending = Ending::Reached(Limit::Output);
        }
        Ok(Finished { ending, stdout: self.stdout, stderr: self.stderr, time })
    }

    /// A search through all processes is slow, so it is made only on a sign that one is left.
    fn end_unconfined(
        &mut self,
        child: &mut dyn ChildWrapper,
        has_ended: bool,
        chunks: &Receiver<Chunk>,
    ) {
        if !has_ended {
            descendants::end_all(Some(child.id()), self.workspace.path());
        }
        // The next two calls fail if nothing is left to end.
        let _ = child.start_kill();
        let _ = child.inner_mut().wait();
        if !self.take_the_rest(chunks) {
            descendants::end_all(None, self.workspace.path());
            self.take_the_rest(chunks);
        }
    }

    /// How long the program has run. The time that it stood still does not count.
    fn time(&self) -> Duration {
        let elapsed = self.start.elapsed();
        elapsed.saturating_sub(self.workspace.supervisor.ctrl_z.stopped_for() - self.stopped_before)
    }

    fn wait(
        &mut self,
        child: &mut dyn ChildWrapper,
        chunks: &Receiver<Chunk>,
    ) -> io::Result<Ending> {
        let supervisor = self.workspace.supervisor;
        let mut output_measured = self.start;
        let mut usage_measured = self.start;
        loop {
            supervisor.signals.require_none()?;
            supervisor.ctrl_z.obey()?;
            if let Some(status) = child.inner_mut().try_wait()? {
                return Ok(status.into());
            }
            if output_measured.elapsed() > LONGEST_PAUSE {
                if self.has_written_too_much() {
                    return Ok(Ending::Reached(Limit::Output));
                }
                output_measured = Instant::now();
            }
            if usage_measured.elapsed() > PAUSE_FOR_USAGE {
                let usage = Usage::of(child.id(), self.workspace.enclosure.as_ref());
                self.bytes_unlinked = usage.bytes_in_unlinked_files();
                if let Some(limit) = self.limit_reached_by(&usage) {
                    return Ok(Ending::Reached(limit));
                }
                usage_measured = Instant::now();
            }

            let pause = (self.start.elapsed() / PAUSES_PER_RUN).min(LONGEST_PAUSE);
            match chunks.recv_timeout(pause) {
                Ok(chunk) => self.add(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(pause),
            }
        }
    }

    /// Time in which other programs had the processors does not count.
    fn limit_reached_by(&self, usage: &Usage) -> Option<Limit> {
        let Limits { time: limit, busy_time, .. } = self.limits;
        let time = self.time();
        let has_had_its_time =
            || usage.busy_time > limit || time.saturating_sub(usage.time_kept_waiting()) > limit;
        if usage.holds_more_than(MOST_GIBIBYTES << 30) {
            Some(Limit::Memory)
        } else if (time > limit && has_had_its_time())
            || busy_time.is_some_and(|most| usage.busy_time >= most)
        {
            Some(Limit::Time)
        } else {
            None
        }
    }

    /// Takes what is still in the pipes, and says whether they have closed.
    fn take_the_rest(&mut self, chunks: &Receiver<Chunk>) -> bool {
        let start = Instant::now();
        while self.bytes_printed() <= self.limits.mebibytes << 20 {
            match chunks.recv_timeout(GRACE.saturating_sub(start.elapsed())) {
                Ok(chunk) => self.add(chunk),
                Err(why) => return why == RecvTimeoutError::Disconnected,
            }
        }
        false
    }

    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => self.stderr.extend(bytes),
        }
    }

    fn bytes_printed(&self) -> u64 {
        (self.stdout.len() + self.stderr.len()) as u64
    }

    fn has_written_too_much(&self) -> bool {
        let in_files = bytes_in(self.folder).saturating_sub(self.bytes_given);
        let bytes =
            self.bytes_printed().saturating_add(in_files).saturating_add(self.bytes_unlinked);
        bytes > self.limits.mebibytes << 20
    }
}

/// The bytes in `folder` and below. Links are not followed, and a file that goes away counts as 0.
fn bytes_in(folder: &Path) -> u64 {
    let mut bytes = 0u64;
    for entry in WalkDir::new(folder).into_iter().filter_map(Result::ok) {
        if entry.depth() > DEEPEST_FOLDER {
            return u64::MAX;
        }
        // This asks the file itself. On NTFS, the folder's entry for an open file has an old size.
        let Ok(metadata) = entry.path().symlink_metadata() else { continue };
        bytes = bytes.saturating_add(metadata.len().max(LEAST_BYTES_PER_FILE));
    }
    bytes
}

/// Starts a thread for each pipe, since reading one may wait.
fn listen(child: &mut dyn ChildWrapper) -> Receiver<Chunk> {
    // This many chunks may wait to be taken, and then the reading pauses.
    const CHUNKS_WAITING: usize = 16;
    let (sender, chunks) = mpsc::sync_channel(CHUNKS_WAITING);
    if let Some(pipe) = child.stdout().take() {
        forward(pipe, Chunk::Stdout, sender.clone());
    }
    if let Some(pipe) = child.stderr().take() {
        forward(pipe, Chunk::Stderr, sender);
    }
    chunks
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    // A pipe holds this many bytes on Linux, so one read can empty it.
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
