//! A board that is no cover is wrong only if its author cannot have meant something else.

use std::ops::RangeInclusive;

use super::blank::follows_a_prompt;
use super::candidate::Candidate;
use super::chance::more_of_the_same;
use super::readings::WIDE;
use super::sheet::Sheet;
use super::smallest::may_hold_an_echo;
use super::sorts::Sorts;
use crate::check::grid::{Row, Split, bent_in_each, label, split_into_ls};
use crate::check::judge::Task;
use crate::check::unjudged::{Doubt, Unjudged};

/// The share of its squares, in percent, that shows a grid to be no table. Either is enough.
struct LeastShares {
    in_ls: usize,
    bent: usize,
}

/// A square grid needs these shares.
const LEAST_IN_SQUARE_GRIDS: LeastShares = LeastShares { in_ls: 33, bent: 66 };
/// Tables are seldom square, so a grid of another shape needs more.
const LEAST_IN_OTHER_GRIDS: LeastShares = LeastShares { in_ls: 50, bent: 90 };

/// A board has a rival if it is shortened by `...`, if its numbers run together or are spelled in
/// two ways, if its pieces split into Ls that share a label, if only colours or walls may tell its
/// tiles apart, if hardly anything in it is an L, if a row starts or ends with a word, if an edge
/// column may be a margin, if a short row may hide a label, or if a row may be an echo of the input.
/// This one may be right, with `10` and `11` in narrow fields:
///
/// ```text
///  9 91010
///  9 81110
/// ```
///
/// This gives the doubt that the rival casts.
pub fn rival_of(task: &Task, sheet: &Sheet<'_>, board: &Candidate<'_>) -> Option<Unjudged> {
    let rows = board.reading.rows.as_slice();
    let width = board.reading.width;
    let line = rows[0].line;
    let labels = || rows.iter().flat_map(Row::labels);
    if labels().any(|label| label == b"...") {
        return Some(Doubt::Shortened.at(line));
    }

    if has_two_spellings(rows) {
        return Some(Doubt::TwoSpellings.at(line));
    }

    let is_ragged = rows.iter().any(|row| row.len() != width);
    let is_uneven = is_ragged || board.findings.rows.is_some();
    // A tall rectangle has long numbers in short rows, but its labels still form Ls.
    let is_a_rectangle = !is_ragged && board.is_half_ls();
    // From 1000 on, `%4d` leaves no blank, so the rest of a board may lie in the lines beside it.
    let goes_on =
        || sheet.touching(&board.reading.span).any(|index| is_run_together(&sheet.row(index)));
    if is_uneven && (goes_on() || (!is_a_rectangle && rows.iter().any(is_run_together))) {
        return Some(Doubt::RunTogether.at(line));
    }
    let split = if is_uneven { Split::No } else { split_into_ls(task, rows, &board.findings) };
    let is_hardly_told_apart = matches!(split, Split::SharedLabels(_)) || board.findings.tiles == 0;
    if !is_uneven && is_hardly_told_apart && has_colours_or_walls(sheet, board) {
        return Some(Doubt::Colours.at(line));
    }
    if let Split::SharedLabels(labels) = &split
        && task.may_be_met_by(&board.findings)
    {
        return Some(Unjudged::shared_labels(line, labels));
    }

    let is_unsure = !shows_a_tiling(sheet, board)
        || has_text_at_an_end(rows)
        || may_be_a_margin(rows, width, 0, 1)
        || may_be_a_margin(rows, width, width - 1, width - 2)
        || has_a_hidden_label(rows, width)
        || may_hold_an_echo(board);
    if is_unsure {
        return Some(board.reading.not_understood());
    }
    let is_a_table = !is_ragged && split == Split::No && may_be_a_table(task, board);
    is_a_table.then(|| Doubt::Table.at(line))
}

/// Only a board that shows a tiling can be wrong. A wide one does if it is half Ls. Any other must
/// stand apart from lines like its own, and be half Ls or have labels that could tell tiles apart.
/// So no three lines of this list are a board:
///
/// ```text
/// 5 5 NE
/// 5 3 SE
/// 7 3 NE
/// 7 1 SE
/// ```
fn shows_a_tiling(sheet: &Sheet<'_>, board: &Candidate<'_>) -> bool {
    if board.is_surely_a_board() {
        return true;
    }
    let stands_apart = more_of_the_same(sheet, &board.reading).next().is_none();
    stands_apart && (board.is_half_ls() || could_tell_tiles_apart(&board.reading.rows))
}

