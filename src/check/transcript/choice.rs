//! Chooses which boards of a sheet count, by the first rule that applies.

use super::candidate::{Candidate, free_spans};
use super::chance::{without_chance_boards, without_weaker_covers};
use super::drafts::without_drafts;
use super::last_board::{Layout, require_no_later_block, start_of_later_lines};
use super::one_grid::as_one_grid;
use super::one_more_row::require_no_more_rows;
use super::other_answer::require_no_other_answer;
use super::rivals::rival_of;
use super::sheet::Sheet;
use super::smallest::{require_enough_evidence, require_no_other_2x2, warning_of_a_doubtful_hole};
use super::spare::SpareLines;
use crate::check::grid::Row;
use crate::check::judge::{Findings, Task};
use crate::check::unjudged::Unjudged;

/// The grids that count for the verdict.
#[derive(Default)]
pub struct Grids {
    pub boards: Vec<Findings>,
    pub warning: Option<String>,
    /// How many bytes the boards' labels take.
    pub label_bytes: usize,
}

impl Grids {
    fn new(boards: Vec<Candidate<'_>>, warning: Option<String>) -> Self {
        let rows = boards.iter().flat_map(|board| &board.reading.rows);
        let label_bytes = rows.map(Row::label_bytes).sum();
        let boards = boards.into_iter().map(|board| board.findings).collect();
        Self { boards, warning, label_bytes }
    }
}

/// The grids that count. `has_triples` says that the file lists tiles too, so that no grid need be
/// its answer.
pub fn choose<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    boards: Vec<Candidate<'a>>,
    has_triples: bool,
) -> Result<Grids, Unjudged> {
    if let Some(grid) = as_one_grid(task, sheet, &boards)?
        && (!has_triples || grid.is_surely_a_board())
    {
        return match rival_of(task, sheet, &grid) {
            Some(doubt) => Err(doubt),
            None => Ok(Grids::new(vec![grid], None)),
        };
    }

    let boards = without_chance_boards(task, sheet, boards);
    let in_no_board = free_spans(sheet, &boards);
    let boards = without_weaker_covers(task, boards);
    for board in &boards {
        require_no_more_rows(task, sheet, &in_no_board, board)?;
    }
    let Some(last) = boards.last() else { return Ok(Grids::default()) };
    let free = free_spans(sheet, &boards);
    let has_a_cover = has_triples || boards.iter().any(Candidate::is_a_cover);
    require_no_other_answer(sheet, &free, last, has_a_cover)?;

    let spare_lines = SpareLines::beside(sheet, &last.reading);
    let warning = spare_lines.warning(&free);
    let has_spare_rows = warning.is_some();
    require_enough_evidence(
        task,
        last,
        has_spare_rows || spare_lines.has_a_row_of_any_sort(&free),
    )?;
    let warning = warning.or_else(|| warning_of_a_doubtful_hole(last));
    let boards = sure_boards(task, sheet, without_drafts(boards), has_a_cover)?;
    require_no_other_2x2(task, &boards, has_spare_rows)?;
    if boards.iter().all(Candidate::is_a_cover)
        && let Some(Candidate { reading, .. }) = boards.last()
    {
        let start = start_of_later_lines(sheet, reading);
        require_no_later_block(sheet, start, &Layout::of(reading))?;
    }
    Ok(Grids::new(boards, warning))
}

/// The covers, and the boards that are surely wrong. Any other board stops a valid verdict.
fn sure_boards<'a>(
    task: &Task,
    sheet: &Sheet<'_>,
    boards: Vec<Candidate<'a>>,
    has_a_cover: bool,
) -> Result<Vec<Candidate<'a>>, Unjudged> {
    let count = boards.len();
    let mut sure = Vec::new();
    let mut first_doubt = None;
    for (number, board) in (1..).zip(boards) {
        if board.is_a_cover() {
            sure.push(board);
            continue;
        }
        let is_an_answer = is_an_answer(&board, number == count, has_a_cover);
        if let Some(doubt) = rival_of(task, sheet, &board) {
            first_doubt.get_or_insert(doubt);
        } else if is_an_answer {
            sure.push(board);
        } else {
            first_doubt.get_or_insert(board.reading.not_understood());
        }
    }
    match first_doubt {
        Some(doubt) if sure.iter().all(Candidate::is_a_cover) => Err(doubt),
        _ => Ok(sure),
    }
}

/// A board that is no cover was meant as an answer if real Ls make up half of it, or if it is the
/// last board of a file without a cover. So this is one, unless a cover stands beside it:
///
/// ```text
/// 1 1 1 1
/// 1 0 1 1
/// 2 2 2 2
/// 2 2 2 2
/// ```
fn is_an_answer(board: &Candidate<'_>, is_last: bool, has_a_cover: bool) -> bool {
    // One mistake spoils the only tile of a 2×2 board, so the last board is excused that much.
    let is_the_last_answer = is_last && (!has_a_cover || board.is_half_ls_but_for_a_box());
    board.is_half_ls() || is_the_last_answer
}
