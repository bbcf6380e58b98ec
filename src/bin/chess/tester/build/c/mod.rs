//! Builds C and C++.
//!
//! Read this file first. Each `dialect` has its compiler and its standards. A `recipe` finds the
//! options and the files, and `porting` helps it with sources from other systems. With the
//! recipe, a program can be built again to be examined: that is in `rebuild`.

mod dialect;
mod porting;
mod rebuild;
mod recipe;

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;

use super::compiler::{Compiled, Compiler, Errors, as_an_argument};
use super::{Built, text_of};
use crate::sources::{Language, Source};
use crate::tester::program::{Build, Program};
use dialect::Dialect;
pub use rebuild::{Rebuilder, SANITIZERS, Sanitized};
use recipe::Recipe;

pub fn folders(language: Language) -> Vec<PathBuf> {
    static OF_C: OnceLock<Vec<PathBuf>> = OnceLock::new();
    static OF_CPP: OnceLock<Vec<PathBuf>> = OnceLock::new();
    let folders = if language == Language::Cpp { &OF_CPP } else { &OF_C };
    folders.get_or_init(|| Dialect::of(language).folders()).clone()
}

pub fn build(source: &Source, compiler: &Compiler<'_>) -> Result<Built> {
    let mut recipe = Recipe::new(source, compiler)?;
    let executable = compiler.folder.join(format!("program{EXE_SUFFIX}"));

    let mut first_errors = None;
    for standard in recipe.dialect.standards {
        recipe.standard = standard;
        match recipe.link_what_is_needed(source, compiler, &executable)? {
            Compiled::Done { .. } => {
                let program = program(source, &recipe, executable);
                return Ok(Built::Compiled(Box::new(program), Rebuilder(recipe)));
            }
            Compiled::Failed(errors) if !errors.are_of_the_linker() => {
                first_errors.get_or_insert(errors);
            }
            // Another standard would change nothing.
            Compiled::Failed(errors) | Compiled::Ended(errors) => {
                first_errors = Some(errors);
                break;
            }
        }
    }
    let errors = first_errors.expect("a standard was tried");
    Ok(Built::Errors(Errors { compiler: recipe.dialect.compiler(compiler)?, ..errors }))
}

fn program(source: &Source, recipe: &Recipe, executable: PathBuf) -> Program {
    let mut by_hand = vec![recipe.dialect.tool.names[0].to_owned()];
    if recipe.files.iter().any(|file| file.extension().is_some_and(|extension| extension == "C")) {
        by_hand.extend(["-x".to_owned(), recipe.dialect.name.to_owned()]);
    }
    by_hand.extend(recipe.files.iter().map(|file| text_of(as_an_argument(file))));
    by_hand.push("-lm".to_owned());
    Program {
        executable: executable.into(),
        by_hand: vec![if cfg!(windows) { "./a.exe" } else { "./a.out" }.to_owned()],
        build: Some(Build {
            language: source.language,
            by_hand,
            renamed: Vec::new(),
            counting: None,
        }),
        ..Program::default()
    }
}
