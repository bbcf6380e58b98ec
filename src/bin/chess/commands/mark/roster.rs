//! The students' names, where a system keeps them in a file and not in the paths.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tromino::class::{ROSTER, Student, System};
use yaml_rust2::{Yaml, YamlLoader};

use super::download::Download;
use crate::io::console::{self, shown};

/// No more than this many bytes of such a file are read.
const MOST_BYTES: u64 = 256 << 20;

/// A student's row.
pub struct Person {
    pub name: String,
    pub id: String,
    /// The index of what the student has handed in, which the members of a group share.
    pub submission: usize,
}

impl Person {
    pub fn name_and_id(&self) -> String {
        if self.id.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.id) }
    }
}

/// The people behind the `submissions`, by name. Someone on a roster who has handed in nothing gets an
/// empty submission.
pub fn people(download: &Download, submissions: &mut Vec<Student>) -> Vec<Person> {
    let mut roster = BTreeMap::new();
    for index in download.named(ROSTER) {
        match gradescope(download, index) {
            Ok(groups) => roster.extend(groups),
            Err(why) => console::note(format_args!(
                "warning: cannot read {} ({}), so its students have no names; export them again",
                download.shown(index),
                shown(why.to_string())
            )),
        }
    }
    let mut people = Vec::new();
    for (index, student) in submissions.iter_mut().enumerate() {
        let from_a_file = match (student.system, student.receipt) {
            (System::Gradescope, _) => roster.remove(&student.name),
            (_, Some(receipt)) => {
                let text = text_of_entry(download, receipt).unwrap_or_default();
                blackboard(&text).map(|named| vec![named])
            }
            _ => None,
        };
        if student.system == System::Gradescope && from_a_file.is_none() {
            student.add_a_doubt("no roster says whose it is");
        }
        let as_in_the_path = || vec![Named { name: student.name.clone(), id: student.id.clone() }];
        people.extend(
            from_a_file.unwrap_or_else(as_in_the_path).into_iter().map(|named| named.of(index)),
        );
    }
    for (folder, group) in roster {
        people.extend(group.into_iter().map(|named| named.of(submissions.len())));
        submissions.push(Student::without_files(System::Gradescope, &folder));
    }
    people.sort_by(|one, other| (&one.name, &one.id).cmp(&(&other.name, &other.id)));
    people
}

struct Named {
    name: String,
    id: String,
}

impl Named {
    fn of(self, submission: usize) -> Person {
        Person { name: self.name, id: self.id, submission }
    }
}

/// A receipt has a line such as `Name: Ada Lovelace (alovelace)`.
fn blackboard(receipt: &str) -> Option<Named> {
    let (_, who) = receipt.lines().next()?.split_once(": ")?;
    let (name, id) = who.trim().strip_suffix(')')?.rsplit_once(" (")?;
    Some(Named { name: name.to_owned(), id: id.to_owned() })
}

/// The people behind each folder of Gradescope's:
///
/// ```text
/// submission_123:
///   :submitters:
///   - :name: Ada Lovelace
///     :sid: '1815'
/// ```
fn gradescope(download: &Download, index: usize) -> Result<BTreeMap<String, Vec<Named>>> {
    let documents = YamlLoader::load_from_str(&text_of_entry(download, index)?)?;
    let submissions =
        documents.first().and_then(Yaml::as_hash).context("it lists no submissions")?;
    let mut roster = BTreeMap::new();
    for (folder, submission) in submissions {
        let submitters = submission[":submitters"].as_vec().into_iter().flatten();
        let named =
            |person: &Yaml| Named { name: text_of(&person[":name"]), id: text_of(&person[":sid"]) };
        let group: Vec<Named> = submitters.map(named).collect();
        if !group.is_empty() {
            roster.insert(text_of(folder), group);
        }
    }
    Ok(roster)
}

fn text_of_entry(download: &Download, index: usize) -> Result<String> {
    let mut bytes = Vec::new();
    download.copy(index, &mut bytes, MOST_BYTES)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn text_of(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
