//! A reading that has been judged, and may be one of the file's boards.

use std::ops::Range;

use super::readings::Reading;
use super::sheet::Sheet;
use crate::check::grid;
use crate::check::judge::{Findings, Task};
use crate::check::unjudged::Unjudged;
use crate::geometry::Size;

/// Judging a square takes as long as looking at this many.
const LOOKS_PER_JUDGED_SQUARE: usize = 2;
/// Starting to judge a board takes as long as looking at this many squares.
const LOOKS_PER_JUDGED_BOARD: usize = 300;

pub struct Candidate<'a> {
    pub reading: Reading<'a>,
    pub findings: Findings,
}

impl Candidate<'_> {
    pub fn is_a_cover(&self) -> bool {
        self.findings.is_valid()
    }

    pub fn size(&self) -> Option<Size> {
        self.findings.size.map(|size| size.value)
    }

    /// Whether it is a cover that is too large to be chance.
    pub fn is_a_sure_cover(&self) -> bool {
        self.is_a_cover() && self.reading.is_wider_than_two()
    }

    /// Whether it has too many real Ls to be chance, though it may be wrong.
    pub fn is_surely_a_board(&self) -> bool {
        self.is_a_sure_cover() || (self.reading.is_wide() && self.is_half_ls())
    }

    /// Whether real Ls cover half of it.
    pub fn is_half_ls(&self) -> bool {
        2 * self.squares_in_ls() >= self.findings.area()
    }

    /// Whether real Ls cover half of what is left without one 2×2 box.
    pub fn is_half_ls_but_for_a_box(&self) -> bool {
        2 * self.squares_in_ls() >= self.findings.area().saturating_sub(Size::square(2).area())
    }

    fn squares_in_ls(&self) -> u128 {
        3 * u128::from(self.findings.tiles)
    }
}

pub fn judged<'a>(
    task: &Task,
    sheet: &Sheet<'_>,
    reading: Reading<'a>,
) -> Result<Candidate<'a>, Unjudged> {
    let squares = reading.width * reading.rows.len();
    sheet
        .text
        .allowance
        .squares
        .spend(LOOKS_PER_JUDGED_BOARD + LOOKS_PER_JUDGED_SQUARE * squares)?;
    Ok(Candidate { findings: grid::judge(task, &reading.rows, reading.width)?, reading })
}

/// The stretches of lines that none of the `boards` has taken.
pub fn free_spans(sheet: &Sheet<'_>, boards: &[Candidate<'_>]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for board in boards {
        spans.push(start..board.reading.span.start);
        start = board.reading.span.end;
    }
    spans.push(start..sheet.len());
    spans.retain(|span| !span.is_empty());
    spans
}
