//! How many files got each verdict.

use std::fmt;

use anyhow::Result;
use tromino::check::{Unjudged, Verdict};

use crate::status::Status;

#[derive(Default)]
pub struct Totals {
    warned: u64,
    valid: u64,
    wrong: u64,
    unjudged: u64,
}

impl Totals {
    pub fn add(&mut self, outcome: &Result<Verdict, Unjudged>) {
        let Ok(verdict) = outcome else {
            self.unjudged += 1;
            return;
        };
        if verdict.is_valid() {
            self.valid += 1;
        } else {
            self.wrong += 1;
        }
        if !verdict.warnings.is_empty() {
            self.warned += 1;
        }
    }

    pub fn status(&self, is_strict: bool) -> Status {
        if self.unjudged > 0 {
            Status::Trouble
        } else if self.wrong > 0 || (is_strict && self.warned > 0) {
            Status::No
        } else {
            Status::Success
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
