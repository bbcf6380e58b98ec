//! What is kept of the lines that belong to no board.

use std::rc::Rc;

use super::grid::{counts, is_run_together};
use super::label;
use super::line::Line;
use super::pairs::pairs;
use super::scanner::holds;
use crate::check::unjudged::{Doubt, MAX_SIDE, Unjudged};
use crate::check::wording::{count, quote};

const CRASHES: [&str; 4] =
    ["Traceback (most", "Exception in thread", "panicked at", "Segmentation fault"];

#[derive(Default)]
pub struct PassedOver {
    pub lines: u64,
    pub last: Option<Rc<Line>>,
    /// The first line that tells of a crash.
    pub crash: Option<u64>,
    /// The first line that has no words and pairs for no whole tile.
    pub broken_triple: Option<u64>,
    /// Whether a listing has begun, so that this is no transcript after all.
    pub holds_a_listing: bool,
    /// The first line that could be a row, and how many could.
    first_row: Option<Rc<Line>>,
    rows: u64,
    walls: u64,
    gives_up: bool,
    run_together: Vec<u64>,
}

impl PassedOver {
    pub fn add(&mut self, line: Rc<Line>) {
        let follows_the_side = self.last.as_ref().is_some_and(|last| {
            matches!(last.labels().next_back(), Some(b"D" | b"R")) && last.len() > 1
        });
        self.holds_a_listing |= line.labels().any(|label| label == b"showpage")
            || (follows_the_side && matches!(line.label(2), Some([b'L', b'1'..=b'4'])));
        if self.crash.is_none() && CRASHES.iter().any(|mark| holds(&line.text, mark)) {
            self.crash = Some(line.first);
        }
        self.gives_up |= line.text.trim_ascii() == b"-1"
            || holds(&line.text.to_ascii_lowercase(), "no solution");
        if pairs(&line.text).nth(1).is_some() && !line.labels().any(label::is_word) {
            self.broken_triple.get_or_insert(line.first);
        }
        let strokes = line.text.iter().filter(|byte| b"|_-+ ".contains(byte)).count();
        self.walls += u64::from(line.text.contains(&b'|') && 4 * strokes >= 3 * line.text.len());
        if self.run_together.len() < 2 && is_run_together(&line) {
            self.run_together.push(line.first);
        }
        if could_be_a_row(&line) {
            self.rows += 1;
            self.first_row.get_or_insert_with(|| Rc::clone(&line));
        }
        self.lines += 1;
        self.last = Some(line);
    }

    /// So that no line that could be a row is dropped in silence.
    pub fn warning(&self) -> Option<String> {
        let line = self.first_row.as_ref()?;
        let others = match self.rows - 1 {
            0 => String::new(),
            more => format!(", nor {} like it", count(more, "more line")),
        };
        let (text, number) = (quote(&line.text), line.first);
        Some(format!("{text} on line {number} could be a row, but is not judged{others}"))
    }

    /// Why a file has no board.
    pub fn cause(&self) -> Unjudged {
        if let Some(row) = self.first_row.as_ref().filter(|row| row.len() as u64 > MAX_SIDE) {
            return Unjudged::SideTooLarge { line: row.first };
        }
        match (self.crash, self.run_together.as_slice()) {
            (Some(line), _) => Unjudged::Crashed { line },
            (_, &[line, _]) => Doubt::RunTogether.at(line),
            _ if self.walls > 1 => Unjudged::Walls,
            _ if self.gives_up => Unjudged::NoSolution,
            _ => Unjudged::Unrecognised,
        }
    }
}

/// It has at most one word, or ends in four labels, or is one cell in which a character comes twice in a row.
fn could_be_a_row(line: &Line) -> bool {
    if line.is_ruler() || counts(line) {
        return false;
    }
    if line.len() == 1 {
        let characters = line.spelled_out();
        let twins =
            (1..characters.len()).filter(|&x| characters.label(x) == characters.label(x - 1));
        return characters.len() > 2 && 3 * twins.count() >= characters.len();
    }
    let is_twin =
        |x: usize| [x.wrapping_sub(1), x + 1].map(|x| line.label(x)).contains(&line.label(x));
    let words =
        line.labels().enumerate().filter(|&(x, it)| label::is_word(it) && !is_twin(x)).count();
    let last_labels = line.labels().rev().take_while(|it| !label::is_word(it)).count();
    let names_a_square = line.len() > 2 && pairs(&line.text).take(2).count() == 1;
    !names_a_square && (words <= usize::from(line.len() > 3) || last_labels >= 4)
}
