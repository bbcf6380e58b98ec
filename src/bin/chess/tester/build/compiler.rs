//! Runs a compiler within limits, as any other program, and keeps its first errors.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::io::console::shown;
use crate::io::process::{Ending, Input, Job, Limit, Limits, Role, Workspace, is_our_limit};
use crate::tester::folder::without_our_paths;
use crate::tester::policy::Policy;

/// A compiler gets `--timeout`, but at least this long.
const LEAST_TIME: Duration = Duration::from_secs(30);
/// A compiler may write this much. A large array with initial values is all in the program's file.
const MOST_MEBIBYTES: u64 = 512;
/// This many lines of a compiler's message are shown.
const LINES_SHOWN: usize = 12;

/// The linkers of Linux and macOS say these.
const MARKS_OF_THE_LINKER: [&str; 5] = [
    "undefined reference",
    "Undefined symbols",
    "multiple definition",
    "duplicate symbol",
    "linker command failed",
];

/// A program that builds others.
pub struct Tool {
    /// The variable that may name it, with options.
    pub variable: Option<&'static str>,
    /// Its usual names.
    pub names: &'static [&'static str],
    /// What to install, as the end of a sentence.
    pub package: &'static str,
}

/// What a compiler has said of a source that it cannot build.
pub struct Errors {
    /// The first error, in one line.
    pub first: String,
    pub lines: Vec<String>,
    /// The compiler's name and version, once they have been asked for.
    pub compiler: String,
}

impl Errors {
    pub fn of_ours(error: String) -> Self {
        Self { first: error, lines: Vec::new(), compiler: String::new() }
    }

    fn in_message(message: &str) -> Self {
        // The linker's own last line says `error`, but its earlier ones say why.
        let is_an_error = |line: &&str| {
            ["error", "Error"].iter().chain(&MARKS_OF_THE_LINKER).any(|mark| line.contains(mark))
        };
        let first =
            message.lines().find(is_an_error).or(message.lines().next()).unwrap_or_default();
        // After an error, gcc remarks on those of our options that are for other compilers.
        let is_about_the_source = |line: &&str| {
            !line.contains("note: unrecognized command-line option")
                && !line.ends_with("t top level:")
        };
        let lines = message
            .lines()
            .skip_while(|line| *line != first)
            .filter(is_about_the_source)
            .take(LINES_SHOWN);
        Self { lines: lines.map(str::to_owned).collect(), ..Self::of_ours(first.trim().to_owned()) }
    }

    pub fn mention(&self, text: &str) -> bool {
        self.lines.iter().any(|line| line.contains(text))
    }

    /// Whether the code has a statement such as `print "Done"`, which was right in Python 2.
    pub fn are_of_python_2(&self) -> bool {
        self.first.contains("Missing parentheses in call to")
    }

    /// Whether the code is right, but needs a function from another file.
    pub fn are_of_the_linker(&self) -> bool {
        MARKS_OF_THE_LINKER.iter().any(|mark| self.first.contains(mark))
    }
}

pub enum Compiled {
    Done {
        stdout: String,
        stderr: String,
    },
    Failed(Errors),
    /// The compiler reached a limit, so no other options are worth a try.
    Ended(Errors),
}

pub struct Compiler<'a> {
    workspace: &'a Workspace<'a>,
    policy: &'a Policy,
    /// The folder for all that is built.
    pub folder: PathBuf,
}

impl<'a> Compiler<'a> {
    pub fn new(workspace: &'a Workspace<'a>, policy: &'a Policy) -> Result<Self> {
        let folder = workspace.path().join("build");
        fs::create_dir_all(&folder).context("cannot make a temporary folder to build in")?;
        Ok(Self { workspace, policy, folder })
    }

