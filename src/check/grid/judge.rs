//! Takes a grid's rows from the top down, and never needs more than two of them.

use std::borrow::Cow;

use super::mask::Mask;
use super::pieces::Pieces;
use super::row::Row;
use super::shapes::Shapes;
use super::types::Types;
use crate::check::judge::{Findings, Task};
use crate::check::unjudged::{MAX_SIDE, Unjudged, require_checkable};
use crate::check::verdict::FaultKind;
use crate::check::wording::count;
use crate::geometry::Size;

/// Judges `rows`, of which there is at least one, as a board of this `width`.
pub fn judge(task: &Task, rows: &[Row<'_>], width: usize) -> Result<Findings, Unjudged> {
    // Where a rectangle was set, a grid is whatever rectangle it is.
    let height = if task.rectangle().is_some() { rows.len() } else { width };
    let mut check = GridCheck::new(task, Size::new(width as u64, height as u64), rows[0].line)?;
    if width * rows.len() <= 4 {
        // A single tile needs no type to tell it from others.
        check.types.give_up();
    }
    let mut above = None;
    for row in rows {
        check.add(above, row)?;
        above = Some(row);
    }
    check.finish(&rows[rows.len() - 1])
}

pub struct GridCheck<'a> {
    task: &'a Task<'a>,
    /// The width of the rows, and the height that the board should have.
    size: Size,
    first_line: u64,
    rows: u64,
    pieces: Pieces,
    shapes: Shapes,
    types: Types,
    mask: Option<Mask<'a>>,
}

impl<'a> GridCheck<'a> {
    pub fn new(task: &'a Task<'a>, size: Size, first_line: u64) -> Result<Self, Unjudged> {
        require_checkable(size, first_line)?;
        let mask = task.region_of(size).map(Mask::new);
        let shapes = Shapes::new(task, size, mask.is_some())?;
        let types = Types::new(task.sketches, mask.is_some());
        Ok(Self { task, size, first_line, rows: 0, pieces: Pieces::default(), shapes, types, mask })
    }

    /// Adds `row`. The one that was added before it is `above`.
    pub fn add(&mut self, above: Option<&Row<'_>>, row: &Row<'_>) -> Result<(), Unjudged> {
        self.rows += 1;
        if self.rows > MAX_SIDE {
            return Err(Unjudged::side_too_large(row.line, self.rows));
        }
        let above = above.filter(|above| self.is_full(above));
        if self.is_full(row) {
            self.add_full(above, row);
        } else {
            self.add_ragged(above, row);
        }
        Ok(())
    }

    fn is_full(&self, row: &Row<'_>) -> bool {
        row.len() as u64 == self.size.width
    }

    /// The y of the row that was added last. It is below 0 if the grid has too many rows.
    fn y(&self) -> i32 {
        self.size.height as i32 - self.rows as i32
    }

    fn add_full(&mut self, above: Option<&Row<'_>>, row: &Row<'_>) {
        let y = self.y();
        if let Some(mask) = &mut self.mask {
            mask.review(above, row, y);
        }
        let above = above.map(|above| self.masked(above, y + 1));
        let row = self.masked(row, y);
        self.shapes.sketch_row(above.as_ref(), &row, y);
        self.pieces.add(above.as_ref(), &row, y, |piece, label| self.shapes.judge(piece, label));
        if let Some(above) = &above {
            self.types.add(above, Some(&row), y + 1);
        }
    }

    fn add_ragged(&mut self, above: Option<&Row<'_>>, row: &Row<'_>) {
        self.shapes.faults.add(row.line, FaultKind::Ragged, || ragged(row, self.size.width));
        let above = above.map(|above| self.masked(above, self.y() + 1));
        self.pieces.close(above.as_ref(), true, |piece, label| self.shapes.judge(piece, label));
        self.types.give_up();
    }

    /// `row`, which is at height `y`, with blanks for the removed squares of a region.
    fn masked<'r>(&self, row: &'r Row<'_>, y: i32) -> Row<'r> {
        let row = Row { cells: Cow::Borrowed(&row.cells), ..*row };
        match &self.mask {
            Some(mask) => mask.apply(row, y),
            None => row,
        }
    }

    /// Ends the grid after the row that was added `last`.
    pub fn finish(mut self, last: &Row<'_>) -> Result<Findings, Unjudged> {
        let y = self.y();
        let last = self.masked(last, y);
        let lacks_rows = y > 0;
        self.pieces.close(Some(&last), lacks_rows, |piece, label| self.shapes.judge(piece, label));
        self.types.add(&last, None, y);

        let read = Size { height: self.rows, ..self.size };
        let mut findings = self.shapes.into_findings(self.first_line..=last.last_line(), read);
        let removed = self.mask.as_ref().map_or(0, |mask| mask.removed.len());
        let settled = 3 * u128::from(findings.tiles) + removed as u128;
        if let Some(typing) = self.types.better_than(read.area().saturating_sub(settled)) {
            findings = typing.into_findings(findings, self.task, read)?;
        }
        if let Some(mask) = self.mask {
            findings.faults.merge(mask.faults);
            findings.removed = mask.removed;
        }
        if read != self.size {
            add_wrong_height(&mut findings, read, self.task);
        }
        if !findings.is_valid() {
            findings.warning = None;
        }
        Ok(findings)
    }
}

/// Adds the fault of a grid that has too few rows or too many.
fn add_wrong_height(findings: &mut Findings, read: Size, task: &Task) {
    findings.rows = Some(read.height);
    if let Some(wanted) = task.rectangle() {
        let message = format!("the board is {read}, but it should be {wanted}");
        findings.faults.add(*findings.lines.end(), FaultKind::WrongSize, || message);
    } else {
        let is_all_tiles = read.area() <= 3 * u128::from(findings.tiles) + 1;
        let is_exact = is_all_tiles && !findings.faults.has(FaultKind::Ragged);
        findings.add_not_square("grid", read, is_exact, task);
    }
}

fn ragged(row: &Row<'_>, width: u64) -> String {
    let labels = row.len() as u64;
    let advice = if labels + 1 == width { "; if the hole is a blank, give it a label" } else { "" };
    format!("this row has {}, but others have {width}{advice}", count(labels, "label"))
}
