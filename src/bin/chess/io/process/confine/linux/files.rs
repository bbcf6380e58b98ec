//! Keeps a thread to some files, by Landlock.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};

/// An older kernel enforces as much of the rules as it knows.
const NEWEST: ABI = ABI::V10;

pub fn restrict(folder: &Path, readable: &[PathBuf]) -> io::Result<()> {
    match enforce(folder, readable).map_err(io::Error::other)? {
        RulesetStatus::NotEnforced => {
            Err(io::Error::other("this Linux has no Landlock, or has it turned off"))
        }
        RulesetStatus::PartiallyEnforced | RulesetStatus::FullyEnforced => Ok(()),
    }
}

fn enforce(folder: &Path, readable: &[PathBuf]) -> Result<RulesetStatus, RulesetError> {
    let writable = [folder, Path::new("/dev/null")];
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST)))?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .restrict_self()?;
    Ok(status.ruleset)
}
