//! Cuts a grid's text into rows, and rows into labels.

use std::ops::Range;

use crate::check::Unjudged;
use crate::check::scanner::{Scanner, is_blank, is_line_end};

/// Room for the longest side, at 64 bytes a label.
const MOST_ROW_BYTES: usize = 4 << 20;

#[derive(Clone, Copy)]
pub struct Dialect {
    /// A row runs from `[` to `]`, on however many lines. Otherwise brackets only separate.
    pub lists: bool,
    /// Each character is a label.
    pub characters: bool,
}

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub text: Vec<u8>,
    labels: Vec<Range<u32>>,
}

impl Row {
    /// Reads the next row that has labels and is no ruler. Says whether there was one.
    pub fn read(&mut self, scanner: &mut Scanner<'_>, dialect: Dialect) -> Result<bool, Unjudged> {
        while scanner.peek().is_some() {
            self.read_text(scanner, dialect.lists)?;
            self.split(dialect.characters);
            if self.len() > 0 && !self.is_ruler() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read_text(&mut self, scanner: &mut Scanner<'_>, lists: bool) -> Result<(), Unjudged> {
        self.text.clear();
        self.line = scanner.line;
        let mut in_list = false;
        loop {
            let ahead = scanner.ahead();
            let ends = |&byte: &u8| is_line_end(byte) || (lists && matches!(byte, b'[' | b']'));
            let length = ahead.iter().position(ends).unwrap_or(ahead.len());
            self.text.extend_from_slice(&ahead[..length]);
            scanner.skip(length, 0);
            if self.text.len() > MOST_ROW_BYTES {
                return Err(Unjudged::RowTooLong { line: self.line, most: MOST_ROW_BYTES });
            }

            match scanner.peek() {
                Some(byte) if !ends(&byte) => continue,
                // What stands before a list, such as `board =`, is no part of it.
                Some(b'[') if !self.text.iter().all(|&byte| is_separator(byte)) => return Ok(()),
                _ => {}
            }
            match scanner.take() {
                Some(b'[') => {
                    self.text.clear();
                    (self.line, in_list) = (scanner.line, true);
                }
                Some(b'\n') if in_list => self.text.push(b' '),
                _ => return Ok(()),
            }
        }
    }

    pub fn split(&mut self, characters: bool) {
        let unicode = if self.text.is_ascii() { None } else { str::from_utf8(&self.text).ok() };
        let is_unicode = unicode.is_some();
        if let Some(text) = unicode {
            self.text = text.replace(|it: char| it.is_whitespace() || it == '│', " ").into_bytes();
        }

        self.labels.clear();
        let mut start = 0;
        for (&byte, place) in self.text.iter().chain(b" ").zip(0..) {
            let starts_character = characters && !(is_unicode && (0x80..0xc0).contains(&byte));
            if is_separator(byte) || starts_character {
                if start < place {
                    self.labels.push(start..place);
                }
                start = place + u32::from(is_separator(byte));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn label(&self, x: usize) -> Option<&[u8]> {
        self.labels.get(x).map(|range| &self.text[range.start as usize..range.end as usize])
    }

    /// Whether it reads like a title, with three letters in a row.
    pub fn has_a_word(&self) -> bool {
        self.text.windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic))
    }

    /// Such as `+---+---+`, or the fence around a block of Markdown.
    fn is_ruler(&self) -> bool {
        let is_rule = |byte: &u8| b"-=_+`".contains(byte);
        self.text.iter().all(|byte| is_rule(byte) || *byte == b':' || is_separator(*byte))
            && self.text.windows(2).any(|pair| pair.iter().all(is_rule))
    }
}

pub fn is_separator(byte: u8) -> bool {
    is_blank(byte)
        || matches!(byte, b',' | b';' | b'|' | b'"' | b'\'')
        || matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')
}
