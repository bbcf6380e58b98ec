//! The trial that the user is shown if no way is proved.

use tromino::Size;

use crate::io::process::Ending;
use crate::tester::case::Case;
use crate::tester::run::Run;
use crate::tester::way::Way;

/// Other text may read as a smaller board than this.
const SMALLEST_SURE_SIDE: u64 = 4;

/// How close a trial has come to a board, from the furthest to the closest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Stopped,
    Crashed,
    WantsMoreInput,
    EndedWell,
    /// It wrote a file, or printed something whose form `check` can name.
    Answered,
    SmallBoard,
    WrongBoard,
    RightBoard,
}

impl Closeness {
    fn of(run: &Run) -> Self {
        let side = run.verdict().and_then(|verdict| verdict.side).unwrap_or_default();
        if run.verdict().is_some() && side < SMALLEST_SURE_SIDE {
            Self::SmallBoard
        } else if run.is_right() || run.has_another_board() {
            Self::RightBoard
        } else if run.verdict().is_some() {
            Self::WrongBoard
        } else if run.ending == Ending::Success {
            let has_an_answer = run.file().is_some() || run.has_an_unread_answer();
            if has_an_answer { Self::Answered } else { Self::EndedWell }
        } else if run.wants_more() {
            Self::WantsMoreInput
        } else if run.has_crashed() {
            Self::Crashed
        } else {
            Self::Stopped
        }
    }
}

/// The first of the trials that have come closest to a board.
pub struct BestTrial {
    pub way: Way,
    pub case: Case,
    closeness: Closeness,
    size: Option<Size>,
}

impl BestTrial {
    pub fn new(way: &Way, run: &Run) -> Self {
        let size = run.verdict().and_then(|verdict| verdict.size);
        Self { way: way.clone(), case: run.case, closeness: Closeness::of(run), size }
    }

    pub fn is_closer_than(&self, other: &Self) -> bool {
        self.closeness > other.closeness
    }

    /// The size of its board, unless that may be other text.
    pub fn size_shown(&self) -> Option<Size> {
        if self.closeness > Closeness::SmallBoard { self.size } else { None }
    }

    pub fn has_a_board(&self) -> bool {
        self.closeness >= Closeness::SmallBoard
    }
}
