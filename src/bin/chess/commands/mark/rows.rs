//! Puts each person beside the marks, and beside the others who have the same source.

use std::collections::{BTreeSet, HashMap};

use super::marks::Marks;
use super::roster::Person;

/// A row names this many others at most.
const MOST_TWINS: usize = 20;

pub struct Row<'a> {
    pub person: &'a Person,
    pub marks: &'a Marks,
    /// The people with the same source, but for the members of this one's group.
    pub twins: Vec<&'a Person>,
}

impl<'a> Row<'a> {
    /// `marks` has those of each submission.
    pub fn all(people: &'a [Person], marks: &'a [Marks]) -> impl Iterator<Item = Self> {
        let mut by_source: HashMap<&BTreeSet<u64>, Vec<&Person>> = HashMap::new();
        for person in people {
            let source = &marks[person.submission].fingerprints;
            if !source.is_empty() {
                by_source.entry(source).or_default().push(person);
            }
        }
        people.iter().map(move |person| {
            let marks = &marks[person.submission];
            let equals = by_source.get(&marks.fingerprints).into_iter().flatten().copied();
            let twins = equals.filter(|other| other.submission != person.submission);
            Self { person, marks, twins: twins.take(MOST_TWINS).collect() }
        })
    }

    pub fn reason_to_look(&self) -> Option<&'a str> {
        self.marks.reasons_to_look(!self.twins.is_empty()).next()
    }
}
