//! Finds out whether a limit of the user's machine has harmed a run. The program is then not to blame.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::{Ending, Finished};

/// A disk that has no room for a file of this size is full.
const LEAST_ROOM: usize = 16 << 10;

/// Fails if the run has met such a limit. It has written below `workspace`, and its files are still there.
pub fn require_none_met(finished: &Finished, workspace: &Path) -> io::Result<()> {
    if has_met_the_limit_of_the_shell(finished.ending) {
        return Err(io::Error::new(
            ErrorKind::FileTooLarge,
            "your `ulimit -f` is too low for the program's files",
        ));
    }
    if is_full(workspace) || tells_of_a_full_disk(finished) {
        return Err(io::Error::new(
            ErrorKind::StorageFull,
            "the disk for temporary files is full. Make room, or name another in TMPDIR",
        ));
    }
    Ok(())
}

/// Whether `error` is that of such a limit, and so has nothing to do with the command.
pub fn is_our_limit(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::FileTooLarge)
}

fn is_full(folder: &Path) -> bool {
    let written =
        tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[0; LEAST_ROOM]));
    written.is_err_and(|error| {
        matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    })
}

/// A compiler removes what it could not finish, and so leaves some room.
fn tells_of_a_full_disk(finished: &Finished) -> bool {
    let says = |words: &str| memchr::memmem::find(&finished.stderr, words.as_bytes()).is_some();
    finished.ending != Ending::Success
        && (says("No space left on device") || says("quota exceeded"))
}

#[cfg(unix)]
fn has_met_the_limit_of_the_shell(ending: Ending) -> bool {
    use std::os::unix::process::ExitStatusExt;
    matches!(ending, Ending::Crash(status) if status.signal() == Some(signal_hook::consts::SIGXFSZ))
}

#[cfg(windows)]
const fn has_met_the_limit_of_the_shell(_ending: Ending) -> bool {
    false
}
