//! Why a transcript has no board. A cause is named only if it is sure.

use super::rivals::is_run_together;
use super::sheet::Sheet;
use super::text::Text;
use crate::check::grid::{Row, label};
use crate::check::input::{holds, last_crash_in};
use crate::check::unjudged::{Doubt, MAX_SIDE, Unjudged};

/// The last line that tells of a crash.
pub fn crash(text: &Text) -> Option<u64> {
    let start = last_crash_in(&text.bytes)?;
    let line = text.lines.iter().rfind(|line| line.in_bytes().start <= start)?;
    Some(line.number.into())
}

pub fn reason(sheet: &Sheet<'_>) -> Unjudged {
    if let Some(line) = crash(sheet.text) {
        return Unjudged::Crashed { line };
    }
    let unread = || sheet.rows().filter(|row| row.len() > 0 && !row.has_a_word());
    if let Some(row) = unread().find(|row| row.len() as u64 > MAX_SIDE) {
        return Unjudged::side_too_large(row.line, row.len() as u64);
    }
    let are_run_together =
        |(one, next): &(Row<'_>, Row<'_>)| is_run_together(one) && is_run_together(next);
    if let Some((first, _)) = unread().zip(unread().skip(1)).find(are_run_together) {
        return Doubt::RunTogether.at(first.line);
    }
    if let Some(row) = sheet.rows().find(is_shortened) {
        return Doubt::Shortened.at(row.line);
    }
    if draws_walls(sheet.text) && !unread().any(|row| has_numbers(&row)) {
        return Unjudged::Walls;
    }
    if says_no_solution(sheet.text) {
        return Unjudged::NoSolution;
    }
    let mut rows = sheet.rows().filter(has_numbers);
    match (rows.next(), rows.last()) {
        (Some(first), Some(last)) => Unjudged::NotUnderstood { first: first.line, last: last.line },
        _ => Unjudged::Unrecognised,
    }
}

/// Whether the row is like NumPy's `[1 1 2 ... 9 9]`.
fn is_shortened(row: &Row<'_>) -> bool {
    row.len() > 2 && row.labels().any(|label| label == b"...") && has_numbers(row)
}

/// Whether several lines are like `|_|X _|`: strokes, but for a mark for the hole.
fn draws_walls(text: &Text) -> bool {
    // A line of walls may have this many bytes that are no wall.
    const MOST_OTHER_BYTES: usize = 2;
    let is_a_wall = |line: &&[u8]| {
        let others = line.iter().filter(|byte| !b"|_-+ ".contains(byte)).count();
        line.contains(&b'|') && others <= MOST_OTHER_BYTES
    };
    text.lines.iter().map(|line| text.of(line)).filter(is_a_wall).count() > 1
}

fn says_no_solution(text: &Text) -> bool {
    text.lines.iter().any(|line| text.of(line).trim_ascii() == b"-1")
        || holds(&text.bytes.to_ascii_lowercase(), "no solution")
}

/// Whether the line has several labels such as `12` or `A`, and they are most of it.
fn has_numbers(row: &Row<'_>) -> bool {
    let is_a_label = |cell: &&[u8]| label::is_alphanumeric(cell) && !label::is_word(cell);
    let labels = row.labels().filter(is_a_label).count();
    labels > 1 && 2 * labels > row.len()
}
