//! Logs and tables hold boards by chance.

use std::ops::Range;

use super::candidate::{Candidate, free_spans};
use super::margins::is_a_header;
use super::readings::Reading;
use super::sheet::{Sheet, is_among};
use super::smallest::evidence_for;
use crate::check::judge::Task;
use crate::geometry::Size;

pub fn without_chance_boards<'a>(
    task: &Task,
    sheet: &Sheet<'_>,
    mut boards: Vec<Candidate<'a>>,
) -> Vec<Candidate<'a>> {
    let Some(main) = boards.iter().max_by_key(|board| Rank::of(board, task)) else { return boards };
    let others = OtherBoards {
        main_size: main.size(),
        has_the_set_size: main.size() == task.size,
        has_a_cover: boards.iter().any(Candidate::is_a_cover),
        has_a_sure_cover: boards.iter().any(Candidate::is_a_sure_cover),
        free: free_spans(sheet, &boards),
    };
    boards.retain(|board| !is_chance(sheet, board, &others));
    boards
}

/// How likely a board is the file's answer. A later field counts only if the earlier ones are
/// equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_the_set_size: bool,
    is_a_sure_cover: bool,
    is_a_cover_or_wide: bool,
    width: usize,
}

impl Rank {
    fn of(board: &Candidate<'_>, task: &Task) -> Self {
        Self {
            has_the_set_size: board.size() == task.size,
            is_a_sure_cover: board.is_a_sure_cover(),
            is_a_cover_or_wide: board.is_a_cover() || board.reading.is_wide(),
            width: board.reading.width,
        }
    }
}

/// What is known of all the boards together.
struct OtherBoards {
    /// The size of the board that is most likely the answer.
    main_size: Option<Size>,
    has_the_set_size: bool,

    has_a_cover: bool,
    has_a_sure_cover: bool,
    /// The lines that are in no board.
    free: Vec<Range<usize>>,
}

/// A board that is narrow, or less than half Ls, does not count if it is part of a log, or if the
/// size that was set is found and it has another. Before a
/// larger board, the middle two of these lines are no 2×2 board:
///
/// ```text
/// 2 2
/// 0 0
/// 0 2
/// 2 0
/// ```
fn is_chance(sheet: &Sheet<'_>, board: &Candidate<'_>, others: &OtherBoards) -> bool {
    let reading = &board.reading;
    if board.is_surely_a_board() {
        return false;
    }

    let has_a_better_board =
        others.has_a_sure_cover || (others.has_a_cover && reading.is_wider_than_two());
    if has_a_better_board && is_a_log_of_calls(sheet, reading) {
        return true;
    }

    let mut alike = more_of_the_same(sheet, reading);
    if board.size() == others.main_size {
        // Drafts may touch each other, so only lines that are in no board make this a log.
        return others.has_a_sure_cover && alike.any(|index| is_among(&others.free, index));
    }
    // A 2×2 board that is no cover may be the wrong answer for k = 1.
    let may_be_a_wrong_answer = !board.is_a_cover() && !reading.is_wider_than_two();
    alike.next().is_some() || (others.has_the_set_size && !may_be_a_wrong_answer)
}

/// The lines that touch `board` and are like its own lines, as those of a log are.
pub fn more_of_the_same(sheet: &Sheet<'_>, board: &Reading<'_>) -> impl Iterator<Item = usize> {
    let last = sheet.row(board.span.end - 1);
    sheet.touching(&board.span).filter(move |&index| {
        let line = sheet.row(index);
        let starts_alike = line.label(0) == last.label(0) || !line.has_a_word();
        let heads_the_board = board.width != 2 && is_a_header(&line);
        line.len() == last.len() && starts_alike && !heads_the_board
    })
}

/// Whether the lines of `board` start with a word, as in `tile(2, 0, 0, 1)`.
fn is_a_log_of_calls(sheet: &Sheet<'_>, board: &Reading<'_>) -> bool {
    board.span.clone().all(|index| sheet.row(index).starts_with_a_word())
}

/// Leaves out each small cover for which less speaks than for another cover.
pub fn without_weaker_covers<'a>(
    task: &Task,
    mut boards: Vec<Candidate<'a>>,
) -> Vec<Candidate<'a>> {
    let covers = boards.iter().filter(|board| board.is_a_cover());
    let best = covers.map(|cover| evidence_for(task, cover)).max();
    let is_small_cover = |board: &Candidate<'_>| board.is_a_cover() && !board.is_a_sure_cover();
    boards.retain(|board| !is_small_cover(board) || Some(evidence_for(task, board)) == best);
    boards
}
