//! A verdict as data for other programs.

use serde::Serialize;

use super::{Unjudged, Verdict};
use crate::geometry::Square;

/// The object that `chess check --json` prints for a file. Every field is always present, and their
/// names are a promise to autograders.
#[derive(Debug, Default, Serialize)]
pub struct Record {
    file: String,
    valid: bool,
    side: Option<u64>,
    width: Option<u64>,
    height: Option<u64>,
    hole: Option<[u64; 2]>,
    holes: Vec<[u64; 2]>,
    tiles: u64,
    faults: Vec<FaultRecord>,
    more_faults: u64,
    hints: Vec<String>,
    departure: Option<DepartureRecord>,
    warnings: Vec<String>,
    form: Option<&'static str>,
    lines: Vec<[u64; 2]>,
    error: Option<String>,
}

#[derive(Debug, Serialize)]
struct FaultRecord {
    line: u64,
    kind: &'static str,
    message: String,
}

#[derive(Debug, Serialize)]
struct DepartureRecord {
    side: u64,
    origin: [u64; 2],
    message: String,
}

impl Record {
    /// The record of the `outcome` of checking the file that has this `name`.
    pub fn new(name: &str, outcome: &Result<Verdict, Unjudged>) -> Self {
        let file = name.to_owned();
        let verdict = match outcome {
            Ok(verdict) => verdict,
            Err(why) => return Self { file, error: Some(why.reason()), ..Self::default() },
        };
        let pair = |Square { x, y }| [x, y];
        let faults = verdict.faults.iter().cloned();
        Self {
            file,
            valid: verdict.is_valid(),
            side: verdict.side,
            width: verdict.size.map(|size| size.width),
            height: verdict.size.map(|size| size.height),
            hole: verdict.hole.map(pair),
            holes: verdict.holes.iter().copied().map(pair).collect(),
            tiles: verdict.tiles,
            faults: faults
                .map(|it| FaultRecord { line: it.line, kind: it.kind.name(), message: it.message })
                .collect(),
            more_faults: verdict.more_faults,
            hints: verdict.hints.clone(),
            departure: verdict.departure.clone().map(|it| DepartureRecord {
                side: it.side,
                origin: pair(it.origin),
                message: it.message,
            }),
            warnings: verdict.warnings.clone(),
            form: Some(verdict.form.name()),
            lines: verdict.lines.iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
            error: None,
        }
    }
}
