//! A row that lacks one label may have a blank for its hole. Only the spacing can tell where: with
//! the blank moved, the same labels may make another cover.

use super::cells::is_separator;
use crate::check::grid::{Row, label, stands_alone};

/// The blank of a row that lacks one label stands where the spacing shows it, or else in the widest
/// space or at the end. Here it is the second square of the second row:
///
/// ```text
/// 1 1 2 2
/// 1   3 2
/// ```
///
/// This gives each way to fill up the `short` row, so that it is as long as the `full` one.
pub fn with_its_blank<'a>(short: &Row<'a>, full: &Row<'_>) -> Vec<Row<'a>> {
    if let Some(row) = with_a_visible_blank(short, full) {
        return vec![row];
    }
    let room = |row: &Row<'_>, x: usize| row.space_before(x).len();
    let usual = (1..full.len()).map(|x| room(full, x)).max().unwrap_or(0);
    let mut ways = Vec::new();
    if let Some(widest) = (1..short.len()).max_by_key(|&x| room(short, x))
        && room(short, widest) > usual
    {
        ways.push(with_a_blank_at(short, widest));
    }
    ways.push(with_a_blank_at(short, short.len()));
    ways
}

/// `short` with its blank, if its other labels line up with those of the `full` row and so leave
/// room for one.
pub fn with_a_visible_blank<'a>(short: &Row<'a>, full: &Row<'_>) -> Option<Row<'a>> {
    if short.len() + 1 != full.len() || short.len() == 0 {
        return None;
    }
    let has_a_prompt = follows_a_prompt(short);
    let has_room_at_the_end =
        short.space_before(short.len()).len() > full.space_before(full.len()).len();

    for (in_short, in_full) in positions(short).into_iter().zip(positions(full)) {
        // A prompt pushes the whole row to the right.
        let shift = if has_a_prompt { in_short[0] - in_full[0] } else { 0 };
        let in_short: Vec<isize> = in_short.iter().map(|position| position - shift).collect();
        if let Some(x) = left_out(&in_short, &in_full)
            && (x < short.len() || has_room_at_the_end)
        {
            return Some(with_a_blank_at(short, x));
        }
    }
    has_room_after_a_prompt(short, full).then(|| with_a_blank_at(short, 0))
}

/// Whether the blanks after a prompt are as many as come before the second label of the `full` row.
fn has_room_after_a_prompt(short: &Row<'_>, full: &Row<'_>) -> bool {
    let before = short.space_before(0);
    let blanks = before.len() - before.trim_ascii_end().len();
    let has_more_than_numbers =
        before.iter().any(|&byte| !is_separator(byte) && !byte.is_ascii_digit());
    has_more_than_numbers && blanks >= full.cells[1].start as usize
}

pub fn follows_a_prompt(row: &Row<'_>) -> bool {
    !row.space_before(0).iter().all(|&byte| is_separator(byte))
}

/// Which of the `full` row's positions the `short` row lacks, if it has all the others.
fn left_out(short: &[isize], full: &[isize]) -> Option<usize> {
    let x = short.iter().zip(full).take_while(|(one, other)| one == other).count();
    let are_distinct = full.is_sorted_by(|one, next| one < next);
    (are_distinct && short[x..] == full[x + 1..]).then_some(x)
}

/// Whether `rows` have a blank and a hole with a label too. Then the blank is only a short row.
pub fn is_a_short_row(rows: &[Row<'_>]) -> bool {
    rows.iter().any(has_a_blank) && (0..rows.len()).any(|y| has_a_labelled_hole(rows, y))
}

/// An empty cell between two commas is no blank: it was printed.
fn has_a_blank(row: &Row<'_>) -> bool {
    (0..row.len()).any(|x| row.cells[x].is_empty() && !row.space_before(x).contains(&b','))
}

fn has_a_labelled_hole(rows: &[Row<'_>], y: usize) -> bool {
    let mut labels = rows[y].labels().enumerate();
    labels.any(|(x, label)| {
        !label.is_empty() && label::is_usual_hole(label) && stands_alone(rows, x, y)
    })
}

/// Where the cells stand, in three ways: after how many delimiters, and at which column they start
/// and end.
fn positions(row: &Row<'_>) -> [Vec<isize>; 3] {
    let mut delimiters = Vec::new();
    let mut starts = Vec::new();
    let mut ends = Vec::new();
    let mut count = 0;
    let mut column = 0;
    for (x, label) in row.labels().enumerate() {
        let space = row.space_before(x);
        count += space.iter().filter(|byte| b",;|\t".contains(byte)).count() as isize;
        delimiters.push(count);
        column += label::characters(space) as isize;
        starts.push(column);
        column += label::characters(label) as isize;
        ends.push(column);
    }
    [delimiters, starts, ends]
}

fn with_a_blank_at<'a>(short: &Row<'a>, x: usize) -> Row<'a> {
    let at = if x == 0 { 0 } else { short.cells[x - 1].end };
    let mut row = short.clone();
    row.cells.to_mut().insert(x, at..at);
    row
}
