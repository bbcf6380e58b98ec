//! A verdict as data for other programs.

use serde::Serialize;

use super::unjudged::Unjudged;
use super::verdict::{Departure, Fault, Verdict};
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
        Self {
            file,
            valid: verdict.is_valid(),
            side: verdict.side,
            width: verdict.size.map(|size| size.width),
            height: verdict.size.map(|size| size.height),
            hole: verdict.hole.map(pair),
            holes: verdict.holes.iter().copied().map(pair).collect(),
            tiles: verdict.tiles,
            faults: verdict.faults.iter().map(FaultRecord::new).collect(),
            more_faults: verdict.more_faults,
            hints: verdict.hints.clone(),
            departure: verdict.departure.as_ref().map(DepartureRecord::new),
            warnings: verdict.warnings.clone(),
            form: Some(verdict.form.name()),
            lines: verdict.lines.iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
            error: None,
        }
    }
}

impl FaultRecord {
    fn new(fault: &Fault) -> Self {
        Self { line: fault.line, kind: fault.kind.name(), message: fault.message.clone() }
    }
}

impl DepartureRecord {
    fn new(departure: &Departure) -> Self {
        let message = departure.message.clone();
        Self { side: departure.side, origin: pair(departure.origin), message }
    }
}

fn pair(square: Square) -> [u64; 2] {
    [square.x, square.y]
}
