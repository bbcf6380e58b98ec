//! Streams a plain grid that is wider than 1,024, with two rows in memory. Titles may stand before
//! and after it.

use std::borrow::Cow;

use super::cells::{self, Spelling};
use super::sheet::looks_like_a_ruler;
use super::{blank, markup};
use crate::check::grid::{Cell, Judge, Row, label};
use crate::check::input::Scanner;
use crate::check::judge::{Boards, Task};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::FaultKind;
use crate::geometry::Size;

const WIDEST_HELD: usize = 1_024;
const MOST_TITLE_LINES: u64 = 100;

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
        self.text.extend_from_slice(&markup::plain(text.strip_suffix(b"\n").unwrap_or(text)));
        cells::cut(&self.text, Spelling::Separated, &mut self.cells);
    }

    fn row(&self) -> Row<'_> {
        Row { line: self.line, text: &self.text, cells: Cow::Borrowed(&self.cells) }
    }

    /// Whether the line is blank, a lone number, or words with at most a few numbers.
    fn is_a_title(&self) -> bool {
        let words = self.row().labels().filter(|label| label::is_word(label)).count();
        self.cells.len() <= 1 || (words > 0 && self.cells.len() - words < 4)
    }
}

/// The first two rows of a wide grid.
pub struct Start([Buffer; 2]);

/// Reads far enough to tell whether the file is a wide grid. What it reads is added to `held`.
pub fn start(scanner: &mut Scanner<'_>, held: &mut Vec<u8>) -> Result<Option<Start>, Unjudged> {
    let mut next = || {
        let (mut buffer, line, start) = (Buffer::default(), scanner.line, held.len());
        let is_there = line <= MOST_TITLE_LINES && scanner.hold_line(held)?;
        buffer.fill(line, &held[start..]);
        Ok::<_, Unjudged>(is_there.then_some(buffer))
    };
    while let Some(first) = next()? {
        if first.cells.len() > WIDEST_HELD {
            let is_plain = |second: &Buffer| {
                let (first, second) = (first.row(), second.row());
                // The hole is one square of an edge that does not bend. Headers are another.
                let has_headers = [0, first.len() - 1]
                    .into_iter()
                    .any(|x| !first.bends(x, &second) && !second.bends(x, &first));
                first.len() == second.len() && first.could_be_an_edge(&second) && !has_headers
            };
            return Ok(next()?.filter(is_plain).map(|second| Start([first, second])));
        } else if !first.is_a_title() {
            break;
        }
    }
    Ok(None)
}

pub fn judge(task: &Task, start: Start, mut scanner: Scanner<'_>) -> Result<Boards, Unjudged> {
    let Start([mut next, mut last]) = start;
    let (first_line, width) = (next.line, next.cells.len());
    let rectangle = task.rectangle().filter(|size| size.width == width as u64);
    let size = rectangle.unwrap_or(Size::square(width as u64));
    let mut judge = Judge::new(task, size, first_line)?;
    judge.add(None, &next.row())?;
    judge.add(Some(&next.row()), &last.row())?;

    let (mut text, mut line, mut has_a_footer) = (Vec::new(), scanner.line, false);
    while scanner.hold_line(&mut text)? {
        next.fill(std::mem::replace(&mut line, scanner.line), &text);
        text.clear();
        if 2 * next.cells.len() > width && !has_a_footer {
            if let Some(filled) = blank::seen(&next.row(), &last.row()) {
                next.cells = filled.cells.into_owned();
            }
            judge.add(Some(&last.row()), &next.row())?;
            std::mem::swap(&mut next, &mut last);
        } else if !next.is_a_title() {
            return Err(Unjudged::NotUnderstood { first: next.line, last: next.line });
        } else {
            has_a_footer |= !looks_like_a_ruler(&next.row());
        }
    }
    scanner.finish()?;

    let findings = judge.finish(&last.row())?;
    // These may be several boards, or one whose hole is a blank that does not show.
    let is_a_stack = findings.rows.is_some_and(|rows| rows.is_multiple_of(size.height));
    let may_hide_a_blank = findings.faults.has(FaultKind::Ragged) && findings.hole.is_none();
    if (is_a_stack && findings.cause.is_none())
        || (may_hide_a_blank && findings.faults.first.len() == 1)
    {
        return Err(Unjudged::NotUnderstood { first: first_line, last: last.line });
    }
    let mut boards = Boards::new(findings);
    boards.has_other_text = first_line > 1 || has_a_footer;
    Ok(boards)
}
