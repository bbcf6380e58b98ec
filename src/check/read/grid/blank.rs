//! A row that lacks one label has a blank there, if its other cells line up with a full row's.

use std::rc::Rc;

use super::bends::stands_alone;
use super::found::Grid;
use super::headers::counts;
use crate::check::read::label;
use crate::check::read::line::Line;
use crate::check::unjudged::Doubt;

/// Gives the rows their blanks. A blank at a row's end cannot be seen, so if the board has a hole
/// elsewhere, that row is simply short.
pub fn fill_the_hole(grid: &mut Grid) {
    for y in 0..grid.rows.len() {
        if grid.rows[y].len() + 1 != grid.width {
            continue;
        }
        let mut full_rows = grid.rows.iter().rev().filter(|row| row.len() == grid.width).take(3);
        let short = Rc::clone(&grid.rows[y]);
        match full_rows.find_map(|full| filled(&short, full)) {
            Some(row) => grid.rows[y] = Rc::new(row),
            None if !has_a_hole(grid, y) => grid.doubt = Some(Doubt::Blank),
            None => {}
        }
        if grid.rows[y].label(grid.width - 1) == Some(b"") && has_a_hole(grid, y) {
            grid.rows[y] = short;
        }
    }
}

/// Whether the board that row `y` belongs to has a hole with a label.
fn has_a_hole(grid: &Grid, y: usize) -> bool {
    let board =
        grid.rows.chunks(grid.height as usize).nth(y / grid.height as usize).unwrap_or_default();
    board.iter().enumerate().any(|(y, row)| {
        row.labels().enumerate().any(|(x, label)| {
            let may_be_a_hole = label::is_usual_hole(label) || label::is_nothing(label);
            may_be_a_hole && !label.is_empty() && stands_alone(board, x, y)
        })
    })
}

/// Whether a blank shows in `short`: between its cells, or by the room that it takes at the end.
pub fn is_seen(short: &Line, full: &Line) -> bool {
    let is_a_square = |x| full.label(x).is_some_and(|it| !label::is_word(it));
    let mut fitting = blanks(short, full).filter(|blank| blank.shift == 0 && is_a_square(blank.x));
    let is_other_text = || {
        counts(short)
            || short.labels().chain(full.labels().skip(1)).any(label::is_word)
            || (short.len() == 1 && short.is_ruler())
    };
    fitting.any(|blank| blank.x < short.len() || has_room(short, full)) && !is_other_text()
}

/// Whether `short` has more after its last label than `full` has.
pub fn has_room(short: &Line, full: &Line) -> bool {
    let tail =
        |line: &Line| line.text.len() - line.cells.last().map_or(0, |cell| cell.end as usize);
    tail(short) > tail(full)
}

pub fn filled(short: &Line, full: &Line) -> Option<Line> {
    blanks(short, full).find(|blank| blank.shift == 0).map(|blank| with_blank_at(short, blank.x))
}

/// Every way to fill a row that a prompt has shifted.
pub fn filled_anywhere(short: &Line, full: &Line) -> Vec<Line> {
    // A blank first square needs nothing: the prompt's last word serves as its label.
    blanks(short, full)
        .filter(|blank| blank.x > 0)
        .map(|blank| with_blank_at(short, blank.x))
        .collect()
}

struct Blank {
    x: usize,
    /// How far the short row stands to the right of the full one.
    shift: isize,
}

fn blanks(short: &Line, full: &Line) -> impl Iterator<Item = Blank> {
    let ways =
        (short.len() + 1 == full.len()).then(|| positions(short).into_iter().zip(positions(full)));
    ways.into_iter()
        .flatten()
        .filter(|(_, full)| full.is_sorted_by(|a, b| a < b))
        .flat_map(|(short, full)| {
            // The blank is the first cell, or else stands where the two rows first part.
            let shift = |x: usize, of: usize| short.get(x).map_or(0, |at| at - full[of]);
            let parting =
                (0..short.len()).find(|&x| shift(x, x) != shift(0, 0)).unwrap_or(short.len());
            [Blank { x: parting, shift: shift(0, 0) }, Blank { x: 0, shift: shift(0, 1) }].map(
                |blank| {
                    (blank.x..short.len()).all(|x| shift(x, x + 1) == blank.shift).then_some(blank)
                },
            )
        })
        .flatten()
}

/// Where the cells stand, in three ways: after how many delimiters, and at which column they start
/// and end.
fn positions(line: &Line) -> [Vec<isize>; 3] {
    let (mut delimiters, mut starts, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    let (mut done, mut count, mut column) = (0, 0, 0);
    for (cell, label) in line.cells.iter().zip(line.labels()) {
        let between = &line.text[done..cell.start as usize];
        count += between.iter().filter(|byte| b",;|\t".contains(byte)).count() as isize;
        delimiters.push(count);
        column += label::characters(between) as isize;
        starts.push(column);
        column += label::characters(label) as isize;
        ends.push(column);
        done = cell.end as usize;
    }
    [delimiters, starts, ends]
}

fn with_blank_at(short: &Line, x: usize) -> Line {
    let mut row = short.clone();
    let at = x.checked_sub(1).map_or(0, |before| row.cells[before].end);
    row.cells.insert(x, at..at);
    row
}
