//! Replaces a file only once its successor is whole.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::signals::Signals;

/// Runs `job` on a temporary file beside `target`, then renames it. After an error or a signal
/// that we catch, `target` is as it was and the temporary file is gone.
pub fn replace(
    target: &Path,
    job: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let signals = Signals::catch()?;
    let outcome = write_and_rename(target, &signals, job);
    signals.obey().and(outcome)
}

/// Like [`replace`], for a few `bytes` that are written even after a signal.
pub fn replace_at_once(target: &Path, bytes: &[u8]) -> io::Result<()> {
    write_and_rename(target, &Signals::default(), |out| out.write_all(bytes))
}

fn write_and_rename(
    target: &Path,
    signals: &Signals,
    job: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A rename asks only the folder's permission, so ask for the file's here.
    let old = match File::options().append(true).open(target) {
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            let advice = "permission is denied; make it writable, or choose another name";
            return Err(io::Error::new(error.kind(), advice));
        }
        Err(error) => return Err(error),
    };

    let folder = target.parent().unwrap_or(Path::new(""));
    // Unlike `tempfile`'s usual way, this way of creating a file follows the umask.
    let temporary = tempfile::Builder::new()
        .prefix(".chess-")
        .make_in(folder, |path| File::create_new(path))
        .map_err(explain_folder)?;
    if let Some(old) = old {
        inherit(temporary.as_file(), &old)?;
    }

    let mut out = Interruptible { file: temporary.as_file(), signals };
    job(&mut out)?;
    out.flush()?;
    temporary.persist(target).map(drop).map_err(|failure| failure.error)
}

fn explain_folder(error: io::Error) -> io::Error {
    let advice = match error.kind() {
        ErrorKind::NotFound => "its folder does not exist; create that first",
        ErrorKind::PermissionDenied => "its folder is not writable; choose another",
        _ => return error,
    };
    io::Error::new(error.kind(), advice)
}

fn inherit(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, so these two may fail.
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}

/// A file that fails once a signal has come.
struct Interruptible<'a> {
    file: &'a File,
    signals: &'a Signals,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.flush()?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.signals.require_none()
    }
}
