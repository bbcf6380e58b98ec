//! A program that asks for its input leaves the question on the first row's line.

use super::blank;
use crate::check::grid::Row;
use crate::check::grid::label::{self, QUESTION_MARKS};

/// The rows that `line` may end in, the likeliest first, if the full row `below` is the next.
pub fn rows_in<'a>(line: &Row<'a>, below: &Row<'_>) -> Vec<Row<'a>> {
    let full = end_of(line, below.len(), below);
    let Some(short) = end_of(line, below.len() - 1, below) else { return Vec::from_iter(full) };
    // If the first square is the blank, the prompt's last word serves as its label.
    let seen = blank::seen(&short, below);
    seen.into_iter().chain(full).chain(blank::ways(&short, below)).collect()
}

/// The last `count` cells of `line`, unless one more label stands before them.
pub fn end_of<'a>(line: &Row<'a>, count: usize, below: &Row<'_>) -> Option<Row<'a>> {
    let start = line.len().checked_sub(count).filter(|_| count > 0)?;
    let mut row = line.part(start..line.len());
    let has_commas = |row: &Row<'_>| row.text[row.cells[0].end as usize..].contains(&b',');
    if start > 0 && count > 1 && has_commas(&row) != has_commas(below) {
        return None;
    }
    if let Some(length) = length_of_prompt(&row, below) {
        row.cells.to_mut()[0].start += length as u32;
        return Some(row);
    }
    let Some(before) = line.label(start.wrapping_sub(1)) else { return Some(row) };
    let here = line.space_before(start);
    let usual = if count > 1 { line.space_before(start + 1) } else { below.space_before(1) };
    let is_spaced_alike =
        here.is_empty() || (here.trim_ascii() == usual.trim_ascii() && !usual.is_empty());
    let is_like_a_label = |it: &[u8]| label::sort(it) == label::sort(before) && !label::is_word(it);
    let is_a_label = !label::is_word(before)
        && (before.is_empty()
            || label::is_usual_hole(before)
            || below.labels().any(is_like_a_label));
    (!is_a_label || !is_spaced_alike).then_some(row)
}

/// A prompt may touch the first label, as in `Order?1`. It ends at its last question mark, or else
/// where a neighbour's label starts.
fn length_of_prompt(row: &Row<'_>, below: &Row<'_>) -> Option<usize> {
    let first = row.label(0).filter(|first| label::is_word(first))?;
    let neighbours = [row.label(1), below.label(0)];
    if neighbours.contains(&Some(first)) {
        return None;
    }
    let after = |mark: &str| Some(memchr::memmem::rfind(first, mark.as_bytes())? + mark.len());
    let after_a_mark = QUESTION_MARKS.into_iter().filter_map(after).max();
    after_a_mark.filter(|&length| length < first.len()).or_else(|| {
        neighbours.into_iter().flatten().find_map(|label| {
            let prompt = first.strip_suffix(label).filter(|_| !label.is_empty())?;
            let continues_a_number = matches!(prompt.last(), Some(b'-' | b'0'..=b'9'));
            let could_be_a_label = prompt.len() == 1 && prompt[0].is_ascii_alphabetic();
            (!continues_a_number && !could_be_a_label).then_some(prompt.len())
        })
    })
}
