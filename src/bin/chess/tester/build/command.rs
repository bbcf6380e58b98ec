//! Makes a command work in a case's folder as it does in the user's.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::text_of;
use crate::io::console::shown;
use crate::io::system;
use crate::io::system::without_dots;
use crate::tester::policy::Policy;
use crate::tester::preamble::PREAMBLE_NAME;
use crate::tester::program::{Argument, GivenFile, Program, Variable};
use crate::tester::way::USUAL_FILE;

/// The extensions of files that an interpreter runs. No program writes its answer to one.
const SCRIPTS: [&str; 22] = [
    "py", "pyc", "sh", "bash", "ps1", "js", "mjs", "cjs", "ts", "jar", "java", "kts", "scala",
    "dll", "rb", "pl", "php", "lua", "hs", "go", "jl", "r",
];
/// After one of these, `java` takes a list of paths.
const CLASS_PATH_OPTIONS: [&str; 3] = ["-cp", "-classpath", "--class-path"];

pub fn program(words: &[OsString], policy: &Policy) -> Result<Program> {
    let name = Path::new(&words[0]);
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let is_java = stem == "java";
    let is_python = stem.starts_with("py");
    let mut program = Program {
        executable: absolute_program(name.as_os_str()),
        typed: words.iter().map(text_of).collect(),
        by_hand: words.iter().map(text_of).collect(),
        ..Program::default()
    };
    // A shell does not look for a bare name in the current folder.
    if program.executable != name && name.components().count() == 1 {
        program.by_hand[0].insert_str(0, "./");
    }
    program.variables.push(search_path("CLASSPATH", env::var_os("CLASSPATH").unwrap_or_default())?);

    let mut expects_a_class = is_java;
    for (before, word) in words.iter().zip(&words[1..]) {
        let is_an_option = word.as_encoded_bytes().starts_with(b"-");
        if is_java && CLASS_PATH_OPTIONS.iter().any(|option| before == option) {
            program.arguments.push(Argument::Fixed(absolute_paths(word)?));
        } else if is_python && before == "-m" {
            // `python3 -m tiles` looks for its module in the folder where it is started.
            let mut folders = OsString::from(if cfg!(windows) { ".;" } else { ".:" });
            folders.push(env::var_os("PYTHONPATH").unwrap_or_default());
            program.variables.push(search_path("PYTHONPATH", folders)?);
            program.arguments.push(as_typed(word));
        } else if expects_a_class && !is_an_option && !has_a_script_extension(Path::new(word)) {
            expects_a_class = false;
            program.arguments.push(as_typed(word));
        } else {
            expects_a_class &= is_an_option;
            add_argument(word, policy, &mut program)?;
        }
    }
    Ok(program)
}

/// A folder or a script is named by its absolute path. Of any other file each run gets a copy, since
/// the program may write to it.
pub fn add_argument(word: &OsStr, policy: &Policy, program: &mut Program) -> Result<()> {
    let path = Path::new(word);
    // The output and the preamble belong to each case's folder, even if this one has such files too.
    let output = policy.given.file.as_deref().unwrap_or(USUAL_FILE);
    let is_the_cases =
        [output, PREAMBLE_NAME].iter().any(|name| without_dots(path) == Path::new(name));
    let argument = if is_the_cases || !path.exists() {
        as_typed(word)
    } else if !path.is_file() || has_a_script_extension(path) || is_a_program(path) {
        Argument::Fixed(path::absolute(path)?.into())
    } else {
        let name = PathBuf::from(path.file_name().unwrap_or(word));
        if name != Path::new(output) {
            let bytes = fs::read(path).with_context(|| format!("cannot read {}", shown(path)))?;
            program.files.push(GivenFile { name: name.clone(), bytes: bytes.into() });
        }
        Argument::Fixed(name.into())
    };
    program.arguments.push(argument);
    Ok(())
}

fn as_typed(word: &OsStr) -> Argument {
    word.to_str()
        .map_or_else(|| Argument::Fixed(word.to_owned()), |text| Argument::Typed(text.to_owned()))
}

fn has_a_script_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SCRIPTS.iter().any(|script| extension.eq_ignore_ascii_case(script))
}

/// On a Windows drive or a USB stick every file is executable, so the name must be a program's too.
fn is_a_program(path: &Path) -> bool {
    let is_data = |extension: &OsStr| {
        ["ps", "eps", "txt", "csv", "log"].iter().any(|data| extension.eq_ignore_ascii_case(data))
    };
    system::is_executable(path) && !path.extension().is_some_and(is_data)
}

/// The program's absolute path. A name that is no file here is left for the system to look up.
fn absolute_program(name: &OsStr) -> OsString {
    let mut with_suffix = name.to_owned();
    with_suffix.push(EXE_SUFFIX);
    let file = [name, &with_suffix].into_iter().find(|name| Path::new(name).is_file());
    file.and_then(|file| path::absolute(file).ok()).map_or(name.to_owned(), PathBuf::into_os_string)
}

fn search_path(name: &'static str, paths: OsString) -> Result<Variable> {
    Ok(Variable { name, value: absolute_paths(&paths)? })
}

/// Makes each path of a list absolute. An empty one stands for this folder.
pub fn absolute_paths(paths: &OsStr) -> Result<OsString> {
    let here = env::current_dir()?;
    let absolute = env::join_paths(env::split_paths(paths).map(|path| here.join(path)));
    // The name of this folder may hold the sign that parts a list.
    Ok(absolute.unwrap_or_else(|_| paths.to_owned()))
}
