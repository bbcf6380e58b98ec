//! Passes over anyone's preamble, by PostScript's token rules alone. Nothing is executed.

use super::viewer_warnings::Obstacles;
use super::word::{
    Operator, Word, is_delimiter, is_tidying, skip_coded_string, skip_comment, skip_string,
};
use crate::check::input::{Scanner, is_blank};
use crate::check::unjudged::Unjudged;
use crate::check::wording::quote;

/// A `W H R` further from the first tile than this belongs to the preamble.
const MOST_WORDS_KEPT: usize = 64;

pub struct Preamble {
    /// The words that ended the preamble: the listing's first statement, or its first two.
    pub first_words: Vec<Word>,
    /// Whether the preamble names `/l1` or the like, so that lower case may be right.
    pub defines_lower_case: bool,
}

/// Reads up to the first `n D`, `i j LT` or `x y H` outside procedures, strings and comments.
pub fn skip(scanner: &mut Scanner<'_>, obstacles: &mut Obstacles) -> Result<Preamble, Unjudged> {
    let mut seen = Seen::default();
    let (mut depth, mut opened_on) = (0u64, 0);
    let mut touches_a_word = false;

    while let Some(byte) = scanner.peek() {
        let line = scanner.line;
        if is_blank(byte) || is_delimiter(byte) {
            obstacles.take_blank(scanner);
        }
        match byte {
            b' ' => scanner.take_until(|byte| byte != b' ', |_| ()),
            b'%' => seen.comment(scanner, obstacles),
            b'(' => skip_string(scanner).ok_or(Unjudged::Unclosed { opener: "(", line })?,
            b'<' => skip_coded_string(scanner).ok_or(Unjudged::Unclosed { opener: "<~", line })?,
            b'{' if depth == 0 => (depth, opened_on) = (1, line),
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            b'/' => seen.name(&Word::read(scanner, ends_word), touches_a_word, obstacles),
            _ if is_blank(byte) || is_delimiter(byte) => {}
            _ if depth > 0 => scanner.take_until(is_delimiter, |_| ()),
            _ => {
                if let Some(first_words) = seen.word(Word::read(scanner, ends_word), obstacles)? {
                    return Ok(Preamble {
                        first_words,
                        defines_lower_case: seen.defines_lower_case,
                    });
                }
            }
        }
        touches_a_word = depth == 0 && !ends_word(byte);
        if is_delimiter(byte) && !matches!(byte, b'%' | b'/') {
            seen.punctuation(line);
        }
    }
    Err(if depth > 0 {
        Unjudged::Unclosed { opener: "{", line: opened_on }
    } else {
        Unjudged::NoListing
    })
}

fn ends_word(byte: u8) -> bool {
    is_blank(byte) || is_delimiter(byte)
}

/// What has come so far, outside procedures and strings.
#[derive(Default)]
struct Seen {
    /// The last words, since the last name or punctuation.
    words: Vec<Word>,
    /// The line of the name or punctuation before `words`, and whether it was a name.
    line_before_words: u64,
    words_follow_a_name: bool,
    /// The first word since the start of the file, or since the end of our own preamble.
    first_word: Option<Word>,
    /// The first word of the latest line.
    first_on_line: Option<Word>,
    has_begun: bool,
    has_names: bool,
    defines_lower_case: bool,
    is_ours: bool,
    ours_has_ended: bool,
}

impl Seen {
    /// Reads a comment, from after its `%`.
    fn comment(&mut self, scanner: &mut Scanner<'_>, obstacles: &mut Obstacles) {
        if scanner.peek() == Some(b'!') && !std::mem::replace(&mut self.has_begun, true) {
            self.first_word.iter().for_each(|word| obstacles.other_text(word, "comes before `%!`"));
        }
        if self.is_ours
            && matches!(Word::read(scanner, is_blank).text(), b"%EndSetup" | b"%EndPageSetup")
        {
            (self.first_word, self.ours_has_ended) = (None, true);
        }
        skip_comment(scanner);
    }

