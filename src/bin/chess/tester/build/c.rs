//! Builds C and C++.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compiler::{Compiled, Compiler, Errors, Tool, as_an_argument};
use super::{Built, text_of};
use crate::io::process::Workspace;
use crate::sources::{Language, Source, files_in, is_a_header};
use crate::tester::policy::Policy;
use crate::tester::program::{Build, Program, Variable};

/// This tool builds a program in C.
const C_COMPILER: Tool = Tool {
    variable: Some("CC"),
    names: if cfg!(windows) { &["gcc", "clang", "cc"] } else { &["cc", "gcc", "clang"] },
    package: "a C compiler: gcc, Apple's command line tools, or on Windows MinGW-w64",
};
/// This tool builds a program in C++.
const CPP_COMPILER: Tool = Tool {
    variable: Some("CXX"),
    names: if cfg!(windows) { &["g++", "clang++", "c++"] } else { &["c++", "g++", "clang++"] },
    package: "a C++ compiler: g++, Apple's command line tools, or on Windows MinGW-w64",
};

/// Newer compilers make errors of much that courses still teach, and older ones accept it.
const LENIENT: [&str; 7] = [
    "-w",
    "-fpermissive",
    "-fcommon",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];

/// What differs between C and C++.
struct Dialect {
    tool: &'static Tool,
    /// The name of the language for `-x`, since a compiler takes `CHESS.C` for C++.
    name: &'static str,
    /// The standards that are tried. The errors that are shown are those of the first.
    standards: &'static [&'static str],
}

/// A program in C is tried under these standards, in turn.
const C: Dialect = Dialect { tool: &C_COMPILER, name: "c", standards: &["gnu11", "gnu2x"] };
/// A program in C++ is tried under these standards, in turn.
const CPP: Dialect =
    Dialect { tool: &CPP_COMPILER, name: "c++", standards: &["gnu++17", "gnu++2b", "gnu++11"] };

/// One way to compile a source.
#[derive(Clone)]
struct Recipe {
    dialect: &'static Dialect,
    base: PathBuf,
    /// The options that do not depend on the standard or the files.
    options: Vec<OsString>,
    standard: &'static str,
    files: Vec<PathBuf>,
    /// What is linked in beside the files.
    libraries: Vec<OsString>,
}

pub fn build(source: &Source, compiler: &Compiler<'_>) -> Result<Built> {
    let dialect = if source.language == Language::Cpp { &CPP } else { &C };
    let mut recipe = Recipe {
        dialect,
        base: source.base.clone(),
        options: options(source, compiler)?,
        standard: dialect.standards[0],
        files: Vec::new(),
        libraries: libraries(source, dialect, compiler)?,
    };
    let executable = compiler.folder.join(format!("program{EXE_SUFFIX}"));

    let mut first_errors = None;
    for standard in dialect.standards {
        recipe.standard = standard;
        match recipe.link_what_is_needed(source, compiler, &executable)? {
            Compiled::Done { .. } => {
                let program = program(source, &recipe, executable);
                return Ok(Built::WithSanitizer(Box::new(program), Sanitizer(recipe)));
            }
            Compiled::Ended(errors) => return Ok(Built::Errors(errors)),
            Compiled::Failed(errors) if errors.are_of_the_linker() => {
                return Ok(Built::Errors(errors));
            }
            Compiled::Failed(errors) => first_errors.get_or_insert(errors),
        };
    }
    let empty = compiler.write("empty.c", "#include <stdio.h>\nint main(void) { return 0; }\n")?;
    compiler.require_working(dialect.tool, &["-x".into(), dialect.name.into(), empty.into()])?;
    let errors = in_utf16(source).or(first_errors).expect("a standard was tried");
    Ok(Built::Errors(errors))
}

impl Recipe {
    /// Tries the main file alone, since it may include the others. Then it adds those that have a
    /// header, and then all.
    fn link_what_is_needed(
        &mut self,
        source: &Source,
        compiler: &Compiler<'_>,
        executable: &Path,
    ) -> Result<Compiled> {
        self.files = vec![source.main.clone()];
        let mut compiled = self.compile(compiler, executable)?;

        let code = source.read(&source.main);
        let is_named = |file: &PathBuf, extension: &str| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            code.contains(&format!("\"{stem}.{extension}"))
                || code.contains(&format!("/{stem}.{extension}"))
        };
        let all: Vec<&PathBuf> =
            source.helpers.iter().filter(|file| !is_named(file, "c")).collect();
        let with_a_header: Vec<&PathBuf> =
            all.iter().copied().filter(|file| is_named(file, "h")).collect();
        for helpers in [with_a_header, all] {
            let lacks_a_function =
                matches!(&compiled, Compiled::Failed(errors) if errors.are_of_the_linker());
            if lacks_a_function && helpers.len() + 1 > self.files.len() {
                self.files.truncate(1);
                self.files.extend(helpers.into_iter().cloned());
                compiled = self.compile(compiler, executable)?;
            }
        }
        Ok(compiled)
    }

    fn compile(&self, compiler: &Compiler<'_>, executable: &Path) -> Result<Compiled> {
        let mut arguments = self.options.clone();
        arguments.extend([
            format!("-std={}", self.standard).into(),
            "-x".into(),
            self.dialect.name.into(),
        ]);
        arguments.extend(self.files.iter().map(|file| as_an_argument(file)));
        arguments.extend(["-x".into(), "none".into(), "-o".into(), executable.into()]);
        arguments.extend(self.libraries.iter().cloned());
        compiler.run(self.dialect.tool, &self.base, &arguments)
    }
}

