//! The environment of a stranger's program, and of its compiler. It is built from nothing, since any
//! of the marker's variables may hold a secret.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// Only these variables are passed on.
const PASSED_ON: [&str; 18] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "PYTHONPATH",
    "PATH",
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
