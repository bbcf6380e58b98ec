//! The program under test, as a command that works in any folder.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::cases::Case;
use super::folder::PREAMBLE_NAME;
use super::way::{USUAL_FILE, Way, fill};
use crate::options::test::{TestArgs, without_dots};

pub struct Program {
    /// The program and its arguments, as they were typed.
    pub typed: Vec<OsString>,
    /// The program and its arguments, with paths that hold in any folder.
    absolute: Vec<OsString>,
    class_path: Option<OsString>,
}

impl Program {
    pub fn new(args: &TestArgs) -> Self {
        let output = Path::new(args.file.as_deref().unwrap_or(USUAL_FILE));
        let mut absolute = vec![absolute_program(&args.command[0])];
        for argument in &args.command[1..] {
            absolute.push(absolute_argument(argument, output));
        }
        Self { typed: args.command.clone(), absolute, class_path: absolute_class_path() }
    }

    /// Whether the program is a file in the user's folder, which a shell would not look for there.
    pub fn is_a_bare_name_here(&self) -> bool {
        self.typed[0] != self.absolute[0] && Path::new(&self.typed[0]).components().count() == 1
    }

    pub fn command(&self, way: &Way, case: Case) -> Command {
        let mut command = Command::new(&self.absolute[0]);
        for (typed, absolute) in self.typed.iter().zip(&self.absolute).skip(1) {
            // The name of a folder above may have braces too, so only what was typed is filled in.
            match typed.to_str() {
                Some(text) if typed == absolute => command.arg(fill(text, case)),
                _ => command.arg(absolute),
            };
        }
        command.args(way.more_arguments.iter().map(|argument| fill(argument, case)));
        if let Some(class_path) = &self.class_path {
            command.env("CLASSPATH", class_path);
        }
        command
    }
}

/// The program's absolute path. A name that is no file here is left for the system to look up.
fn absolute_program(name: &OsStr) -> OsString {
    let mut with_suffix = name.to_owned();
    with_suffix.push(EXE_SUFFIX);
    let file = [name, &with_suffix].into_iter().find(|name| Path::new(name).is_file());
    file.and_then(|file| path::absolute(file).ok()).map_or(name.to_owned(), PathBuf::into_os_string)
}

/// The `output` and the preamble belong to each case's folder, even if this one has such files too.
fn absolute_argument(argument: &OsStr, output: &Path) -> OsString {
    let path = Path::new(argument);
    let name = without_dots(path);
    let is_the_users = path.exists() && name != output && name != Path::new(PREAMBLE_NAME);
    match path::absolute(path) {
        Ok(absolute) if is_the_users => absolute.into(),
        _ => argument.to_owned(),
    }
}

/// Where `java Mine` would look for its class by hand. Without `CLASSPATH`, that is this folder.
fn absolute_class_path() -> Option<OsString> {
    let here = env::current_dir().ok()?;
    let class_path = env::var_os("CLASSPATH").unwrap_or_default();
    env::join_paths(env::split_paths(&class_path).map(|entry| here.join(entry))).ok()
}
