//! Lines that are in no board may be a board that we cannot read, and so be the program's answer.

use std::ops::Range;

use super::candidate::Candidate;
use super::readings::WIDE;
use super::sheet::Sheet;
use super::spare::SpareLines;
use crate::check::unjudged::Unjudged;

/// Tiled rows that are no board stop a verdict, if they come after the `last` board. Here the first
/// board must not pass for the second, which has lost a row:
///
/// ```text
/// 1 1 2 2
/// 1 0 3 2
/// 4 3 3 5
/// 4 4 5 5
///
/// 0 1 2 2
/// 1 1 3 2
/// 4 3 3 5
/// ```
///
/// If nothing is a cover and the last board is hardly tiled, it takes less to doubt that board:
/// tiled rows anywhere, or any later lines without words.
pub fn require_no_other_answer(
    sheet: &Sheet<'_>,
    free: &[Range<usize>],
    last: &Candidate<'_>,
    has_a_cover: bool,
) -> Result<(), Unjudged> {
    let board = &last.reading;
    let spare = SpareLines::beside(sheet, board);
    let is_weak = !has_a_cover && !last.is_half_ls();
    let is_later = |index: usize| index >= board.span.end;

    let is_a_later_tiled_row = |index: usize| {
        let is_wide_enough = || board.margins.strip(&sheet.row(index)).len() >= board.width;
        is_later(index)
            && is_wide_enough()
            && spare.looks_tiled(index)
            && spare.could_be_a_row(index)
    };
    let is_later_and_has_no_words = |index: usize| {
        let row = sheet.row(index);
        is_later(index) && row.len() > 0 && !row.has_a_word() && row.text.len() >= board.width
    };
    let casts_doubt = |&index: &usize| {
        if is_weak {
            spare.looks_tiled(index) || is_later_and_has_no_words(index)
        } else {
            is_a_later_tiled_row(index)
        }
    };
    let others: Vec<usize> = free.iter().cloned().flatten().filter(casts_doubt).collect();

    let are_half_a_board = others.len() > 1 && 2 * others.len() >= board.rows.len();
    if !are_half_a_board {
        return Ok(());
    }
    // A few lines of any log look tiled, so three in four of the later rows must.
    let later_rows =
        (board.span.end..sheet.len()).filter(|&index| spare.could_be_a_row(index)).count();
    let are_most_later_rows = 2 * others.len() >= later_rows + later_rows / 2;
    if are_most_later_rows { Err(lines_not_understood(sheet, &others)) } else { Ok(()) }
}

/// Beside wider rows that look tiled, a 2×2 board is more likely chance than the answer.
pub fn require_no_wider_rows(sheet: &Sheet<'_>) -> Result<(), Unjudged> {
    let is_wide_and_tiled = |&index: &usize| {
        let row = sheet.row(index);
        row.len() >= WIDE && !row.starts_with_a_word() && sheet.is_half_bent(index)
    };
    let wider: Vec<usize> = (0..sheet.len()).filter(is_wide_and_tiled).collect();
    if wider.len() > 1 { Err(lines_not_understood(sheet, &wider)) } else { Ok(()) }
}

fn lines_not_understood(sheet: &Sheet<'_>, lines: &[usize]) -> Unjudged {
    sheet.not_understood(lines[0], lines[lines.len() - 1])
}
