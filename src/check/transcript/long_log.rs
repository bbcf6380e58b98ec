//! Passes over the middle of a long log, as a program prints it that loops.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::cells::{self, Spelling};
use super::line::Line;
use crate::check::grid::{Cell, Row};
use crate::check::unjudged::MAX_SIDE;

/// An endless loop that prints up to this many lines is noticed.
const LONGEST_LOOP: usize = 8;
/// This many lines at each end of a file are always read.
const LINES_PER_END: usize = 8_192;
/// From this length on, a line costs little beside its own bytes, and is always read. Of the
/// triples of any list, fewer are shorter than the two ends hold.
const LONG_LINE: usize = 20;

#[derive(Default)]
pub struct EndlessLoop<'a> {
    recent: [&'a [u8]; LONGEST_LOOP],
    /// How many lines in a row have each repeated a recent one.
    repeats: u64,
}

impl<'a> EndlessLoop<'a> {
    /// Whether more lines in a row than a board has rows have each repeated one of the last eight.
    pub fn has_come_to(&mut self, number: u32, line: &'a [u8]) -> bool {
        // Lines that differ mostly do so at their end, and that is quick to see.
        let is_the_same = |recent: &&[u8]| recent.last() == line.last() && *recent == line;
        self.repeats = if self.recent.iter().any(is_the_same) { self.repeats + 1 } else { 0 };
        self.recent[number as usize % LONGEST_LOOP] = line;
        self.repeats > MAX_SIDE
    }
}

/// The short lines without words that were passed over.
#[derive(Clone, Copy)]
struct PassedOver {
    first_line: u32,
    last_line: u32,
    /// The most cells on any of them.
    most_labels: usize,
}

/// Holds the latest lines back, until it is known whether they are among the last.
#[derive(Default)]
pub struct LongLog {
    short_lines: usize,
    /// The lines from the oldest short one that may still be among the last.
    held: VecDeque<Line>,
    short_lines_held: usize,
    /// The line that was let go last.
    above: Option<Line>,
    /// Room for the cells of three lines.
    cells: [Vec<Cell>; 3],
    passed_over: Option<PassedOver>,
}

impl LongLog {
    /// Takes the next `line` of `bytes`, and adds to `kept` the lines that are now sure to be read.
    pub fn add(&mut self, line: Line, bytes: &[u8], kept: &mut Vec<Line>) {
        self.short_lines += usize::from(is_short(line));
        if self.short_lines <= LINES_PER_END {
            self.above = Some(line);
            return kept.push(line);
        }
        self.held.push_back(line);
        self.short_lines_held += usize::from(is_short(line));
        while let Some(&oldest) = self.held.front()
            && (!is_short(oldest) || self.short_lines_held > LINES_PER_END)
        {
            self.held.pop_front();
            self.short_lines_held -= usize::from(is_short(oldest));
            if !self.is_in_a_long_log(oldest, bytes) {
                kept.push(oldest);
            }
            self.above = Some(oldest);
        }
    }

    pub fn finish(&mut self, kept: &mut Vec<Line>) {
        kept.extend(std::mem::take(&mut self.held));
    }

    /// The lines that were passed over, if some could be rows of this `width`.
    pub fn rows_of(&self, width: usize) -> Option<RangeInclusive<u64>> {
        let PassedOver { first_line, last_line, most_labels } = self.passed_over?;
        (most_labels >= width).then_some(first_line.into()..=last_line.into())
    }

    /// A line is passed over after 65,536 that each repeat a recent one. Of the lines shorter than
    /// 20 bytes, so are all but the first and the last 8,192, unless half their cells bend:
    ///
    /// ```text
    /// step 8193
    /// step 8194
    /// step 8195
    /// ```
    fn is_in_a_long_log(&mut self, line: Line, bytes: &[u8]) -> bool {
        if !is_short(line) {
            return false;
        }
        let [cells, cells_above, cells_below] = &mut self.cells;
        let row = row_of(line, bytes, cells);
        if row.len() < 2 {
            return true;
        }
        let above = self.above.map(|line| row_of(line, bytes, cells_above));
        let below = self.held.front().map(|&line| row_of(line, bytes, cells_below));
        let bends =
            |&x: &usize| [&above, &below].into_iter().flatten().any(|other| row.bends(x, other));
        let bent = (0..row.len()).filter(bends).count();
        if 2 * bent >= row.len() {
            return false;
        }
        if !row.has_a_word() {
            let first = PassedOver { first_line: line.number, last_line: 0, most_labels: 0 };
            let passed_over = self.passed_over.get_or_insert(first);
            passed_over.last_line = line.number;
            passed_over.most_labels = passed_over.most_labels.max(row.len());
        }
        true
    }
}

fn is_short(line: Line) -> bool {
    line.in_bytes().len() < LONG_LINE
}

fn row_of<'a>(line: Line, bytes: &'a [u8], cells: &'a mut Vec<Cell>) -> Row<'a> {
    let text = &bytes[line.in_bytes()];
    cells::cut_into_cells(text, Spelling::Separated, cells);
    Row { line: line.number.into(), text, cells: cells.as_slice().into() }
}
