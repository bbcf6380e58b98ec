//! A line that touches a board may be a row too many, and then the board must not pass.

use std::ops::Range;

use super::candidate::Candidate;
use super::margins::{is_a_header, ordinal};
use super::readings::Reading;
use super::sheet::{Sheet, is_among};
use super::smallest::is_the_set_2x2;
use super::spare::SpareLines;
use crate::check::grid::{Row, label};
use crate::check::judge::Task;
use crate::check::unjudged::Unjudged;

/// Fails if one of the `free` lines could be one more row of `board`.
pub fn require_no_more_rows(
    task: &Task,
    sheet: &Sheet<'_>,
    free: &[Range<usize>],
    board: &Candidate<'_>,
) -> Result<(), Unjudged> {
    let reading = &board.reading;
    // Any two numbers are like a row of two. If what was set bears the cover out, only a copy of
    // its row stops it, and other lines draw a warning.
    let is_borne_out = is_the_set_2x2(task, board);
    for index in sheet.touching(&reading.span).filter(|&index| is_among(free, index)) {
        let edge = index.clamp(reading.span.start, reading.span.end - 1);
        let stops_it = if is_borne_out {
            sheet.row(index).text.trim_ascii_end() == sheet.row(edge).text.trim_ascii_end()
        } else {
            is_one_more_row(sheet, index, reading)
        };
        if stops_it {
            let first = reading.span.start.min(index);
            let last = (reading.span.end - 1).max(index);
            return Err(sheet.not_understood(first, last));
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

    if !has_the_separators_of(&edge_line, &line) {
        return false;
    }
    if repeats(&line, edge_row, board) {
        return true;
    }
    is_written_like(&line, &edge_line, board)
        && !is_a_header(&line)
        && !line.labels().all(label::is_nothing)
        && SpareLines::beside(sheet, board).could_be_a_row(index)
}

/// Whether the last two cells of `line` are parted as those of `edge` are. A row with a blank tells
/// nothing.
fn has_the_separators_of(edge: &Row<'_>, line: &Row<'_>) -> bool {
    let last_separator =
        |row: &Row<'_>| row.space_before(row.len() - 1).trim_ascii().first().copied();
    let has_a_blank = line.len() < edge.len() || line.labels().any(<[u8]>::is_empty);
    has_a_blank || edge.len() < 2 || last_separator(line) == last_separator(edge)
}

/// Whether `line` ends in the labels of `row`. A prompt may come before them, and touch the first.
fn repeats(line: &Row<'_>, row: &Row<'_>, board: &Reading<'_>) -> bool {
    let line = line.part(0..line.len().saturating_sub(board.margins.right));
    let cells: Vec<&[u8]> = line.labels().filter(|cell| !cell.is_empty()).collect();
    let labels: Vec<&[u8]> = row.labels().filter(|label| !label.is_empty()).collect();
    let Some(start) = cells.len().checked_sub(labels.len()) else { return false };
    labels.len() > 1 && cells[start].ends_with(labels[0]) && cells[start + 1..] == labels[1..]
}

/// Whether `line` is as long as a row, and goes on with the headers of `edge`.
fn is_written_like(line: &Row<'_>, edge: &Row<'_>, board: &Reading<'_>) -> bool {
    if board.margins.strip(line).len() != board.width {
        return false;
    }

    let header = |row: &Row<'_>| row.label(0).and_then(ordinal);
    match (header(line), header(edge)) {
        (Some(one), Some(other)) if board.margins.left > 0 => one.abs_diff(other) <= 1,
        _ => true,
    }
}
