//! Judges a grid, a row at a time: `pieces` joins equal labels, and `shapes` judges each piece.
//! If that finds faults, the labels may still be `types`, or the pieces may `split` into Ls.

mod pieces;
mod shapes;
mod split;
mod types;

use std::rc::Rc;

use super::findings::{Findings, is_too_small_for_hints};
use super::task::Task;
use crate::Size;
use crate::check::read::grid::Grid;
use crate::check::read::line::Line;
use crate::check::read::transcript::Transcript;
use crate::check::unjudged::{Doubt, MAX_SIDE, Unjudged};
use crate::check::verdict::{FaultKind, Form};
use crate::check::wording::count;
use pieces::Pieces;
use shapes::Shapes;
use types::Readings;

/// The `transcript` has the rest of a grid that is too large to hold.
pub fn judge(
    task: &Task,
    grid: &Grid,
    mut transcript: Option<&mut Transcript<'_>>,
) -> Result<Findings, Unjudged> {
    let first_line = *grid.lines().start();
    // Where a rectangle was set, a grid is whatever rectangle it is.
    let is_any_rectangle = task.rectangle().is_some() && grid.rest.is_none();
    let height = if is_any_rectangle { grid.rows.len() as u64 } else { grid.height };
    let size = Size::new(grid.width as u64, height);
    if size.width.max(size.height) > MAX_SIDE {
        return Err(Unjudged::SideTooLarge { line: first_line });
    }

    let mut shapes = Shapes::new(task, size)?;
    let mut pieces = Pieces::default();
    let mut readings = Readings::new(size, task.sketches);
    let (mut rows, mut next) = (0, grid.rows.first().cloned());
    let mut last_line = first_line;
    while let Some(row) = next {
        let y = height as i32 - 1 - rows as i32;
        if row.len() == grid.width {
            shapes.sketch_row(&row, y, |x| pieces.joins_above(&row, x));
            pieces.add(&row, y, |piece, label| shapes.judge(piece, label));
        } else {
            shapes.faults.add(row.first, FaultKind::Ragged, || ragged(&row, grid));
            pieces.close(true, |piece, label| shapes.judge(piece, label));
        }
        readings.add(&row, y);
        (rows, last_line) = (rows + 1, row.last);
        if rows > MAX_SIDE && grid.rest.is_some() {
            return Err(Unjudged::SideTooLarge { line: last_line });
        }
        next = next_row(grid, transcript.as_deref_mut(), &row, rows);
    }
    pieces.close(rows < height, |piece, label| shapes.judge(piece, label));

    let read = Size { height: rows, ..size };
    let is_exact = shapes.cover_exactly(read);
    let mut findings = shapes.into_findings(first_line..=last_line, rows == height);
    if !is_exact && let Some(cover) = readings.exact_cover() {
        findings = cover.into_findings(findings, task)?;
    }
    if rows != height {
        findings.rows = Some(rows);
        let is_exact = is_exact || findings.form == Form::Types;
        add_wrong_height(task, &mut findings, read, is_exact);
    } else if !findings.is_valid()
        && !is_too_small_for_hints(size)
        && split::is_the_only_slip(grid, &findings)
    {
        findings.hint = Some(
            "tiles that touch share a label: the pieces do split into Ls, so give neighbours \
             different labels, or give each of the four types its own"
                .to_owned(),
        );
    }
    Ok(findings)
}

fn next_row(
    grid: &Grid,
    rest: Option<&mut Transcript<'_>>,
    above: &Line,
    count: u64,
) -> Option<Rc<Line>> {
    grid.rows.get(count as usize).cloned().or_else(|| rest?.next_row(grid, above, count))
}

fn add_wrong_height(task: &Task, findings: &mut Findings, read: Size, is_exact: bool) {
    match task.rectangle() {
        Some(wanted) => findings.faults.add(*findings.lines.end(), FaultKind::WrongSize, || {
            format!("the board is {read}, but it should be {wanted}")
        }),
        None => findings.add_not_square("grid", read, is_exact),
    }
}

/// Why a wrong grid may have been misread, as far as its faults tell.
pub fn doubt(grid: &Grid, findings: &Findings) -> Option<Doubt> {
    let bars = |row: &Rc<Line>| row.text.iter().filter(|&&byte| byte == b'|').count();
    let has_walls =
        !grid.is_ragged() && grid.rows.iter().skip(2).any(|row| bars(row) != bars(&grid.rows[1]));
    let is_coloured = grid.rows.iter().skip(1).any(|row| row.is_coloured);
    let labels_are_shared = findings.hint.is_some() || findings.tiles == 0;
    let rows = findings.rows.filter(|_| grid.rest.is_some() && findings.hint.is_none());
    if rows.is_some_and(|rows| rows.is_multiple_of(grid.height)) {
        Some(Doubt::Adjoining)
    } else {
        ((has_walls || is_coloured) && labels_are_shared && findings.rows.is_none())
            .then_some(Doubt::Colours)
    }
}

fn ragged(row: &Line, grid: &Grid) -> String {
    let advice = if row.len() + 1 == grid.width {
        "; if the hole is a blank, give it a label"
    } else if grid.by_character {
        "; without separators each character is a label, so put spaces between longer ones"
    } else {
        ""
    };
    format!(
        "this row has {}, but others have {}{advice}",
        count(row.len() as u64, "label"),
        grid.width
    )
}
