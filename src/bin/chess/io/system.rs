//! What differs between operating systems.

use std::fs::File;
use std::io;
use std::path::{Component, Path, PathBuf};

pub use imp::{as_file, can_seek, die_of, expand, is_device, is_executable};

/// Opens a file to read. For a folder, Windows would only say that access is denied.
pub fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

/// Whether the parent has had this signal ignored, as a shell does for a job in the background.
/// Only Linux tells that without `unsafe`.
pub fn is_ignored(signal: i32) -> bool {
    // The mask has a bit for each signal, from signal 1 on.
    ignored_signals().is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

fn ignored_signals() -> Option<u64> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(unix)]
mod imp {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt};

    use super::*;

    /// A standard stream as a plain file, without the standard library's line buffer.
    pub fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }

    pub fn can_seek(file: &File) -> bool {
        file.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    pub fn is_device(path: &Path) -> bool {
        path.metadata().is_ok_and(|metadata| metadata.file_type().is_char_device())
    }

    pub fn is_executable(path: &Path) -> bool {
        // These bits of a mode let the owner, the group or others run a file.
        const MAY_BE_RUN_BY_ANYONE: u32 = 0o111;
        path.metadata()
            .is_ok_and(|metadata| metadata.permissions().mode() & MAY_BE_RUN_BY_ANYONE != 0)
    }

    /// The shell has expanded any wildcards already.
    pub fn expand(name: &Path) -> Vec<PathBuf> {
        vec![name.to_owned()]
    }

    /// Ends the process by the signal itself, so that a shell's loop stops too.
    pub fn die_of(signal: i32) -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(signal)
    }
}

#[cfg(windows)]
mod imp {
    use super::*;

    pub fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }

    /// Whether `file` is on a disk. On Windows, seeking a pipe would seem to succeed.
    pub fn can_seek(file: &File) -> bool {
        winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
    }

    /// Whether `path` is a device, such as `NUL`, whose full name is `\\.\NUL`.
    pub fn is_device(path: &Path) -> bool {
        std::path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
    }

    pub fn is_executable(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        ["exe", "bat", "cmd"].iter().any(|name| extension.eq_ignore_ascii_case(name))
    }

    /// The files that `name` stands for, since no Windows shell expands `*` and `?`. No file's
    /// name can hold those two, whereas `hw[1].txt` is a common name, so brackets are no wildcards.
    pub fn expand(name: &Path) -> Vec<PathBuf> {
        let files = matches(name).unwrap_or_default();
        if files.is_empty() { vec![name.to_owned()] } else { files }
    }

    fn matches(name: &Path) -> Option<Vec<PathBuf>> {
        let pattern = name.to_str()?;
        if !pattern.contains(['*', '?']) || name.exists() {
            return None;
        }
        let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
        let paths = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
        Some(paths.filter_map(Result::ok).collect())
    }

    /// Exits with the status of a program that Ctrl-C has ended.
    pub fn die_of(_signal: i32) -> io::Result<()> {
        // Windows gives this status to a program that Ctrl-C ends.
        const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;
        std::process::exit(STATUS_CONTROL_C_EXIT as i32)
    }
}

/// `path` as text, with `/` between its names on any system.
pub fn with_slashes(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/")
}

/// `./a/./b` as `a/b`.
pub fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}
