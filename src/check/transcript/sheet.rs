//! The lines of a transcript with their cells, in one spelling and without rulers.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{self, Spelling};
use super::text::Text;
use crate::check::grid::{Cell, Row, label};
use crate::check::unjudged::Unjudged;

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
    gap: u8,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a Text, spelling: Spelling) -> Result<Self, Unjudged> {
        let mut sheet = Self { text, lines: Vec::new(), cells: Vec::new() };
        sheet.lines.try_reserve_exact(text.len())?;
        let mut cells = Vec::new();
        for (index_in_text, line) in (0..).zip(&text.lines) {
            cells::cut(text.of(line), spelling, &mut cells);
            let (first_cell, count) = (sheet.cells.len() as u32, cells.len() as u32);
            sheet.lines.push(CutLine { index_in_text, first_cell, cells: count, gap: line.gap });
            sheet.cells.try_reserve(cells.len())?;
            sheet.cells.append(&mut cells);
        }

        // A ruler counts as a blank line.
        let is_ruler: Vec<bool> = (0..sheet.len()).map(|index| sheet.is_ruler(index)).collect();
        let mut gap = 0u8;
        sheet.lines.retain_mut(|line| {
            line.gap = line.gap.saturating_add(gap);
            let is_ruler = is_ruler[line.index_in_text as usize];
            gap = if is_ruler { line.gap.saturating_add(1) } else { 0 };
            !is_ruler
        });
        Ok(sheet)
    }

    /// Takes all cells from the lines of the text that are `unwanted`.
    pub fn clear(&mut self, unwanted: &[bool]) {
        let lines = self.lines.iter_mut().filter(|line| unwanted[line.index_in_text as usize]);
        lines.for_each(|line| line.cells = 0);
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
        [index.wrapping_sub(1), index + 1]
            .into_iter()
            .filter(|&it| it < self.len())
            .map(|it| self.row(it))
    }

    /// Whether cell `x` of line `index` bends with the line above or below.
    pub fn bends(&self, index: usize, x: usize) -> bool {
        self.beside(index).any(|other| self.row(index).bends(x, &other))
    }

    pub fn bent(&self, index: usize) -> usize {
        (0..self.row(index).len()).filter(|&x| self.bends(index, x)).count()
    }

    /// How many blank lines and rulers come before line `index`.
    pub fn gap(&self, index: usize) -> u8 {
        self.lines[index].gap
    }

    pub fn index_in_text(&self, index: usize) -> usize {
        self.lines[index].index_in_text as usize
    }

    pub fn is_coloured(&self, index: usize) -> bool {
        self.text.lines[self.index_in_text(index)].is_coloured
    }

    /// A line of strokes or of one sign is a ruler, unless the line beside it has the same labels
    /// in two columns: then it is a row of filler.
    fn is_ruler(&self, index: usize) -> bool {
        let row = self.row(index);
        let is_filler = |other: Row<'_>| {
            let same = row.labels().rev().zip(other.labels().rev()).filter(|(a, b)| a == b);
            row.len() > 1 && same.count() >= (row.len() - 1).min(2)
        };
        let nearest = |step: isize| {
            let lines = [step, 2 * step].map(|by| index.wrapping_add_signed(by));
            let mut lines = lines.into_iter().filter(|&it| it < self.len()).map(|it| self.row(it));
            lines.find(|other| other.len() == row.len() || !looks_like_a_ruler(other))
        };
        looks_like_a_ruler(&row)
            && !self.beside(index).chain([-1, 1].into_iter().filter_map(nearest)).any(is_filler)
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
    spans.get(spans.partition_point(|it| it.end <= index)).is_some_and(|it| it.contains(&index))
}
