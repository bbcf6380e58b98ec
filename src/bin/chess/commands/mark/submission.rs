//! One student's files, in a temporary folder and under the names that the student gave them.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use tromino::class::{PageRank, Student};

use super::download::Download;
use super::unpack::{self, Unopened, Unpacked};
use crate::io::system::with_slashes;
use crate::io::temporary::TemporaryFolder;
use crate::sources::{Programs, files_in};
use crate::tester::handed_in::Page;

pub struct Submission {
    _folder: TemporaryFolder,
    /// The innermost folder that holds all the files.
    pub base: PathBuf,
    /// The files, by their paths from `base`.
    pub files: Vec<PathBuf>,
    origins: HashMap<PathBuf, String>,
    pub unopened: Unopened,
}

impl Submission {
    pub fn unpack(download: &Download, student: &Student) -> io::Result<Self> {
        let folder = TemporaryFolder::new("chess-mark-")?;
        let Unpacked { origins, unopened } = unpack::all(download, &student.files, folder.path());

        let mut base = folder.path().to_owned();
        let mut files = files_in(&base, usize::MAX);
        while let Some(inner) = common_folder(&files) {
            base.push(inner);
            files = files_in(&base, usize::MAX);
        }
        Ok(Self { _folder: folder, base, files, origins, unopened })
    }

    /// The path in the download of one of the `files`.
    pub fn origin_of(&self, file: &Path) -> String {
        self.origins.get(&self.base.join(file)).cloned().unwrap_or_default()
    }

    pub fn programs(&self) -> Programs {
        Programs::find(&self.base, Path::new(""))
    }

    /// The pages, the likeliest first. Each is read when it is asked for.
    pub fn pages(&self) -> impl Iterator<Item = Page> {
        let mut files: Vec<&PathBuf> = self.files.iter().collect();
        files.sort_by_cached_key(|file| PageRank::of(&with_slashes(file)));
        files.into_iter().filter_map(|file| Page::read(&self.base, file))
    }
}

fn common_folder(files: &[PathBuf]) -> Option<PathBuf> {
    let first = PathBuf::from(files.first()?.iter().next()?);
    files.iter().all(|file| *file != first && file.starts_with(&first)).then_some(first)
}
