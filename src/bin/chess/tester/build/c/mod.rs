//! Builds C and C++.
//!
//! Read this file first. Each `dialect` has its compiler and its standards. A `recipe` finds the
//! options and the files, and `porting` helps it with sources from other systems.

mod dialect;
mod porting;
mod recipe;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;

use super::compiler::{Compiled, Compiler, Errors, as_an_argument};
use super::{Built, text_of};
use crate::io::process::Workspace;
use crate::sources::{Language, Source};
use crate::tester::folder::NOTES;
use crate::tester::policy::Policy;
use crate::tester::program::{Build, Program, Variable};
use dialect::Dialect;
use recipe::Recipe;

/// These options build a program that reports each bad access and goes on, and that can count its calls.
const SANITIZING: [&str; 5] =
    ["-Wall", "-g", "-fsanitize=address", "-fsanitize-recover=address", "-finstrument-functions"];
/// These make all sanitizers look for the same faults, and change nothing else. A leak is no fault,
/// and memory from `malloc` stays as it would be.
const SETTINGS_OF_THE_SANITIZER: [&str; 9] = [
    "halt_on_error=0",
    "handle_abort=1",
    "handle_sigill=1",
    "detect_leaks=0",
    "detect_stack_use_after_return=0",
    "alloc_dealloc_mismatch=0",
    "allocator_may_return_null=1",
    "max_malloc_fill_size=0",
    "allow_addr2line=1",
];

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
                return Ok(Built::WithSanitizer(Box::new(program), Sanitizer(recipe)));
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

/// Builds a program again, with AddressSanitizer.
pub struct Sanitizer(Recipe);

pub struct Sanitized {
    pub program: Program,
    /// All that the compiler warns of.
    pub warnings: String,
    /// The names of the source's own files, without their folders.
    pub file_names: Vec<String>,
}

impl Sanitizer {
    /// `None` if the compiler has no sanitizer.
    pub fn build(
        &self,
        program: &Program,
        workspace: &Workspace<'_>,
        policy: &Policy,
    ) -> Result<Option<Sanitized>> {
        let Self(recipe) = self;
        let compiler = Compiler::new(workspace, policy)?;
        let executable = compiler.folder.join(format!("sanitized{EXE_SUFFIX}"));
        let hook =
            compiler.object(recipe.dialect.tool, "calls", include_str!("../support/calls.c"))?;
        let mut options = Vec::from(SANITIZING.map(OsString::from));
        options.push(hook.into());
        let Compiled::Done { stderr, .. } = recipe.compile(&compiler, &options, &executable)?
        else {
            return Ok(None);
        };

        let mut program = Program { executable: executable.into(), ..program.clone() };
        let settings = format!("{}:log_path={NOTES}", SETTINGS_OF_THE_SANITIZER.join(":"));
        program.variables.push(Variable { name: "ASAN_OPTIONS", value: settings.into() });
        let files = recipe.files.iter().chain(&recipe.headers);
        let file_names = files.filter_map(|file| file.file_name()).map(text_of).collect();
        Ok(Some(Sanitized { program, warnings: stderr, file_names }))
    }
}
