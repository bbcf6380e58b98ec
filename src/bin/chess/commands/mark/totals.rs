//! What the marker reads at the end: how many have each result, and who needs a look.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::rows::Row;
use super::sure::KnownOfNobody;
use crate::io::console::{printable, shown};
use crate::tester::{CALLS_ALLOWED, Calls};

/// The lines of `advice` come after those who need a look.
pub fn text(rows: &[Row<'_>], unknown: KnownOfNobody, advice: &str, sheet: &Path) -> String {
    let noun = if rows.len() == 1 { "student" } else { "students" };
    let mut text = format!(
        "{} {noun}: {}\n",
        rows.len(),
        tally(rows.iter().map(|row| row.marks.result.name()))
    );
    text += &format!("handed in: {}\n", tally(rows.iter().map(|row| row.marks.handed_in.name())));
    if rows.iter().any(|row| row.marks.calls.is_some()) {
        let programs = rows.iter().filter(|row| row.marks.counts.is_some());
        text +=
            &format!("calls: {}\n", tally(programs.map(|row| kind_of(row.marks.calls.as_ref()))));
    }
    if unknown.calls {
        text += "nobody's recursive calls could be counted, so no row is flagged for that\n";
    }
    if unknown.page_by_program {
        text += "no page could be compared with its program, so no row is flagged for that\n";
    }

    let mut lines = String::new();
    for row in rows.iter().filter(|row| !row.reasons_to_look.is_empty()) {
        let reasons = printable(&row.reasons_to_look.join("; "));
        lines += &format!("  {}: {reasons}\n", shown(row.person.name_and_id()));
    }
    if !lines.is_empty() {
        text += &format!("these need a look:\n{lines}");
    }
    text += advice;
    text + &format!("the marks are in {}, and the feedback is beside it\n", shown(sheet))
}

fn kind_of(calls: Option<&Calls>) -> &'static str {
    match calls.map(Calls::most) {
        None => "not counted",
        Some(0) => "without recursion",
        Some(CALLS_ALLOWED) => "with two",
        Some(most) if most < CALLS_ALLOWED => "with one",
        Some(_) => "with more",
    }
}

/// Words such as `20 valid, 3 wrong`, the most frequent first.
fn tally(results: impl Iterator<Item = &'static str>) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for result in results {
        *counts.entry(result).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let parts: Vec<String> =
        counts.iter().map(|(result, count)| format!("{count} {result}")).collect();
    parts.join(", ")
}
