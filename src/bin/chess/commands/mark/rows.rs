//! Puts each person beside the marks, the others who have the same source, and the reasons for a look.

use std::collections::{BTreeSet, HashMap};

use super::marks::Marks;
use super::roster::Person;
use super::sure::{KnownOfNobody, reasons_to_look};

/// A row names this many others at most.
const MOST_TWINS: usize = 20;
/// The notes of a remark are cut after this many characters. The feedback has the rest.
const MOST_CHARACTERS_OF_NOTES: usize = 160;

pub struct Row<'a> {
    pub person: &'a Person,
    pub marks: &'a Marks,
    /// The people with the same source, but for the members of this one's group.
    pub twins: Vec<&'a Person>,
    pub reasons_to_look: Vec<String>,
}

impl<'a> Row<'a> {
    /// The rows of those of the `people` who are `chosen`. `marks` has those of each submission.
    pub fn all(chosen: &[&'a Person], people: &'a [Person], marks: &'a [Marks]) -> Vec<Self> {
        let mut by_source: HashMap<&BTreeSet<u64>, Vec<&Person>> = HashMap::new();
        for person in people {
            let source = &marks[person.submission].fingerprints;
            if !source.is_empty() {
                by_source.entry(source).or_default().push(person);
            }
        }
        let unknown = KnownOfNobody::among(marks);
        let mut rows = Vec::new();
        for &person in chosen {
            let marks = &marks[person.submission];
            let equals = by_source.get(&marks.fingerprints).into_iter().flatten().copied();
            let others = equals.filter(|other| other.submission != person.submission);
            let twins: Vec<&Person> = others.take(MOST_TWINS).collect();
            let reasons_to_look = reasons_to_look(marks, !twins.is_empty(), unknown);
            rows.push(Self { person, marks, twins, reasons_to_look });
        }
        rows
    }

    /// The reasons for a look come first, and are never cut.
    pub fn remark(&self) -> String {
        let mut parts = self.reasons_to_look.clone();
        if !self.marks.notes.is_empty() {
            parts.push(shortened(&self.marks.notes.join("; ")));
        }
        parts.join("; ")
    }
}

fn shortened(text: &str) -> String {
    let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS_OF_NOTES) else {
        return text.to_owned();
    };
    let whole_words = text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words);
    format!("{whole_words}…")
}
