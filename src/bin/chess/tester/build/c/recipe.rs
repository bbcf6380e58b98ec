//! Finds options and files with which a source compiles.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::dialect::Dialect;
use super::porting;
use crate::sources::words::includes;
use crate::sources::{Language, Source, files_in, is_a_header};
use crate::tester::build::compiler::{Compiled, Compiler, as_an_argument};

/// One way to compile a source.
#[derive(Clone)]
pub struct Recipe {
    pub dialect: &'static Dialect,
    base: PathBuf,
    /// The options that do not depend on the standard or the files.
    options: Vec<OsString>,
    pub standard: &'static str,
    pub files: Vec<PathBuf>,
    pub headers: Vec<PathBuf>,
    /// Whether mended copies are compiled in place of the files.
    is_mended: bool,
    /// Our code that takes the place of parts of the C library, unless it is left out.
    pub replacements: Option<PathBuf>,
}

impl Recipe {
    pub fn new(source: &Source, compiler: &Compiler<'_>) -> Result<Self> {
        let dialect = Dialect::of(source.language);
        let mut headers = files_in(&source.base.join(&source.top), source.depth);
        headers.retain(|file| is_a_header(file));
        let headers: Vec<PathBuf> = headers.iter().map(|file| source.top.join(file)).collect();

        let mut options = dialect.lenient_options(compiler)?;
        options.extend(porting::search_path(source, &headers, compiler)?);
        let code = concat!(include_str!("../support/seed.c"), include_str!("../support/tmpfile.c"));
        Ok(Self {
            dialect,
            base: source.base.clone(),
            options,
            standard: dialect.standards[0],
            files: Vec::new(),
            is_mended: porting::mend(source, &headers, compiler)?,
            headers,
            replacements: Some(compiler.object(dialect.tool, "replacements", code)?),
        })
    }

    pub fn link_what_is_needed(
        &mut self,
        source: &Source,
        compiler: &Compiler<'_>,
        executable: &Path,
    ) -> Result<Compiled> {
        let compiled = self.link_with_helpers(source, compiler, executable)?;
        if !lacks_a_function(&compiled) || source.language != Language::C {
            return Ok(compiled);
        }
        // Without optimisation, a plain `inline` function has a body to link only by the old rules.
        self.options.push("-fgnu89-inline".into());
        match self.link_with_helpers(source, compiler, executable)? {
            done @ Compiled::Done { .. } => Ok(done),
            Compiled::Failed(_) | Compiled::Ended(_) => Ok(compiled),
        }
    }

    /// Tries the main file alone, since it may include the others. Then it adds those that have a
    /// header, and then all.
    fn link_with_helpers(
        &mut self,
        source: &Source,
        compiler: &Compiler<'_>,
        executable: &Path,
    ) -> Result<Compiled> {
        self.files = vec![source.main.clone()];
        let mut compiled = self.compile_with_remedies(compiler, executable)?;

        let code = source.read(&source.main);
        let included: Vec<&Path> = includes(&code).into_iter().map(Path::new).collect();
        let is_included =
            |file: &Path| included.iter().any(|other| other.file_name() == file.file_name());
        let has_a_header =
            |file: &Path| included.iter().any(|other| other.file_stem() == file.file_stem());
        let all: Vec<&PathBuf> = source.helpers.iter().filter(|file| !is_included(file)).collect();
        let with_a_header: Vec<&PathBuf> =
            all.iter().copied().filter(|file| has_a_header(file)).collect();
        for helpers in [with_a_header, all] {
            if lacks_a_function(&compiled) && helpers.len() + 1 > self.files.len() {
                self.files.truncate(1);
                self.files.extend(helpers.into_iter().cloned());
                compiled = self.compile_with_remedies(compiler, executable)?;
            }
        }
        Ok(compiled)
    }

    fn compile_with_remedies(
        &mut self,
        compiler: &Compiler<'_>,
        executable: &Path,
    ) -> Result<Compiled> {
        loop {
            let compiled = self.compile(compiler, &["-w".into()], executable)?;
            let Compiled::Failed(errors) = &compiled else { return Ok(compiled) };
            let remedy = porting::remedy(errors, compiler)?;
            if remedy.iter().all(|option| self.options.contains(option)) {
                return Ok(compiled);
            }
            self.options.extend(remedy);
        }
    }

    /// The `first_options` come before the recipe's own.
    pub fn compile(
        &self,
        compiler: &Compiler<'_>,
        first_options: &[OsString],
        executable: &Path,
    ) -> Result<Compiled> {
        let mut arguments = [first_options, &self.options].concat();
        arguments.push(format!("-std={}", self.standard).into());
        arguments.extend(["-x".into(), self.dialect.name.into()]);
        for file in &self.files {
            if self.is_mended {
                arguments.push(compiler.folder.join(porting::mended_copy(file)).into());
            } else {
                arguments.push(as_an_argument(file));
            }
        }
        arguments.extend(["-x".into(), "none".into(), "-o".into(), executable.into()]);
        arguments.extend(self.replacements.iter().map(OsString::from));
        arguments.push("-lm".into());
        compiler.run(self.dialect.tool, &self.base, &arguments)
    }
}

fn lacks_a_function(compiled: &Compiled) -> bool {
    matches!(compiled, Compiled::Failed(errors) if errors.are_of_the_linker())
}
