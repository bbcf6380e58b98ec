//! What the marker reads at the end: how many have each result, and who needs a look.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::layout::{Person, Student};
use super::marking::{Grade, Marks};
use super::page::HandedIn;
use crate::io::console::shown;

pub fn text(students: &[Student], marks: &[Marks], sheet: &Path) -> String {
    let noun = if students.len() == 1 { "student" } else { "students" };
    let mut text = format!(
        "{} {noun}: {}\n",
        students.len(),
        tally(marks.iter().map(|marks| marks.result.name()))
    );
    text += &format!("handed in: {}\n", tally(marks.iter().map(|marks| marks.handed_in.name())));

    let mut lines = String::new();
    for (student, marks) in students.iter().zip(marks) {
        if let Some(why) = reason_to_look(marks) {
            let Person { name, id, .. } = &student.person;
            let id = if id.is_empty() { String::new() } else { format!(" ({})", shown(id)) };
            lines += &format!("  {}{id}: {why}\n", shown(name));
        }
    }
    if !lines.is_empty() {
        text += &format!("these need a look:\n{lines}");
    }
    text + &format!("the marks are in {}, and the feedback is beside it\n", shown(sheet))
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

fn reason_to_look(marks: &Marks) -> Option<&'static str> {
    match marks.result {
        Grade::Failed(outcome) if outcome.is_uncertain() => Some(outcome.name()),
        Grade::NoProgram => Some("no program"),
        _ if marks.handed_in == HandedIn::NotJudged => Some("the page is not judged"),
        _ if marks.may_hide_work => Some("a file was not opened"),
        _ => None,
    }
}
