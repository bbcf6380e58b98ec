//! The last board is a program's answer. So a cover passes only if nothing after it could be a later
//! board, however wrong.

use std::ops::{Range, RangeInclusive};

use super::blank::follows_a_prompt;
use super::margins::Margins;
use super::readings::{Reading, readings};
use super::sheet::Sheet;
use super::spare::SpareLines;
use crate::check::grid::{Row, label};
use crate::check::judge::Findings;
use crate::check::unjudged::{Doubt, Unjudged};

/// How a cover is laid out. The program would print a later board in the same way.
pub struct Layout {
    width: usize,
    margins: Margins,
    has_words: bool,
    has_a_blank: bool,
}

impl Layout {
    pub fn of(cover: &Reading<'_>) -> Self {
        let labels = || cover.rows.iter().flat_map(Row::labels);
        Self {
            width: cover.width,
            margins: cover.margins,
            has_words: labels().any(label::is_text),
            has_a_blank: labels().any(<[u8]>::is_empty),
        }
    }

    /// The layout of a plain grid, for a cover that was given as triples.
    pub fn plain(width: usize) -> Self {
        Self { width, margins: Margins::default(), has_words: false, has_a_blank: false }
    }

    fn allows(&self, rows: &[Row<'_>]) -> bool {
        let is_allowed = |cell: &[u8]| {
            (self.has_words || !label::is_text(cell)) && (self.has_a_blank || !cell.is_empty())
        };
        rows.iter().flat_map(Row::labels).all(is_allowed)
    }

    /// A later case may be a larger 2^k board.
    fn fits(&self, block: &Reading<'_>) -> bool {
        let has_its_shape = block.width == self.width || block.width.is_power_of_two();
        has_its_shape && block.margins == self.margins && self.allows(&block.rows)
    }
}

/// The first line on which a board after `cover` may start. The first row of a 2×2 cover may instead
/// be the end of a sentence, or of the board before. Then its second row starts the real board:
///
/// ```text
/// The hole is 0 1
/// 1 1
/// X 1
/// ```
pub fn start_of_later_lines(sheet: &Sheet<'_>, cover: &Reading<'_>) -> usize {
    let Range { start, end } = cover.span;
    let follows_a_row = || start > 0 && SpareLines::beside(sheet, cover).could_be_a_row(start - 1);
    let may_be_two_halves =
        cover.rows.len() == 2 && (follows_a_prompt(&cover.rows[0]) || follows_a_row());
    if may_be_two_halves { end - 1 } else { end }
}

/// A block of labels after the last cover stops a valid verdict, if it has the shape of that cover
/// or of a larger 2^k board. Here the first board is a cover, but the second is the answer:
///
/// ```text
/// Before:
/// X 0
/// 0 0
/// After:
/// X 2
/// 1 1
/// ```
///
/// The lines after the cover begin at index `start`.
pub fn require_no_later_block(
    sheet: &Sheet<'_>,
    start: usize,
    layout: &Layout,
) -> Result<(), Unjudged> {
    let widths = layout.width..usize::MAX;
    for end in start + 2..=sheet.len() {
        let blocks = readings(sheet, start..end, &widths, |last_two| layout.allows(last_two))?;
        if let Some(block) = blocks.iter().find(|block| layout.fits(block)) {
            let last = &block.rows[block.rows.len() - 1];
            return Err(Unjudged::LaterBlock { first: block.rows[0].line, last: last.last_line() });
        }
    }
    Ok(())
}

/// The parts of a file where a board may be missing, or may have been passed over.
pub struct Unread {
    /// The last line that tells of a crash.
    pub crash: Option<u64>,
    /// The first line of the last list of triples that was taken as a log.
    pub log_of_pairs: Option<u64>,
    /// The lines of a long log that were passed over, and could be rows.
    pub long_log: Option<RangeInclusive<u64>>,
}

impl Unread {
    /// A crash after the last board stops a valid verdict, and so does a log that may hide a board.
    /// Here the second case has no answer:
    ///
    /// ```text
    /// 0 1
    /// 1 1
    /// Case 2:
    /// Segmentation fault
    /// ```
    pub fn require_none_after(&self, last: &Findings) -> Result<(), Unjudged> {
        let end = *last.lines.end();
        if let Some(line) = self.crash
            && line >= end
        {
            return Err(Unjudged::Crashed { line });
        }
        if let Some(line) = self.log_of_pairs
            && line >= end
        {
            return Err(Doubt::Log.at(line));
        }
        match &self.long_log {
            Some(lines) if *lines.end() >= end => Err(Unjudged::LongLog),
            _ => Ok(()),
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(line) = self.log_of_pairs {
            warnings
                .push(format!("the pairs from line {line} on are taken as a log, and not judged"));
        }
        if let Some(lines) = &self.long_log {
            warnings.push(format!(
                "the short lines of a long log are passed over from line {} on, and could be rows",
                lines.start()
            ));
        }
        if let Some(line) = self.crash {
            warnings.push(format!("line {line} tells of a crash, so a board may be missing"));
        }
        warnings
    }
}
