//! The temporary folder that one case runs in.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub const PREAMBLE_NAME: &str = "preamble.ps";

/// It holds the program's standard input, and beside that the folder that the program sees.
pub struct Folder {
    root: TempDir,
    preamble_bytes: u64,
}

impl Folder {
    pub fn new(preamble: &[u8], input: &str) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("chess-test-").tempdir()?;
        let folder = Self { root, preamble_bytes: preamble.len() as u64 };
        fs::create_dir(folder.path())?;
        fs::write(folder.path().join(PREAMBLE_NAME), preamble)?;
        fs::write(folder.root.path().join("stdin"), input)?;
        Ok(folder)
    }

    /// Where the program runs.
    pub fn path(&self) -> PathBuf {
        self.root.path().join("work")
    }

    pub fn stdin(&self) -> io::Result<File> {
        File::open(self.root.path().join("stdin"))
    }

    /// How many bytes the program has put into files.
    pub fn bytes_written(&self) -> u64 {
        bytes_in(&self.path()).saturating_sub(self.preamble_bytes)
    }

    /// The names of the files that the program has written, in order.
    pub fn new_files(&self) -> Vec<String> {
        let mut names = Vec::new();
        for entry in entries(&self.path()) {
            let name = entry.file_name().to_string_lossy().into_owned();
            let Ok(metadata) = entry.path().metadata() else { continue };
            let is_as_given = name == PREAMBLE_NAME && metadata.len() == self.preamble_bytes;
            if metadata.is_file() && !is_as_given {
                names.push(name);
            }
        }
        names.sort();
        names
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().filter_map(Result::ok)
}

/// The bytes in `folder` and below. Links are not followed, and a file that goes away counts as 0.
fn bytes_in(folder: &Path) -> u64 {
    let mut bytes = 0u64;
    for entry in entries(folder) {
        // This asks the file itself. On NTFS, the folder's entry for an open file has an old size.
        let Ok(metadata) = entry.path().symlink_metadata() else { continue };
        let more = if metadata.is_dir() { bytes_in(&entry.path()) } else { metadata.len() };
        bytes = bytes.saturating_add(more);
    }
    bytes
}
