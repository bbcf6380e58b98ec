//! The first step: from what the user named to a program that runs in any folder.
//!
//! Read this file first. A `command` needs only its paths mended. A `source` goes to the file of its
//! language, which runs the `compiler`. `support` has the code that is built in with it.

mod c;
mod command;
mod compiler;
mod java;
mod python;
mod source;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::policy::Policy;
use super::program::{Argument, Program};
use crate::io::console::shown;
use crate::io::process::Workspace;
use crate::options::source::{Language, is_a_source};
pub use c::Sanitizer;
use compiler::Compiler;
pub use compiler::Errors;
pub use source::{Programs, Source, files_in, is_clutter};

/// What is to be tested.
pub enum Subject {
    /// A program and its arguments.
    Command(Vec<OsString>),
    Source {
        source: Source,
        /// The words that named it.
        typed: Vec<OsString>,
        arguments: Vec<OsString>,
        /// The other programs in the folder that was named.
        others: Vec<PathBuf>,
    },
}

pub enum Built {
    Program(Box<Program>),
    Errors(Errors),
}

impl Subject {
    pub fn new(words: &[OsString]) -> Result<Self> {
        let first = Path::new(&words[0]);
        if !is_a_source(first) {
            return Ok(Self::Command(words.to_vec()));
        }
        if first.is_dir() {
            let programs = Programs::find(Path::new(""), first);
            let Some(source) = programs.sources().next() else {
                bail!(
                    "{} has no C, C++, Java or Python file: name the folder that holds your source",
                    shown(first)
                );
            };
            let others = programs.main_files().skip(1).cloned().collect();
            return Ok(Self::Source {
                source,
                typed: words[..1].to_vec(),
                arguments: words[1..].to_vec(),
                others,
            });
        }

        let is_code = |word: &&OsString| {
            let path = Path::new(word);
            Language::of(path).is_some() || c::is_a_header(path)
        };
        let (typed, arguments) = words.split_at(words.iter().take_while(is_code).count());
        let files: Vec<PathBuf> = typed.iter().map(PathBuf::from).collect();
        for file in &files {
            ensure!(
                file.is_file(),
                "{} cannot be built: there is no such file; check its name",
                shown(file)
            );
        }
        let source = Source::named(first, &files);
        Ok(Self::Source {
            source,
            typed: typed.to_vec(),
            arguments: arguments.to_vec(),
            others: Vec::new(),
        })
    }

    /// One of the programs that a student has handed in.
    pub fn handed_in(source: Source) -> Self {
        let typed = vec![source.main.clone().into()];
        Self::Source { source, typed, arguments: Vec::new(), others: Vec::new() }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Command(_) => None,
            Self::Source { source, .. } => Some(source),
        }
    }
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
    if let Built::Program(program) = &mut built {
        program.typed = typed.iter().chain(arguments).map(text_of).collect();
        program.by_hand.extend(arguments.iter().map(text_of));
        for argument in arguments {
            command::add_argument(argument, policy, program)?;
        }
    }
    Ok(built)
}

fn text_of(word: impl AsRef<Path>) -> String {
    word.as_ref().to_string_lossy().into_owned()
}

fn fixed(words: &[&str]) -> Vec<Argument> {
    words.iter().map(|&word| Argument::Fixed(word.into())).collect()
}
