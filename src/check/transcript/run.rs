//! Finds a file's only run of rows. That is one grid, even if it is ragged or not square.

use std::collections::BTreeMap;
use std::ops::Range;

use super::blank::with_a_visible_blank;
use super::margins::{Margins, is_a_header};
use super::pairs::names_squares;
use super::prompt::after_the_prompt;
use super::readings::{Reading, height_for};
use super::sheet::{Sheet, looks_like_a_ruler};
use super::sorts::Sorts;
use crate::check::MAX_SIDE;
use crate::check::grid::{Row, bent_in_each, label};

/// The run, if there is just one and it is enough like a board.
pub fn only_run<'a>(sheet: &'a Sheet<'_>) -> Option<Reading<'a>> {
    let model = Model::of(sheet)?;
    let span = model.run()?;
    if span.len() as u64 > MAX_SIDE {
        return None;
    }
    let run = read(sheet, span)?;

    let mut is_alone = true;
    for index in (0..sheet.len()).filter(|index| !run.span.contains(index)) {
        if model.is_a_row(index) {
            if model.is_as_wide(index) {
                return None;
            }
            is_alone = false;
        }
    }
    is_like_a_board(&run, height_for(sheet, run.width), is_alone).then_some(run)
}

/// The line that is most like a row. It shows what the others look like.
struct Model<'a> {
    sheet: &'a Sheet<'a>,
    index: usize,
    cells: usize,
    sorts: Sorts,
}

impl<'a> Model<'a> {
    fn of(sheet: &'a Sheet<'a>) -> Option<Self> {
        let labels = |index| sheet.row(index).labels().filter(|cell| !label::is_word(cell)).count();
        let index = (0..sheet.len()).max_by_key(|&index| (sheet.bent(index), labels(index)))?;
        let row = sheet.row(index);
        Some(Self { sheet, index, cells: row.len(), sorts: Sorts::of(&[row]) })
    }

    /// Whether most cells of the line are labels like the model's, or bend.
    fn is_a_row(&self, index: usize) -> bool {
        let row = self.sheet.row(index);
        let bent = || self.sheet.bent(index);
        let has_a_label = row.labels().any(|cell| self.sorts.has(cell) && !label::is_word(cell));
        if row.len() < 2 || (!has_a_label && bent() == 0) {
            return false;
        }
        let fits = |&(x, cell): &(usize, &[u8])| {
            (self.sorts.allows(cell) && !label::is_word(cell)) || self.sheet.bends(index, x)
        };
        let most_fit = 2 * row.labels().enumerate().filter(fits).count() > row.len();
        let most_bend = || 2 * bent() > row.len();
        let is_header = self.cells > 2 && is_a_header(&row) && !most_bend();
        most_fit && !is_header && !names_squares(&row)
    }

    /// Whether the line has more than half as many cells as the model.
    fn is_as_wide(&self, index: usize) -> bool {
        2 * self.sheet.row(index).len() > self.cells
    }

    /// The rows above and below the model, up to more blank lines than are beside it.
    fn run(&self) -> Option<Range<usize>> {
        let sheet = self.sheet;
        let beside = [self.index, self.index + 1].into_iter();
        let beside = beside.filter(|index| (1..sheet.len()).contains(index));
        let usual = beside.map(|index| sheet.blank_lines_before(index)).min()?;
        let belongs = |index: usize| self.is_as_wide(index) && self.is_a_row(index);

        let mut start = self.index;
        while start > 0 && sheet.blank_lines_before(start) <= usual && belongs(start - 1) {
            start -= 1;
        }
        let mut end = self.index + 1;
        while end < sheet.len() && sheet.blank_lines_before(end) <= usual && belongs(end) {
            end += 1;
        }
        Some(start..end)
    }
}

/// Reads the lines of `span`, and the one before them if that ends in a row after a prompt.
fn read<'a>(sheet: &'a Sheet<'_>, mut span: Range<usize>) -> Option<Reading<'a>> {
    let mut rows: Vec<Row<'a>> = span.clone().map(|index| sheet.row(index)).collect();
    let cells = usual_length(&rows);
    if cells < 2 {
        return None;
    }
    let full = rows.iter().rfind(|row| row.len() == cells)?.clone();

    if rows.len() > 1
        && let Some(first) = after_words(&rows[0], &rows[1], cells)
    {
        rows[0] = first;
    } else if span.start > 0
        && let Some(first) = after_words(&sheet.row(span.start - 1), &rows[0], cells)
    {
        span.start -= 1;
        rows.insert(0, first);
    }
    for row in &mut rows {
        if let Some(filled) = with_a_visible_blank(row, &full) {
            *row = filled;
        }
    }
    let margins = margins_of(&rows, &full);
    let rows = rows.iter().map(|row| margins.strip(row)).collect();
    Some(Reading { span, rows, width: cells - margins.left, margins })
}

/// The length that most rows have, or the greater of two such lengths if the rows are as many.
fn usual_length(rows: &[Row<'_>]) -> usize {
    let mut counts = BTreeMap::new();
    for row in rows {
        *counts.entry(row.len()).or_insert(0) += 1;
    }
    let usual = counts.into_iter().max_by_key(|&(length, count)| (count, length == rows.len()));
    usual.map_or(0, |(length, _)| length)
}

/// The row that follows some words on `line`, if it continues the tiles `below`. It may have one
/// label more or fewer than the usual `cells`.
fn after_words<'a>(line: &Row<'a>, below: &Row<'_>, cells: usize) -> Option<Row<'a>> {
    let first = line.label(0)?;
    if !label::is_word(first) || below.label(0) == Some(first) {
        return None;
    }
    let counts = [cells, cells + 1, cells - 1].into_iter();
    let mut rows = counts.filter_map(|count| after_the_prompt(line, count, below));
    rows.find(|row| !row.has_a_word() && 2 * row.bent(below) >= cells)
}

/// A run may be ragged, so the only margin that shows is one column at the left.
fn margins_of(rows: &[Row<'_>], full: &Row<'_>) -> Margins {
    let one_column = Margins { left: 1, right: 0 };
    let starts_with_the_word =
        |row: &Row<'_>| row.label(0).is_some_and(label::is_word) && row.label(0) == full.label(0);
    let is_a_log = rows.iter().all(starts_with_the_word);
    let is_large_enough = rows.len() > 2 && full.len() > 2;
    if is_large_enough && !is_a_log && one_column.are_margins_of(rows) {
        one_column
    } else {
        Margins::default()
    }
}

/// A run is like a board if two labels in three bend. If it `is_alone`, with no other rows in the
/// file, it is enough that it is square, or one row from square with a third that bend.
fn is_like_a_board(run: &Reading<'_>, height: usize, is_alone: bool) -> bool {
    let rows = &run.rows;
    let ragged = rows.iter().filter(|row| row.len() != run.width).count();
    let most_are_ragged = 2 * ragged > rows.len();
    if rows.len() < 2 || run.width < 2 || most_are_ragged || rows.iter().all(looks_like_a_ruler) {
        return false;
    }
    let squares: usize = rows.iter().map(Row::len).sum();
    let bent: usize = bent_in_each(rows).sum();
    let a_third_bend = 3 * bent >= squares;
    let two_thirds_bend = 3 * bent >= 2 * squares;
    let is_square = rows.len() == height && ragged == 0;
    let is_nearly_square = rows.len().abs_diff(height) <= 1 && a_third_bend;
    two_thirds_bend || (is_alone && (is_square || is_nearly_square))
}
