//! Builds a program again, so that it shows what its output does not.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use anyhow::Result;

use super::recipe::Recipe;
use crate::io::process::Workspace;
use crate::tester::build::compiler::{Compiled, Compiler};
use crate::tester::build::text_of;
use crate::tester::folder::NOTES;
use crate::tester::policy::Policy;
use crate::tester::program::{Program, Variable};

/// The sanitizers that examine a program, as a user would ask for them.
pub const SANITIZERS: &str = "-fsanitize=address,bounds,signed-integer-overflow";
/// These options build a program that reports each bad access and each overflow, and goes on.
const SANITIZING: [&str; 4] = ["-Wall", "-g", SANITIZERS, "-fsanitize-recover=address"];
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
/// These options make a program call the hooks of `calls.c`.
const COUNTING: [&str; 3] = ["-w", "-finstrument-functions", "-fsanitize-coverage=trace-pc"];
/// Without this option, which gcc refuses, clang links a sanitizer's library that the hooks do not need.
const WITHOUT_A_LIBRARY: &str = "-fno-sanitize-link-runtime";

/// Each of its methods gives `None` if the compiler cannot do that.
pub struct Rebuilder(pub(super) Recipe);

pub struct Sanitized {
    pub program: Program,
    /// All that the compiler warns of.
    pub warnings: String,
}

/// What a build has given.
struct Rebuilt {
    executable: OsString,
    warnings: String,
}

impl Rebuilder {
    /// The names of the source's own files, without their folders.
    pub fn file_names(&self) -> Vec<String> {
        let files = self.0.files.iter().chain(&self.0.headers);
        files.filter_map(|file| file.file_name()).map(text_of).collect()
    }

    pub fn sanitized(
        &self,
        program: &Program,
        workspace: &Workspace<'_>,
        policy: &Policy,
    ) -> Result<Option<Sanitized>> {
        let compiler = Compiler::new(workspace, policy)?;
        let options = SANITIZING.map(OsString::from);
        let Some(Rebuilt { executable, warnings }) =
            build(&self.0, &compiler, "sanitized", &options)?
        else {
            return Ok(None);
        };
        let mut program = Program { executable, ..program.clone() };
        let settings = format!("{}:log_path={NOTES}", SETTINGS_OF_THE_SANITIZER.join(":"));
        program.variables.push(Variable { name: "ASAN_OPTIONS", value: settings.into() });
        // gcc has two libraries, and the second would send the reports of both to standard error.
        let value = format!("log_path={NOTES}").into();
        program.variables.push(Variable { name: "UBSAN_OPTIONS", value });
        Ok(Some(Sanitized { program, warnings }))
    }

    pub fn counting(
        &self,
        program: &Program,
        workspace: &Workspace<'_>,
        policy: &Policy,
    ) -> Result<Option<Program>> {
        let compiler = Compiler::new(workspace, policy)?;
        let hooks = include_str!("../support/calls.c");
        let mut options = Vec::from(COUNTING.map(OsString::from));
        options.push(compiler.object(self.0.dialect.tool, "calls", hooks)?.into());
        options.push(WITHOUT_A_LIBRARY.into());
        let mut rebuilt = build(&self.0, &compiler, "counting", &options)?;
        if rebuilt.is_none() {
            options.pop();
            rebuilt = build(&self.0, &compiler, "counting", &options)?;
        }
        Ok(rebuilt.map(|rebuilt| Program { executable: rebuilt.executable, ..program.clone() }))
    }

    /// The program with the random numbers that it has by hand.
    pub fn with_its_own_seed(
        &self,
        program: &Program,
        workspace: &Workspace<'_>,
        policy: &Policy,
    ) -> Result<Option<Program>> {
        let mut recipe = self.0.clone();
        recipe.replacements = None;
        let rebuilt = build(&recipe, &Compiler::new(workspace, policy)?, "own", &["-w".into()])?;
        Ok(rebuilt.map(|rebuilt| Program { executable: rebuilt.executable, ..program.clone() }))
    }

    /// The warnings of gcc's analyzer, which follows each path through the code.
    pub fn analysis(&self, workspace: &Workspace<'_>, policy: &Policy) -> Result<Option<String>> {
        let compiler = Compiler::new(workspace, policy)?;
        let rebuilt = build(&self.0, &compiler, "analysed", &["-fanalyzer".into()])?;
        Ok(rebuilt.map(|rebuilt| rebuilt.warnings))
    }
}

fn build(
    recipe: &Recipe,
    compiler: &Compiler<'_>,
    name: &str,
    options: &[OsString],
) -> Result<Option<Rebuilt>> {
    let executable = compiler.folder.join(format!("{name}{EXE_SUFFIX}"));
    Ok(match recipe.compile(compiler, options, &executable)? {
        Compiled::Done { stderr, .. } => {
            Some(Rebuilt { executable: executable.into(), warnings: stderr })
        }
        Compiled::Failed(_) | Compiled::Ended(_) => None,
    })
}
