//! What the user has named for a test.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::io::console::shown;
use crate::sources::{Language, Programs, Source, is_a_header, is_a_source};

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
            Language::of(path).is_some() || is_a_header(path)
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
    pub fn handed_in(source: Source, arguments: &[OsString]) -> Self {
        let typed = vec![source.main.clone().into()];
        Self::Source { source, typed, arguments: arguments.to_vec(), others: Vec::new() }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Command(_) => None,
            Self::Source { source, .. } => Some(source),
        }
    }
}
