//! Where output goes: standard output, a file to replace, or a FIFO or device to write through.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use anyhow::{Context, Result, bail};
use terminal_size::{Width, terminal_size};

use super::console::{self, shown};
use super::replace::replace;
use super::system::{self, is_device};

/// The most symbolic links that are followed. Linux has the same limit.
const MAX_LINKS: usize = 40;
/// Standard output has this number.
const STDOUT_DESCRIPTOR: u32 = 1;

pub enum Destination {
    Stdout,
    /// A regular file, or a name that is still free. `target` is `name` with its links followed.
    File {
        name: PathBuf,
        target: PathBuf,
    },
    /// A FIFO, a device, or a descriptor that the shell has opened.
    Stream(PathBuf),
}

impl Destination {
    /// Looks at `path`, and changes nothing.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let Some(name) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self::Stdout);
        };
        if name.is_dir() || name.to_string_lossy().ends_with(std::path::is_separator) {
            bail!("cannot write {}: that names a folder; add a file name", shown(name));
        }

        let mut target = name.to_owned();
        for _ in 0..MAX_LINKS {
            match descriptor(&target) {
                // Opening standard output again would lose the shell's `>>` and its position.
                Some(STDOUT_DESCRIPTOR) => return Ok(Self::Stdout),
                Some(_) => return Ok(Self::Stream(name.to_owned())),
                None => {}
            }
            match fs::read_link(&target) {
                Ok(link) => target.set_file_name(link),
                Err(_) if is_a_stream(&target) => return Ok(Self::Stream(name.to_owned())),
                Err(_) => return Ok(Self::File { name: name.to_owned(), target }),
            }
        }
        bail!("cannot write {}: its symbolic links form a loop; choose another name", shown(name))
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::File { .. } => false,
            // Opening a FIFO would wait for its reader, and closing it would end the reading.
            Self::Stream(path) => {
                is_device(path) && open(path).is_ok_and(|file| file.is_terminal())
            }
        }
    }

    /// Says so if text of this many `columns` has been too wide for the terminal.
    pub fn note_wrapping(&self, columns: Option<usize>, advice: &str) {
        if let (Some(columns), Some((Width(room), _))) = (columns, terminal_size())
            && columns > room.into()
            && self.is_terminal()
        {
            console::note(format_args!(
                "that text is {columns} columns wide, and wraps in this terminal's {room}: {advice}"
            ));
        }
    }

    /// Runs `job` on the opened destination. A reader that leaves early is no error.
    pub fn write(&self, job: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let outcome = match self {
            // A Windows console needs the standard library for its characters, and colour switched
            // on.
            Self::Stdout if self.is_terminal() => {
                let mut out = AutoStream::always(io::stdout());
                job(&mut out).and_then(|()| out.flush())
            }
            Self::Stdout => system::as_file(io::stdout()).and_then(|mut out| job(&mut out)),
            Self::File { target, .. } => replace(target, job),
            Self::Stream(path) => open(path).and_then(|mut out| job(&mut out)),
        };
        match outcome {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            outcome => outcome.with_context(|| match self {
                Self::Stdout => "cannot write to standard output".to_owned(),
                Self::File { name, .. } | Self::Stream(name) => {
                    format!("cannot write {}", shown(name))
                }
            }),
        }
    }
}

/// Writes to standard output. A closed pipe is no error.
pub fn print(bytes: &[u8]) -> Result<()> {
    Destination::Stdout.write(|out| out.write_all(bytes))
}

fn is_a_stream(path: &Path) -> bool {
    is_device(path) || path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

fn descriptor(path: &Path) -> Option<u32> {
    let number = path.strip_prefix("/dev/fd").or_else(|_| path.strip_prefix("/proc/self/fd"));
    number.ok()?.to_str()?.parse().ok()
}

fn open(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}
