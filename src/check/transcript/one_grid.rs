//! Decides whether a file's only run of rows is one grid, or holds the boards that were found in
//! it.

use super::candidate::{Candidate, judged};
use super::one_more_row::is_one_more_row;
use super::readings::Reading;
use super::run::only_run;
use super::sheet::Sheet;
use super::smallest::SMALLEST;
use crate::check::grid::label;
use crate::check::judge::Task;
use crate::check::unjudged::Unjudged;
use crate::check::verdict::FaultKind;

/// One run of rows that is no cover, or is a cover with one row too many, is judged as one grid. So
/// this is a grid that is not square, and no board of four rows after a line of text:
///
/// ```text
/// 1 1 2 2
/// 1 1 2 2
/// 1 0 3 2
/// 4 3 3 5
/// 4 4 5 5
/// ```
pub fn as_one_grid<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    boards: &[Candidate<'_>],
) -> Result<Option<Candidate<'a>>, Unjudged> {
    if matches!(boards, [only] if only.reading.span.len() == sheet.len()) {
        return Ok(None);
    }
    // The size that was set speaks for a 2×2 cover, and against the longer run that it lies in.
    let is_a_2x2_cover =
        |board: &Candidate<'_>| board.is_a_cover() && board.size() == Some(SMALLEST);
    if task.size == Some(SMALLEST) && boards.iter().any(is_a_2x2_cover) {
        return Ok(None);
    }
    let Some(run) = only_run(sheet) else { return Ok(None) };
    let grid = judged(task, sheet, run)?;
    let run = &grid.reading;
    if !boards.iter().all(|board| run.holds(&board.reading)) {
        return Ok(None);
    }

    let rows_in_boards: usize = boards.iter().map(|board| board.reading.span.len()).sum();
    let has_spare_rows = rows_in_boards < run.rows.len();
    // A covered rectangle may hold smaller covers, which are no boards of their own.
    if is_a_covered_rectangle(&grid) && (boards.len() > 1 || has_spare_rows) {
        return Ok(Some(grid));
    }
    let is_the_grid = match boards.iter().find(|board| is_a_real_cover(board)) {
        Some(cover) => has_one_row_too_many(sheet, run, &cover.reading),
        None => has_spare_rows,
    };
    Ok(is_the_grid.then_some(grid))
}

fn is_a_covered_rectangle(grid: &Candidate<'_>) -> bool {
    // Of the grids that are not square, only the exact covers get a likely cause.
    let is_only_not_square =
        grid.findings.faults.has(FaultKind::NotSquare) && grid.findings.cause.is_some();
    grid.is_a_cover() || is_only_not_square
}

/// Any two rows may hold a 2×2 cover, if a column may be dropped as a margin.
fn is_a_real_cover(board: &Candidate<'_>) -> bool {
    board.is_a_cover() && (board.reading.is_wider_than_two() || board.reading.margins.left == 0)
}

fn has_one_row_too_many(sheet: &Sheet<'_>, run: &Reading<'_>, cover: &Reading<'_>) -> bool {
    // A line of two numbers is as likely an echo of the input.
    if !cover.is_wider_than_two() || run.rows.len() != cover.rows.len() + 1 {
        return false;
    }
    let has_a_prompt = sheet.row(run.span.start).label(0).is_some_and(label::is_word);
    let mut touching = sheet.touching(&cover.span).filter(|index| run.span.contains(index));
    !has_a_prompt && touching.any(|index| is_one_more_row(sheet, index, cover))
}
