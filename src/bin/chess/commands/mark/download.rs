//! The files of a folder or a zip file, which are only ever read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tromino::class::{Entry, is_clutter};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::spool::Slice;
use crate::io::console::shown;

#[derive(Default)]
pub struct Download {
    /// No name in a path is `..`, so none can leave a folder.
    pub entries: Vec<Entry>,
    /// What each of the entries holds.
    pub contents: Vec<Content>,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    /// A link or a device, which is never followed.
    Link,
    /// A folder that cannot be listed.
    Unreadable(io::ErrorKind),
    File(PathBuf),
    Packed {
        zip: ZipArchive<Slice>,
        index: usize,
    },
}

impl Download {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            path.read_dir().with_context(|| format!("cannot read {}", shown(path)))?;
            return Ok(Self::of_a_folder(path));
        }
        let file = File::open(path).with_context(|| format!("cannot read {}", shown(path)))?;
        Slice::whole(file).and_then(Self::of_a_zip).map_err(|why| {
            anyhow!(
                "{} is no folder, and cannot be opened as a zip file ({why}): download it again, \
                 or unpack it",
                shown(path)
            )
        })
    }

    fn of_a_folder(folder: &Path) -> Self {
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let mut download = Self::default();
        for entry in walk.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy())) {
            let (path, content) = match &entry {
                Ok(entry) if entry.file_type().is_dir() => (entry.path(), Content::Folder),
                Ok(entry) if entry.file_type().is_file() => {
                    (entry.path(), Content::File(entry.path().to_owned()))
                }
                Ok(entry) => (entry.path(), Content::Link),
                Err(error) => {
                    let why = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                    (error.path().unwrap_or(folder), Content::Unreadable(why))
                }
            };
            let names = path.strip_prefix(folder).unwrap_or(path).iter();
            let names = names.map(|name| spelled_out(name.as_encoded_bytes())).collect();
            download.add(Entry { path: names, is_a_folder: path.is_dir() }, content);
        }
        download
    }

    pub fn of_a_zip(file: Slice) -> io::Result<Self> {
        let mut zip = ZipArchive::new(file)?;
        // Without its own end, a zip file is read as the last whole one that is stored in it.
        if zip.offset() > 0 {
            return Err(io::Error::other("it is cut short"));
        }
        let shared = zip.clone();
        let mut download = Self::default();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index)?;
            let name = with_slashes(file.name_raw());
            let is_a_folder = name.ends_with('/');
            let content = if is_a_folder {
                Content::Folder
            } else if file.is_symlink() {
                Content::Link
            } else {
                Content::Packed { zip: shared.clone(), index }
            };
            let names = name.split('/').filter(|name| !matches!(*name, "" | "." | ".."));
            download.add(Entry { path: names.map(str::to_owned).collect(), is_a_folder }, content);
        }
        Ok(download)
    }

    pub fn add(&mut self, entry: Entry, content: Content) {
        if !entry.path.is_empty() && !entry.path.iter().any(|name| is_clutter(name)) {
            self.entries.push(entry);
            self.contents.push(content);
        }
    }

    /// The index of each entry with this `name`.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let has_the_name =
            |&index: &usize| self.entries[index].path.last().is_some_and(|last| last == name);
        (0..self.entries.len()).filter(has_the_name).collect()
    }

    pub fn shown(&self, index: usize) -> String {
        shown(self.entries[index].path.join("/"))
    }

    /// Copies a file to `out`, but no more than `most` bytes of it. It returns how many there were.
    pub fn copy(&self, index: usize, out: &mut impl io::Write, most: u64) -> io::Result<u64> {
        match &self.contents[index] {
            Content::File(path) => io::copy(&mut File::open(path)?.take(most), out),
            Content::Packed { zip, index } => {
                io::copy(&mut zip.clone().by_index(*index)?.take(most), out)
            }
            Content::Link => Err(io::Error::other("it is a link, and links are not followed")),
            Content::Unreadable(why) => Err((*why).into()),
            Content::Folder => Err(io::ErrorKind::IsADirectory.into()),
        }
    }
}

/// Some programs on Windows part a path with `\`. But in Shift-JIS or Big5, that byte may be the second
/// half of a character.
fn with_slashes(path: &[u8]) -> String {
    let is_plain = str::from_utf8(path).is_ok() && !path.contains(&b'/');
    let mut parts = Vec::new();
    for part in path.split_inclusive(|&byte| byte == b'\\') {
        parts.push(match part {
            [.., before, b'\\'] if !before.is_ascii() && !is_plain => {
                spelled_out(part).replace('\\', "%5C")
            }
            _ => spelled_out(part).replace('\\', "/"),
        });
    }
    parts.concat()
}

/// A name's encoding is not guessed. Each byte that is no UTF-8 is written as in `Jos%E9`, so that
/// different names stay different.
fn spelled_out(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            text += &format!("%{byte:02X}");
        }
    }
    text
}
