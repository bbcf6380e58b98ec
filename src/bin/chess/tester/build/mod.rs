//! The first step: from what the user named to a program that runs in any folder.
//!
//! Read this file first. A `command` needs only its paths mended. A source goes to the file of its
//! language, which runs the `compiler`. `support` has the code that is built in with it, and
//! `tools` finds the folders that a compiler needs.

mod c;
mod command;
mod compiler;
mod java;
mod python;
mod tools;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::policy::Policy;
use super::preamble::PREAMBLE_NAME;
use super::program::{Argument, Program};
use super::subject::Subject;
use crate::io::process::{Workspace, listed_in};
use crate::sources::words::strings;
use crate::sources::{Language, Source};
pub use c::{Rebuilder, SANITIZERS, Sanitized};
use compiler::Compiler;
pub use compiler::Errors;

pub enum Built {
    Program(Box<Program>),
    /// A program in C or C++, which can be built once more.
    Compiled(Box<Program>, Rebuilder),
    Errors(Errors),
}

pub fn build(subject: &Subject, policy: &Policy, workspace: &Workspace<'_>) -> Result<Built> {
    let (source, typed, arguments) = match subject {
        Subject::Command(words) => {
            return Ok(Built::Program(Box::new(command::program(words, policy)?)));
        }
        Subject::Source { source, typed, arguments, .. } => (source, typed, arguments),
    };
    let compiler = Compiler::new(workspace, policy)?;
    let mut built = match source.language {
        Language::C | Language::Cpp => c::build(source, &compiler)?,
        Language::Java => java::build(source, &compiler)?,
        Language::Python => python::build(source, &compiler)?,
    };
    if let Built::Program(program) | Built::Compiled(program, _) = &mut built {
        program.paths_elsewhere = paths_elsewhere(source);
        program.typed = typed.iter().chain(arguments).map(text_of).collect();
        program.by_hand.extend(arguments.iter().map(text_of));
        for argument in arguments {
            command::add_argument(argument, policy, program)?;
        }
    }
    Ok(built)
}

/// Strings such as `"/tmp/tiles"`, `"../preamble.ps"` or `"C:\\lab\\preamble.ps"` in the main file.
fn paths_elsewhere(source: &Source) -> Vec<String> {
    const FOLDERS: [&str; 5] = ["/tmp", "/var/", "/home/", "/Users/", "/dev/shm"];
    let leads_elsewhere = |string: &&str| match string.strip_suffix(PREAMBLE_NAME) {
        Some("./") => false,
        Some(folder) => folder.ends_with(['/', '\\']),
        None => FOLDERS.iter().any(|folder| string.starts_with(folder)),
    };
    let code = source.read(&source.main);
    strings(&code, source.language).into_iter().filter(leads_elsewhere).map(str::to_owned).collect()
}

/// What the compiler and the program must be able to read, beside the system's files.
pub fn folders_needed(source: &Source) -> Vec<PathBuf> {
    let mut folders = match source.language {
        Language::C | Language::Cpp => c::folders(source.language),
        Language::Java => java::folders(),
        Language::Python => python::folders(),
    };
    folders.extend(listed_in("LD_LIBRARY_PATH"));
    folders.push(source.base.clone());
    folders
}

fn text_of(word: impl AsRef<Path>) -> String {
    word.as_ref().to_string_lossy().into_owned()
}

fn fixed(words: &[&str]) -> Vec<Argument> {
    words.iter().map(|&word| Argument::Fixed(word.into())).collect()
}