/// Signs alone may be a drawing, and one label for all squares shows only that they are taken. But
/// a filler shows that they are bare, and one mistake gives one label to a whole 2×2 board.
fn could_tell_tiles_apart(rows: &[Row<'_>]) -> bool {
    let labels = || rows.iter().flat_map(Row::labels);
    let first = labels().next();
    let says_only_taken = labels().all(|label| Some(label) == first && !label::is_filler(label));
    labels().any(label::is_alphanumeric) && (!says_only_taken || rows.len() <= 2)
}

/// Whether two neighbours are one number in two spellings, such as `1` and `1E+00`.
fn has_two_spellings(rows: &[Row<'_>]) -> bool {
    let are_two_spellings = |(one, other): (&[u8], &[u8])| {
        let is_odd = !label::is_plain_number(one) || !label::is_plain_number(other);
        is_odd
            && one != other
            && label::value(one).is_some_and(|value| label::value(other) == Some(value))
    };
    let side_by_side =
        |row: &Row<'_>| row.labels().zip(row.labels().skip(1)).any(are_two_spellings);
    let one_over_the_other =
        |two: &[Row<'_>]| two[0].labels().zip(two[1].labels()).any(are_two_spellings);
    rows.iter().any(side_by_side) || rows.windows(2).any(one_over_the_other)
}

/// Whether the regular rows of `board` have few Ls, and nothing else speaks for a board: neither
/// the size that was set, nor a likely cause, nor squares that are left empty, nor labels that bend
/// as types do.
fn may_be_a_table(task: &Task, board: &Candidate<'_>) -> bool {
    let rows = &board.reading.rows;
    let is_square = board.findings.rows.is_none();
    let has_the_set_size = is_square && task.size == board.size();
    let has_empty_squares = rows.iter().flat_map(Row::labels).any(label::is_nothing);
    // One mistake spoils the only L of a 2×2 board.
    let is_narrow = !board.reading.is_wider_than_two();
    if is_narrow || has_the_set_size || has_empty_squares || board.findings.cause.is_some() {
        return false;
    }

    let squares: usize = rows.iter().map(Row::len).sum();
    let percent = |part: usize| 100 * part / squares;
    let in_ls = percent(3 * board.findings.tiles as usize);
    let bent = || percent(bent_in_each(rows).sum());
    let least = if is_square { LEAST_IN_SQUARE_GRIDS } else { LEAST_IN_OTHER_GRIDS };
    in_ls < least.in_ls && bent() < least.bent
}

/// Whether the rows are coloured, or have walls that vary from row to row.
fn has_colours_or_walls(sheet: &Sheet<'_>, board: &Candidate<'_>) -> bool {
    // The first row is left out, since a prompt on its line may have bars or colours of its own.
    let rows = &board.reading.rows[1..];
    let bars = |row: &Row<'_>| row.text.iter().filter(|&&byte| byte == b'|').count();
    let has_walls = rows.iter().any(|row| bars(row) != bars(&rows[0]));
    let is_coloured = board.reading.span.clone().skip(1).any(|index| sheet.is_coloured(index));
    has_walls || is_coloured
}

/// Whether a row is only digits, and has more of them in a row than any tile's number could have.
pub fn is_run_together(row: &Row<'_>) -> bool {
    // The most digits that one label is taken to have lie in this range.
    const LONGEST_NUMBER: RangeInclusive<usize> = 3..=8;
    if !row.text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b' ')) {
        return false;
    }
    // The board is no wider than its row has bytes.
    let most_tiles = (row.text.len() as u64).saturating_pow(2) / 3;
    let digits_of_a_tile = most_tiles.max(1).ilog10() as usize + 1;
    let most = digits_of_a_tile.clamp(*LONGEST_NUMBER.start(), *LONGEST_NUMBER.end());
    let digits = |word: &[u8]| word.iter().filter(|byte| byte.is_ascii_digit()).count();
    row.text.split(u8::is_ascii_whitespace).any(|word| digits(word) > most)
}

/// Whether a row starts or ends with a word that is no label of its neighbours.
fn has_text_at_an_end(rows: &[Row<'_>]) -> bool {
    let sorts = Sorts::of(rows);
    let is_text = |cell: &[u8]| label::is_word(cell) && !sorts.allows(cell);
    rows.iter().flat_map(|row| [row.label(0), row.last_label()]).flatten().any(is_text)
}

/// Whether no tile joins the column `edge` to the `next`, and without it the board would be no less
/// square or no less tiled.
fn may_be_a_margin(rows: &[Row<'_>], width: usize, edge: usize, next: usize) -> bool {
    if rows.iter().any(|row| row.label(edge) == row.label(next)) {
        return false;
    }
    let is_too_wide = rows.len() < width;
    let has_no_tile = rows.windows(2).all(|two| two[0].label(edge) != two[1].label(edge));
    let is_tiled_elsewhere = || rows.len() >= WIDE && bent_in_each(rows).any(|bent| bent > 0);
    is_too_wide || (has_no_tile && is_tiled_elsewhere())
}

/// Whether a short row follows a prompt, which hides a blank, or takes as much room as the full
/// ones: two labels touch, or one is a blank.
fn has_a_hidden_label(rows: &[Row<'_>], width: usize) -> bool {
    if rows[0].len() + 1 == width && follows_a_prompt(&rows[0]) {
        return true;
    }
    let room = |row: &Row<'_>| row.text.trim_ascii_end().len();
    let mut full = rows.iter().skip(1).filter(|row| row.len() == width).map(room);
    let Some(usual) = full.next() else { return false };
    full.all(|other| other == usual)
        && rows.iter().any(|row| row.len() < width && room(row) == usual)
}
