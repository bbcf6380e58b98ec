//! The program under test, as a command that works in any folder.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use tromino::Square;

use super::case::Case;
use super::way::Way;
use crate::sources::Language;

/// A program that we have built takes its random numbers from this variable.
const SEED: &str = "CHESS_SEED";
/// In C, this variable has the side n, and the first two results of `rand() % n`.
const STEERING: &str = "CHESS_STEERING";

#[derive(Clone, Default)]
pub struct Program {
    pub executable: OsString,
    /// The arguments that make an interpreter run the program.
    pub launching: Vec<Argument>,
    pub arguments: Vec<Argument>,
    pub variables: Vec<Variable>,
    /// What the folder of each run holds, beside the preamble.
    pub files: Vec<GivenFile>,
    /// The words that name the program after `chess test`.
    pub typed: Vec<String>,
    /// The words that run the program by hand.
    pub by_hand: Vec<String>,
    /// The strings in its main file that name a file in another folder.
    pub paths_elsewhere: Vec<String>,
    /// How we built the program, if we did.
    pub build: Option<Build>,
}

#[derive(Clone)]
pub enum Argument {
    /// The user's own word, which may have placeholders.
    Typed(String),
    /// A path or an option of ours. A folder's name may have braces, so it is not filled in.
    Fixed(OsString),
}

#[derive(Clone)]
pub struct Variable {
    pub name: &'static str,
    pub value: OsString,
}

#[derive(Clone)]
pub struct GivenFile {
    pub name: PathBuf,
    pub bytes: Arc<[u8]>,
}

impl GivenFile {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}

#[derive(Clone)]
pub struct Build {
    pub language: Language,
    /// The words that build the program by hand. Python needs none.
    pub by_hand: Vec<String>,
    /// The source files that we gave another name, which messages must not use.
    pub renamed: Vec<Renamed>,
    /// The arguments for launching it that count its calls.
    pub counting: Option<Vec<Argument>>,
}

#[derive(Clone)]
pub struct Renamed {
    pub ours: String,
    pub theirs: String,
}

impl Program {
    /// The same program in Python or Java, with the random numbers that it has by hand.
    pub fn with_its_own_seed(&self) -> Self {
        let mut program = self.clone();
        program.variables.push(Variable { name: SEED, value: "own".into() });
        program
    }

    pub fn command(&self, way: &Way, case: Case) -> Command {
        let mut command = Command::new(&self.executable);
        for argument in self.launching.iter().chain(&self.arguments) {
            match argument {
                Argument::Typed(text) => command.arg(case.fill(text)),
                Argument::Fixed(text) => command.arg(text),
            };
        }
        command.args(way.more_arguments.iter().map(|argument| case.fill(argument)));

        // On Windows, Python would write to a pipe in a code page that lacks signs such as `■`.
        command.env("PYTHONIOENCODING", env::var_os("PYTHONIOENCODING").unwrap_or("utf-8".into()));
        command.env(SEED, case.seed.number().to_string());
        if let Some(Square { x, y }) = case.seed.square {
            command.env(STEERING, format!("{} {x} {y}", case.size.width));
        }
        for Variable { name, value } in &self.variables {
            command.env(name, value);
        }
        command
    }
}

impl Renamed {
    /// `text` with the source files' own names.
    pub fn undo_all(renamed: &[Self], text: &str) -> String {
        let mut text = text.to_owned();
        for Self { ours, theirs } in renamed {
            text = text.replace(ours, theirs);
        }
        text
    }
}
