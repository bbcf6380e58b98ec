//! Copies one student's files out of the download, and out of the student's own zip files.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use tromino::class::{File, Kind};

use super::download::{Content, Download};
use super::spool::Slice;
use crate::io::console::shown;
use crate::sources::Language;

/// One student's files may take this much room in all.
pub const MOST_MEBIBYTES: u64 = 256;
/// One student may have this many files, beside the clutter of editors.
const MOST_FILES: usize = 10_000;
/// A zip file may lie inside this many others of the student's.
const MOST_ZIPS_AROUND: usize = 3;
/// A file may lie this many folders deep.
const MOST_FOLDERS: usize = 40;

#[derive(Default)]
pub struct Unopened {
    /// A sentence for each part that may hide work.
    pub work: Vec<String>,
    /// The names of other links.
    pub links: Vec<String>,
}

pub struct Unpacked {
    /// The path in the download of each file that has been made.
    pub origins: HashMap<PathBuf, String>,
    pub unopened: Unopened,
}

/// Puts the `files` into `folder`.
pub fn all(download: &Download, files: &[File], folder: &Path) -> Unpacked {
    let mut unpacker = Unpacker {
        bytes_left: MOST_MEBIBYTES << 20,
        files_left: MOST_FILES,
        zips_around: Vec::new(),
        origins: HashMap::new(),
        unopened: Unopened::default(),
    };
    unpacker.add_all(download, files, folder);
    if unpacker.is_full() {
        let too_much = format!(
            "it holds more than {MOST_MEBIBYTES} MiB or {MOST_FILES} files, and the rest was not opened"
        );
        unpacker.unopened.work.insert(0, too_much);
    }
    Unpacked { origins: unpacker.origins, unopened: unpacker.unopened }
}

struct Unpacker {
    bytes_left: u64,
    files_left: usize,
    /// The paths of the student's zip files that are being unpacked, the outermost first.
    zips_around: Vec<String>,
    origins: HashMap<PathBuf, String>,
    unopened: Unopened,
}

impl Unpacker {
    const fn is_full(&self) -> bool {
        self.bytes_left == 0 || self.files_left == 0
    }

    fn add_all(&mut self, from: &Download, files: &[File], folder: &Path) {
        for file in files {
            let name = file.path.last().map_or("its folder".to_owned(), shown);
            match from.contents[file.entry] {
                _ if self.is_full() => return,
                Content::Folder => continue,
                // Python's environments are full of links, which hide no work.
                Content::Link if !Kind::of(&name).may_be_work() => self.unopened.links.push(name),
                _ => {
                    if let Err(why) = self.add(from, file, folder) {
                        self.unopened.work.push(format!("{name} was not opened: {why}"));
                    }
                }
            }
            // The files of a zip file may have used up the rest.
            self.files_left = self.files_left.saturating_sub(1);
        }
    }

    fn add(&mut self, from: &Download, file: &File, folder: &Path) -> io::Result<()> {
        let path = folder.join(place_of(file));
        let kind = Kind::of(&path.to_string_lossy());
        let is_a_zip = kind == Kind::Zip;
        if kind == Kind::OtherArchive {
            return Err(io::Error::other("it is an archive, but no zip file"));
        }
        if file.path.len() > MOST_FOLDERS || (is_a_zip && self.zips_around.len() > MOST_ZIPS_AROUND)
        {
            return Err(io::Error::other("it is nested too deeply"));
        }

        // The copy gets its name only when it is whole, since a part of a page would seem wrong.
        let mut copy = NamedTempFile::with_prefix("chess-mark-").map_err(without_its_path)?;
        let outcome = from.copy(file.entry, &mut copy, self.bytes_left);
        self.bytes_left -= copy.stream_position()?;
        outcome?;
        if self.bytes_left == 0 {
            return Ok(());
        }

        let origin = from.entries[file.entry].path.join("/");
        if is_a_zip {
            let zip = Slice::whole(copy.into_file())
                .and_then(Download::of_a_zip)
                .map_err(|_| io::Error::other("it is a broken zip file"))?;
            let entries = zip.entries.iter().enumerate();
            let files: Vec<File> =
                entries.map(|(entry, inner)| File { entry, path: inner.path.clone() }).collect();
            self.zips_around.push(origin);
            self.add_all(&zip, &files, &folder_for(&path));
            self.zips_around.pop();
        } else if kind != Kind::Other || !path.exists() {
            // Of a note or a report that has come with two uploads, the later is enough.
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            copy.persist_noclobber(&path)?;
            self.origins.insert(path, [&self.zips_around[..], &[origin]].concat().join("/"));
        }
        Ok(())
    }
}

/// The student reads the error, and must not see the marker's temporary folder.
fn without_its_path(error: io::Error) -> io::Error {
    error.kind().into()
}

fn place_of(file: &File) -> PathBuf {
    // On Windows, a name with a colon may lead to another drive.
    let place = PathBuf::from_iter(file.path.iter().map(|name| name.replace(':', "_")));
    // Notepad saves `chess.c` as `chess.c.txt`.
    let shorter = place.with_extension("");
    if place.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        && Language::of(&shorter).is_some()
    {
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
