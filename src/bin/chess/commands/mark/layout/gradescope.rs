//! Gradescope's export. Its folders have only numbers, and one file says whose each is:
//!
//! ```text
//! submission_123:
//!   :submitters:
//!   - :name: Ada Lovelace
//!     :sid: '1815'
//! ```

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use yaml_rust2::{Yaml, YamlLoader};

use super::{Claim, Class, Person, Student, is_in_a_folder};
use crate::commands::mark::download::{Download, Entry};

/// This file says whose each submission is.
pub const METADATA: &str = "submission_metadata.yml";
/// No more than this many bytes of that file are read.
const MOST_BYTES: u64 = 256 << 20;

/// The people behind each folder.
pub struct Roster(BTreeMap<String, Vec<Person>>);

impl Roster {
    /// `None` if the `entries` are not Gradescope's.
    pub fn read(download: &Download, entries: &[Entry]) -> Result<Option<Self>> {
        let Some(entry) = entries.iter().find(|entry| entry.path == [METADATA]) else {
            return Ok(None);
        };
        let cannot_read = || format!("cannot read {METADATA}; export the submissions again");
        let mut bytes = Vec::new();
        download.copy(&entry.content, &mut bytes, MOST_BYTES).with_context(cannot_read)?;
        let documents = YamlLoader::load_from_str(&encoding_rs::UTF_8.decode(&bytes).0)
            .with_context(cannot_read)?;
        let submissions = documents.first().and_then(Yaml::as_hash).with_context(cannot_read)?;

        let mut roster = BTreeMap::new();
        for (folder, submission) in submissions {
            let key = text_of(folder);
            let mut people = Vec::new();
            for submitter in submission[":submitters"].as_vec().into_iter().flatten() {
                people.push(Person {
                    name: text_of(&submitter[":name"]),
                    id: text_of(&submitter[":sid"]),
                    key: key.clone(),
                });
            }
            if !people.is_empty() {
                roster.insert(key, people);
            }
        }
        Ok(Some(Self(roster)))
    }

    /// A submission that the roster lacks still gets a row, under its folder's name.
    pub fn claim(&self, entry: &Entry) -> Option<Claim> {
        let name = &entry.path[0];
        let file = (!is_in_a_folder(entry)).then(|| name.clone());
        match self.0.get(name) {
            Some(people) => Some(Claim { people: people.clone(), file }),
            None if file.is_none() && name.starts_with("submission_") => {
                Some(Claim::of_one(name, "", None))
            }
            None => None,
        }
    }

    pub fn add_those_without_files(&self, class: &mut Class) {
        let found: BTreeSet<Person> =
            class.students.iter().map(|student| student.person.clone()).collect();
        for person in self.0.values().flatten().filter(|person| !found.contains(person)) {
            class.students.push(Student {
                person: person.clone(),
                files: Vec::new(),
                may_have_renamed_files: false,
            });
        }
        class.students.sort_by(|one, other| one.person.cmp(&other.person));
    }
}

fn text_of(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
