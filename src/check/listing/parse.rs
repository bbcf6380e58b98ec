//! Reads a listing's statements. Every word that belongs to none is reported as stray.

use std::ops::ControlFlow::{self, Continue};

use super::preamble;
use super::viewer_warnings::ViewerWarnings;
use super::word::{Operator, Word, skip_coded_string, skip_comment, skip_string};
use crate::check::input::{Scanner, is_blank};
use crate::check::unjudged::Unjudged;
use crate::geometry::Place;

/// This many bytes of a stray are kept, which is more than any message quotes.
const MOST_STRAY_BYTES: usize = 100;

/// The short cut looks at this many bytes, which is room for two numbers of five digits.
const PLAIN_LINE_BYTES: usize = 16;

#[derive(Clone, Copy)]
pub enum Statement {
    /// The board's size, from `n D` or `W H R`.
    Size {
        width: i32,
        height: i32,
    },
    /// A tile. Its `digit` follows the `L`, and may name no type.
    Tile {
        centre: Place,
        digit: u8,
    },
    Hole(Place),
    ShowPage,
    /// The start of another listing, after the `showpage` of the first. Nothing after it is read.
    SecondListing,
    /// Neighbouring words of one line that belong to no statement.
    Stray,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: u64,
    pub text: &'a [u8],
    pub statement: Statement,
}

