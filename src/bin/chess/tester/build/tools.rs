//! Finds where a tool is installed, so that it works under confinement.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::io::process::listed_in;

/// A tool keeps its files in these folders of its prefix. Others, such as `~/.local/share`, may hold
/// anything.
const PARTS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];

/// Each file that the command `name` may stand for. `ccache` is the first, and starts the next.
pub fn files_named(name: &str) -> Vec<PathBuf> {
    let folders = listed_in("PATH");
    let files = folders.iter().map(|folder| folder.join(name)).filter(|file| file.is_file());
    files.flat_map(fs::canonicalize).collect()
}

/// The folders of the installation that `path` is a part of, such as `/opt/gcc/lib` for
/// `/opt/gcc/bin/gcc`. A script has none: it may lie among the user's own files.
pub fn installation_of(path: &Path) -> Vec<PathBuf> {
    if is_a_script(path) {
        return Vec::new();
    }
    let is_a_part = |folder: &&Path| PARTS.iter().any(|part| folder.ends_with(part));
    let Some(prefix) = path.ancestors().find(is_a_part).and_then(Path::parent) else {
        return Vec::new();
    };
    // Conda keeps the system's headers in a folder such as `x86_64-conda-linux-gnu`.
    let is_for_a_target = |folder: &PathBuf| {
        folder.file_name().is_some_and(|name| name.to_string_lossy().contains("-linux-"))
    };
    let folders = fs::read_dir(prefix).into_iter().flatten().flatten().map(|entry| entry.path());
    folders.filter(|folder| is_a_part(&folder.as_path()) || is_for_a_target(folder)).collect()
}

fn is_a_script(path: &Path) -> bool {
    let mut start = [0; 2];
    fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && &start == b"#!"
}