    /// A slash that touches a word, as in the prompt `row/column:`, defines nothing.
    fn name(&mut self, name: &Word, touches_a_word: bool, obstacles: &mut Obstacles) {
        self.punctuation(name.line);
        self.words_follow_a_name = !touches_a_word;
        self.has_names |= !touches_a_word;
        self.is_ours |= name.text() == b"Tromino";
        self.defines_lower_case |= name.is_miscased() && name.text().len() == 2;
        if touches_a_word {
            self.words.push(*name);
        }
        // Tight PostScript may start a definition right after the last one, as in `def/L1`.
        if !touches_a_word || self.has_names {
            obstacles.name(name);
        }
    }

    fn punctuation(&mut self, line: u64) {
        self.words.clear();
        (self.line_before_words, self.words_follow_a_name) = (line, false);
    }

    /// The listing's first words, if `word` shows that it has started.
    fn word(
        &mut self,
        word: Word,
        obstacles: &mut Obstacles,
    ) -> Result<Option<Vec<Word>>, Unjudged> {
        if self.words.len() == 2 * MOST_WORDS_KEPT {
            self.line_before_words = self.words[MOST_WORDS_KEPT - 1].line;
            self.words_follow_a_name = false;
            self.words.drain(..MOST_WORDS_KEPT);
        }
        if word.text().starts_with(&[0xff]) {
            obstacles.other_text(&word, "");
        }
        self.words.push(word);
        self.first_word.get_or_insert(word);
        if self.first_on_line.is_none_or(|first| first.line != word.line) {
            self.first_on_line = Some(word);
        }
        let Some(mut start) = self.start_of_statement() else { return Ok(None) };

        let mut prompt = self.first_on_line.filter(|_| word.operator() == Some(Operator::Side));
        if word.operator() != Some(Operator::Side) {
            match self.words[..start] {
                // `Order:4 D` or `dim D` is the side, since the first tile follows it.
                [.., before, last] if last.text() == b"D" && before.number().is_none() => {
                    let (name, line) = (quote(before.text()), before.line);
                    let side =
                        before.number_after_a_prompt().ok_or(Unjudged::Computed { name, line })?;
                    (start, prompt) = (start - 2, Some(before));
                    self.words[start] = side;
                }
                _ => start = self.start_of_rectangle(start).unwrap_or(start),
            }
        }
        let first = self.words[start];
        let prompt =
            prompt.or_else(|| self.words[..start].iter().copied().find(|it| it.line == first.line));
        self.warn(first, prompt, obstacles);
        Ok(Some(self.words.split_off(start)))
    }

    /// If the last word ends a statement, the index of that statement's first word.
    fn start_of_statement(&self) -> Option<usize> {
        let (word, before) = self.words.split_last()?;
        let operator = word.operator()?;
        let numbers = before.iter().rev().take_while(|word| word.number().is_some()).count();
        let start = before.len().checked_sub(operator.operands())?;
        let line_before = start.checked_sub(1).map_or(self.line_before_words, |at| before[at].line);

        // Preambles shorten `def` to `D`, as in `/x 5 D`, `setdash` to `d`, as in `[] 0 d`, and
        // `rlineto` to `R`.
        let defines = self.words_follow_a_name && before.len() == 1;
        let starts = !matches!(operator, Operator::ShowPage | Operator::Rectangle)
            && numbers >= operator.operands()
            && !defines
            && (!word.is_miscased() || before[start].line > line_before);
        starts.then_some(start)
    }

    /// The index at which the last `W H R` starts, among the words before `end`.
    fn start_of_rectangle(&self, end: usize) -> Option<usize> {
        self.words[..end].windows(3).rposition(|three| {
            three[2].operator() == Some(Operator::Rectangle)
                && three[..2].iter().all(|word| word.number().is_some())
        })
    }

    /// Warns of any text before the listing's `first` word that would stop a viewer.
    fn warn(&self, first: Word, prompt: Option<Word>, obstacles: &mut Obstacles) {
        let is_other = |word: &Word| word.line != first.line || word.text() != first.text();
        if let Some(word) = prompt.filter(is_other).filter(|word| !is_tidying(word.text())) {
            obstacles.other_text(&word, "comes before the listing on its line");
        } else if let Some(word) = self.first_word.filter(is_other) {
            if self.ours_has_ended {
                obstacles.other_text(&word, "comes between the preamble and the listing");
            } else if !self.has_names {
                obstacles.other_text(&word, "comes before the listing and defines nothing");
            }
        }
    }
}
