//! The lines of a transcript with their cells, in one spelling and without rulers.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{self, Spelling};
use super::empty_cells::enclosed;
use super::text::Text;
use crate::check::grid::{Cell, Row, label};
use crate::check::unjudged::Unjudged;

/// In another spelling, most lines of a log look like rows, and each counts as this many cells.
const CELLS_PER_LINE: usize = 100;

pub struct Sheet<'a> {
    pub text: &'a Text,
    lines: Vec<CutLine>,
    /// The cells of all lines, one after the other.
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct CutLine {
    index_in_text: u32,
    first_cell: u32,
    cells: u32,
    blank_lines: u8,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a Text, spelling: Spelling) -> Result<Self, Unjudged> {
        let mut sheet = Self { text, lines: Vec::new(), cells: Vec::new() };
        let stock = if spelling == Spelling::Separated {
            &text.allowance.cells
        } else {
            text.allowance.cells_in_other_spellings.spend(CELLS_PER_LINE * text.len())?;
            &text.allowance.cells_in_other_spellings
        };
        sheet.lines.try_reserve_exact(text.len())?;
        let mut cells = Vec::new();
        for (index_in_text, line) in (0..).zip(&text.lines) {
            cells::cut_into_cells(text.of(line), spelling, &mut cells);
            stock.spend(cells.len())?;
            sheet.lines.push(CutLine {
                index_in_text,
                first_cell: sheet.cells.len() as u32,
                cells: cells.len() as u32,
                blank_lines: line.blank_lines,
            });
            // One line may be all of a file, so the shorter list is the one that is copied.
            if sheet.cells.len() < cells.len() {
                cells.splice(..0, sheet.cells.drain(..));
                std::mem::swap(&mut sheet.cells, &mut cells);
            } else {
                sheet.cells.try_reserve(cells.len())?;
                sheet.cells.append(&mut cells);
            }
        }
        sheet.turn_rulers_into_blank_lines();
        Ok(sheet)
    }

    fn turn_rulers_into_blank_lines(&mut self) {
        let is_a_ruler: Vec<bool> = (0..self.len()).map(|index| self.is_a_ruler(index)).collect();
        for index in 1..self.len() {
            if is_a_ruler[index - 1] {
                let with_the_ruler = self.lines[index - 1].blank_lines.saturating_add(1);
                self.lines[index].blank_lines =
                    self.lines[index].blank_lines.saturating_add(with_the_ruler);
            }
        }
        self.lines.retain(|line| !is_a_ruler[line.index_in_text as usize]);
    }

    /// Takes all cells from the lines of the text that are `unwanted`.
    pub fn clear(&mut self, unwanted: &[bool]) {
        for line in &mut self.lines {
            if unwanted[line.index_in_text as usize] {
                line.cells = 0;
            }
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let CutLine { index_in_text, first_cell, cells, .. } = self.lines[index];
        let line = &self.text.lines[index_in_text as usize];
        let cells = Cow::Borrowed(&self.cells[first_cell as usize..][..cells as usize]);
        Row { line: line.number.into(), text: self.text.of(line), cells }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }

    /// The lines just above and below line `index`.
    pub fn beside(&self, index: usize) -> impl Iterator<Item = Row<'_>> {
        [-1, 1].into_iter().filter_map(move |step| self.row_near(index, step))
    }

    /// The line that comes this many `steps` after line `index`, or before it.
    fn row_near(&self, index: usize, steps: isize) -> Option<Row<'_>> {
        let other = index.checked_add_signed(steps)?;
        (other < self.len()).then(|| self.row(other))
    }

    /// The lines just above and below `span`, if they are no further from it than its own lines are
    /// from each other.
    pub fn touching(&self, span: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
        let between_rows = (span.start + 1..span.end).map(|index| self.blank_lines_before(index));
        let usual = between_rows.min().unwrap_or(0);
        let touches_above = span.start > 0 && self.blank_lines_before(span.start) <= usual;
        let touches_below = span.end < self.len() && self.blank_lines_before(span.end) <= usual;
        let above = touches_above.then(|| span.start - 1);
        let below = touches_below.then_some(span.end);
        above.into_iter().chain(below)
    }

    /// Whether the line starts with the same word as one beside it.
    pub fn is_in_a_log(&self, index: usize) -> bool {
        let line = self.row(index);
        line.starts_with_a_word() && self.beside(index).any(|other| other.label(0) == line.label(0))
    }

    /// Whether cell `x` of line `index` bends with the line above or below.
    pub fn bends(&self, index: usize, x: usize) -> bool {
        self.beside(index).any(|other| self.row(index).bends(x, &other))
    }

    /// How many cells of line `index` bend.
    pub fn bent(&self, index: usize) -> usize {
        let row = self.row(index);
        let beside = [self.row_near(index, -1), self.row_near(index, 1)];
        let bends = |&x: &usize| beside.iter().flatten().any(|other| row.bends(x, other));
        (0..row.len()).filter(bends).count()
    }

    pub fn is_half_bent(&self, index: usize) -> bool {
        2 * self.bent(index) >= self.row(index).len()
    }

    /// How many blank lines and rulers come before line `index`.
    pub fn blank_lines_before(&self, index: usize) -> u8 {
        self.lines[index].blank_lines
    }

    /// The error for the lines from index `first` to index `last`.
    pub fn not_understood(&self, first: usize, last: usize) -> Unjudged {
        Unjudged::NotUnderstood { first: self.row(first).line, last: self.row(last).last_line() }
    }

    pub fn index_in_text(&self, index: usize) -> usize {
        self.lines[index].index_in_text as usize
    }

    pub fn is_coloured(&self, index: usize) -> bool {
        self.text.lines[self.index_in_text(index)].is_coloured
    }

    /// A line of strokes or of one sign is a ruler, unless the row beside it has that sign in two
    /// of the same columns. Here the first line is a ruler, and the second a row of filler:
    ///
    /// ```text
    /// = = = =
    /// _ _ _ _
    /// _ X 1 _
    /// ```
    fn is_a_ruler(&self, index: usize) -> bool {
        let row = self.row(index);
        let is_a_row_of_empty_cells = || enclosed(row.text) == row.len();
        if !looks_like_a_ruler(&row) || (row.len() > 1 && is_a_row_of_empty_cells()) {
            return false;
        }
        // A real ruler may stand between a row of filler and the next row.
        let is_no_other_ruler =
            |other: &Row<'_>| other.len() == row.len() || !looks_like_a_ruler(other);
        let nearest_row = |step: isize| {
            let mut lines =
                [step, 2 * step].into_iter().filter_map(|steps| self.row_near(index, steps));
            lines.find(is_no_other_ruler)
        };
        let mut others = self.beside(index).chain([-1, 1].into_iter().filter_map(nearest_row));
        !others.any(|other| shares_its_filler(&row, &other))
    }
}

/// Whether `other` has the labels of `row` in two columns, or in one if `row` has only two. The
/// columns count from the right, since a prompt may come first.
fn shares_its_filler(row: &Row<'_>, other: &Row<'_>) -> bool {
    let columns = row.labels().rev().zip(other.labels().rev());
    let shared = columns.filter(|(label, other)| label == other).count();
    match row.len() {
        0 | 1 => false,
        2 => shared >= 1,
        _ => shared >= 2,
    }
}

/// Whether `row` is like `+---+---+` or `* * * *`. Dots that stand apart are bare squares.
pub fn looks_like_a_ruler(row: &Row<'_>) -> bool {
    let is_stroke = |label: &[u8]| label.iter().all(|byte| b"-=_+:~`".contains(byte));
    let is_the_sign = |label: &[u8]| Some(label) == row.label(0) && label != b".";
    !row.labels().any(label::is_alphanumeric)
        && (row.labels().all(is_stroke) || row.labels().all(is_the_sign))
}

/// Whether line `index` lies in one of the `spans`, which come in order.
pub fn is_among(spans: &[Range<usize>], index: usize) -> bool {
    let first_not_before = spans.partition_point(|span| span.end <= index);
    spans.get(first_not_before).is_some_and(|span| span.contains(&index))
}
