//! A transcript as lines that have cells. Readers may look far ahead, and a little way back.
//!
//! A line ends at a line end, at `<br>`, and after a list in square brackets. A list that is still
//! open goes on over the next lines, if those are indented or a comma leads to them.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use super::line::{Line, cut_into_cells};
use super::markup::{self, BREAK};
use super::pairs::pairs;
use super::scanner::{Scanner, holds, is_line_end};
use crate::Size;
use crate::check::unjudged::Unjudged;

/// Room for the longest side, at 64 bytes a label.
const MOST_BYTES: usize = 4 << 20;

pub struct Lines<'a> {
    scanner: Scanner<'a>,
    /// The board that was set, if it is not square.
    pub rectangle: Option<Size>,
    /// The lines at hand. Those before `front` are behind the readers.
    window: VecDeque<Rc<Line>>,
    front: usize,
    /// The blank lines since the last one with cells.
    gap: u64,
    /// What is left of a very long line of lists.
    unfinished: Vec<u8>,
    too_long: Option<u64>,
}

impl<'a> Lines<'a> {
    pub fn new(scanner: Scanner<'a>, rectangle: Option<Size>) -> Self {
        let (window, unfinished) = (VecDeque::new(), Vec::new());
        Self { scanner, rectangle, window, front: 0, gap: 0, unfinished, too_long: None }
    }

    /// The line `offset` lines after the front one.
    pub fn at(&mut self, offset: isize) -> Option<Rc<Line>> {
        let index = self.front.checked_add_signed(offset)?;
        while index >= self.window.len() && self.read() {}
        self.window.get(index).cloned()
    }

    /// Moves the front on by one line, which stays in sight.
    pub fn advance(&mut self) {
        self.front += 1;
    }

    pub fn lines_behind(&self) -> usize {
        self.front
    }

    /// Gives up the earliest line behind the front.
    pub fn forget(&mut self) -> Option<Rc<Line>> {
        self.front = self.front.checked_sub(1)?;
        self.window.pop_front()
    }

    /// Moves past the front line for good. No line may be left behind it.
    pub fn take(&mut self) {
        self.window.pop_front();
    }

    /// Reports what cut the lines short, if anything did.
    pub fn finish(&mut self) -> Result<(), Unjudged> {
        self.scanner.finish()?;
        if let Some(line) = self.too_long {
            return Err(Unjudged::RowTooLong { line, most: MOST_BYTES });
        }
        self.scanner.late_utf16().map_or(Ok(()), Err)
    }

    /// Reads a line of the file, or more while a list is open. Says whether there was one.
    fn read(&mut self) -> bool {
        if self.too_long.is_some() || (self.scanner.peek().is_none() && self.unfinished.is_empty())
        {
            return false;
        }
        let mut line = Line { first: self.scanner.line, ..Line::default() };
        let mut in_list = false;
        loop {
            let part = self.read_to_line_end();
            line.is_coloured |= markup::has_escapes(&part);
            let part = markup::plain(part);
            in_list = memchr::memrchr2(b'[', b']', &part).map_or(in_list, |at| part[at] == b'[');
            let goes_on = part.trim_ascii_end().ends_with(b",")
                || matches!(self.scanner.peek(), Some(b' ' | b'\t' | b']'));
            if line.text.is_empty() {
                line.text = part
            } else {
                line.text.extend(part)
            }
            if !(in_list && goes_on) || line.text.len() > MOST_BYTES {
                break;
            }
            line.text.push(b'\n');
        }
        self.add(line, in_list);
        true
    }

    /// A very long line is broken off after a list, and taken up again at the next call.
    fn read_to_line_end(&mut self) -> Vec<u8> {
        let mut text = mem::take(&mut self.unfinished);
        while self.scanner.peek().is_some_and(|byte| !is_line_end(byte)) {
            let ahead = self.scanner.ahead();
            let length = memchr::memchr2(b'\n', b'\r', ahead).unwrap_or(ahead.len());
            text.extend_from_slice(&ahead[..length]);
            self.scanner.skip(length, 0);
            if text.len() > MOST_BYTES {
                match end_of_last_list(&text) {
                    Some(end) => self.unfinished = text.split_off(end),
                    None => self.too_long = Some(self.scanner.line),
                }
                return text;
            }
        }
        self.scanner.take();
        text
    }

    /// Adds the lines that `whole` is made of. A list that was `never_closed` is none.
    fn add(&mut self, mut whole: Line, never_closed: bool) {
        let text = mem::take(&mut whole.text);
        let mut ends: Vec<usize> = memchr::memchr_iter(BREAK, &text).collect();
        if never_closed {
            ends.extend(memchr::memchr_iter(b'\n', &text));
        }
        if memchr::memchr(b']', &text).is_some() && !self.lists_tiles(&text) {
            ends.extend(ends_of_lists(&text));
        }
        ends.sort_unstable();
        if ends.is_empty() {
            return self.push(text, &mut whole, true);
        }
        let mut start = 0;
        for end in ends.into_iter().chain([text.len()]) {
            let after_a_list = text[..start].ends_with(b"]") && text.get(start) != Some(&BREAK);
            let skipped = text[start..end].iter().take_while(|it| b",\x0b".contains(it));
            let from = if start == 0 { 0 } else { start + skipped.count() };
            self.push(text[from..end].to_vec(), &mut whole, !after_a_list);
            start = end;
        }
    }

    /// Adds `text`, the next part of `whole`.
    fn push(&mut self, text: Vec<u8>, whole: &mut Line, may_be_a_gap: bool) {
        let cells = cut_into_cells(&text);
        let line_ends = |text: &[u8]| memchr::memchr_iter(b'\n', text).count() as u64;
        let (start, last) = (whole.first, whole.first + line_ends(&text));
        whole.first = last;
        let Some(cell) = cells.first() else {
            self.gap += u64::from(may_be_a_gap);
            return;
        };
        let (first, gap) =
            (start + line_ends(&text[..cell.start as usize]), mem::take(&mut self.gap));
        self.window.push_back(Rc::new(Line { first, last, gap, text, cells, ..*whole }));
    }

    /// Whether `text` has pairs enough for a tile, unless they are the rows of a narrow board.
    pub fn lists_tiles(&self, text: &[u8]) -> bool {
        let count = pairs(text).count() as u64;
        count >= 3 && self.rectangle != Some(Size::new(2, count))
    }
}

/// After each `]` that closes several cells and no other list.
fn ends_of_lists(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b']', text).filter_map(|close| {
        let open = memchr::memrchr2(b'[', b']', &text[..close]).filter(|&at| text[at] == b'[')?;
        let inside = &text[open + 1..close];
        (holds(inside, ", ") || cut_into_cells(inside).len() > 1).then_some(close + 1)
    })
}

/// After the last list of pairs, or else after the last list or `<br>`.
fn end_of_last_list(text: &[u8]) -> Option<usize> {
    let after = |end: &str| memchr::memmem::rfind(text, end.as_bytes()).map(|at| at + end.len());
    ["]]", "))", ")]", "]", ">"].into_iter().find_map(after)
}
