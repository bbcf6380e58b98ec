//! Checks the syntax of Python. Each case gets a copy of the files, since a script may write beside
//! itself.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};

use super::compiler::{Compiled, Compiler, Errors, Tool, as_an_argument};
use super::{Built, fixed, text_of, tools};
use crate::io::console::shown;
use crate::io::process::{absolute_entries, ask};
use crate::sources::words::imports;
use crate::sources::{Language, Source, files_in};
use crate::tester::program::{Argument, Build, GivenFile, Program, Variable};

/// This tool runs a program in Python.
const PYTHON: Tool = Tool {
    variable: None,
    names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    package: "Python 3",
};

pub fn build(source: &Source, compiler: &Compiler<'_>) -> Result<Built> {
    let folder = source.main.parent().unwrap_or(Path::new(""));
    let main = PathBuf::from(source.main.file_name().unwrap_or_default());
    let names = with_its_imports(&main, folder, source);

    let interpreter = INTERPRETER.as_ref().with_context(|| PYTHON.is_missing())?;
    let options = ["-I", "-B", "-W", "ignore", "-c", include_str!("support/syntax.py")];
    let mut arguments = Vec::from(options.map(OsString::from));
    arguments.push(as_an_argument(&source.main));
    match compiler.run_as(std::slice::from_ref(&interpreter.path), &source.base, &arguments)? {
        Some(Compiled::Failed(errors) | Compiled::Ended(errors)) => {
            let compiler = format!("Python {}", interpreter.version);
            return Ok(Built::Errors(Errors { compiler, ..errors }));
        }
        Some(Compiled::Done { .. }) => {}
        None => bail!("{}", PYTHON.is_missing()),
    }

    let mut files = Vec::new();
    for name in names {
        let path = folder.join(&name);
        let bytes = fs::read(source.base.join(&path))
            .with_context(|| format!("cannot read {}", shown(&path)))?;
        files.push(GivenFile { name, bytes: bytes.into() });
    }
    let mut arguments = fixed(&["-B", "-c", include_str!("support/seeded.py")]);
    arguments.push(Argument::Fixed(as_an_argument(&main)));
    let mut counting = fixed(&[
        "-B",
        "-c",
        concat!(include_str!("support/calls.py"), include_str!("support/seeded.py")),
    ]);
    counting.push(Argument::Fixed(as_an_argument(&main)));
    Ok(Built::Program(Box::new(Program {
        executable: interpreter.path.clone().into(),
        launching: arguments,
        variables: vec![
            // A plot must not open a window for each case.
            Variable { name: "MPLBACKEND", value: "Agg".into() },
            // A stranger's program has another home, but the same packages.
            Variable { name: "PYTHONUSERBASE", value: interpreter.user_base.clone().into() },
        ],
        files,
        by_hand: vec![interpreter.name.clone(), text_of(as_an_argument(&source.main))],
        build: Some(Build {
            language: Language::Python,
            by_hand: Vec::new(),
            renamed: Vec::new(),
            counting: Some(counting),
        }),
        ..Program::default()
    })))
}

struct Interpreter {
    name: String,
    version: String,
    /// The program itself. The name may be a script that takes long to find it.
    path: String,
    /// The folder of the packages that the user has installed.
    user_base: String,
    folders: Vec<PathBuf>,
}

/// The first name that works. Windows has a `python` that only opens its shop.
static INTERPRETER: LazyLock<Option<Interpreter>> = LazyLock::new(|| {
    PYTHON.names.iter().find_map(|&name| {
        let mut command = Command::new(name);
        command.env("PYTHONPATH", absolute_entries("PYTHONPATH").unwrap_or_default());
        let output = ask(command.args(["-B", "-c", include_str!("support/whereabouts.py")]))?;
        let answer = String::from_utf8_lossy(&output.stdout);
        let mut lines = answer.lines().map(str::to_owned);
        Some(Interpreter {
            name: name.to_owned(),
            version: lines.next()?,
            path: lines.next()?,
            user_base: lines.next()?,
            folders: lines.map(PathBuf::from).filter(|folder| folder.is_absolute()).collect(),
        })
    })
});

pub fn folders() -> Vec<PathBuf> {
    let Some(interpreter) = &*INTERPRETER else { return Vec::new() };
    let path = PathBuf::from(&interpreter.path);
    let real_path = path.canonicalize().unwrap_or(path);
    [interpreter.folders.clone(), tools::installation_of(&real_path), vec![real_path]].concat()
}

/// `main`, and the modules and packages in its `folder` that it imports, directly or not.
fn with_its_imports(main: &Path, folder: &Path, source: &Source) -> Vec<PathBuf> {
    let mut files = vec![main.to_owned()];
    let mut next = 0;
    while let Some(file) = files.get(next) {
        let code = source.read(&folder.join(file));
        for name in &imports(&code) {
            let package = files_in(&source.base.join(folder).join(name), usize::MAX);
            let mut found: Vec<PathBuf> =
                package.iter().map(|file| Path::new(name).join(file)).collect();
            found.push(format!("{name}.py").into());
            for file in found {
                let is_code = Language::of(&file) == Some(Language::Python);
                if is_code
                    && source.base.join(folder).join(&file).is_file()
                    && !files.contains(&file)
                {
                    files.push(file);
                }
            }
        }
        next += 1;
    }
    files
}
