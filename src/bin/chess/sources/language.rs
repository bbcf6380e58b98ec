//! Tells source code, which must be built, from a command.

use std::io::Read;
use std::path::Path;

use tromino::class::Kind;

use crate::io::system;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    /// The language that the extension of `path` stands for, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}

/// Whether `path` is a folder, or a source file that cannot be run as it is.
pub fn is_a_source(path: &Path) -> bool {
    if path.is_dir() {
        // `java` may be a folder here too, but the command is meant.
        return !is_a_command(path);
    }
    Language::of(path).is_some() && !is_a_script(path) && (path.exists() || !is_a_command(path))
}

/// Whether the system would find a program of this `name` by itself.
fn is_a_command(name: &Path) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let file = format!("{}{}", name.display(), std::env::consts::EXE_SUFFIX);
    !file.contains(std::path::is_separator)
        && std::env::split_paths(&folders).any(|folder| folder.join(&file).is_file())
}

fn is_a_script(path: &Path) -> bool {
    let mut start = [0; 2];
    let names_its_interpreter =
        system::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *b"#!";
    names_its_interpreter && system::is_executable(path)
}

pub fn is_a_header(file: &Path) -> bool {
    Kind::of(&file.to_string_lossy()) == Kind::Header
}
