//! A board that is no cover is wrong only if its author cannot have meant something else.

use super::search::Candidate;
use super::sheet::Sheet;
use super::spare::Sorts;
use crate::check::grid::{Row, bent_in_each, label};
use crate::check::unjudged::{Doubt, Unjudged};

/// Why `board` may have been misread, if it may.
pub fn doubt(sheet: &Sheet<'_>, board: &Candidate<'_>) -> Option<Unjudged> {
    let (rows, width) = (board.reading.rows.as_slice(), board.reading.width);
    let line = rows[0].line;
    let is_ragged = rows.iter().any(|row| row.len() != width);
    let is_uneven = is_ragged || board.findings.rows.is_some();
    if rows.iter().flat_map(Row::labels).any(|label| label == b"...") {
        return Some(Doubt::Shortened.at(line));
    }
    // A tall rectangle has long numbers in short rows, but its labels still form Ls.
    let is_a_rectangle = !is_ragged && board.is_mostly_ls(0);
    if is_uneven && !is_a_rectangle && rows.iter().any(is_run_together) {
        return Some(Doubt::RunTogether.at(line));
    }

    let bars = |row: &Row<'_>| row.text.iter().filter(|&&byte| byte == b'|').count();
    let has_walls = !is_uneven && rows.iter().skip(2).any(|row| bars(row) != bars(&rows[1]));
    let is_coloured = board.reading.span.clone().skip(1).any(|index| sheet.is_coloured(index));
    let labels_are_shared = board.findings.cause.is_some() || board.findings.tiles == 0;
    if (has_walls || is_coloured) && labels_are_shared && !is_uneven {
        return Some(Doubt::Colours.at(line));
    }

    let has_only_signs = !rows.iter().flat_map(Row::labels).any(label::is_alphanumeric);
    let is_unsure = (has_only_signs && !board.is_mostly_ls(0))
        || has_text_at_an_end(rows)
        || has_an_unknown_margin(rows, width)
        || has_a_hidden_label(rows, width);
    is_unsure.then(|| not_understood(rows))
}

pub fn not_understood(rows: &[Row<'_>]) -> Unjudged {
    Unjudged::NotUnderstood { first: rows[0].line, last: rows[rows.len() - 1].last_line() }
}

/// Whether a row is only digits, and has more of them in a row than any tile's number could have.
pub fn is_run_together(row: &Row<'_>) -> bool {
    let tiles = (row.text.len() as u64).saturating_pow(2) / 3;
    let most = tiles.clamp(999, 99_999_999).ilog10() as usize + 1;
    let mut words = row.text.split(u8::is_ascii_whitespace);
    row.text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b' '))
        && words.any(|word| word.iter().filter(|byte| byte.is_ascii_digit()).count() > most)
}

/// Whether a row starts or ends with a word that is no label of its neighbours.
fn has_text_at_an_end(rows: &[Row<'_>]) -> bool {
    let sorts = Sorts::of(rows);
    let is_text = |cell: &[u8]| label::is_word(cell) && !sorts.allows(cell);
    rows.iter().flat_map(|row| [row.label(0), row.labels().next_back()]).flatten().any(is_text)
}

/// Whether no tile joins an edge column to the next, and without it the board would be no less
/// square or no less tiled.
fn has_an_unknown_margin(rows: &[Row<'_>], width: usize) -> bool {
    [[0, 1], [width - 1, width - 2]].into_iter().any(|[edge, next]| {
        let is_cut_off = rows.iter().all(|row| row.label(edge) != row.label(next));
        let is_loose = rows.windows(2).all(|two| two[0].label(edge) != two[1].label(edge));
        is_cut_off
            && (rows.len() < width
                || (is_loose && rows.len() > 3 && bent_in_each(rows).sum::<usize>() > 0))
    })
}

/// Whether a short row takes as much room as the full ones: two labels touch, or one is a blank.
fn has_a_hidden_label(rows: &[Row<'_>], width: usize) -> bool {
    let room = |row: &Row<'_>| row.text.trim_ascii_end().len();
    let mut full = rows.iter().skip(1).filter(|row| row.len() == width).map(room);
    let usual = full.next().filter(|&first| full.all(|other| other == first));
    rows.iter().any(|row| row.len() < width && Some(room(row)) == usual)
}
