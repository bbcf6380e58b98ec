//! What the sheet says of one submission.

use std::collections::BTreeSet;

use crate::tester::handed_in::HandedIn;
use crate::tester::{Calls, Outcome};

/// What a student's program comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Valid,
    Failed(Outcome),
    NoProgram,
    NotMarked,
}

impl Grade {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Failed(outcome) => outcome.name(),
            Self::NoProgram => "none",
            Self::NotMarked => "not-marked",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Counts {
    pub passed: usize,
    pub cases: usize,
    pub boards: usize,
}

/// A student's row, but for the name.
#[derive(Clone)]
pub struct Marks {
    pub result: Grade,
    /// `None` if no program was tested.
    pub counts: Option<Counts>,
    pub handed_in: HandedIn,
    pub calls: Option<Calls>,
    pub makes_the_page: Option<bool>,
    /// These are equal for equal sources, and there are none without a source.
    pub fingerprints: BTreeSet<u64>,
    /// Each reason why the row needs a look.
    pub looks: Vec<String>,
    /// What else the marker may want to know.
    pub notes: Vec<String>,
}

impl Marks {
    pub fn not_marked() -> Self {
        Self::without_a_test(Grade::NotMarked, HandedIn::NotMarked, "the marking was stopped")
    }

    pub fn of_trouble(message: &str) -> Self {
        Self::without_a_test(Grade::Failed(Outcome::NotJudged), HandedIn::NotJudged, message)
    }

    fn without_a_test(result: Grade, handed_in: HandedIn, why: &str) -> Self {
        Self {
            result,
            counts: None,
            handed_in,
            calls: None,
            makes_the_page: None,
            fingerprints: BTreeSet::new(),
            looks: vec![why.to_owned()],
            notes: Vec::new(),
        }
    }

    /// The reasons for a look come first. `has_twins` says that another student has the same source.
    pub fn remark(&self, has_twins: bool) -> String {
        let parts: Vec<&str> =
            self.reasons_to_look(has_twins).chain(self.notes.iter().map(String::as_str)).collect();
        shortened(&parts.join("; "))
    }

    pub fn reasons_to_look(&self, has_twins: bool) -> impl Iterator<Item = &str> {
        let twins = if has_twins { Some("another student has the same source") } else { None };
        twins.into_iter().chain(self.looks.iter().map(String::as_str))
    }
}

/// `text`, or as many of its words as fit into a remark. The feedback has the rest.
pub fn shortened(text: &str) -> String {
    const MOST_CHARACTERS: usize = 160;
    let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) else { return text.to_owned() };
    let whole_words = text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words);
    format!("{whole_words}…")
}
