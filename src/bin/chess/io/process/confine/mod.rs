//! Keeps a stranger's program to its own files and those of its tools, and away from other processes.
//!
//! This file decides what may be read. An `Enclosure` enforces it.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
mod enclosure;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::Role;
pub use enclosure::Enclosure;

/// Every program may read these. The sanitizer and Java need `/proc`.
const OF_THE_SYSTEM: [&str; 13] = [
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/null",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];
/// Of `/etc`, it may read the names that start with one of these.
const OF_ETC: [&str; 11] = [
    "ld.so",
    "ld-musl",
    "locale",
    "localtime",
    "timezone",
    "passwd",
    "group",
    "nsswitch",
    "java",
    "python",
    "clang",
];

pub struct Confinement {
    /// What no program may read, even if it lies in a folder of the system or of a tool.
    secrets: Vec<PathBuf>,
}

impl Confinement {
    /// The places of the user's own files are `secrets` too. It fails, with the reason, if programs
    /// cannot be confined here.
    pub fn new(secrets: &[PathBuf]) -> io::Result<Self> {
        Enclosure::new(Vec::new())?;
        let mut all = secrets.to_vec();
        all.push(env::temp_dir());
        all.extend(env::current_dir());
        if let Some(home) = env::home_dir() {
            all.extend([home.join("bin"), home.join(".local/bin"), home]);
        }
        let secrets = all.into_iter().map(|path| path.canonicalize().unwrap_or(path)).collect();
        Ok(Self { secrets })
    }

    /// A place for programs that need these `paths` beside the system's.
    pub(super) fn enclosure(&self, paths: &[PathBuf]) -> io::Result<Enclosure> {
        Enclosure::new(self.readable(paths))
    }

    fn readable(&self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let is_needed = |entry: &fs::DirEntry| {
            OF_ETC.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
        };
        let in_etc = entries_of(Path::new("/etc")).filter(is_needed).map(|entry| entry.path());
        let all =
            OF_THE_SYSTEM.iter().map(PathBuf::from).chain(in_etc).chain(paths.iter().cloned());
        let mut readable: Vec<PathBuf> =
            all.flat_map(fs::canonicalize).flat_map(|path| self.without_secrets(path)).collect();
        readable.sort();
        readable.dedup_by(|path, earlier| path.starts_with(earlier));
        readable
    }

    /// Landlock can only allow, so a folder that holds a secret is allowed part by part.
    fn without_secrets(&self, path: PathBuf) -> Vec<PathBuf> {
        if self.secrets.contains(&path) {
            return Vec::new();
        }
        if !self.secrets.iter().any(|secret| secret.starts_with(&path)) {
            return vec![path];
        }
        let parts = entries_of(&path).map(|entry| entry.path()).filter(|part| !part.is_symlink());
        parts.flat_map(|part| self.without_secrets(part)).collect()
    }
}

fn entries_of(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}
