//! The options of `chess mark`. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::Args;

use super::test::CaseArgs;

/// This starts `chess mark --help`.
pub const INTRODUCTION: &str = "\
Test a whole class's programs, check their pages, and write marks and feedback

Example:
  chess mark submissions.zip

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

    /// Let the programs read and write all that you can; without Linux's Landlock, marking needs this
    #[arg(long)]
    pub unconfined: bool,
}
