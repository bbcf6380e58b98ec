//! Why a transcript has no board. A cause is named only if it is sure.

use super::rivals::is_run_together;
use super::sheet::Sheet;
use super::text::Text;
use crate::check::grid::{Row, label};
use crate::check::input::holds;
use crate::check::unjudged::{Doubt, MAX_SIDE, Unjudged};

const CRASHES: [&str; 4] =
    ["Traceback (most", "Exception in thread", "panicked at", "Segmentation fault"];

/// The first line that tells of a crash.
pub fn crash(text: &Text) -> Option<u64> {
    let mark = CRASHES.into_iter().find(|mark| holds(&text.bytes, mark))?;
    text.lines.iter().find(|line| holds(text.of(line), mark)).map(|line| line.number.into())
}

pub fn reason(sheet: &Sheet<'_>) -> Unjudged {
    let text = sheet.text;
    let lines = || text.lines.iter().map(|line| text.of(line));
    if let Some(line) = crash(text) {
        return Unjudged::Crashed { line };
    }
    let has_no_words = |row: &Row<'_>| row.len() > 0 && !row.has_a_word();
    let unread: Vec<Row<'_>> = sheet.rows().filter(has_no_words).collect();
    if let Some(row) = unread.iter().find(|row| row.len() as u64 > MAX_SIDE) {
        return Unjudged::side_too_large(row.line, row.len() as u64);
    }
    if let Some([first, _]) = unread.windows(2).find(|two| two.iter().all(is_run_together)) {
        return Doubt::RunTogether.at(first.line);
    }
    if let Some(row) = sheet
        .rows()
        .find(|row| row.len() > 2 && row.labels().any(|it| it == b"...") && has_numbers(row))
    {
        return Doubt::Shortened.at(row.line);
    }
    let is_a_wall = |line: &&[u8]| {
        let strokes = line.iter().filter(|byte| b"|_-+ ".contains(byte)).count();
        line.contains(&b'|') && strokes + 2 >= line.len()
    };
    if lines().filter(is_a_wall).count() > 1 && !unread.iter().any(has_numbers) {
        return Unjudged::Walls;
    }
    if lines().any(|line| line.trim_ascii() == b"-1")
        || holds(&text.bytes.to_ascii_lowercase(), "no solution")
    {
        return Unjudged::NoSolution;
    }
    let mut rows = sheet.rows().filter(has_numbers);
    match (rows.next(), rows.last()) {
        (Some(first), Some(last)) => Unjudged::NotUnderstood { first: first.line, last: last.line },
        _ => Unjudged::Unrecognised,
    }
}

/// Whether the line is mostly numbers, or has no words and several labels.
fn has_numbers(row: &Row<'_>) -> bool {
    let labels =
        row.labels().filter(|it| label::is_alphanumeric(it) && !label::is_word(it)).count();
    labels > 1 && 2 * labels > row.len()
}
