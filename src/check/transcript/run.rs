//! A file that has just one run of rows is one grid, even if that is ragged or not square.

use std::collections::BTreeMap;

use super::margins::{Margins, is_a_header};
use super::pairs::names_squares;
use super::readings::{Reading, height_for};
use super::sheet::{Sheet, looks_like_a_ruler};
use super::spare::Sorts;
use super::{blank, prompt};
use crate::check::grid::{Row, bent_in_each, label};

/// The run, if there is just one and it is enough like a board.
pub fn only_run<'a>(sheet: &'a Sheet<'_>) -> Option<Reading<'a>> {
    // The line that is most like a row shows what the others look like.
    let labels = |index| sheet.row(index).labels().filter(|it| !label::is_word(it)).count();
    let model = (0..sheet.len()).max_by_key(|&index| (sheet.bent(index), labels(index)))?;
    let (sorts, cells) = (Sorts::of([&sheet.row(model)]), sheet.row(model).len());
    let is_a_row = |index: usize| {
        let row = sheet.row(index);
        let fits =
            |(x, cell)| (sorts.allows(cell) && !label::is_word(cell)) || sheet.bends(index, x);
        let fitting = row.labels().enumerate().filter(|&cell| fits(cell)).count();
        let is_header = cells > 2 && is_a_header(&row) && 2 * sheet.bent(index) <= row.len();
        let has_a_label = row.labels().any(|cell| sorts.has(cell) && !label::is_word(cell))
            || sheet.bent(index) > 0;
        has_a_label
            && row.len() > 1
            && 2 * fitting > row.len()
            && !is_header
            && !names_squares(&row)
    };
    let is_as_wide = |index: usize| 2 * sheet.row(index).len() > cells;

    let gaps = [model, model + 1].into_iter().filter(|it| (1..sheet.len()).contains(it));
    let gap = gaps.map(|index| sheet.gap(index)).min()?;
    let belongs = |index: usize| is_a_row(index) && is_as_wide(index);
    let above = (0..model).rev().take_while(|&it| sheet.gap(it + 1) <= gap && belongs(it));
    let below = (model + 1..sheet.len()).take_while(|&it| sheet.gap(it) <= gap && belongs(it));
    let mut span = model - above.count()..model + 1 + below.count();
    let mut rows: Vec<Row<'a>> = span.clone().map(|index| sheet.row(index)).collect();
    let cells = usual_length(&rows);
    let full = rows.iter().rfind(|row| row.len() == cells)?.clone();

    if let Some(first) = rows.get(1).and_then(|below| after_a_prompt(&rows[0], below, cells)) {
        rows[0] = first;
    } else if let Some(first) = (span.start > 0)
        .then(|| after_a_prompt(&sheet.row(span.start - 1), &rows[0], cells))
        .flatten()
    {
        span.start -= 1;
        rows.insert(0, first);
    }
    for row in &mut rows {
        *row = blank::seen(row, &full).unwrap_or_else(|| row.clone());
    }
    let counts = |margins: &Margins| margins.right == 0 && margins.left < 2 && margins.fit(&rows);
    let is_a_log = rows
        .iter()
        .all(|row| row.label(0).is_some_and(label::is_word) && row.label(0) == full.label(0));
    let margins = Margins::all(cells)
        .rfind(counts)
        .filter(|_| rows.len() > 2 && !is_a_log)
        .unwrap_or_default();
    let rows: Vec<Row<'a>> = rows.iter().map(|row| margins.strip(row)).collect();
    let run = Reading { span, rows, width: cells - margins.left, margins };

    let others = (0..sheet.len()).filter(|index| !run.span.contains(index) && is_a_row(*index));
    let others: Vec<usize> = others.collect();
    let is_the_only = !others.iter().any(|&index| is_as_wide(index));
    (is_the_only && is_like_a_board(&run, height_for(sheet, run.width), others.is_empty()))
        .then_some(run)
}

/// The length that most rows have, or the greater of two such lengths if the rows are as many.
fn usual_length(rows: &[Row<'_>]) -> usize {
    let mut counts = BTreeMap::new();
    rows.iter().for_each(|row| *counts.entry(row.len()).or_insert(0) += 1);
    let usual = counts.into_iter().max_by_key(|&(length, count)| (count, length == rows.len()));
    usual.map_or(0, |(length, _)| length)
}

/// The row that follows some words on `line`, if it continues the tiles `below`.
fn after_a_prompt<'a>(line: &Row<'a>, below: &Row<'_>, cells: usize) -> Option<Row<'a>> {
    line.label(0).filter(|&first| label::is_word(first) && Some(first) != below.label(0))?;
    let rows = [cells, cells + 1, cells - 1].map(|count| prompt::end_of(line, count, below));
    rows.into_iter().flatten().find(|row| !row.has_a_word() && 2 * row.bent([below]) >= cells)
}

/// A run is like a board if two labels in three bend. With no other rows in the file, it is enough
/// that it is square, or one row from square with a third that bend.
fn is_like_a_board(
    Reading { rows, width, .. }: &Reading<'_>,
    height: usize,
    is_alone: bool,
) -> bool {
    let squares: usize = rows.iter().map(Row::len).sum();
    let bent: usize = bent_in_each(rows).sum();
    let ragged = rows.iter().filter(|row| row.len() != *width).count();
    let is_nearly_square = match rows.len().abs_diff(height) {
        0 => ragged == 0 || 3 * bent >= squares,
        1 => 3 * bent >= squares,
        _ => false,
    };
    rows.len() > 1
        && !rows.iter().all(looks_like_a_ruler)
        && *width > 1
        && 2 * ragged <= rows.len()
        && (3 * bent >= 2 * squares || (is_alone && is_nearly_square))
}
