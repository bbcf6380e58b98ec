//! Tells from the last few words whether the listing has started.

use super::word::{Operator, Word};
use crate::check::unjudged::Unjudged;
use crate::check::wording::quote;

/// A `W H R` further from the first tile than this belongs to the preamble.
const MOST_WORDS_KEPT: usize = 64;

pub struct ListingStart {
    /// The listing's first statement, or its first two.
    pub words: Vec<Word>,
    /// The first word of any text before those on their line.
    pub prompt: Option<Word>,
}

/// The words since the last name or punctuation.
#[derive(Default)]
pub struct RecentWords {
    words: Vec<Word>,
    /// The line of what came before these words.
    line_before: u64,
    /// Whether that was a name which is being defined.
    follow_a_name: bool,
}

impl RecentWords {
    pub fn restart(&mut self, line: u64, after_a_name: bool) {
        self.words.clear();
        self.line_before = line;
        self.follow_a_name = after_a_name;
    }

    pub fn push(&mut self, word: Word) {
        if self.words.len() == 2 * MOST_WORDS_KEPT {
            self.line_before = self.words[MOST_WORDS_KEPT - 1].line;
            self.follow_a_name = false;
            self.words.drain(..MOST_WORDS_KEPT);
        }
        self.words.push(word);
    }

    /// The start of the listing, if the last word ends its first statement. That word's line starts
    /// with `first_on_line`.
    pub fn start_of_listing(
        &self,
        first_on_line: Option<Word>,
    ) -> Result<Option<ListingStart>, Unjudged> {
        let Some(statement) = self.start_of_statement() else { return Ok(None) };
        let last_operator = self.words.last().and_then(Word::operator);
        if last_operator == Some(Operator::Side) {
            let words = self.words[statement..].to_vec();
            return Ok(Some(ListingStart { words, prompt: first_on_line }));
        }

        // The statement is a tile or the hole, so a size before it was not recognised as one.
        if let [.., side, operator] = self.words[..statement]
            && operator.text() == b"D"
            && side.number().is_none()
        {
            let mut words = vec![number_in(side)?, operator];
            words.extend(&self.words[statement..]);
            return Ok(Some(ListingStart { words, prompt: Some(side) }));
        }
        let start = self.start_of_rectangle(statement).unwrap_or(statement);
        let (before, words) = self.words.split_at(start);
        let prompt = before.iter().copied().find(|word| word.line == words[0].line);
        Ok(Some(ListingStart { words: words.to_vec(), prompt }))
    }

    /// If the last word ends a statement, the index of that statement's first word. Preambles use
    /// our letters too, so this passes over their usual uses.
    fn start_of_statement(&self) -> Option<usize> {
        let (word, before) = self.words.split_last()?;
        let operator = word.operator()?;
        // `R` may be short for `rlineto`, and `showpage` starts nothing.
        if matches!(operator, Operator::Rectangle | Operator::ShowPage) {
            return None;
        }
        let start = before.len().checked_sub(operator.operands())?;
        if before[start..].iter().any(|operand| operand.number().is_none()) {
            return None;
        }
        // `D` may be short for `def`, as in `/x 5 D`.
        if self.follow_a_name && before.len() == 1 {
            return None;
        }
        // `d` may be short for `setdash`, as in `[] 0 d`. So in lower case, it takes a new line.
        let line_before = before[..start].last().map_or(self.line_before, |word| word.line);
        if word.is_miscased() && before[start].line <= line_before {
            return None;
        }
        Some(start)
    }

    /// The index at which the last `W H R` starts, among the words before `end`.
    fn start_of_rectangle(&self, end: usize) -> Option<usize> {
        self.words[..end].windows(3).rposition(|three| {
            three[2].operator() == Some(Operator::Rectangle)
                && three[..2].iter().all(|word| word.number().is_some())
        })
    }
}

/// The side in `Order:4 D`. In `dim D` it is computed, and we run nothing.
fn number_in(side: Word) -> Result<Word, Unjudged> {
    side.number_after_a_prompt()
        .ok_or_else(|| Unjudged::Computed { name: quote(side.text()), line: side.line })
}
