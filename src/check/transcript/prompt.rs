//! A program that asks for its input leaves the question on the first row's line.

use super::blank::{with_a_visible_blank, with_its_blank};
use crate::check::grid::label::{self, QUESTION_MARKS};
use crate::check::grid::{Row, stands_alone};

/// The rows that `line` may end in, the likeliest first, if the full row `below` is the next.
pub fn first_rows_in<'a>(line: &Row<'a>, below: &Row<'_>) -> Vec<Row<'a>> {
    let full = after_the_prompt(line, below.len(), below);
    let Some(short) = after_the_prompt(line, below.len() - 1, below) else {
        return Vec::from_iter(full);
    };
    let mut rows = Vec::from_iter(with_a_visible_blank(&short, below));
    // If the first square is the blank, the prompt's last word serves as its label.
    rows.extend(full);
    rows.extend(with_its_blank(&short, below));
    rows
}

/// The first row may follow other text on its line, but not one more label. So the first of these
/// ends in a row of four, and the second does not:
///
/// ```text
/// Enter k: 1 1 2 2
/// Enter k: 1 1 1 2 2
/// ```
///
/// This gives the last `count` cells of `line`, if they could be the row above `below`.
pub fn after_the_prompt<'a>(line: &Row<'a>, count: usize, below: &Row<'_>) -> Option<Row<'a>> {
    if count == 0 {
        return None;
    }
    let start = line.len().checked_sub(count)?;
    let mut row = line.part(start..line.len());
    if start > 0 && count > 1 && has_commas(&row) != has_commas(below) {
        return None;
    }
    if let Some(length) = length_of_a_touching_prompt(&row, below) {
        row.cells.to_mut()[0].start += length as u32;
        return Some(row);
    }
    if has_one_more_label(line, start, below) { None } else { Some(row) }
}

fn has_commas(row: &Row<'_>) -> bool {
    row.text[row.cells[0].end as usize..].contains(&b',')
}

/// Whether the cell before `start` looks like a label, and is spaced like one.
fn has_one_more_label(line: &Row<'_>, start: usize, below: &Row<'_>) -> bool {
    let Some(before) = line.left_of(start) else { return false };
    let is_of_its_sort =
        |other: &[u8]| label::sort(other) == label::sort(before) && !label::is_word(other);
    let looks_like_a_label = !label::is_word(before)
        && (label::is_usual_hole(before) || below.labels().any(is_of_its_sort));

    let space = line.space_before(start);
    let is_last = start + 1 == line.len();
    let usual = if is_last { below.space_before(1) } else { line.space_before(start + 1) };
    let is_spaced_alike =
        space.is_empty() || (!usual.is_empty() && space.trim_ascii() == usual.trim_ascii());
    looks_like_a_label && is_spaced_alike
}

/// A prompt may touch the first label, as in `Order?1`. It ends at its last question mark, or else
/// where a neighbour's label starts.
fn length_of_a_touching_prompt(row: &Row<'_>, below: &Row<'_>) -> Option<usize> {
    let first = row.label(0)?;
    let neighbours = [row.label(1), below.label(0)];
    if !label::is_word(first) || neighbours.contains(&Some(first)) {
        return None;
    }
    let after = |mark: &str| Some(memchr::memmem::rfind(first, mark.as_bytes())? + mark.len());
    match QUESTION_MARKS.into_iter().filter_map(after).max() {
        Some(length) if length < first.len() => Some(length),
        _ => neighbours.into_iter().flatten().find_map(|label| length_before(label, first)),
    }
}

/// How much of `cell` comes before `label` at its end, unless the two may be one label, as `T1` is.
fn length_before(label: &[u8], cell: &[u8]) -> Option<usize> {
    let prompt = cell.strip_suffix(label)?;
    let continues_a_number = matches!(prompt.last(), Some(b'-' | b'0'..=b'9'));
    let is_one_letter = matches!(prompt, [letter] if letter.is_ascii_alphabetic());
    if label.is_empty() || continues_a_number || is_one_letter { None } else { Some(prompt.len()) }
}

/// Whether a title such as `Case 1`, `Tiles: 1` or `Hole: (1, 2)` has finished these rows of two.
pub fn is_finished_by_a_title(rows: &[Row<'_>]) -> bool {
    let is_a_title = |y: usize| {
        let (Some(first), Some(second)) = (rows[y].label(0), rows[y].label(1)) else {
            return false;
        };
        // If the first square is a blank hole, the end of a prompt stands for it.
        let is_a_prompt = y == 0 && label::ends_a_question(first);
        label::is_text(first) && !label::is_text(second) && !is_a_prompt && stands_alone(rows, 0, y)
    };
    if is_a_title(0) || is_a_title(rows.len() - 1) {
        return true;
    }
    let has_a_prompt = label::is_alphanumeric(rows[0].space_before(0));
    let closer = |row: &Row<'_>| row.space_before(2).trim_ascii().first().copied();
    let ends_unlike_a_row = closer(&rows[0]) != closer(&rows[1]) || rows[0].label(1) == Some(b"");
    has_a_prompt && ends_unlike_a_row
}