/// Passes each entry to `visit` until that breaks off.
pub fn read<B>(
    scanner: &mut Scanner<'_>,
    visit: impl FnMut(Entry<'_>) -> ControlFlow<B>,
) -> Result<ControlFlow<B, ViewerWarnings>, Unjudged> {
    let mut viewer = ViewerWarnings::at_the_start(scanner);
    let first_words = preamble::skip(scanner, &mut viewer)?;
    let mut parser = Parser {
        visit,
        numbers: Vec::new(),
        text: Vec::new(),
        stray_line: None,
        miscased: None,
        page_is_shown: false,
        has_a_size: false,
        has_a_second_listing: false,
    };
    let flow = parser.run(&first_words, scanner, &mut viewer);
    if let Some(word) = parser.miscased {
        viewer.miscased(&word);
    }
    Ok(flow.map_continue(|()| viewer))
}

struct Parser<V> {
    visit: V,
    /// Up to two numbers that wait for their operator.
    numbers: Vec<Word>,
    /// The words of the entry that is being put together.
    text: Vec<u8>,
    /// The line of the words in `text`, while they are strays.
    stray_line: Option<u64>,
    miscased: Option<Word>,
    /// After `showpage` any PostScript may follow, and its strings are no part of the listing.
    page_is_shown: bool,
    has_a_size: bool,
    has_a_second_listing: bool,
}

impl<B, V: FnMut(Entry<'_>) -> ControlFlow<B>> Parser<V> {
    fn run(
        &mut self,
        first_words: &[Word],
        scanner: &mut Scanner<'_>,
        viewer: &mut ViewerWarnings,
    ) -> ControlFlow<B> {
        for &word in first_words {
            self.accept(word)?;
        }
        while !self.has_a_second_listing
            && let Some(byte) = scanner.peek()
        {
            match byte {
                b'%' if self.page_is_shown && scanner.ahead().starts_with(b"%!PS") => {
                    return self.second_document(scanner);
                }
                b'%' => skip_comment(scanner),
                b'(' | b'<' if self.page_is_shown => self.skip_any_string(scanner)?,
                _ if is_blank(byte) => {
                    let ends_a_line = viewer.take_blank(scanner) == Some(b'\n');
                    if ends_a_line && self.numbers.is_empty() {
                        self.report_strays()?;
                        self.plain_lines(scanner)?;
                    }
                }
                _ => self.accept(self.read_word(scanner))?,
            }
        }
        self.keep_numbers(0)?;
        self.report_strays()
    }

    /// Another preamble follows `showpage`. Only a listing after that concerns us.
    fn second_document(&mut self, scanner: &mut Scanner<'_>) -> ControlFlow<B> {
        self.keep_numbers(0)?;
        self.report_strays()?;
        let magic = Word::read(scanner, is_blank);
        skip_comment(scanner);
        let Ok(words) = preamble::skip(scanner, &mut ViewerWarnings::default()) else {
            append(&mut self.text, &magic);
            return self.report(magic.line, Statement::Stray);
        };
        for word in &words {
            append(&mut self.text, word);
        }
        self.report(words[0].line, Statement::SecondListing)
    }

    fn skip_any_string(&mut self, scanner: &mut Scanner<'_>) -> ControlFlow<B> {
        let opener = scanner.take();
        self.keep_numbers(0)?;
        if opener == Some(b'(') {
            skip_string(scanner);
        } else {
            skip_coded_string(scanner);
        }
        Continue(())
    }

    /// Within the listing, a word with a string in it is one stray, and is quoted whole.
    fn read_word(&self, scanner: &mut Scanner<'_>) -> Word {
        let is_last = self.page_is_shown || scanner.ahead().starts_with(b"showpage");
        Word::read(scanner, |byte| {
            is_blank(byte) || byte == b'%' || (is_last && matches!(byte, b'(' | b'<'))
        })
    }

    /// A short cut for the lines that nearly every file consists of.
    fn plain_lines(&mut self, scanner: &mut Scanner<'_>) -> ControlFlow<B> {
        let first = scanner.line;
        let ahead = scanner.ahead();
        let mut used = 0;
        let mut line = first;
        while let Some(bytes) = ahead[used..].first_chunk()
            && let Some(entry) = plain_tile(bytes, line)
        {
            (self.visit)(entry)?;
            used += entry.text.len();
            line += 1;
        }
        scanner.skip(used, line - first);
        Continue(())
    }

    fn accept(&mut self, word: Word) -> ControlFlow<B> {
        if word.number().is_some() {
            self.keep_numbers(1)?;
            self.numbers.push(word);
            return Continue(());
        }
        let has_its_numbers = |operator: &Operator| operator.operands() <= self.numbers.len();
        let Some(operator) = word.operator().filter(has_its_numbers) else {
            self.keep_numbers(0)?;
            return self.stray(word);
        };
        self.keep_numbers(operator.operands())?;
        self.report_strays()?;
        if word.is_miscased() {
            self.miscased.get_or_insert(word);
        }

        let number = |index: usize| self.numbers[index].number().unwrap_or_default();
        let place = || Place { x: number(0), y: number(1) };
        let gives_a_size = matches!(operator, Operator::Side | Operator::Rectangle);
        self.has_a_second_listing = gives_a_size && self.has_a_size && self.page_is_shown;
        self.has_a_size |= gives_a_size;
        let statement = match operator {
            _ if self.has_a_second_listing => Statement::SecondListing,
            Operator::Side => Statement::Size { width: number(0), height: number(0) },
            Operator::Rectangle => Statement::Size { width: number(0), height: number(1) },
            Operator::Tile(digit) => Statement::Tile { centre: place(), digit },
            Operator::Hole => Statement::Hole(place()),
            Operator::ShowPage => Statement::ShowPage,
        };
        self.page_is_shown |= operator == Operator::ShowPage;
        let line = self.numbers.first().unwrap_or(&word).line;
        for word in self.numbers.drain(..).chain([word]) {
            append(&mut self.text, &word);
        }
        self.report(line, statement)
    }

    /// Makes strays of all but the last `count` numbers.
    fn keep_numbers(&mut self, count: usize) -> ControlFlow<B> {
        while self.numbers.len() > count {
            let oldest = self.numbers.remove(0);
            self.stray(oldest)?;
        }
        Continue(())
    }

    fn stray(&mut self, word: Word) -> ControlFlow<B> {
        if self.stray_line != Some(word.line) {
            self.report_strays()?;
            self.stray_line = Some(word.line);
        }
        if self.text.len() < MOST_STRAY_BYTES {
            append(&mut self.text, &word);
        }
        Continue(())
    }

    fn report_strays(&mut self) -> ControlFlow<B> {
        match self.stray_line.take() {
            Some(line) => self.report(line, Statement::Stray),
            None => Continue(()),
        }
    }

    fn report(&mut self, line: u64, statement: Statement) -> ControlFlow<B> {
        let flow = (self.visit)(Entry { line, text: self.text.trim_ascii_end(), statement });
        self.text.clear();
        flow
    }
}

fn append(text: &mut Vec<u8>, word: &Word) {
    text.extend_from_slice(word.text());
    text.push(b' ');
}

/// The tile at the start of `bytes`, if it has a line to itself, single spaces and short numbers.
/// Most of a check's time goes here. The fixed length spares bounds checks.
#[inline(always)]
fn plain_tile(bytes: &[u8; PLAIN_LINE_BYTES], line: u64) -> Option<Entry<'_>> {
    let mut end = 0;
    let x = number_and_space(bytes, &mut end)?;
    let y = number_and_space(bytes, &mut end)?;
    let centre = Place { x, y };
    let (digit, length) = match bytes.get(end..)? {
        [b'L', digit @ b'1'..=b'4', b'\n', ..] => (digit - b'0', end + 3),
        [b'L', digit @ b'1'..=b'4', b'\r', b'\n', ..] => (digit - b'0', end + 4),
        _ => return None,
    };
    Some(Entry { line, text: &bytes[..length], statement: Statement::Tile { centre, digit } })
}

/// Reads the digits at `position` and the space after them, and moves past both.
#[inline(always)]
fn number_and_space(bytes: &[u8; PLAIN_LINE_BYTES], position: &mut usize) -> Option<i32> {
    let start = *position;
    let mut number = 0;
    while let digit @ b'0'..=b'9' = *bytes.get(*position)? {
        number = 10 * number + i64::from(digit - b'0');
        *position += 1;
    }
    let is_well_formed = *position > start && bytes[*position] == b' ';
    *position += 1;
    is_well_formed.then_some(number.min(Place::FAR.into()) as i32)
}
