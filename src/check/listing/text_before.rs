//! Notices text before a listing that is no part of a preamble, such as a program's prompt. A
//! viewer would stop there.

use super::names::Names;
use super::start::ListingStart;
use super::viewer_warnings::ViewerWarnings;
use super::word::{Word, is_tidying};
use crate::check::input::{Scanner, is_blank};

/// How far our own preamble has come. Only of ours do we know where it ends.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum OurPreamble {
    #[default]
    NotSeen,
    Begun,
    Ended,
}

#[derive(Default)]
pub struct TextBefore {
    /// The first word since the start of the file, or since the end of our own preamble.
    first_word: Option<Word>,
    /// The first word of the latest line.
    pub first_on_line: Option<Word>,
    /// The first word that nothing defines, where no preamble is: before one, or after ours.
    undefined: Option<Word>,
    /// Whether `%!` has come.
    has_the_magic: bool,
    pub has_definitions: bool,
    ours: OurPreamble,
}

impl TextBefore {
    /// Looks at the start of a comment, from after its `%`.
    pub fn comment(&mut self, scanner: &mut Scanner<'_>, viewer: &mut ViewerWarnings) {
        if scanner.peek() == Some(b'!') && !self.has_the_magic {
            self.has_the_magic = true;
            if let Some(word) = &self.first_word {
                viewer.other_text(word, "comes before `%!`");
            }
        }
        if self.ours != OurPreamble::NotSeen {
            match Word::read(scanner, is_blank).text() {
                b"%BeginPageSetup" => self.ours = OurPreamble::Begun,
                b"%EndSetup" | b"%EndPageSetup" => {
                    self.first_word = None;
                    self.ours = OurPreamble::Ended;
                }
                _ => {}
            }
        }
    }

    pub fn name(&mut self, name: &Word, is_a_definition: bool) {
        self.has_definitions |= is_a_definition;
        if name.text() == b"Tromino" && self.ours == OurPreamble::NotSeen {
            self.ours = OurPreamble::Begun;
        }
    }

    pub fn word(&mut self, word: Word, names: &Names) {
        let is_before_any_preamble = !self.has_the_magic && !self.has_definitions;
        let is_outside = is_before_any_preamble || self.ours == OurPreamble::Ended;
        if is_outside
            && self.undefined.is_none()
            && word.operator().is_none()
            && names.surely_lack(&word)
        {
            self.undefined = Some(word);
        }
        self.first_word.get_or_insert(word);
        if self.first_on_line.is_none_or(|first| first.line != word.line) {
            self.first_on_line = Some(word);
        }
    }

    /// Warns of any text before the listing's `start` that would stop a viewer.
    pub fn warn(&self, start: &ListingStart, viewer: &mut ViewerWarnings) {
        let first = start.words[0];
        let is_other = |word: &Word| word.line != first.line || word.text() != first.text();
        if let Some(prompt) = start.prompt.filter(is_other)
            && !is_tidying(prompt.text())
        {
            viewer.other_text(&prompt, "comes before the listing on its line");
            if viewer.names.surely_lack(&prompt) {
                viewer.undefined(&prompt);
            }
        } else if let Some(word) = self.first_word.filter(is_other) {
            if self.ours == OurPreamble::Ended {
                viewer.other_text(&word, "comes between the preamble and the listing");
            } else if !self.has_definitions {
                viewer.other_text(&word, "comes before the listing and defines nothing");
            }
        }
        if let Some(word) = &self.undefined {
            viewer.undefined(word);
        }
    }
}
