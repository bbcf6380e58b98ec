//! Reads a listing's statements. Every word that belongs to none is reported as stray.

use std::ops::ControlFlow::{self, Continue};

use super::preamble;
use super::viewer_warnings::Obstacles;
use super::word::{Operator, Word, skip_coded_string, skip_comment, skip_string};
use crate::check::input::{Scanner, is_blank};
use crate::check::unjudged::Unjudged;
use crate::geometry::Place;

/// The most bytes of a stray that are kept. No message quotes so many.
const MOST_STRAY_BYTES: usize = 100;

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
) -> Result<ControlFlow<B, Obstacles>, Unjudged> {
    let mut obstacles = Obstacles::at_the_start(scanner);
    let preamble = preamble::skip(scanner, &mut obstacles)?;
    let size = preamble.first_words.iter().take_while(|word| word.number().is_some());
    if preamble
        .first_words
        .iter()
        .any(|it| matches!(it.operator(), Some(Operator::Side | Operator::Rectangle)))
    {
        size.for_each(|side| obstacles.require_integer(side));
    }
    let mut parser = Parser {
        visit,
        numbers: Vec::new(),
        text: Vec::new(),
        stray_line: None,
        miscased: None,
        page_is_shown: false,
    };
    let flow = parser.run(&preamble.first_words, scanner, &mut obstacles);
    if let Some(word) = parser.miscased.filter(|_| !preamble.defines_lower_case) {
        obstacles.miscased(&word);
    }
    Ok(flow.map_continue(|()| obstacles))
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
}

impl<B, V: FnMut(Entry<'_>) -> ControlFlow<B>> Parser<V> {
    fn run(
        &mut self,
        first_words: &[Word],
        scanner: &mut Scanner<'_>,
        obstacles: &mut Obstacles,
    ) -> ControlFlow<B> {
        first_words.iter().try_for_each(|&word| self.accept(word))?;
        while let Some(byte) = scanner.peek() {
            if byte == b'%' {
                skip_comment(scanner);
            } else if self.page_is_shown && scanner.take_if(b'(') {
                self.keep_numbers(0)?;
                skip_string(scanner);
            } else if self.page_is_shown && scanner.take_if(b'<') {
                self.keep_numbers(0)?;
                skip_coded_string(scanner);
            } else if !is_blank(byte) {
                let word = self.read_word(scanner);
                self.accept(word)?;
            } else if obstacles.take_blank(scanner) == Some(b'\n') && self.numbers.is_empty() {
                self.report_strays()?;
                self.plain_lines(scanner)?;
            }
        }
        self.keep_numbers(0)?;
        self.report_strays()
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
        let (mut used, mut line) = (0, first);
        while let Some(entry) = ahead[used..].first_chunk().and_then(|it| plain_tile(it, line)) {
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
        let Some(operator) = word.operator().filter(|it| it.operands() <= self.numbers.len())
        else {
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
        let statement = match operator {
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
        self.stray_line.take().map_or(Continue(()), |line| self.report(line, Statement::Stray))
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
#[inline]
fn plain_tile(bytes: &[u8; 16], line: u64) -> Option<Entry<'_>> {
    let mut end = 0;
    let mut number_and_space = || {
        let (start, mut number) = (end, 0);
        while let digit @ b'0'..=b'9' = *bytes.get(end)? {
            number = 10 * number + i64::from(digit - b'0');
            end += 1;
        }
        end += 1;
        (end > start + 1 && bytes[end - 1] == b' ').then_some(number.min(Place::FAR.into()) as i32)
    };
    let centre = Place { x: number_and_space()?, y: number_and_space()? };
    let (digit, length) = match bytes.get(end..)? {
        [b'L', digit @ b'1'..=b'4', b'\n', ..] => (digit - b'0', end + 3),
        [b'L', digit @ b'1'..=b'4', b'\r', b'\n', ..] => (digit - b'0', end + 4),
        _ => return None,
    };
    Some(Entry { line, text: &bytes[..length], statement: Statement::Tile { centre, digit } })
}
