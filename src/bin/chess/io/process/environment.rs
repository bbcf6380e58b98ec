//! The environment of a stranger's program, and of its compiler. It is built from nothing, since any
//! of the marker's variables may hold a secret.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// Only these lists of folders, and the variables below, are passed on.
const LISTS: [&str; 7] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "PYTHONPATH",
    "PATH",
];
const PASSED_ON: [&str; 11] = [
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "JAVA_HOME",
    "PYTHONHOME",
    "DEVELOPER_DIR",
    "SDKROOT",
    "SYSTEMROOT",
    "WINDIR",
    "COMSPEC",
    "PATHEXT",
];

/// `command` keeps the variables that it has been given, and has its `folder` for a home.
pub fn build_from_nothing(command: &mut Command, folder: &Path) {
    let given: Vec<(OsString, OsString)> = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
        .collect();
    command.env_clear();
    for name in LISTS {
        if let Some(list) = absolute_entries(name) {
            command.env(name, list);
        }
    }
    for name in PASSED_ON {
        if let Some(value) = env::var_os(name) {
            command.env(name, value);
        }
    }
    for name in ["HOME", "TEMP", "TMP"] {
        command.env(name, folder);
    }
    // A cache that all students share would let one see another's code.
    command.env("CCACHE_DISABLE", "1").envs(given);
}

/// The user's list of folders in `variable`, or `None` if that leaves none. An empty or a relative entry
/// is dropped, since it would mean the current folder.
pub fn absolute_entries(variable: &str) -> Option<OsString> {
    let list = env::var_os(variable)?;
    let entries = env::split_paths(&list).filter(|entry| entry.is_absolute());
    env::join_paths(entries).ok().filter(|list| !list.is_empty())
}
