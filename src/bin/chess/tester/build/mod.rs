//! The first step: from what the user named to a program that runs in any folder.
//!
//! Read this file first. A `command` needs only its paths mended. A source goes to the file of its
//! language, which runs the `compiler`. `support` has the code that is built in with it.

mod c;
mod command;
mod compiler;
mod java;
mod python;

use std::path::Path;

use anyhow::Result;

use super::policy::Policy;
use super::preamble::PREAMBLE_NAME;
use super::program::{Argument, Program};
use super::subject::Subject;
use crate::io::process::Workspace;
use crate::sources::words::tokens;
use crate::sources::{Language, Source};
pub use c::{Sanitized, Sanitizer};
use compiler::Compiler;
pub use compiler::Errors;

pub enum Built {
    Program(Box<Program>),
    /// A program in C or C++, which can be built once more.
    WithSanitizer(Box<Program>, Sanitizer),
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
    if let Built::Program(program) | Built::WithSanitizer(program, _) = &mut built {
        program.is_never_random = !source.mentions("rand") && !source.mentions("Rand");
        program.path_to_the_preamble = path_to_the_preamble(source);
        program.typed = typed.iter().chain(arguments).map(text_of).collect();
        program.by_hand.extend(arguments.iter().map(text_of));
        for argument in arguments {
            command::add_argument(argument, policy, program)?;
        }
    }
    Ok(built)
}

/// A string such as `"C:\\lab\\preamble.ps"` in the main file.
fn path_to_the_preamble(source: &Source) -> Option<String> {
    let code = source.read(&source.main);
    let leads_elsewhere = |string: &&str| match string.strip_suffix(PREAMBLE_NAME) {
        Some("./") | None => false,
        Some(folder) => folder.ends_with(['/', '\\']),
    };
    let strings = tokens(&code).into_iter().filter(|token| token.starts_with(['"', '\'']));
    strings.map(|string| string.trim_matches(['"', '\''])).find(leads_elsewhere).map(str::to_owned)
}

fn text_of(word: impl AsRef<Path>) -> String {
    word.as_ref().to_string_lossy().into_owned()
}

fn fixed(words: &[&str]) -> Vec<Argument> {
    words.iter().map(|&word| Argument::Fixed(word.into())).collect()
}
