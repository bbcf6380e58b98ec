//! Takes a grid's rows from the top down, and never needs more than two of them.

use super::pieces::Pieces;
use super::row::Row;
use super::shapes::Shapes;
use super::types::Types;
use crate::Size;
use crate::check::cover::{Findings, Task};
use crate::check::unjudged::{MAX_SIDE, Unjudged};
use crate::check::verdict::FaultKind;
use crate::check::wording::count;

/// Judges `rows`, of which there is at least one, as a board of this `width`.
pub fn judge(task: &Task, rows: &[Row<'_>], width: usize) -> Result<Findings, Unjudged> {
    // Where a rectangle was set, a grid is whatever rectangle it is.
    let height = if task.rectangle().is_some() { rows.len() } else { width };
    let mut judge = Judge::new(task, Size::new(width as u64, height as u64), rows[0].line)?;
    for (y, row) in rows.iter().enumerate() {
        judge.add(rows.get(y.wrapping_sub(1)), row)?;
    }
    judge.finish(&rows[rows.len() - 1])
}

pub struct Judge<'a> {
    task: &'a Task,
    /// The width of the rows, and the height that the board should have.
    size: Size,
    first_line: u64,
    rows: u64,
    pieces: Pieces,
    shapes: Shapes,
    types: Types,
}

impl<'a> Judge<'a> {
    pub fn new(task: &'a Task, size: Size, first_line: u64) -> Result<Self, Unjudged> {
        if size.width.max(size.height) > MAX_SIDE {
            return Err(Unjudged::side_too_large(first_line, size.width.max(size.height)));
        }
        let (shapes, types) = (Shapes::new(task, size)?, Types::new(size, task.sketches));
        Ok(Self { task, size, first_line, rows: 0, pieces: Pieces::default(), shapes, types })
    }

    /// Adds `row`. The one that was added before it is `above`.
    pub fn add(&mut self, above: Option<&Row<'_>>, row: &Row<'_>) -> Result<(), Unjudged> {
        let Self { size, pieces, shapes, types, .. } = self;
        self.rows += 1;
        if self.rows > MAX_SIDE {
            return Err(Unjudged::side_too_large(row.line, self.rows));
        }
        let y = size.height as i32 - self.rows as i32;
        let above = above.filter(|above| above.len() as u64 == size.width);
        if row.len() as u64 == size.width {
            shapes.sketch_row(above, row, y);
            pieces.add(above, row, y, |piece, label| shapes.judge(piece, label));
            above.iter().for_each(|above| types.add(above, Some(row), y + 1));
        } else {
            shapes.faults.add(row.line, FaultKind::Ragged, || ragged(row, size.width));
            pieces.close(above, true, |piece, label| shapes.judge(piece, label));
            types.give_up();
        }
        Ok(())
    }

    /// Ends the grid after the row that was added `last`.
    pub fn finish(self, last: &Row<'_>) -> Result<Findings, Unjudged> {
        let Self { task, size, first_line, rows, mut pieces, mut shapes, mut types } = self;
        pieces.close(Some(last), rows < size.height, |piece, label| shapes.judge(piece, label));
        types.add(last, None, size.height as i32 - rows as i32);

        let read = Size { height: rows, ..size };
        let mut findings = shapes.into_findings(first_line..=last.last_line(), read);
        let left_over = read.area().saturating_sub(3 * u128::from(findings.tiles));
        if let Some(reading) = types.better_than(left_over) {
            findings = reading.into_findings(findings, task, read)?;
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

fn ragged(row: &Row<'_>, width: u64) -> String {
    let labels = row.len() as u64;
    let advice = if labels + 1 == width { "; if the hole is a blank, give it a label" } else { "" };
    format!("this row has {}, but others have {width}{advice}", count(labels, "label"))
}
