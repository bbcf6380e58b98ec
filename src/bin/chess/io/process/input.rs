//! A program's standard input. It is a pipe, since `rewind(stdin)` would read a file again.

use std::io::{self, PipeReader, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// How long to wait before looking again whether a line has been read.
const PAUSE: Duration = Duration::from_micros(500);
/// Java looks for more input just after it has read some, so the next line waits this much longer.
const PAUSE_PER_LINE: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Input {
    pub text: String,
    /// Whether a line is sent only once the one before has been read, as at a terminal. Otherwise
    /// the first of several Java `Scanner`s takes all lines.
    pub is_line_by_line: bool,
}

/// No more lines are sent once this is dropped.
pub struct Feeding {
    _ends_the_waiting: Sender<()>,
}

impl Input {
    /// Starts a thread that sends the text, and returns the pipe's reading end.
    pub(super) fn start(self) -> io::Result<(PipeReader, Feeding)> {
        let (reader, mut writer) = io::pipe()?;
        let (sender, end) = mpsc::channel();
        let watched = if self.is_line_by_line { Some(reader.try_clone()?) } else { None };
        thread::Builder::new().spawn(move || -> io::Result<()> {
            let Some(watched) = watched else { return writer.write_all(self.text.as_bytes()) };
            for line in self.text.split_inclusive('\n') {
                writer.write_all(line.as_bytes())?;
                while has_unread_bytes(&watched) {
                    if end.recv_timeout(PAUSE) == Err(RecvTimeoutError::Disconnected) {
                        return Ok(());
                    }
                }
                thread::sleep(PAUSE_PER_LINE);
            }
            Ok(())
        })?;
        Ok((reader, Feeding { _ends_the_waiting: sender }))
    }
}

#[cfg(unix)]
fn has_unread_bytes(pipe: &PipeReader) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0)
}

/// Windows does not tell that without `unsafe`, so there all lines go at once.
#[cfg(windows)]
fn has_unread_bytes(_pipe: &PipeReader) -> bool {
    false
}
