//! A 2×2 cover can happen by chance, so it needs more evidence than a larger one, and so does a
//! verdict of "wrong" on it.

use super::candidate::Candidate;
use crate::check::Unjudged;
use crate::check::grid::{Row, label};
use crate::check::judge::Task;
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::geometry::Size;

/// This is the smallest board that has a tile.
pub const SMALLEST: Size = Size::square(2);

/// How much speaks for a cover of width 2, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    /// Its hole is a word or a blank that does not show, or its two rows are not written alike. Any
    /// other line may finish a cover so.
    ThreeEqualLabels,
    /// Its hole has a label too, or shows by its room.
    FourLabels,
    /// That hole is the one that was set.
    TheSetHole,
}

/// The covers with the most evidence take their lines first. So the board is the first two of these
/// lines, though the last two would be a cover too:
///
/// ```text
/// 0 1
/// 1 1
/// 1 tiles
/// ```
pub fn evidence_for(task: &Task, cover: &Candidate<'_>) -> Support {
    if has_a_doubtful_hole(cover) || !are_written_alike(&cover.reading.rows) {
        Support::ThreeEqualLabels
    } else if task.hole.is_some() && task.is_met_by(&cover.findings) {
        Support::TheSetHole
    } else {
        Support::FourLabels
    }
}

fn label_of_the_hole<'a>(cover: &Candidate<'a>) -> Option<&'a [u8]> {
    let hole = cover.findings.hole?.value;
    cover.reading.rows.iter().nth_back(hole.y as usize)?.label(hole.x as usize)
}

/// Whether the hole of a 2×2 cover is its only word and no name for a hole, or is a blank that
/// takes no room.
fn has_a_doubtful_hole(cover: &Candidate<'_>) -> bool {
    let [upper, lower] = cover.reading.rows.as_slice() else { return false };
    let Some(hole) = label_of_the_hole(cover) else { return false };
    if hole.is_empty() {
        let ends_early = |row: &Row<'_>, other: &Row<'_>| {
            row.last_label() == Some(b"")
                && row.space_before(2).len() <= other.space_before(2).len()
        };
        return ends_early(upper, lower) || ends_early(lower, upper);
    }
    let words = upper.labels().chain(lower.labels()).filter(|cell| label::is_word(cell));
    label::is_text(hole) && words.count() == 1
}

/// Whether two rows without a blank have the same sign between their labels, such as a comma, and
/// are spaced alike. An echo of the input mostly is not.
fn are_written_alike(rows: &[Row<'_>]) -> bool {
    let [upper, lower] = rows else { return true };
    if upper.labels().chain(lower.labels()).any(<[u8]>::is_empty) {
        return true;
    }
    let between_starts = |row: &Row<'_>| row.cells[1].start - row.cells[0].start;
    let between_ends = |row: &Row<'_>| row.cells[1].end - row.cells[0].end;
    let is_spaced_alike = upper.space_before(1) == lower.space_before(1)
        || between_starts(upper) == between_starts(lower)
        || between_ends(upper) == between_ends(lower);
    is_spaced_alike && upper.space_before(1).trim_ascii() == lower.space_before(1).trim_ascii()
}

/// Whether `board` is a 2×2 cover with the size and the hole that were set.
pub fn is_the_set_2x2(task: &Task, board: &Candidate<'_>) -> bool {
    let is_all_set = task.size == Some(SMALLEST) && task.hole.is_some();
    is_all_set && board.is_a_cover() && task.is_met_by(&board.findings)
}

/// A cover that any other line may have finished is only our guess. So it gets no verdict if it is
/// not the board that was set, or if another line could be a row too. The last two of these lines
/// would be a cover, with `tiles` for its hole:
///
/// ```text
/// 0 2
/// 1 1
/// 1 tiles
/// ```
pub fn require_enough_evidence(
    task: &Task,
    board: &Candidate<'_>,
    has_spare_rows: bool,
) -> Result<(), Unjudged> {
    let is_weak = board.is_a_cover() && evidence_for(task, board) == Support::ThreeEqualLabels;
    if is_weak && (has_spare_rows || !task.is_met_by(&board.findings)) {
        return Err(board.reading.not_understood());
    }
    Ok(())
}

/// Whether a grid of three rows may be a 2×2 board beside an echo of its hole. The echo and a hole
/// labelled `0` make an L:
///
/// ```text
/// 0 0
/// 0 1
/// 1 1
/// ```
pub fn may_hold_an_echo(grid: &Candidate<'_>) -> bool {
    let [first, _, last] = grid.reading.rows.as_slice() else { return false };
    let is_an_echo = |row: &Row<'_>| row.labels().eq([b"0", b"0"]);
    let has_a_row_too_many =
        grid.reading.width == 2 && grid.findings.faults.has(FaultKind::NotSquare);
    has_a_row_too_many && (is_an_echo(first) || is_an_echo(last))
}

/// The warning for a cover whose hole is a word, or a blank that does not show.
pub fn warning_of_a_doubtful_hole(cover: &Candidate<'_>) -> Option<String> {
    if !cover.is_a_cover() || !has_a_doubtful_hole(cover) {
        return None;
    }
    let hole = match label_of_the_hole(cover)? {
        b"" => "the end".to_owned(),
        word => quote(word),
    };
    Some(format!("{hole} of line {} is taken for the hole", cover.findings.hole?.line))
}

/// Where the answer is a 2×2 board, any two lines may be that. So `boards` are wrong only if they
/// are all there is: no other line could be a row, and none of them is the board that was set.
pub fn require_no_other_2x2(
    task: &Task,
    boards: &[Candidate<'_>],
    has_spare_rows: bool,
) -> Result<(), Unjudged> {
    let Some(last) = boards.last() else { return Ok(()) };
    let answer = task.size.or(last.size());
    let is_surely_wrong = |board: &Candidate<'_>| !board.is_a_cover() && board.is_surely_a_board();
    if answer != Some(SMALLEST) || last.is_a_sure_cover() || boards.iter().any(is_surely_wrong) {
        return Ok(());
    }
    let no_cover = boards.iter().find(|board| !board.is_a_cover());
    let Some(suspect) = no_cover.or((!task.is_met_by(&last.findings)).then_some(last)) else {
        return Ok(());
    };
    let is_beside_an_answer = boards.iter().any(|board| {
        !std::ptr::eq(board, suspect) && board.is_a_cover() && task.is_met_by(&board.findings)
    });
    if has_spare_rows || (task.size.is_some() && is_beside_an_answer) {
        return Err(suspect.reading.not_understood());
    }
    Ok(())
}
