//! One student's files, in a temporary folder and under the names that the student gave them.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use memchr::memmem;
use tempfile::TempDir;

use super::download::{Download, Entry};
use super::layout::{Student, name_before_renaming};
use super::unpack;
use crate::sources::{Language, files_in};

/// This many bytes of each source file are searched for the names of other files.
const BYTES_SEARCHED: u64 = 1 << 20;

pub struct Submission {
    _folder: TempDir,
    /// The innermost folder that holds all the files.
    pub base: PathBuf,
    /// The files, by their paths from `base`.
    pub files: Vec<PathBuf>,
    /// A sentence for each part that could not be unpacked, and so may hide the work.
    pub unopened: Vec<String>,
}

impl Submission {
    pub fn unpack(download: &Download, student: &Student) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("chess-mark-").tempdir()?;
        let mut entries = student.files.clone();
        if student.may_have_renamed_files {
            undo_the_renaming(download, &mut entries);
        }
        let unopened = unpack::all(download, &entries, folder.path());

        let mut base = folder.path().to_owned();
        let mut files = files_in(&base, usize::MAX);
        while let Some(inner) = common_folder(&files) {
            base.push(inner);
            files = files_in(&base, usize::MAX);
        }
        Ok(Self { _folder: folder, base, files, unopened })
    }
}

fn common_folder(files: &[PathBuf]) -> Option<PathBuf> {
    let first = PathBuf::from(files.first()?.iter().next()?);
    files.iter().all(|file| *file != first && file.starts_with(&first)).then_some(first)
}

/// A name that the code mentions, as in `#include "part-1.h"`, is the student's own.
fn undo_the_renaming(download: &Download, entries: &mut [Entry]) {
    let mut code = Vec::new();
    for entry in entries.iter().filter(|entry| Language::of(entry.name().as_ref()).is_some()) {
        // A file that cannot be read gets its remark when it is unpacked.
        let _ = download.copy(&entry.content, &mut code, BYTES_SEARCHED);
    }
    let mut names: HashSet<String> = entries.iter().map(|entry| entry.name().to_owned()).collect();
    for entry in entries {
        let is_mentioned = memmem::find(&code, format!("{}\"", entry.name()).as_bytes()).is_some();
        if !is_mentioned
            && let Some(before) = name_before_renaming(entry.name())
            && names.insert(before.clone())
        {
            entry.path = vec![before];
        }
    }
}
