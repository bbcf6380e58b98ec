//! C and C++, as courses teach them and as every compiler should then take them.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::io::process::{absolute_paths_in, ask, listed_in};
use crate::sources::Language;
use crate::tester::build::compiler::{Compiled, Compiler, Tool};
use crate::tester::build::tools;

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

/// Newer compilers make errors of much that courses still teach, and older ones accept it. A
/// compiler passes over a `-Wno-` option that it does not know.
const LENIENT: [&str; 12] = [
    "-fpermissive",
    // Only the sanitizer is to find a bad index, and it guards no common array.
    "-D_GLIBCXX_NO_ASSERTIONS",
    "-fno-common",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
];

/// What differs between C and C++.
pub struct Dialect {
    pub tool: &'static Tool,
    /// The name of the language for `-x`, since a compiler takes `CHESS.C` for C++.
    pub name: &'static str,
    /// The standards that are tried. The errors that are shown are those of the first.
    pub standards: &'static [&'static str],
    /// Lenient options that only some compilers know, and the others refuse.
    optional: &'static [&'static str],
}

/// A program in C is tried under these standards, in turn. The strict one lets it have a `y1` or a
/// `getline` of its own.
const C: Dialect =
    Dialect { tool: &C_COMPILER, name: "c", standards: &["gnu11", "gnu2x", "c11"], optional: &[] };
/// A program in C++ is tried under these standards, in turn.
const CPP: Dialect = Dialect {
    tool: &CPP_COMPILER,
    name: "c++",
    standards: &["gnu++17", "gnu++2b", "gnu++11"],
    // Newer compilers make a program crash at the end of an `int` function without a `return`.
    optional: &["-fno-unreachable-traps", "-fno-strict-return"],
};

impl Dialect {
    pub fn of(language: Language) -> &'static Self {
        if language == Language::Cpp { &CPP } else { &C }
    }

    /// The compiler's files, and those of any program that it is started by.
    pub fn folders(&self) -> Vec<PathBuf> {
        let variables = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];
        let mut folders = variables.map(listed_in).concat();
        for words in self.tool.commands() {
            let Some(output) =
                ask(Command::new(&words[0]).args(&words[1..]).arg("-print-search-dirs"))
            else {
                continue;
            };
            let files: Vec<PathBuf> =
                words.iter().flat_map(|word| tools::files_named(word)).collect();
            // The lines are like `programs: =/usr/lib/gcc/:/usr/bin/`.
            let answer = String::from_utf8_lossy(&output.stdout);
            let lists = answer.lines().filter_map(|line| line.split_once(": ="));
            let searched = lists
                .flat_map(|(_, paths)| absolute_paths_in(paths.as_ref()))
                .flat_map(fs::canonicalize);
            folders.extend(
                searched.chain(files.clone()).flat_map(|path| tools::installation_of(&path)),
            );
            folders.extend(files);
            break;
        }
        folders.sort();
        folders.dedup();
        folders
    }

    pub fn lenient_options(&self, compiler: &Compiler<'_>) -> Result<Vec<OsString>> {
        let mut options: Vec<OsString> = LENIENT.map(OsString::from).into();
        for option in self.optional {
            let empty = compiler.write("empty.cpp", "")?;
            let arguments = [option.into(), "-fsyntax-only".into(), empty.into()];
            if let Compiled::Done { .. } = compiler.run(self.tool, &compiler.folder, &arguments)? {
                options.push(option.into());
            }
        }
        Ok(options)
    }

    /// The compiler's name and version. It fails if the compiler can build nothing at all.
    pub fn compiler(&self, compiler: &Compiler<'_>) -> Result<String> {
        let code = "#include <stdio.h>\nint main(void) { return 0; }\n";
        let least = compiler.write("least.c", code)?;
        compiler.require_working(self.tool, &["-x".into(), self.name.into(), least.into()])?;
        let version = compiler.require_working(self.tool, &["--version".into()])?;
        // Clang goes on with the address of its source.
        Ok(version.split(" (http").next().unwrap_or_default().to_owned())
    }
}
