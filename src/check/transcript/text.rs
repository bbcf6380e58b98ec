//! A transcript as lines, without markup.
//!
//! A line ends at a line end, at `<br>`, and after a list in square brackets. A list that is still
//! open goes on over the next lines, if those are indented or a comma leads to them.

use std::ops::Range;

use super::cells::{self, is_separator};
use super::markup::{self, BREAK};
use super::pairs::pairs;
use crate::check::input::holds;
use crate::check::unjudged::{MAX_SIDE, Unjudged};
use crate::geometry::Size;

/// An endless loop that prints up to so many lines is noticed.
const LONGEST_LOOP: usize = 8;

pub struct Text {
    pub bytes: Vec<u8>,
    pub lines: Vec<Line>,
    /// The board that was set, if it is not square.
    pub rectangle: Option<Size>,
    /// The blank lines since the last line that was added.
    gap: u8,
}

/// A line that is not blank.
pub struct Line {
    span: Range<u32>,
    /// The line's number in the file, counted from 1.
    pub number: u32,
    /// How many blank lines come before the line.
    pub gap: u8,
    pub is_coloured: bool,
}

impl Text {
    pub fn new(file: &[u8], rectangle: Option<Size>) -> Result<Self, Unjudged> {
        let mut text = Self { bytes: Vec::new(), lines: Vec::new(), rectangle, gap: 0 };
        let mut lines = (1..).zip(lines_of(file)).peekable();
        let (mut recent, mut repeats) = ([&file[..0]; LONGEST_LOOP], 0);
        while let Some((number, mut line)) = lines.next() {
            // No board has so many rows, so the rest of an endless loop's output changes nothing.
            repeats = if recent.contains(&line) { repeats + 1 } else { 0 };
            recent[number as usize % LONGEST_LOOP] = line;
            if repeats > MAX_SIDE {
                continue;
            }
            let (start, is_coloured) = (text.bytes.len(), markup::has_escapes(line));
            let mut in_list = false;
            loop {
                let plain = markup::plain(line);
                in_list =
                    memchr::memrchr2(b'[', b']', &plain).map_or(in_list, |at| plain[at] == b'[');
                text.bytes.try_reserve(plain.len() + 1)?;
                text.bytes.extend_from_slice(&plain);
                let goes_on = |next: &[u8]| {
                    plain.trim_ascii_end().ends_with(b",")
                        || matches!(next, [b' ' | b'\t' | b']', ..])
                };
                let Some((_, next)) = lines.next_if(|(_, next)| in_list && goes_on(next)) else {
                    break;
                };
                text.bytes.push(b'\n');
                line = next;
            }
            let whole =
                Line { span: start as u32..text.bytes.len() as u32, number, gap: 0, is_coloured };
            text.add_parts(whole, in_list)?;
        }
        Ok(text)
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn of(&self, line: &Line) -> &[u8] {
        &self.bytes[line.span.start as usize..line.span.end as usize]
    }

    /// Whether `line` has pairs enough for a tile, unless they are the rows of a narrow board.
    pub fn lists_tiles(&self, line: &[u8]) -> bool {
        let count = pairs(line).count() as u64;
        count >= 3 && self.rectangle != Some(Size::new(2, count))
    }

    /// Adds the lines that `whole` is made of. A list that was `never_closed` is no list.
    fn add_parts(&mut self, mut whole: Line, never_closed: bool) -> Result<(), Unjudged> {
        let (offset, bytes) = (whole.span.start, self.of(&whole));
        let mut ends: Vec<usize> = memchr::memchr_iter(BREAK, bytes).collect();
        if never_closed {
            ends.extend(memchr::memchr_iter(b'\n', bytes));
        }
        if bytes.contains(&b']') && !self.lists_tiles(bytes) {
            ends.extend(ends_of_lists(bytes));
        }
        ends.sort_unstable();

        let mut start = 0;
        for end in ends.into_iter().chain([bytes.len()]) {
            let bytes = self.of(&whole);
            let follows_a_list = bytes[..start].ends_with(b"]") && bytes.get(start) != Some(&BREAK);
            let joint =
                bytes[start..end].iter().take_while(|it| start > 0 && b",\x0b".contains(it));
            let from = start + joint.count();
            let line_ends = |bytes: &[u8]| bytes.iter().filter(|&&it| it == b'\n').count() as u32;
            let part = &bytes[from..end];
            let first = part.iter().position(|&it| !is_separator(it) || it == b'|');
            let number = whole.number + line_ends(&part[..first.unwrap_or(0)]);
            whole.number += line_ends(part);
            if first.is_some() {
                let (span, gap) =
                    (offset + from as u32..offset + end as u32, std::mem::take(&mut self.gap));
                self.lines.try_reserve(1)?;
                self.lines.push(Line { span, number, gap, ..whole });
            } else if !follows_a_list {
                self.gap = self.gap.saturating_add(1);
            }
            start = end;
        }
        Ok(())
    }
}

/// The lines of `file`, whether they end in LF, CRLF or CR.
fn lines_of(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = file.split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'))
}

/// The place after each `]` that closes several cells and no other list.
fn ends_of_lists(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b']', text).filter_map(|close| {
        let open = memchr::memrchr2(b'[', b']', &text[..close]).filter(|&at| text[at] == b'[')?;
        let inside = &text[open + 1..close];
        (holds(inside, ", ") || cells::of(inside).len() > 1).then_some(close + 1)
    })
}
