//! Copies one student's files out of the download, and out of the student's own zip files.

use std::fs;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::download::{Content, Download, Entry};
use crate::io::console::shown;
use crate::sources::Language;

/// One student's files may take this much room in all.
const MOST_MEBIBYTES: u64 = 256;
/// One student may have this many files, beside the clutter of editors.
const MOST_FILES: usize = 10_000;
/// A zip file may lie inside this many others of the student's.
const MOST_ZIPS_AROUND: usize = 3;
/// A file may lie this many folders deep.
const MOST_FOLDERS: usize = 40;

/// Archives with these extensions are not opened.
const OTHER_ARCHIVES: [&str; 9] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zst", "zipx"];

/// Puts the `entries` into `folder`. It returns a sentence for each part that it could not.
pub fn all(download: &Download, entries: &[Entry], folder: &Path) -> Vec<String> {
    let mut unpacker =
        Unpacker { bytes_left: MOST_MEBIBYTES << 20, files_left: MOST_FILES, unopened: Vec::new() };
    unpacker.add_all(download, entries, folder, 0);
    if unpacker.is_full() {
        let too_much = format!(
            "it holds more than {MOST_MEBIBYTES} MiB or {MOST_FILES} files, and the rest was not opened"
        );
        unpacker.unopened.insert(0, too_much);
    }
    unpacker.unopened
}

struct Unpacker {
    bytes_left: u64,
    files_left: usize,
    unopened: Vec<String>,
}

impl Unpacker {
    const fn is_full(&self) -> bool {
        self.bytes_left == 0 || self.files_left == 0
    }

    /// The `entries` lie inside `zips_around` of the student's zip files.
    fn add_all(&mut self, from: &Download, entries: &[Entry], folder: &Path, zips_around: usize) {
        for entry in entries.iter().filter(|entry| entry.content != Content::Folder) {
            if self.is_full() {
                return;
            }
            self.files_left -= 1;
            if let Err(why) = self.add(from, entry, folder, zips_around) {
                let name = entry.path.last().map_or("its folder".to_owned(), shown);
                self.unopened.push(format!("{name} was not opened: {why}"));
            }
        }
    }

    fn add(
        &mut self,
        from: &Download,
        entry: &Entry,
        folder: &Path,
        zips_around: usize,
    ) -> io::Result<()> {
        let path = folder.join(place_of(entry));
        let is_a_zip = has_the_extension(&path, &["zip"]);
        // Python's environments are full of links, which hide no work.
        if entry.content == Content::Link && !may_be_work(&path) {
            return Ok(());
        }
        if has_the_extension(&path, &OTHER_ARCHIVES) {
            return Err(io::Error::other("it is an archive, but no zip file"));
        }
        if entry.path.len() > MOST_FOLDERS || (is_a_zip && zips_around > MOST_ZIPS_AROUND) {
            return Err(io::Error::other("it is nested too deeply"));
        }

        // The copy gets its name only when it is whole, since a part of a page would seem wrong.
        let mut copy = NamedTempFile::with_prefix("chess-mark-")?;
        let outcome = from.copy(&entry.content, &mut copy, self.bytes_left);
        self.bytes_left -= copy.stream_position()?;
        outcome?;
        if self.bytes_left == 0 {
            return Ok(());
        }

        if is_a_zip {
            let zip = Download::of_a_zip(&path, copy.into_file())
                .map_err(|_| io::Error::other("it is a broken zip file"))?;
            self.add_all(&zip, &zip.entries, &folder_for(&path), zips_around + 1);
        } else {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            copy.persist_noclobber(path)?;
        }
        Ok(())
    }
}

fn place_of(entry: &Entry) -> PathBuf {
    // On Windows, a name with a colon may lead to another drive.
    let place = PathBuf::from_iter(entry.path.iter().map(|name| name.replace(':', "_")));
    // Notepad saves `chess.c` as `chess.c.txt`.
    let shorter = place.with_extension("");
    if has_the_extension(&place, &["txt"]) && Language::of(&shorter).is_some() {
        shorter
    } else {
        place
    }
}

/// `hw3.zip` is unpacked into `hw3`, unless that is there already.
fn folder_for(zip: &Path) -> PathBuf {
    let folder = zip.with_extension("");
    if folder.exists() { zip.to_owned() } else { folder }
}

/// Whether a file of this name may be, or hold, a program or its page.
pub fn may_be_work(name: &Path) -> bool {
    Language::of(name).is_some()
        || has_the_extension(name, &["zip", "ps", "eps"])
        || has_the_extension(name, &OTHER_ARCHIVES)
}

pub fn has_the_extension(name: impl AsRef<Path>, extensions: &[&str]) -> bool {
    let extension = name.as_ref().extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
