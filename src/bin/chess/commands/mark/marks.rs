//! What the sheet says of one submission.

use crate::tester::Outcome;
use crate::tester::handed_in::HandedIn;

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
        Self { result, counts: None, handed_in, looks: vec![why.to_owned()], notes: Vec::new() }
    }

    pub fn remark(&self) -> String {
        [&self.looks[..], &self.notes].concat().join("; ")
    }
}
