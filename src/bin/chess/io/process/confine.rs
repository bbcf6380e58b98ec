//! Keeps a program to its own files and those of its tools, by Linux's Landlock. That needs no
//! privileges, and holds for one thread and all that it starts.

use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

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
    /// The home folder and the temporary files are `secrets` too. It fails, with the reason, if
    /// programs cannot be confined here.
    pub fn new(secrets: &[PathBuf]) -> io::Result<Self> {
        to(&env::temp_dir(), &[], || Ok(()))?;
        hide_this_process()?;
        let all = secrets.iter().cloned().chain(env::home_dir()).chain([env::temp_dir()]);
        Ok(Self { secrets: all.map(|path| path.canonicalize().unwrap_or(path)).collect() })
    }

    /// What a program may read, if it needs these `paths` beside the system's.
    pub(super) fn readable(&self, paths: &[PathBuf]) -> Vec<PathBuf> {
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

/// Calls `start` on a thread of its own, which may use only `folder`, and read what is `readable`.
pub fn to<T: Send>(
    folder: &Path,
    readable: &[PathBuf],
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let confined = || restrict_this_thread(folder, readable).and_then(|()| start());
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Keeps programs from reading our environment and our memory through `/proc`.
fn hide_this_process() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable)?;
    Ok(())
}

#[cfg(target_os = "linux")]
fn restrict_this_thread(folder: &Path, readable: &[PathBuf]) -> io::Result<()> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        RulesetStatus, Scope, path_beneath_rules,
    };
    use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

    // Root's privileges would let a program read the environment of any process. It keeps only the
    // one to pass the modes of files, since the tools may be another user's.
    let mut privileges = capabilities(None)?;
    privileges.permitted &= CapabilitySet::DAC_OVERRIDE;
    privileges.effective &= CapabilitySet::DAC_OVERRIDE;
    privileges.inheritable = CapabilitySet::empty();
    set_capabilities(None, privileges)?;

    // An older kernel enforces as much of these rules as it knows.
    const NEWEST: ABI = ABI::V10;
    let restrict = || -> Result<RulesetStatus, RulesetError> {
        let status = Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(
                [folder, Path::new("/dev/null")],
                AccessFs::from_all(NEWEST),
            ))?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
            .restrict_self()?;
        Ok(status.ruleset)
    };
    match restrict().map_err(io::Error::other)? {
        RulesetStatus::NotEnforced => {
            Err(io::Error::other("this Linux has no Landlock, or has it turned off"))
        }
        RulesetStatus::PartiallyEnforced | RulesetStatus::FullyEnforced => Ok(()),
    }
}

#[cfg(not(target_os = "linux"))]
fn restrict_this_thread(_folder: &Path, _readable: &[PathBuf]) -> io::Result<()> {
    Err(io::Error::other("that takes Landlock, which only Linux has"))
}
