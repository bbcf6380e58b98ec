//! A row that lacks one label may have a blank for its hole. Only the spacing can tell where: with
//! the blank moved, the same labels may make another cover.

use super::cells::is_separator;
use crate::check::grid::{Row, label, stands_alone};

/// `short` with its blank, if its other labels line up with those of the `full` row and so leave
/// room for one.
pub fn seen<'a>(short: &Row<'a>, full: &Row<'_>) -> Option<Row<'a>> {
    if short.len() + 1 != full.len() || short.len() == 0 {
        return None;
    }
    let has_a_prompt = !short.space_before(0).iter().all(|&byte| is_separator(byte));
    let has_room_at_the_end =
        short.space_before(short.len()).len() > full.space_before(full.len()).len();
    let place = |(short, full): (Vec<isize>, Vec<isize>)| {
        let shift = if has_a_prompt { short[0] - full[0] } else { 0 };
        let x = (0..short.len()).find(|&x| short[x] - shift != full[x]).unwrap_or(short.len());
        let lines_up = (x..short.len()).all(|x| short[x] - shift == full[x + 1]);
        (full.is_sorted_by(|a, b| a < b) && lines_up && (x < short.len() || has_room_at_the_end))
            .then_some(x)
    };
    positions(short).into_iter().zip(positions(full)).find_map(place).map(|x| with_blank(short, x))
}

/// The ways to give `short` its blank: where it is seen, or else in the widest space or at the end.
pub fn ways<'a>(short: &Row<'a>, full: &Row<'_>) -> Vec<Row<'a>> {
    if let Some(row) = seen(short, full) {
        return vec![row];
    }
    let room = |row: &Row<'_>, x: usize| row.space_before(x).len();
    let usual = (1..full.len()).map(|x| room(full, x)).max().unwrap_or(0);
    let widest =
        (1..short.len()).max_by_key(|&x| room(short, x)).filter(|&x| room(short, x) > usual);
    widest.into_iter().chain([short.len()]).map(|x| with_blank(short, x)).collect()
}

/// Whether `rows` have a blank and a hole with a label too. Then the blank is only a short row.
pub fn is_a_short_row(rows: &[Row<'_>]) -> bool {
    let is_the_hole = |y: usize, (x, label): (usize, &[u8])| {
        !label.is_empty() && label::is_usual_hole(label) && stands_alone(rows, x, y)
    };
    let has_a_blank = |row: &Row<'_>| {
        row.labels()
            .enumerate()
            .any(|(x, it)| it.is_empty() && !row.space_before(x).contains(&b','))
    };
    rows.iter().any(has_a_blank)
        && (0..).zip(rows).any(|(y, row)| row.labels().enumerate().any(|it| is_the_hole(y, it)))
}

/// Where the cells stand, in three ways: after how many delimiters, and at which column they start
/// and end.
fn positions(row: &Row<'_>) -> [Vec<isize>; 3] {
    let (mut delimiters, mut starts, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    let (mut count, mut column) = (0, 0);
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

fn with_blank<'a>(short: &Row<'a>, x: usize) -> Row<'a> {
    let at = x.checked_sub(1).map_or(0, |before| short.cells[before].end);
    let mut row = short.clone();
    row.cells.to_mut().insert(x, at..at);
    row
}
