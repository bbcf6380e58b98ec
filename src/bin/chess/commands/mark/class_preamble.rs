//! Finds the preamble that the pages of a class should have.

use std::cmp::Reverse;
use std::collections::HashMap;

use tromino::class::Student;

use super::download::Download;
use super::submission::Submission;
use crate::tester::Preamble;
use crate::tester::handed_in::{DuePreamble, Page};

/// The one that is `given`, or else the one that most pages share, or else ours.
pub fn find(given: Option<&Preamble>, download: &Download, students: &[Student]) -> DuePreamble {
    if given.is_none()
        && let Some(bytes) = shared_by_most(download, students)
    {
        return DuePreamble { bytes, name: "the class's" };
    }
    DuePreamble::given_or_ours(given)
}

fn shared_by_most(download: &Download, students: &[Student]) -> Option<Vec<u8>> {
    let page_of = |student: &Student| -> Option<Page> {
        Submission::unpack(download, student).ok()?.pages().next()
    };
    let mut sharers: HashMap<u64, Vec<&Student>> = HashMap::new();
    for student in students {
        if let Some(fingerprint) = page_of(student).and_then(|page| page.fingerprint()) {
            sharers.entry(fingerprint).or_default().push(student);
        }
    }
    let mut groups: Vec<Vec<&Student>> = sharers.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    let largest = groups.first()?;
    // One page alone shows nothing.
    if largest.len() <= groups.get(1).map_or(1, Vec::len) {
        return None;
    }
    Some(page_of(largest[0])?.preamble()?.to_vec())
}
