//! A temporary folder that goes away, whatever a program has done in it.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    pub fn new(prefix: &str) -> io::Result<Self> {
        Ok(Self(tempfile::Builder::new().prefix(prefix).tempdir()?.keep()))
    }

    pub fn inside(folder: &Path) -> io::Result<Self> {
        Ok(Self(tempfile::tempdir_in(folder)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            unlock(&self.0);
            // Nobody is left to tell if this fails too.
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

/// Gives us back all rights to `top` and the folders below it. Links are not followed.
#[cfg(unix)]
fn unlock(top: &Path) {
    use std::os::unix::fs::PermissionsExt;
    const ALL_FOR_THE_OWNER: u32 = 0o700;
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = fs::set_permissions(&folder, fs::Permissions::from_mode(ALL_FOR_THE_OWNER));
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            }
        }
    }
}

/// On Windows, a read-only file is removed as any other.
#[cfg(windows)]
fn unlock(_top: &Path) {}
