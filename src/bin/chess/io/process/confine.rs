//! Keeps a program from writing outside its folder, by Linux's Landlock. That needs no privileges,
//! and holds for one thread and all that it starts.

use std::io;
use std::path::Path;
use std::thread;

/// Calls `start` on a thread of its own, which may write only in `folder`.
pub fn to<T: Send>(folder: &Path, start: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    let confined = || restrict_this_thread(folder).and_then(|()| start());
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, confined)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Fails, with the reason, if programs cannot be confined here.
pub fn require_confinement() -> io::Result<()> {
    to(&std::env::temp_dir(), || Ok(()))
}

#[cfg(target_os = "linux")]
fn restrict_this_thread(folder: &Path) -> io::Result<()> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        RulesetStatus, Scope, path_beneath_rules,
    };
    // An older kernel enforces as much of these rules as it knows.
    let writing = AccessFs::from_write(ABI::V3);
    let restrict = || -> Result<RulesetStatus, RulesetError> {
        let status = Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(ABI::V4))?
            .scope(Scope::Signal | Scope::AbstractUnixSocket)?
            .create()?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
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
fn restrict_this_thread(_folder: &Path) -> io::Result<()> {
    Err(io::Error::other("that takes Landlock, which only Linux has"))
}
