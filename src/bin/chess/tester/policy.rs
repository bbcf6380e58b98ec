//! All that the options decide, checked once. No later step reads the arguments.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, ensure};
use tromino::Numbering;

use super::preamble::Preamble;
use super::subject::Subject;
use crate::options::test::{CaseArgs, TestArgs, WayArgs};

#[derive(Clone)]
pub struct Policy {
    pub highest_order: u32,
    pub timeout: Duration,
    /// Whether a warning fails its case.
    pub is_strict: bool,
    /// Whether the cases go on after a failure.
    pub keeps_going: bool,
    /// Whether we find out what is not `given`. Then that part is our guess, and no fault of the
    /// program.
    pub searches: bool,
    pub given: Given,
    pub preamble: Preamble,
    /// Whether the report is for someone else than the user, and so must show nothing of this machine.
    pub is_for_a_student: bool,
}

/// What the user has said of the program's way.
#[derive(Clone, Default)]
pub struct Given {
    /// Standard input. It is empty, or ends in a newline.
    pub input: Option<String>,
    pub numbering: Option<Numbering>,
    pub file: Option<String>,
    /// Whether the input or the arguments have a placeholder for the size.
    pub places_the_size: bool,
    /// Whether they have placeholders for the hole.
    pub places_the_hole: bool,
}

impl Policy {
    pub fn new(args: &TestArgs, subject: &Subject) -> Result<Self> {
        let searches = args.adapt || subject.source().is_some();
        let given = Given::new(&args.way, &args.command[1..])?;
        let is_the_usual_input = given.input.is_none() && !given.places_the_hole;
        ensure!(
            given.places_the_size || is_the_usual_input || searches,
            "the program is never told the board's size: put {{k}} or {{n}} into --input or its \
             arguments, or add --adapt"
        );
        let preamble = match &args.cases.preamble {
            Some(path) => Preamble::given(path)?,
            None if searches => Preamble::near(subject.source()),
            None => Preamble::ours(),
        };
        Ok(Self {
            highest_order: args.cases.order,
            timeout: args.cases.timeout,
            is_strict: args.strict,
            keeps_going: args.keep_going,
            searches,
            given,
            preamble,
            is_for_a_student: false,
        })
    }

    /// The policy of `chess test --keep-going SOURCE`, for one student of a class.
    pub fn for_marking(args: &CaseArgs, given: Given, preamble: Preamble) -> Self {
        Self {
            highest_order: args.order,
            timeout: args.timeout,
            is_strict: false,
            keeps_going: true,
            searches: true,
            given,
            preamble,
            is_for_a_student: true,
        }
    }
}

impl Given {
    pub fn new(args: &WayArgs, arguments: &[OsString]) -> Result<Self> {
        let has = |placeholder: &str| {
            arguments.iter().any(|word| word.to_string_lossy().contains(placeholder))
                || args.input.as_ref().is_some_and(|input| input.contains(placeholder))
        };
        ensure!(
            has("{x}") == has("{y}"),
            "the hole has two numbers: give both {{x}} and {{y}}, or neither"
        );
        Ok(Self {
            input: args.input.as_deref().map(as_lines),
            numbering: args.hole_as,
            file: args.file.clone(),
            places_the_size: has("{k}") || has("{n}"),
            places_the_hole: has("{x}"),
        })
    }
}

fn as_lines(input: &str) -> String {
    let mut lines = input.replace("\\n", "\n");
    if !lines.is_empty() && !lines.ends_with('\n') {
        lines.push('\n');
    }
    lines
}
