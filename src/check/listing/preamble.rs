//! Passes over anyone's preamble, by PostScript's token rules alone. Nothing is executed.

use super::start::RecentWords;
use super::text_before::TextBefore;
use super::viewer_warnings::{COPIED_EOF, ViewerWarnings};
use super::word::{Word, is_delimiter, skip_coded_string, skip_comment, skip_string};
use crate::check::input::{Scanner, is_blank};
use crate::check::unjudged::Unjudged;

/// Reads up to the first `n D`, `i j LT` or `x y H` outside procedures, strings and comments.
/// Returns the words that ended the preamble: the listing's first statement, or its first two.
pub fn skip(scanner: &mut Scanner<'_>, viewer: &mut ViewerWarnings) -> Result<Vec<Word>, Unjudged> {
    let mut seen = Seen { recent: RecentWords::default(), before: TextBefore::default(), viewer };
    let mut open_procedures = 0u64;
    let mut opened_on = 0;
    let mut touches_a_word = false;

    while let Some(byte) = scanner.peek() {
        let line = scanner.line;
        if ends_word(byte) {
            seen.viewer.take_blank(scanner);
        }
        match byte {
            b' ' => scanner.take_until(|byte| byte != b' ', |_| ()),
            b'%' => seen.comment(scanner),
            b'(' => skip_string(scanner).ok_or(Unjudged::Unclosed { opener: "(", line })?,
            b'<' => skip_coded_string(scanner).ok_or(Unjudged::Unclosed { opener: "<~", line })?,
            b'{' => {
                if open_procedures == 0 {
                    opened_on = line;
                }
                open_procedures += 1;
            }
            b'}' => open_procedures = open_procedures.saturating_sub(1),
            b'/' => seen.name(Word::read(scanner, ends_word), touches_a_word),
            _ if ends_word(byte) => {}
            _ if open_procedures > 0 => scanner.take_until(is_delimiter, |_| ()),
            _ => {
                if let Some(first_words) = seen.word(Word::read(scanner, ends_word))? {
                    return Ok(first_words);
                }
            }
        }
        touches_a_word = open_procedures == 0 && !ends_word(byte);
        if is_delimiter(byte) && !matches!(byte, b'%' | b'/') {
            seen.recent.restart(line, false);
        }
    }
    if open_procedures > 0 {
        return Err(Unjudged::Unclosed { opener: "{", line: opened_on });
    }
    Err(Unjudged::NoListing)
}

fn ends_word(byte: u8) -> bool {
    is_blank(byte) || is_delimiter(byte)
}

/// What has come so far, outside procedures and strings.
struct Seen<'a> {
    recent: RecentWords,
    before: TextBefore,
    viewer: &'a mut ViewerWarnings,
}

impl Seen<'_> {
    /// Reads a comment, from after its `%`.
    fn comment(&mut self, scanner: &mut Scanner<'_>) {
        self.before.comment(scanner, self.viewer);
        skip_comment(scanner);
    }

    /// A slash that touches a word, as in the prompt `row/column:`, defines nothing.
    fn name(&mut self, name: Word, touches_a_word: bool) {
        let is_a_definition = !touches_a_word;
        self.recent.restart(name.line, is_a_definition);
        if touches_a_word {
            self.recent.push(name);
        }
        self.before.name(&name, is_a_definition);
        self.viewer.defines_lower_case |= name.is_miscased() && name.text().len() == "l1".len();
        // Tight PostScript may start a definition right after the last one, as in `def/L1`.
        if self.before.has_definitions {
            self.viewer.names.add(&name);
        }
    }

    /// The listing's first words, if `word` shows that it has started.
    fn word(&mut self, word: Word) -> Result<Option<Vec<Word>>, Unjudged> {
        if word.text().starts_with(&[COPIED_EOF]) {
            self.viewer.other_text(&word, "");
        }
        self.recent.push(word);
        self.before.word(word, &self.viewer.names);
        let Some(start) = self.recent.start_of_listing(self.before.first_on_line)? else {
            return Ok(None);
        };
        self.before.warn(&start, self.viewer);
        Ok(Some(start.words))
    }
}
