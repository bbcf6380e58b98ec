//! Takes a grid's rows from the top down, and never needs more than two of them.

use std::borrow::Cow;

use super::mask::Mask;
use super::pieces::Pieces;
use super::row::Row;
use super::shapes::Shapes;
use super::types::Types;
use crate::check::judge::{Findings, Task};
use crate::check::unjudged::{MAX_SIDE, Unjudged};
use crate::check::verdict::FaultKind;
use crate::check::wording::count;
use crate::geometry::Size;

/// Judges `rows`, of which there is at least one, as a board of this `width`.
pub fn judge(task: &Task, rows: &[Row<'_>], width: usize) -> Result<Findings, Unjudged> {
    // Where a rectangle was set, a grid is whatever rectangle it is.
    let height = if task.rectangle().is_some() { rows.len() } else { width };
    let mut judge = Judge::new(task, Size::new(width as u64, height as u64), rows[0].line)?;
    if width * rows.len() <= 4 {
        // A single tile needs no type to tell it from others.
        judge.types.give_up();
    }
    for (y, row) in rows.iter().enumerate() {
        judge.add(rows.get(y.wrapping_sub(1)), row)?;
    }
    judge.finish(&rows[rows.len() - 1])
}

pub struct Judge<'a> {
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

impl<'a> Judge<'a> {
    pub fn new(task: &'a Task<'a>, size: Size, first_line: u64) -> Result<Self, Unjudged> {
        if size.width.max(size.height) > MAX_SIDE {
            return Err(Unjudged::side_too_large(first_line, size.width.max(size.height)));
        }
        let mask = task.region.filter(|region| region.size() == size).map(Mask::new);
        let shapes = Shapes::new(task, size, mask.is_some())?;
        let types = Types::new(task.sketches, mask.is_some());
        Ok(Self { task, size, first_line, rows: 0, pieces: Pieces::default(), shapes, types, mask })
    }

    /// Adds `row`. The one that was added before it is `above`.
    pub fn add(&mut self, above: Option<&Row<'_>>, row: &Row<'_>) -> Result<(), Unjudged> {
        let Self { size, pieces, shapes, types, mask, .. } = self;
        self.rows += 1;
        if self.rows > MAX_SIDE {
            return Err(Unjudged::side_too_large(row.line, self.rows));
        }
        let y = size.height as i32 - self.rows as i32;
        let above = above.filter(|above| above.len() as u64 == size.width);
        if row.len() as u64 == size.width {
            mask.iter_mut().for_each(|mask| mask.review(above, row, y));
            let (above, row) = (above.map(|it| masked(mask, it, y + 1)), &masked(mask, row, y));
            let above = above.as_ref();
            shapes.sketch_row(above, row, y);
            pieces.add(above, row, y, |piece, label| shapes.judge(piece, label));
            above.iter().for_each(|above| types.add(above, Some(row), y + 1));
        } else {
            shapes.faults.add(row.line, FaultKind::Ragged, || ragged(row, size.width));
            let above = above.map(|it| masked(mask, it, y + 1));
            pieces.close(above.as_ref(), true, |piece, label| shapes.judge(piece, label));
            types.give_up();
        }
        Ok(())
    }

    /// Ends the grid after the row that was added `last`.
    pub fn finish(self, last: &Row<'_>) -> Result<Findings, Unjudged> {
        let Self { task, size, first_line, rows, mut pieces, mut shapes, mut types, mask } = self;
        let last = &masked(&mask, last, size.height as i32 - rows as i32);
        pieces.close(Some(last), rows < size.height, |piece, label| shapes.judge(piece, label));
        types.add(last, None, size.height as i32 - rows as i32);

        let read = Size { height: rows, ..size };
        let mut findings = shapes.into_findings(first_line..=last.last_line(), read);
        let settled =
            3 * u128::from(findings.tiles) + mask.as_ref().map_or(0, |it| it.removed.len() as u128);
        let left_over = read.area().saturating_sub(settled);
        if let Some(typing) = types.better_than(left_over) {
            findings = typing.into_findings(findings, task, read)?;
        }
        if let Some(mask) = mask {
            findings.faults.merge(mask.faults);
            findings.removed = mask.removed;
        }
        if rows != size.height {
            let is_exact = read.area() <= 3 * u128::from(findings.tiles) + 1
                && !findings.faults.has(FaultKind::Ragged);
            findings.rows = Some(rows);
            match task.rectangle() {
                Some(wanted) => findings.faults.add(last.last_line(), FaultKind::WrongSize, || {
                    format!("the board is {read}, but it should be {wanted}")
                }),
                None => findings.add_not_square("grid", read, is_exact),
            }
        }
        findings.warning = findings.warning.take().filter(|_| findings.is_valid());
        Ok(findings)
    }
}

fn masked<'r>(mask: &Option<Mask<'_>>, row: &'r Row<'_>, y: i32) -> Row<'r> {
    let row = Row { cells: Cow::Borrowed(&row.cells), ..*row };
    match mask {
        Some(mask) => mask.apply(row, y),
        None => row,
    }
}

fn ragged(row: &Row<'_>, width: u64) -> String {
    let labels = row.len() as u64;
    let advice = if labels + 1 == width { "; if the hole is a blank, give it a label" } else { "" };
    format!("this row has {}, but others have {width}{advice}", count(labels, "label"))
}
