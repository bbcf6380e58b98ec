//! The result of `chess test`, for people and for programs.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;
use tromino::check::{Record, Verdict};
use tromino::{Board, Look, Medium, Picture, Tiling};

use super::cases::Case;
use super::program::Program;
use super::runner::{Failure, FailureKind, Judged};
use crate::io::console::printable;
use crate::status::Status;

const STDERR_LINES_SHOWN: usize = 10;

pub struct Summary {
    pub highest_order: u32,
    pub passed: usize,
    /// The first warning of a case that passed.
    pub warning: Option<String>,
    pub failure: Option<Failure>,
}

/// Every field is always present. Their names are a promise to autograders.
#[derive(Serialize)]
pub struct TestRecord {
    valid: bool,
    passed: usize,
    order: Option<u32>,
    hole: Option<[u64; 2]>,
    outcome: Option<FailureKind>,
    message: String,
    verdict: Option<Record>,
}

impl Summary {
    pub fn status(&self) -> Status {
        match self.failure.as_ref().map(|failure| failure.kind) {
            None => Status::Success,
            Some(FailureKind::NotJudged) => Status::Trouble,
            Some(_) => Status::No,
        }
    }

    pub fn record(&self) -> TestRecord {
        let failure = self.failure.as_ref();
        TestRecord {
            valid: failure.is_none(),
            passed: self.passed,
            order: failure.map(|failure| failure.case.order),
            hole: failure.and_then(|failure| failure.case.hole).map(|hole| [hole.x, hole.y]),
            outcome: failure.map(|failure| failure.kind),
            message: failure.map_or_else(|| self.success(), |failure| failure.cause.clone()),
            verdict: failure
                .and_then(|failure| failure.judged.as_ref())
                .map(|judged| Record::new(&judged.name, &judged.outcome)),
        }
    }

    fn success(&self) -> String {
        let warning =
            self.warning.as_ref().map_or(String::new(), |text| format!("; warning: {text}"));
        format!("all {} cases pass, up to k = {}{warning}", self.passed, self.highest_order)
    }

    pub fn text(&self, program: &Program) -> Result<String> {
        let Some(Failure { case, cause, judged, stderr, .. }) = &self.failure else {
            return Ok(self.success() + "\n");
        };
        let hole = case.hole.map(|hole| program.numbering.written(hole, case.size()));
        let hole = hole.map_or(String::new(), |hole| format!(" and hole {hole}"));
        let mut text =
            format!("case {} fails, with k = {}{hole}: {cause}\n", self.passed + 1, case.order);
        writeln!(text, "repeat it with: {}", program.shell_command(*case))?;

        let lines: Vec<&str> = stderr.trim_end().lines().collect();
        if !lines.is_empty() {
            text += "\nthe end of its standard error:\n";
        }
        for line in &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..] {
            writeln!(text, "  {}", printable(&line.replace('\t', "    ")))?;
        }
        if let Some(Judged { name, outcome: Ok(verdict) }) = judged {
            write!(
                text,
                "\n{}{}",
                verdict.report(name),
                pictures(*case, verdict).unwrap_or_default()
            )?;
        }
        Ok(text)
    }
}

/// The program's tiling beside the proof's, if it is wrong and small.
fn pictures(case: Case, verdict: &Verdict) -> Option<String> {
    let look = Look::default().labels(true);
    let medium = Medium::Text { colour: false };
    let draw = |picture: Picture<'_>| {
        let mut bytes = Vec::new();
        picture.write(&mut bytes).ok().and(String::from_utf8(bytes).ok())
    };
    let is_small = verdict.size.is_none_or(|size| size.width.max(size.height) <= 8);
    if !is_small || verdict.is_valid() {
        return None;
    }
    let sketch = verdict.sketch.as_ref()?;
    let theirs = format!("the program's\n{}", draw(sketch.picture(look, medium).ok()?)?);

    let board = case.hole.or(verdict.hole).and_then(|hole| Board::new(case.order, hole).ok());
    let ours =
        board.and_then(|board| draw(Picture::new(Tiling::new(board).view(), look, medium).ok()?));
    let ours = ours.map_or(String::new(), |ours| format!("the proof's\n{ours}"));

    let width = theirs.lines().map(|line| line.chars().count()).max()? + 4;
    let height = theirs.lines().count().max(ours.lines().count());
    let line = |y| {
        let [left, right] = [&theirs, &ours].map(|text| text.lines().nth(y).unwrap_or_default());
        format!("{left:width$}{right}").trim_end().to_owned() + "\n"
    };
    let key = "o is bare, ### is covered twice, x is off the board, ??? is no L\n";
    Some(format!("\n{}{key}", (0..height).map(line).collect::<String>()))
}
