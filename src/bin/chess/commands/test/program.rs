//! The program under test, and how sign is told a case.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use tromino::Numbering;

use super::cases::Case;
use super::folder::PREAMBLE_NAME;
use crate::io::console::printable;
use crate::options::test::{TestArgs, without_dots};

pub struct Program {
    /// The program and its arguments, as they were typed.
    typed: Vec<OsString>,
    /// The program and its arguments, with paths that hold in any folder.
    absolute: Vec<OsString>,
    input: String,
    pub numbering: Numbering,
    pub is_given_a_hole: bool,
}

impl Program {
    pub fn new(args: &TestArgs) -> Result<Self> {
        let in_arguments =
            |name: &str| args.command[1..].iter().any(|word| word.to_string_lossy().contains(name));
        let mut input = match &args.input {
            Some(input) => input.replace("\\n", "\n"),
            None if ["{k}", "{n}", "{x}", "{y}"].into_iter().any(in_arguments) => String::new(),
            None => "{k}\n{x} {y}".to_owned(),
        };
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        let has = |name: &str| in_arguments(name) || input.contains(name);
        ensure!(
            has("{k}") || has("{n}"),
            "the program is never told the board's size: put {{k}} or {{n}} into --input or its arguments"
        );
        ensure!(
            has("{x}") == has("{y}"),
            "the hole has two numbers: give both {{x}} and {{y}}, or neither"
        );

        let arguments =
            args.command[1..].iter().map(|argument| absolute_argument(argument, &args.file));
        Ok(Self {
            typed: args.command.clone(),
            absolute: [absolute_program(&args.command[0])].into_iter().chain(arguments).collect(),
            is_given_a_hole: has("{x}"),
            input,
            numbering: args.hole_as.unwrap_or_default(),
        })
    }

    pub fn name(&self) -> &OsStr {
        &self.typed[0]
    }

    pub fn command(&self, case: Case) -> Command {
        let mut command = Command::new(&self.absolute[0]);
        for (typed, absolute) in self.typed.iter().zip(&self.absolute).skip(1) {
            // The name of a folder above may have braces too, so only what was typed is filled in.
            match typed.to_str() {
                Some(text) if typed == absolute => command.arg(self.fill(text, case)),
                _ => command.arg(absolute),
            };
        }
        command
    }

    pub fn input(&self, case: Case) -> String {
        self.fill(&self.input, case)
    }

    /// What to type into a shell to run `case` again.
    pub fn shell_command(&self, case: Case) -> String {
        let words = self.typed.iter().map(|word| quoted(&self.fill(&word.to_string_lossy(), case)));
        let mut words = words.collect::<Vec<_>>().join(" ");
        if self.typed[0] != self.absolute[0] && !words.starts_with(['.', '/', '\'']) && cfg!(unix) {
            words.insert_str(0, "./");
        }
        let input = self.input(case);
        if input.is_empty() {
            words
        } else if cfg!(windows) {
            let lines: Vec<String> =
                input.lines().map(|line| format!("echo {}", printable(line))).collect();
            format!("({}) | {words}", lines.join("& "))
        } else {
            let format = input.replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n");
            format!("printf {} | {words}", quoted(&format))
        }
    }

    fn fill(&self, text: &str, case: Case) -> String {
        let text = text
            .replace("{k}", &case.order.to_string())
            .replace("{n}", &case.size().width.to_string());
        let Some(hole) = case.hole.map(|hole| self.numbering.written(hole, case.size())) else {
            return text;
        };
        text.replace("{x}", &hole.x.to_string()).replace("{y}", &hole.y.to_string())
    }
}

/// The program's absolute path. A name that is no file here is left for the system to look up.
fn absolute_program(name: &OsStr) -> OsString {
    let mut with_suffix = name.to_owned();
    with_suffix.push(EXE_SUFFIX);
    let file = [name, &with_suffix].into_iter().find(|name| Path::new(name).is_file());
    file.and_then(|file| path::absolute(file).ok()).map_or(name.to_owned(), PathBuf::into_os_string)
}

/// The `output` and the preamble belong to each case's folder, even if this one has such files too.
fn absolute_argument(argument: &OsStr, output: &Path) -> OsString {
    let path = Path::new(argument);
    let name = without_dots(path);
    let is_the_users = path.exists() && name != output && name != Path::new(PREAMBLE_NAME);
    match path::absolute(path) {
        Ok(absolute) if is_the_users => absolute.into(),
        _ => argument.to_owned(),
    }
}

fn quoted(word: &str) -> String {
    let is_plain = |sign: char| {
        sign.is_alphanumeric() || "./_-,=:+".contains(sign) || (cfg!(windows) && sign == '\\')
    };
    match printable(word) {
        word if !word.is_empty() && word.chars().all(is_plain) => word,
        word if cfg!(windows) => format!("\"{word}\""),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
