//! A progress bar on standard error, which appears only once a run has lasted half a second.

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use tromino::Picture;

/// A job that ends within this time gets no bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// A job of unknown bytes is counted in this many equal shares.
const SHARES: u64 = 10_000;

enum Unit {
    Bytes,
    Shares,
    Students,
}

pub struct Progress {
    /// When the work began, or `None` if no bar is to be shown.
    start: Option<Instant>,
    done: Cell<u64>,
    total: Cell<Option<u64>>,
    unit: Unit,
    bar: OnceCell<ProgressBar>,
}

impl Progress {
    /// `total` is in bytes. There is a bar only if it is `wanted` and standard error is a terminal.
    pub fn new(total: Option<u64>, wanted: bool) -> Self {
        let start = (wanted && io::stderr().is_terminal()).then(Instant::now);
        Self {
            start,
            done: Cell::new(0),
            total: Cell::new(total),
            unit: Unit::Bytes,
            bar: OnceCell::new(),
        }
    }

    /// A bar for work that has no bytes to count.
    pub fn of_shares(wanted: bool) -> Self {
        let mut progress = Self::new(Some(SHARES), wanted);
        progress.unit = Unit::Shares;
        progress
    }

    pub fn of_students(count: usize) -> Self {
        let mut progress = Self::new(Some(count as u64), true);
        progress.unit = Unit::Students;
        progress
    }

    /// Says what share of the work is done, from 0 to 1.
    pub fn set_share(&self, share: f64) {
        self.done.set((share * SHARES as f64) as u64);
        self.advance(0);
    }

    /// Counts the bytes that pass through `stream`.
    pub fn watch<S>(&self, stream: S) -> Watched<'_, S> {
        Watched { stream, progress: self }
    }

    /// Writes `picture`, guessing its size from the share that is done.
    pub fn draw(&self, picture: &Picture<'_>, out: &mut dyn Write) -> io::Result<()> {
        picture.write_with_progress(self.watch(out), |share| {
            self.total.set(Some((self.done.get() as f64 / share) as u64));
            self.advance(0);
        })
    }

    /// Takes the bar off the terminal while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Says that this many more units are done.
    pub fn advance(&self, units: usize) {
        self.done.update(|done| done + units as u64);
        let Some(start) = self.start.filter(|start| start.elapsed() > PATIENCE) else { return };
        let bar = self.bar.get_or_init(|| self.new_bar(start));
        if let Some(total) = self.total.get() {
            bar.set_length(total.max(self.done.get()));
        }
        bar.set_position(self.done.get());
    }

    fn new_bar(&self, start: Instant) -> ProgressBar {
        let template = match (&self.unit, self.total.get()) {
            (Unit::Shares, _) => "{wide_bar} {percent}%, {eta} left",
            (Unit::Students, _) => "{wide_bar} {pos} of {len} students, {eta} left",
            (Unit::Bytes, Some(_)) => {
                "{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left"
            }
            (Unit::Bytes, None) => "{spinner} {decimal_bytes}, {decimal_bytes_per_sec}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        ProgressBar::no_length().with_style(style).with_elapsed(start.elapsed())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

pub struct Watched<'a, S> {
    stream: S,
    progress: &'a Progress,
}

impl<S: Write> Write for Watched<'_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).inspect(|&count| self.progress.advance(count))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl<S: Read> Read for Watched<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).inspect(|&count| self.progress.advance(count))
    }
}

impl<S: Seek> Seek for Watched<'_, S> {
    /// Bytes that are to be read again add to the bar's total.
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let before = self.stream.stream_position()?;
        let after = self.stream.seek(to)?;
        self.progress.total.update(|total| Some(total? + before.saturating_sub(after)));
        Ok(after)
    }
}