fn options(source: &Source, compiler: &Compiler<'_>) -> Result<Vec<OsString>> {
    let mut options: Vec<OsString> = LENIENT.map(OsString::from).into();
    // This folder is searched last, so a compiler's own `conio.h` comes first.
    compiler.write("include/conio.h", include_str!("support/conio.h"))?;
    options.extend(["-idirafter".into(), compiler.folder.join("include").into()]);

    let mut folders = BTreeSet::new();
    let code: String = source.files().map(|file| source.read(file)).collect();
    for file in files_in(&source.base.join(&source.top), source.depth) {
        if is_a_header(&file) {
            let path = Path::new(".").join(&source.top).join(file);
            allow_any_letter_case(&path, &code, source, compiler)?;
            folders.insert(path.with_file_name(""));
        }
    }
    for folder in folders {
        options.extend(["-idirafter".into(), folder.into()]);
    }
    Ok(options)
}

/// On Windows and macOS, `#include "Tiles.h"` finds `tiles.h`. So the `header` gets a copy under each
/// such name in `code`.
fn allow_any_letter_case(
    header: &Path,
    code: &str,
    source: &Source,
    compiler: &Compiler<'_>,
) -> Result<()> {
    let name = text_of(header.file_name().unwrap_or_default());
    for included in code.split('"') {
        if included != name && included.eq_ignore_ascii_case(&name) {
            compiler.write(Path::new("include").join(included), &source.read(header))?;
        }
    }
    Ok(())
}

/// A program that may use random numbers gets ours.
fn libraries(source: &Source, dialect: &Dialect, compiler: &Compiler<'_>) -> Result<Vec<OsString>> {
    let mut libraries = vec!["-lm".into()];
    if source.files().any(|file| source.read(file).contains("rand")) {
        let code = compiler.write("seed.c", include_str!("support/seed.c"))?;
        let object = compiler.folder.join("seed.o");
        let arguments =
            ["-x".into(), "c".into(), "-c".into(), code.into(), "-o".into(), object.clone().into()];
        compiler.require_working(dialect.tool, &arguments)?;
        libraries.insert(0, object.into());
    }
    Ok(libraries)
}

/// A compiler's own errors would not name this cause.
fn in_utf16(source: &Source) -> Option<Errors> {
    let bytes = std::fs::read(source.base.join(&source.main)).ok()?;
    let (encoding, _) = encoding_rs::Encoding::for_bom(&bytes)?;
    let error = format!("{} is UTF-16; save it as UTF-8", source.main.display());
    (encoding != encoding_rs::UTF_8).then(|| Errors::of_ours(error))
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
        build: Some(Build { language: source.language, by_hand, renamed: Vec::new() }),
        ..Program::default()
    }
}

/// Builds a program again with AddressSanitizer, which says where it crashes.
#[derive(Clone)]
pub struct Sanitizer(Recipe);

impl Sanitizer {
    /// `None` if the compiler has no sanitizer.
    pub fn build(
        &self,
        program: &Program,
        workspace: &Workspace<'_>,
        policy: &Policy,
    ) -> Result<Option<Program>> {
        let compiler = Compiler::new(workspace, policy)?;
        let mut recipe = self.0.clone();
        recipe.options.extend(["-g".into(), "-fsanitize=address".into()]);
        let executable = compiler.folder.join(format!("sanitized{EXE_SUFFIX}"));
        if !matches!(recipe.compile(&compiler, &executable)?, Compiled::Done { .. }) {
            return Ok(None);
        }
        let mut sanitized = Program { executable: executable.into(), ..program.clone() };
        let value = "detect_leaks=0:handle_abort=1:handle_sigill=1".into();
        sanitized.variables.push(Variable { name: "ASAN_OPTIONS", value });
        Ok(Some(sanitized))
    }

    /// The names of the files that were compiled, without their folders.
    pub fn file_names(&self) -> Vec<String> {
        self.0.files.iter().filter_map(|file| file.file_name()).map(text_of).collect()
    }
}
