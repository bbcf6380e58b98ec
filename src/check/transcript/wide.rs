//! Streams a plain grid that is too wide to hold, with two rows in memory.

use std::borrow::Cow;

use super::cells::{self, Spelling};
use super::sheet::looks_like_a_ruler;
use super::{blank, markup};
use crate::check::MAX_SIDE;
use crate::check::grid::{Cell, GridCheck, Row, label};
use crate::check::input::{Scanner, tells_of_a_crash};
use crate::check::judge::{Boards, Findings, Task};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::FaultKind;
use crate::geometry::Size;

/// A grid of more columns than this is streamed, and not held.
const WIDEST_HELD: usize = 1_024;
/// A wide grid must start within this many lines.
const MOST_TITLE_LINES: u64 = 100;

/// A longer line is no plain row, and is not worth cutting twice.
const LONGEST_FIRST_ROW: usize = 32 * MAX_SIDE as usize;

/// A line with words and more numbers than this may be a row.
const MOST_NUMBERS_PER_TITLE: usize = 3;

#[derive(Default)]
struct Buffer {
    line: u64,
    text: Vec<u8>,
    cells: Vec<Cell>,
}

impl Buffer {
    fn fill(&mut self, line: u64, text: &[u8]) {
        self.line = line;
        self.text.clear();
        self.text
            .extend_from_slice(&markup::without_markup(text.strip_suffix(b"\n").unwrap_or(text)));
        cells::cut_into_cells(&self.text, Spelling::Separated, &mut self.cells);
    }

    fn row(&self) -> Row<'_> {
        Row { line: self.line, text: &self.text, cells: Cow::Borrowed(&self.cells) }
    }

    /// Whether the line is blank, a lone number, or words with at most a few numbers.
    fn is_a_title(&self) -> bool {
        let words = self.row().labels().filter(|label| label::is_word(label)).count();
        self.cells.len() <= 1 || (words > 0 && self.cells.len() - words <= MOST_NUMBERS_PER_TITLE)
    }
}

/// The first two rows of a wide grid.
pub struct Start {
    first: Buffer,
    second: Buffer,
}

/// A plain grid wider than 1,024, with titles at most, is judged as it streams by:
///
/// ```text
/// The board for k = 11
/// 1 1 2 2 3 3 4 4 … and 2,040 more
/// ```
///
/// This reads far enough to tell whether the file is one. What it reads is added to `held`.
pub fn start_of_a_wide_grid(
    scanner: &mut Scanner<'_>,
    held: &mut Vec<u8>,
) -> Result<Option<Start>, Unjudged> {
    while let Some(first) = next_line(scanner, held)? {
        if first.cells.len() > WIDEST_HELD {
            let Some(second) = next_line(scanner, held)? else { break };
            let is_plain = start_a_plain_grid(&first.row(), &second.row());
            return Ok(is_plain.then_some(Start { first, second }));
        }
        if !first.is_a_title() {
            break;
        }
    }
    Ok(None)
}

fn next_line(scanner: &mut Scanner<'_>, held: &mut Vec<u8>) -> Result<Option<Buffer>, Unjudged> {
    let line = scanner.line;
    let start = held.len();
    if line > MOST_TITLE_LINES || !scanner.hold_line(held)? {
        return Ok(None);
    }
    if held.len() - start > LONGEST_FIRST_ROW {
        return Ok(None);
    }
    let mut buffer = Buffer::default();
    buffer.fill(line, &held[start..]);
    Ok(Some(buffer))
}

fn start_a_plain_grid(first: &Row<'_>, second: &Row<'_>) -> bool {
    // The hole is one square of an edge that does not bend. Two such squares are headers.
    let has_headers = |x: usize| !first.bends(x, second) && !second.bends(x, first);
    first.len() == second.len()
        && first.could_be_an_edge(second)
        && !has_headers(0)
        && !has_headers(first.len() - 1)
}

pub fn judge(task: &Task, start: Start, mut scanner: Scanner<'_>) -> Result<Boards, Unjudged> {
    let Start { first, second } = start;
    let first_line = first.line;
    let width = first.cells.len();
    let rectangle = task.rectangle().filter(|size| size.width == width as u64);
    let size = rectangle.unwrap_or(Size::square(width as u64));
    let mut check = GridCheck::new(task, size, first_line)?;
    check.add(None, &first.row())?;
    check.add(Some(&first.row()), &second.row())?;

    // The two buffers take turns.
    let mut last = second;
    let mut next = first;
    let mut text = Vec::new();
    let mut has_a_footer = false;
    loop {
        let line = scanner.line;
        text.clear();
        if !scanner.hold_line(&mut text)? {
            break;
        }
        next.fill(line, &text);
        let is_a_row = 2 * next.cells.len() > width;
        if is_a_row && !has_a_footer {
            if let Some(filled) = blank::with_a_visible_blank(&next.row(), &last.row()) {
                next.cells = filled.cells.into_owned();
            }
            check.add(Some(&last.row()), &next.row())?;
            std::mem::swap(&mut next, &mut last);
        } else if tells_of_a_crash(&next.text) {
            return Err(Unjudged::Crashed { line });
        } else if !next.is_a_title() {
            return Err(Unjudged::NotUnderstood { first: next.line, last: next.line });
        } else {
            has_a_footer |= !looks_like_a_ruler(&next.row());
        }
    }
    scanner.finish()?;

    let findings = check.finish(&last.row())?;
    if may_be_misread(&findings, size) {
        return Err(Unjudged::NotUnderstood { first: first_line, last: last.line });
    }
    if findings.has_only_large_pieces() {
        // It would take all the rows to find out whether those split into Ls.
        return Err(Unjudged::SharedLabels { line: first_line, labels: String::new() });
    }
    let mut boards = Boards::new(findings);
    boards.has_other_text = first_line > 1 || has_a_footer;
    Ok(boards)
}

/// Whether the rows may be several boards, or one whose hole is a blank that does not show.
fn may_be_misread(findings: &Findings, size: Size) -> bool {
    let is_a_stack = findings.rows.is_some_and(|rows| rows.is_multiple_of(size.height));
    let is_only_ragged = findings.faults.has(FaultKind::Ragged) && findings.faults.first.len() == 1;
    (is_a_stack && findings.cause.is_none()) || (is_only_ragged && findings.hole.is_none())
}
