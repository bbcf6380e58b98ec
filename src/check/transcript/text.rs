//! A transcript as lines, without markup.

use super::allowance::Allowance;
use super::cells::{self, is_separator};
use super::empty_cells::enclosed;
use super::line::Line;
use super::long_log::{EndlessLoop, LongLog};
use super::markup::{self, BREAK};
use super::pairs::pairs;
use crate::check::input::{count_line_feeds, holds};
use crate::check::unjudged::Unjudged;
use crate::geometry::Size;

pub struct Text {
    pub bytes: Vec<u8>,
    pub lines: Vec<Line>,
    /// The board that was set, if it is not square.
    pub rectangle: Option<Size>,
    pub allowance: Allowance,
    pub long_log: LongLog,
    /// The blank lines since the last line that was added.
    blank_lines: u8,
}

impl Text {
    pub fn new(file: &[u8], rectangle: Option<Size>) -> Result<Self, Unjudged> {
        let mut text = Self {
            bytes: Vec::new(),
            lines: Vec::new(),
            rectangle,
            allowance: Allowance::for_a_file_of(file.len()),
            long_log: LongLog::default(),
            blank_lines: 0,
        };
        let mut lines = (1..).zip(lines_of(file)).peekable();
        let mut endless_loop = EndlessLoop::default();
        while let Some((number, line)) = lines.next() {
            if line.is_empty() {
                text.blank_lines = text.blank_lines.saturating_add(1);
                continue;
            }
            if endless_loop.has_come_to(number, line) {
                continue;
            }
            // A list that is still open goes on over the next lines.
            let start = text.bytes.len() as u32;
            let mut list = text.append(line, List::Closed)?;
            while let Some((_, next)) = lines.next_if(|(_, next)| list.goes_on_in(next)) {
                text.bytes.push(b'\n');
                list = text.append(next, list)?;
            }
            let end = text.bytes.len() as u32;
            let is_coloured = markup::has_escapes(line);
            text.add_parts(Line { start, end, number, blank_lines: 0, is_coloured }, list)?;
        }
        text.long_log.finish(&mut text.lines);
        Ok(text)
    }

    /// Adds `line` to the bytes. It starts in the state `list`, and this returns that at its end.
    fn append(&mut self, line: &[u8], list: List) -> Result<List, Unjudged> {
        let plain = markup::without_markup(line);
        self.bytes.try_reserve(plain.len() + 1)?;
        self.bytes.extend_from_slice(&plain);
        let is_open = match memchr::memrchr2(b'[', b']', &plain) {
            Some(last_bracket) => plain[last_bracket] == b'[',
            None => list != List::Closed,
        };
        Ok(match is_open {
            true if plain.trim_ascii_end().ends_with(b",") => List::AfterAComma,
            true => List::Open,
            false => List::Closed,
        })
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn of(&self, line: &Line) -> &[u8] {
        &self.bytes[line.in_bytes()]
    }

    /// Whether `line` has pairs enough for a tile, unless they are the rows of a narrow board.
    pub fn lists_tiles(&self, line: &[u8]) -> bool {
        let count = pairs(line).count() as u64;
        count >= 3 && self.rectangle != Some(Size::new(2, count))
    }

    /// Adds the lines that `whole` is made of. `list` is the state at its end.
    fn add_parts(&mut self, whole: Line, list: List) -> Result<(), Unjudged> {
        let mut number = whole.number;
        let mut start = 0;
        let ends = self.ends_of_lines(self.of(&whole), list);
        for end in ends.into_iter().chain([whole.in_bytes().len()]) {
            let bytes = self.of(&whole);
            let follows_a_list = bytes[..start].ends_with(b"]") && bytes.get(start) != Some(&BREAK);
            // What parts this line from the one before belongs to neither.
            while start > 0 && start < end && matches!(bytes[start], b',' | BREAK) {
                start += 1;
            }
            let part = &bytes[start..end];
            let first_mark = first_mark_in(part);
            let line_feeds = count_line_feeds(part) as u32;

            if let Some(first_mark) = first_mark {
                let line = Line {
                    start: whole.start + start as u32,
                    end: whole.start + end as u32,
                    number: number + count_line_feeds(&part[..first_mark]) as u32,
                    blank_lines: std::mem::take(&mut self.blank_lines),
                    is_coloured: whole.is_coloured,
                };
                self.add(line)?;
            } else if !follows_a_list {
                self.blank_lines = self.blank_lines.saturating_add(1);
            }
            number += line_feeds;
            start = end;
        }
        Ok(())
    }

    fn add(&mut self, line: Line) -> Result<(), Unjudged> {
        let before = self.lines.len();
        self.lines.try_reserve(1)?;
        self.long_log.add(line, &self.bytes, &mut self.lines);
        self.allowance.lines.spend(self.lines.len() - before)
    }

    /// A line also ends at `<br>`, and after a list in square brackets. So each of these is two
    /// rows:
    ///
    /// ```text
    /// 0 1<br>1 1
    /// [[0, 1], [1, 1]]
    /// ```
    ///
    /// `list` is the state at the end of `bytes`.
    fn ends_of_lines(&self, bytes: &[u8], list: List) -> Vec<usize> {
        let mut ends: Vec<usize> = memchr::memchr_iter(BREAK, bytes).collect();
        // A list that is never closed is no list.
        if list != List::Closed {
            ends.extend(memchr::memchr_iter(b'\n', bytes));
        }
        if bytes.contains(&b']') && !self.lists_tiles(bytes) {
            ends.extend(ends_of_lists(bytes));
        }
        ends.sort_unstable();
        ends
    }
}

/// Whether a line ends within a list in square brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Closed,
    Open,
    AfterAComma,
}

impl List {
    /// A long list is wrapped after a comma, or onto an indented line.
    fn goes_on_in(self, next: &[u8]) -> bool {
        match self {
            Self::Closed => false,
            Self::Open => matches!(next, [b' ' | b'\t' | b']', ..]),
            Self::AfterAComma => true,
        }
    }
}

/// Where the first label or bar of `line` stands, unless it is blank. A row of empty cells is not.
fn first_mark_in(line: &[u8]) -> Option<usize> {
    match line.iter().position(|&byte| !is_separator(byte) || byte == b'|') {
        None if enclosed(line) > 1 => Some(line.len() - line.trim_ascii_start().len()),
        position => position,
    }
}

/// The lines of `file`, whether they end in LF, CRLF or CR.
fn lines_of(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let up_to_line_feeds = file.split(|&byte| byte == b'\n');
    let without_crlf = up_to_line_feeds.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    without_crlf.flat_map(|line| line.split(|&byte| byte == b'\r'))
}

/// The place after each `]` that closes several cells and no other list.
fn ends_of_lists(text: &[u8]) -> impl Iterator<Item = usize> {
    let closers = memchr::memchr_iter(b']', text);
    closers.filter(|&closer| closes_a_row(&text[..closer])).map(|closer| closer + 1)
}

/// Whether a `]` after `before` would close several cells and no other list.
fn closes_a_row(before: &[u8]) -> bool {
    let Some(bracket) = memchr::memrchr2(b'[', b']', before) else { return false };
    let inside = &before[bracket + 1..];
    before[bracket] == b'[' && (holds(inside, ", ") || cells::of(inside).len() > 1)
}
