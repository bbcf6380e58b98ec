//! The temporary folder that one case runs in.

use std::fs;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::program::GivenFile;
use crate::io::process::Workspace;
use crate::io::temporary::TemporaryFolder;

/// The program starts in this folder. Its temporary files lie beside that, where we seek no answer.
const WORK: &str = "work";

/// What examines a program writes to files beside that folder, whose names start with this.
pub const NOTES: &str = "../notes";

pub struct Folder<'a> {
    root: TemporaryFolder,
    given: &'a [GivenFile],
}

impl<'a> Folder<'a> {
    /// Of two `given` files with one name, the later counts.
    pub fn new(workspace: &Workspace<'_>, given: &'a [GivenFile]) -> io::Result<Self> {
        let folder = Self { root: TemporaryFolder::inside(workspace.path())?, given };
        for file in given {
            let path = folder.work().join(&file.name);
            fs::create_dir_all(path.parent().unwrap_or(folder.root()))?;
            fs::write(path, &file.bytes)?;
        }
        Ok(folder)
    }

    pub fn root(&self) -> &Path {
        self.root.path()
    }

    pub fn work(&self) -> PathBuf {
        self.root().join(WORK)
    }

    /// The bytes of a file, unless it is missing or as we gave it. A link may lead anywhere, and
    /// counts as missing.
    pub fn written(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.work().join(name);
        if !path.symlink_metadata().ok()?.is_file() {
            return None;
        }
        let bytes = fs::read(path).ok()?;
        let given = self.given.iter().rfind(|file| file.name == Path::new(name));
        if given.is_some_and(|file| *file.bytes == *bytes) { None } else { Some(bytes) }
    }

    pub fn names(&self) -> Vec<String> {
        names_in(&self.work())
    }

    /// The text of all [`NOTES`].
    pub fn notes(&self) -> String {
        let paths = names_in(self.root()).into_iter().map(|name| format!("../{name}"));
        let notes = paths.filter(|path| path.starts_with(NOTES));
        let bytes: Vec<u8> = notes.filter_map(|path| self.written(&path)).flatten().collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().filter_map(Result::ok);
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

/// `text` with the files of a temporary `folder` named as if they were the user's.
pub fn without_our_paths(text: &str, folder: &Path) -> String {
    let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
    text.replace(&format!("{prefix}{WORK}{MAIN_SEPARATOR}"), "").replace(&prefix, "")
}
