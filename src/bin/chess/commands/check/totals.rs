//! Verdicts as JSON for programs, and their totals.

use std::fmt;

use anyhow::Result;
use serde::Serialize;
use tromino::check::{Unjudged, Verdict};

use crate::io::console::is_unprintable;
use crate::status::Status;

pub type Outcome = Result<Verdict, Unjudged>;

/// `object` as one line of JSON.
pub fn json(object: &impl Serialize) -> Result<String> {
    // JSON lets some control characters through, and a terminal would obey them.
    let mut line = String::new();
    for character in serde_json::to_string(object)?.chars() {
        if is_unprintable(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(line + "\n")
}

#[derive(Default)]
pub struct Totals {
    warned: u64,
    valid: u64,
    wrong: u64,
    unjudged: u64,
}

impl Totals {
    pub fn add(&mut self, outcome: &Outcome) {
        self.warned += u64::from(outcome.as_ref().is_ok_and(|it| !it.warnings.is_empty()));
        match outcome {
            Ok(verdict) if verdict.is_valid() => self.valid += 1,
            Ok(_) => self.wrong += 1,
            Err(_) => self.unjudged += 1,
        }
    }

    pub fn status(&self, is_strict: bool) -> Status {
        match self {
            Self { unjudged: 1.., .. } => Status::Trouble,
            Self { wrong: 1.., .. } => Status::No,
            Self { warned: 1.., .. } if is_strict => Status::No,
            _ => Status::Success,
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { valid, wrong, unjudged, .. } = self;
        let files = valid + wrong + unjudged;
        write!(f, "{files} files: {valid} valid, {wrong} wrong, {unjudged} not judged")
    }
}