    /// Puts a file into the folder, and returns its path.
    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text))
            .context("cannot write to the temporary folder")?;
        Ok(path)
    }

    /// Runs `tool` in the folder `base`, under the first of its names that exists.
    pub fn run(&self, tool: &Tool, base: &Path, arguments: &[OsString]) -> Result<Compiled> {
        for words in tool.commands() {
            if let Some(compiled) = self.run_as(&words, base, arguments)? {
                return Ok(compiled);
            }
        }
        bail!("{}", tool.is_missing())
    }

    /// `None` if there is no such command.
    pub fn run_as(
        &self,
        words: &[String],
        base: &Path,
        arguments: &[OsString],
    ) -> Result<Option<Compiled>> {
        let mut command = Command::new(&words[0]);
        // We look for English words in the messages.
        command
            .args(&words[1..])
            .args(arguments)
            .env("LANGUAGE", "en")
            .current_dir(Path::new(".").join(base));
        let limits = Limits::new(self.policy.timeout.max(LEAST_TIME), MOST_MEBIBYTES);
        let job = Job {
            command,
            role: Role::Compiler,
            folder: &self.folder,
            input: Input::default(),
            limits,
        };
        let finished = match self.workspace.run(job) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) if is_our_limit(&error) => return Err(error.into()),
            other => other.with_context(|| format!("cannot run {}", shown(&words[0])))?,
        };

        let ended = |why: String| Compiled::Ended(Errors::of_ours(format!("the compiler {why}")));
        let stdout = String::from_utf8_lossy(&finished.stdout).into_owned();
        let stderr = self.as_it_is_shown(&String::from_utf8_lossy(&finished.stderr));
        Ok(Some(match finished.ending {
            Ending::Success => Compiled::Done { stdout, stderr },
            Ending::Reached(Limit::Time) => {
                ended(format!("still ran after {} s", limits.time.as_secs_f64()))
            }
            Ending::Reached(Limit::Output) => {
                ended(format!("wrote more than {MOST_MEBIBYTES} MiB"))
            }
            Ending::Reached(Limit::Memory) => ended("used too much memory".to_owned()),
            Ending::Status(_) | Ending::Crash(_) => Compiled::Failed(Errors::in_message(&stderr)),
        }))
    }

    /// The compiler's `message` without the paths of this machine. The lines that it quotes from the
    /// source have a `|` after their number, and stay whole.
    fn as_it_is_shown(&self, message: &str) -> String {
        let mut shown = String::new();
        for line in without_our_paths(message, &self.folder).split_inclusive('\n') {
            if line.contains(" | ") {
                shown += line;
            } else {
                shown += &self.workspace.private_folders.hidden_in(line);
            }
        }
        shown
    }

    /// Compiles `code` of ours in C, and returns the object file.
    pub fn object(&self, tool: &Tool, name: &str, code: &str) -> Result<PathBuf> {
        // A class of students needs each of these compiled only once.
        static KNOWN: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let name = format!("{name}-for-{}", tool.names[0]);
        let object = self.folder.join(format!("{name}.o"));
        if let Some(bytes) = known.get(&name) {
            fs::write(&object, bytes).context("cannot write to the temporary folder")?;
            return Ok(object);
        }
        let file = self.write(format!("{name}.c"), code)?;
        let mut arguments: Vec<OsString> = ["-x", "c", "-c", "-o"].map(OsString::from).into();
        arguments.extend([object.clone().into(), file.into()]);
        self.require_working(tool, &arguments)?;
        known.insert(name, fs::read(&object).context("the compiler has written no object file")?);
        Ok(object)
    }

    /// Fails unless `tool` works with these `arguments`, which involve nobody's code. macOS has
    /// commands called `cc` and `javac` that only say what to install. It returns the first line that
    /// the tool prints.
    pub fn require_working(&self, tool: &Tool, arguments: &[OsString]) -> Result<String> {
        tool.first_line_of(self.run(tool, &self.folder, arguments)?)
    }
}

impl Tool {
    /// The first line that this tool has printed in a run that must work.
    pub fn first_line_of(&self, compiled: Compiled) -> Result<String> {
        match compiled {
            Compiled::Done { stdout, stderr } => {
                Ok((stdout + &stderr).lines().next().unwrap_or_default().to_owned())
            }
            Compiled::Failed(errors) | Compiled::Ended(errors) => {
                bail!(
                    "{} does not work: {}; install {}",
                    self.name(),
                    shown(errors.first),
                    self.package
                )
            }
        }
    }

    /// Each command that may be this tool, as its words.
    pub fn commands(&self) -> Vec<Vec<String>> {
        match self.as_set() {
            Some(path) if Path::new(&path).is_file() => {
                let path = std::path::absolute(&path).map_or(path, super::text_of);
                vec![vec![path]]
            }
            Some(command) => vec![command.split_whitespace().map(str::to_owned).collect()],
            None => self.names.iter().map(|&name| vec![name.to_owned()]).collect(),
        }
    }

    fn as_set(&self) -> Option<String> {
        env::var(self.variable?).ok().filter(|command| !command.trim().is_empty())
    }

    fn name(&self) -> String {
        match (self.variable, self.as_set()) {
            (Some(variable), Some(command)) => {
                format!("`{}`, which {variable} names,", shown(command))
            }
            _ => format!("`{}`", self.names[0]),
        }
    }

    pub fn is_missing(&self) -> String {
        format!("{} is not installed; install {}", self.name(), self.package)
    }
}

/// `path` as an argument that no compiler takes for an option.
pub fn as_an_argument(path: &Path) -> OsString {
    let looks_like_an_option = matches!(path.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
    if looks_like_an_option { Path::new(".").join(path).into() } else { path.into() }
}
