//! What is known of one submission. Whether that is enough is for `sure` to say.

use std::collections::BTreeSet;

use super::rivals::Choice;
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
    /// Why the work may not be the last of one student.
    pub doubt: Option<String>,
    /// Why a part of the work was not looked at.
    pub unopened: Option<String>,
    pub choice_of_program: Choice,
    pub choice_of_page: Choice,
    /// The path in the download of the source that counts.
    pub program: String,
    pub result: Grade,
    /// Whether no way was found to give the program a board.
    pub has_no_way: bool,
    /// `None` if no program was tested.
    pub counts: Option<Counts>,
    pub calls: Option<Calls>,
    pub handed_in: HandedIn,
    pub makes_the_page: Option<bool>,
    /// These are equal for equal sources, and there are none without a source.
    pub fingerprints: BTreeSet<u64>,
    /// What else the marker may want to know.
    pub notes: Vec<String>,
}

impl Marks {
    pub fn not_marked() -> Self {
        Self::without_a_test(Grade::NotMarked, HandedIn::NotMarked)
    }

    pub fn of_trouble(message: &str) -> Self {
        let marks = Self::without_a_test(Grade::Failed(Outcome::NotJudged), HandedIn::NotJudged);
        Self { notes: vec![message.to_owned()], ..marks }
    }

    pub fn without_a_test(result: Grade, handed_in: HandedIn) -> Self {
        Self {
            doubt: None,
            unopened: None,
            choice_of_program: Choice::Clear,
            choice_of_page: Choice::Clear,
            program: String::new(),
            result,
            has_no_way: false,
            counts: None,
            calls: None,
            handed_in,
            makes_the_page: None,
            fingerprints: BTreeSet::new(),
            notes: Vec::new(),
        }
    }
}
