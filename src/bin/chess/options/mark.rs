//! The options of `chess mark`. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::test::{CaseArgs, USUAL_ORDER, USUAL_TIMEOUT, WayArgs, seconds};

/// This starts `chess mark --help`.
pub const INTRODUCTION: &str = "\
Test a whole class's programs, check their pages, and write marks and feedback

Examples:
  chess mark submissions.zip
  chess mark submissions.zip --only s07 --input \"y\\n{k}\\n{x} {y}\" -o s07

It takes a download from Moodle, Canvas, Gradescope, Blackboard or Brightspace,
or a folder for each student. It writes marks/marks.csv, and a file for each
student in marks/feedback.

On Linux, each program and its compiler can use only that student's files
and the installed tools.";

/// This ends `chess mark --help`.
pub const EXIT_STATUS: &str = "\
Exit status: 0 if every student has a row, whatever their results; 2 for bad
arguments, or trouble with the download or the marks.";

#[derive(Args)]
pub struct MarkArgs {
    /// The class's submissions, as a zip file or a folder
    #[arg(value_name = "DOWNLOAD")]
    pub download: PathBuf,

    /// Write into this folder, which must be new or empty
    #[arg(short, long, value_name = "FOLDER", default_value = "marks")]
    pub output: PathBuf,

    #[command(flatten)]
    pub cases: CaseArgs,

    /// Take each folder or zip file whose path has N names for a student's [default: it is found]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub depth: Option<u8>,

    /// Let the programs read and write all that you can; without Linux's Landlock, marking needs this
    #[arg(long)]
    pub unconfined: bool,

    /// Mark only the student with this name or id; the options below need this
    #[arg(long, value_name = "STUDENT")]
    pub only: Option<String>,

    /// Let this source count, by its path in the download or the end of that
    #[arg(long, value_name = "PATH")]
    pub program: Option<String>,

    #[command(flatten)]
    pub way: WayArgs,

    /// After --, the program's arguments
    #[arg(value_name = "ARGUMENTS", last = true)]
    pub arguments: Vec<OsString>,
}

impl MarkArgs {
    /// The options that another run on this class must repeat.
    pub fn options_for_the_class(&self) -> Vec<String> {
        let CaseArgs { order, preamble, timeout } = &self.cases;
        let mut words = Vec::new();
        if *order != USUAL_ORDER {
            words.push(format!("-k{order}"));
        }
        if let Some(path) = preamble {
            words.push(format!("--preamble={}", path.display()));
        }
        if seconds(USUAL_TIMEOUT).ok() != Some(*timeout) {
            words.push(format!("--timeout={}", timeout.as_secs_f64()));
        }
        if let Some(depth) = self.depth {
            words.push(format!("--depth={depth}"));
        }
        if self.unconfined {
            words.push("--unconfined".to_owned());
        }
        words
    }

    pub fn require_a_student_for_a_way(&self) -> Result<()> {
        let WayArgs { input, hole_as, file } = &self.way;
        let is_for_one_program = input.is_some()
            || hole_as.is_some()
            || file.is_some()
            || self.program.is_some()
            || !self.arguments.is_empty();
        ensure!(
            self.only.is_some() || !is_for_one_program,
            "--input, --hole-as, --file, --program and arguments are for one student's program: \
             say whose with --only"
        );
        Ok(())
    }
}
