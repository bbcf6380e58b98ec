//! A line that touches a board may be a row too many, and then the board must not pass.

use std::ops::Range;

use super::margins::{is_a_header, ordinal};
use super::readings::Reading;
use super::rivals::not_understood;
use super::sheet::{Sheet, is_among};
use super::sorts::Sorts;
use crate::check::grid::Row;
use crate::check::unjudged::Unjudged;

/// Fails if one of the `free` lines could be one more row of `board`.
pub fn require_no_more_rows(
    sheet: &Sheet<'_>,
    free: &[Range<usize>],
    board: &Reading<'_>,
) -> Result<(), Unjudged> {
    for index in sheet.touching(&board.span) {
        if is_among(free, index) && is_one_more_row(sheet, index, board) {
            let first = board.span.start.min(index);
            let last = (board.span.end - 1).max(index);
            return Err(not_understood(&[sheet.row(first), sheet.row(last)]));
        }
    }
    Ok(())
}

/// The line `index`, which touches `board`, could be one more row of it if it repeats the edge row,
/// or is written like that row. Here the last line could, and the first could not:
///
/// ```text
/// a b c d
/// 1 1 2 2
/// 1 0 3 2
/// 4 3 3 5
/// 4 4 5 5
/// 6 6 7 7
/// ```
pub fn is_one_more_row(sheet: &Sheet<'_>, index: usize, board: &Reading<'_>) -> bool {
    let line = sheet.row(index);
    let first = sheet.row(board.span.start);
    let last = sheet.row(board.span.end - 1);
    let is_above = index < board.span.start;

    let has_a_prompt_between = is_above && first.starts_with_a_word() && !last.starts_with_a_word();
    let is_in_another_log = sheet.is_in_a_log(index) && line.label(0) != last.label(0);
    if has_a_prompt_between || is_in_another_log {
        return false;
    }
    let edge_row = if is_above { &board.rows[0] } else { &board.rows[board.rows.len() - 1] };
    let edge_line = if is_above { first } else { last };
    repeats(&line, edge_row, board)
        || (is_written_like(&line, &edge_line, board) && has_labels_for(sheet, index, board))
}

/// Whether `line` ends in the labels of `row`. A prompt may come before them, and touch the first.
fn repeats(line: &Row<'_>, row: &Row<'_>, board: &Reading<'_>) -> bool {
    let line = line.part(0..line.len().saturating_sub(board.margins.right));
    let cells = line.labels().filter(|cell| !cell.is_empty());
    let labels = row.labels().filter(|label| !label.is_empty());
    let count = labels.clone().count();
    let pairs = cells.rev().zip(labels.rev());
    count > 1 && pairs.take_while(|(cell, label)| cell.ends_with(label)).count() == count
}

/// Whether `line` is as long as a row, has the separators of `edge`, and goes on with its headers.
fn is_written_like(line: &Row<'_>, edge: &Row<'_>, board: &Reading<'_>) -> bool {
    if board.margins.strip(line).len() != board.width {
        return false;
    }
    let last_separator = |row: &Row<'_>| row.space_before(row.len() - 1).trim_ascii().to_vec();
    if line.len() == edge.len() && last_separator(line) != last_separator(edge) {
        return false;
    }
    let header = |row: &Row<'_>| row.label(0).and_then(ordinal);
    match (header(line), header(edge)) {
        (Some(one), Some(other)) if board.margins.left > 0 => one.abs_diff(other) <= 1,
        _ => true,
    }
}

/// Whether the cells of line `index` are of the sort that `board` has, and do not number its
/// columns.
fn has_labels_for(sheet: &Sheet<'_>, index: usize, board: &Reading<'_>) -> bool {
    let line = sheet.row(index);
    let row = board.margins.strip(&line);
    let sorts = Sorts::of(&board.rows);
    sorts.make_a_row(sheet, index, &row)
        && sorts.has_one_of(&row)
        && !is_a_header(&row)
        && !is_a_header(&line)
}
