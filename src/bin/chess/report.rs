//! Verdicts as JSON for programs, and their tally.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use tromino::check::{Unjudged, Verdict};

use crate::console::is_unprintable;
use crate::status::Status;

pub type Outcome = Result<Verdict, Unjudged>;

/// Every field is always present. Their names are a promise to autograders.
#[derive(Default, Serialize)]
struct Record<'a> {
    file: String,
    valid: bool,
    side: Option<u64>,
    width: Option<u64>,
    height: Option<u64>,
    hole: Option<[u64; 2]>,
    tiles: u64,
    faults: Vec<FaultRecord<'a>>,
    more_faults: u64,
    hints: &'a [String],
    warnings: &'a [String],
    form: Option<&'static str>,
    lines: Vec<[u64; 2]>,
    error: Option<String>,
}

#[derive(Serialize)]
struct FaultRecord<'a> {
    line: u64,
    kind: &'static str,
    message: &'a str,
}

pub fn json(path: &Path, outcome: &Outcome) -> Result<String> {
    let file = path.to_string_lossy().into_owned();
    let record = match outcome {
        Err(why) => Record { file, error: Some(why.reason()), ..Record::default() },
        Ok(verdict) => Record {
            file,
            valid: verdict.is_valid(),
            side: verdict.side,
            width: verdict.size.map(|size| size.width),
            height: verdict.size.map(|size| size.height),
            hole: verdict.hole.map(|hole| [hole.x, hole.y]),
            tiles: verdict.tiles,
            faults: (verdict.faults.iter())
                .map(|it| FaultRecord { line: it.line, kind: it.kind.name(), message: &it.message })
                .collect(),
            more_faults: verdict.more_faults,
            hints: &verdict.hints,
            warnings: &verdict.warnings,
            form: Some(verdict.form.name()),
            lines: verdict.lines.iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
            error: None,
        },
    };

    // JSON lets some control characters through, and a terminal would obey them.
    let mut line = String::new();
    for character in serde_json::to_string(&record)?.chars() {
        if is_unprintable(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(line + "\n")
}

#[derive(Default)]
pub struct Tally {
    valid: u64,
    wrong: u64,
    unjudged: u64,
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome) {
        match outcome {
            Ok(verdict) if verdict.is_valid() => self.valid += 1,
            Ok(_) => self.wrong += 1,
            Err(_) => self.unjudged += 1,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self { unjudged: 1.., .. } => Status::Trouble,
            Self { wrong: 1.., .. } => Status::No,
            _ => Status::Success,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { valid, wrong, unjudged } = self;
        let files = valid + wrong + unjudged;
        write!(f, "{files} files: {valid} valid, {wrong} wrong, {unjudged} not judged")
    }
}
