//! The environment of a stranger's program, and of its compiler. It is built from nothing, since any
//! of the marker's variables may hold a secret.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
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

/// The user's `variable` with only its absolute paths, or `None` if it has none.
pub fn absolute_entries(variable: &str) -> Option<OsString> {
    env::join_paths(listed_in(variable)).ok().filter(|list| !list.is_empty())
}

/// The absolute paths in the user's `variable`.
pub fn listed_in(variable: &str) -> Vec<PathBuf> {
    absolute_paths_in(&env::var_os(variable).unwrap_or_default())
}

/// The absolute paths in a `list` such as `PATH`. An empty or a relative entry would mean the current folder.
pub fn absolute_paths_in(list: &OsStr) -> Vec<PathBuf> {
    env::split_paths(list).filter(|path| path.is_absolute()).collect()
}
