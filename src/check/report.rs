//! A verdict as lines for people.

use std::fmt;
use std::ops::RangeInclusive;

use super::verdict::{Form, Verdict};
use super::wording::count;

/// The most boards whose lines are named. More would make the verdict hard to find.
const MOST_RANGES_SHOWN: usize = 4;

impl Verdict {
    /// The lines that `chess check` prints: the faults, the [remarks](Self::remarks), and then
    /// the [summary](Self::summary). Each starts with `name`, as it is given.
    pub fn report<'a>(&'a self, name: &'a str) -> impl fmt::Display + 'a {
        Report { verdict: self, name }
    }

    /// What there is to say beside the faults: what may have caused them, the warnings, and which
    /// lines were judged.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        for cause in &self.hints {
            remarks.push(format!("likely cause: {cause}"));
        }
        if let Some(departure) = &self.departure
            && self.hints.is_empty()
        {
            remarks.push(format!("if the program follows the proof: {}", departure.message));
        }
        for warning in &self.warnings {
            remarks.push(format!("warning: {warning}"));
        }
        if self.holds_more {
            remarks.push(format!("judged: {}", what_was_judged(self)));
        }
        remarks
    }

    /// The verdict in one line, such as `wrong: 2 faults`.
    pub fn summary(&self) -> String {
        if let Some(size) = self.size
            && self.is_valid()
        {
            let hole = match self.holes.as_slice() {
                [] => "no hole".to_owned(),
                [hole] => format!("hole {hole}"),
                [one, other] => format!("holes {one} and {other}"),
                many => format!("{} squares removed", many.len()),
            };
            return format!("valid: {size} board, {hole}, {}", count(self.tiles, "tile"));
        }
        let faults = self.faults.len() as u64 + self.more_faults;
        format!("wrong: {}", count(faults, "fault"))
    }
}

struct Report<'a> {
    verdict: &'a Verdict,
    name: &'a str,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { verdict, name } = self;
        for fault in &verdict.faults {
            writeln!(f, "{name}:{}: {}", fault.line, fault.message)?;
        }
        if verdict.more_faults > 0 {
            writeln!(f, "{name}: and {}", count(verdict.more_faults, "more fault"))?;
        }
        for remark in verdict.remarks() {
            writeln!(f, "{name}: {remark}")?;
        }
        writeln!(f, "{name}: {}", verdict.summary())
    }
}

fn range(lines: &RangeInclusive<u64>) -> String {
    if lines.start() == lines.end() {
        lines.start().to_string()
    } else {
        format!("{}-{}", lines.start(), lines.end())
    }
}

fn what_was_judged(verdict: &Verdict) -> String {
    let shown = &verdict.lines[verdict.lines.len().saturating_sub(MOST_RANGES_SHOWN)..];
    let ranges = shown.iter().map(range).collect::<Vec<_>>().join(", ");
    let form = match verdict.form {
        Form::Listing => "the listing",
        Form::Grid => "the grid",
        Form::Types => "the grid of types",
        Form::Triples => "the triples",
    };
    match verdict.lines.as_slice() {
        [only] if only.start() == only.end() => format!("{form} on line {ranges}"),
        [_] => format!("{form} on lines {ranges}"),
        all if all.len() == shown.len() => format!("{} boards, on lines {ranges}", all.len()),
        all => format!("{} boards, the last on lines {ranges}", all.len()),
    }
}
