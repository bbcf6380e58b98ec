//! The files of a folder or a zip file, which are only ever read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::io::console::shown;
use crate::sources::is_clutter;

pub struct Download {
    pub name: PathBuf,
    /// All that it holds, but for the clutter of editors.
    pub entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<File>>>,
}

#[derive(Clone)]
pub struct Entry {
    /// The names of its folders, and then its own. None of them is `..`, so it cannot leave a folder.
    pub path: Vec<String>,
    pub content: Content,
}

impl Entry {
    /// Its own name. A student's folder has none, once it has been found.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Content {
    Folder,
    /// A link or a device, which is never followed.
    Link,
    /// A folder that cannot be listed.
    Unreadable,
    File(PathBuf),
    /// The file with this index in the zip file.
    Packed(usize),
}

impl Download {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self {
                name: path.to_owned(),
                entries: entries_of_a_folder(path),
                zip: None,
            });
        }
        let file = File::open(path).with_context(|| format!("cannot read {}", shown(path)))?;
        Self::of_a_zip(path, file).map_err(|why| {
            anyhow!(
                "{} is no folder, and cannot be opened as a zip file ({why}): download it again, \
                 or unpack it",
                shown(path)
            )
        })
    }

    pub fn of_a_zip(name: &Path, file: File) -> io::Result<Self> {
        let mut zip = ZipArchive::new(file)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index)?;
            // Some programs on Windows write its own separator.
            let name = file.name()?;
            let names = name.split(['/', '\\']).filter(|name| !matches!(*name, "" | "." | ".."));
            let path: Vec<String> = names.map(str::to_owned).collect();
            let content = if file.is_dir() {
                Content::Folder
            } else if file.is_symlink() {
                Content::Link
            } else {
                Content::Packed(index)
            };
            if !path.is_empty() && !path.iter().any(|name| is_clutter(name.as_ref())) {
                entries.push(Entry { path, content });
            }
        }
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(Self { name: name.to_owned(), entries, zip: Some(Mutex::new(zip)) })
    }

    /// Copies a file to `out`, but no more than `most` bytes of it. It returns how many there were.
    pub fn copy(&self, content: &Content, out: &mut impl io::Write, most: u64) -> io::Result<u64> {
        match (content, &self.zip) {
            (Content::File(path), _) => io::copy(&mut File::open(path)?.take(most), out),
            (Content::Packed(index), Some(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut zip.by_index(*index)?.take(most), out)
            }
            (Content::Link, _) => Err(io::Error::other("it is a link, and links are not followed")),
            _ => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }
}

fn entries_of_a_folder(folder: &Path) -> Vec<Entry> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut entries = Vec::new();
    for entry in walk.filter_entry(|entry| !is_clutter(entry.file_name())) {
        let (path, content) = match &entry {
            Ok(entry) if entry.file_type().is_dir() => (entry.path(), Content::Folder),
            Ok(entry) if entry.file_type().is_file() => {
                (entry.path(), Content::File(entry.path().to_owned()))
            }
            Ok(entry) => (entry.path(), Content::Link),
            Err(error) => (error.path().unwrap_or(folder), Content::Unreadable),
        };
        let names = path.strip_prefix(folder).unwrap_or(path).iter();
        let path: Vec<String> = names.map(|name| name.to_string_lossy().into_owned()).collect();
        if !path.is_empty() {
            entries.push(Entry { path, content });
        }
    }
    entries
}
