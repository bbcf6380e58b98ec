//! A program that asks for its input leaves the question on the first row's line.

use super::bends::bent_with;
use super::blank;
use super::headers::counts;
use crate::check::read::label::{self, QUESTION_MARKS, ends_a_question, look_alike};
use crate::check::read::line::Line;

/// The row that `line` ends in: its last cells, if they continue the tiles of the row `below`, and
/// what stands before them does not look like more labels.
pub fn row_in(line: &Line, below: &Line, by_character: bool) -> Option<Line> {
    let width = below.len();
    let all_but_one = end_of(line, width - 1, below)?;
    // Without a prompt a short row has not been shifted, and gets its blank like any other.
    if all_but_one.cells == line.cells {
        let row = blank::filled(line, below);
        let fits =
            blank::is_seen(line, below) || continues(row.as_ref().unwrap_or(line), below, width);
        return fits.then(|| line.clone());
    }
    let mut rows = Vec::from_iter(end_of(line, width, below));
    if width > 2 && line.labels().nth_back(width - 1).is_none_or(label::is_word) {
        rows.extend(blank::filled_anywhere(&all_but_one, below));
    }
    rows.retain(|row| continues(row, below, width));
    // A blank at the very end is the least likely reading, unless the line has room for it.
    let is_plain = |row: &Line| row.label(width - 1) != Some(b"") || blank::has_room(line, below);
    let row = rows.into_iter().max_by_key(|row| (bent_with(row, below), is_plain(row)))?;

    let labels = row.labels().filter(|label| !label.is_empty());
    let tiles = below.labels().chain(labels.clone().skip(1)).filter(|it| !label::is_usual_hole(it));
    let mut before =
        line.labels().filter(|it| !it.is_empty()).rev().skip(labels.count()).peekable();
    let is_prompt = before.peek().is_none()
        || (by_character && line.text.trim_ascii().contains(&b' '))
        || before
            .any(|cell| ends_a_question(cell) || !tiles.clone().any(|it| look_alike(cell, it)));
    let has_commas = |row: &Line| row.text[row.cells[0].end as usize..].contains(&b',');
    (is_prompt && !(width > 2 && counts(&row)) && has_commas(&row) == has_commas(below))
        .then(|| row.clone())
}

/// The row after a question, whatever its labels.
pub fn row_after_a_question(line: &Line, below: &Line) -> Option<Line> {
    let row = end_of(line, below.len(), below)?;
    let before = line.text[..row.cells[0].start as usize].trim_ascii_end();
    let question = before.strip_suffix(b"[").or(before.strip_suffix(b"|")).unwrap_or(before);
    (ends_a_question(question.trim_ascii_end()) && !row.labels().any(label::is_word)).then_some(row)
}

/// The last `count` cells of `line`.
fn end_of(line: &Line, count: usize, below: &Line) -> Option<Line> {
    let mut row = line.with_cells(line.cells[line.len().checked_sub(count)?..].to_vec());
    trim_first_label(&mut row, below);
    Some(row)
}

/// Whether half a row of `line` continues tiles of the `other` row, or it all but repeats that row.
pub fn continues(line: &Line, other: &Line, width: usize) -> bool {
    let same = line.labels().zip(other.labels()).filter(|(one, other)| one == other).count();
    // On the narrowest board one cell is half a row, so the other must be a label too.
    (line.len() == other.len() && same >= (width - 1).max(2))
        || (2 * bent_with(line, other) >= width && (width > 2 || has_only_labels(line, other)))
}

/// Whether each cell of `row` is a usual hole, or looks like a label of `other`.
fn has_only_labels(row: &Line, other: &Line) -> bool {
    row.labels().all(|cell| {
        label::is_usual_hole(cell)
            || label::is_nothing(cell)
            || other.labels().any(|label| look_alike(cell, label))
    })
}

/// Cuts off a prompt that touches the first label, as in `Order:1`: at a neighbour's label, or else
/// at the last mark that ends a question. Says whether there was one.
pub fn trim_first_label(row: &mut Line, below: &Line) -> bool {
    let Some(first) = row.label(0).filter(|first| label::is_word(first)) else { return false };
    let neighbours = [row.label(1), below.label(0)];
    if neighbours.contains(&Some(first)) {
        return false;
    }
    let before_neighbour = neighbours.into_iter().flatten().find_map(|label| {
        let prompt = first.strip_suffix(label).filter(|_| !label.is_empty())?;
        let continues_a_number = matches!(prompt.last(), Some(b'-' | b'0'..=b'9'));
        let could_be_a_label = prompt.len() == 1 && prompt[0].is_ascii_alphabetic();
        (!continues_a_number && !could_be_a_label).then_some(prompt.len())
    });
    let after = |mark: &str| Some(memchr::memmem::rfind(first, mark.as_bytes())? + mark.len());
    let after_mark = QUESTION_MARKS.into_iter().filter_map(after).max();
    let length = after_mark.filter(|&length| length < first.len()).or(before_neighbour);
    row.cells[0].start += length.unwrap_or(0) as u32;
    length.is_some()
}
