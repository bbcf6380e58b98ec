//! What the marker reads at the end: how many have each result, and who needs a look.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::marks::Marks;
use super::roster::Person;
use crate::io::console::{printable, shown};

pub fn text(people: &[Person], marks: &[Marks], sheet: &Path) -> String {
    let marks: Vec<&Marks> = people.iter().map(|person| &marks[person.submission]).collect();
    let noun = if people.len() == 1 { "student" } else { "students" };
    let mut text = format!(
        "{} {noun}: {}\n",
        people.len(),
        tally(marks.iter().map(|marks| marks.result.name()))
    );
    text += &format!("handed in: {}\n", tally(marks.iter().map(|marks| marks.handed_in.name())));

    let mut lines = String::new();
    for (Person { name, id, .. }, marks) in people.iter().zip(marks) {
        if let Some(why) = marks.looks.first() {
            let id = if id.is_empty() { String::new() } else { format!(" ({})", shown(id)) };
            lines += &format!("  {}{id}: {}\n", shown(name), printable(why));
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
