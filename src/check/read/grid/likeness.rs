//! Whether some rows are a board, and whether we can be sure that we read it as it was meant.

use std::ops::Range;
use std::rc::Rc;

use super::bends::{bent, stands_alone};
use super::found::Grid;
use super::run::{Page, Pattern};
use crate::check::read::label;
use crate::check::read::line::Line;
use crate::check::unjudged::Doubt;

/// Rows are a board if three labels in four bend, or if they are square and have no words, or if
/// they are nearly square and one in three bends. `lines` are theirs on the `page`.
pub fn as_a_board(grid: Grid, page: &mut Page<'_, '_>, lines: &Range<isize>) -> Option<Grid> {
    let (rows, height) = (grid.rows.as_slice(), grid.height as usize);
    let ragged = rows.iter().filter(|row| row.len() != grid.width).count();
    let is_mostly_ragged =
        2 * ragged >= rows.len() + usize::from(rows.len() == height && height > 2);
    if rows.len() < 2 || is_mostly_ragged || rows.iter().all(|row| row.is_ruler()) {
        return None;
    }
    if is_walls(&grid) || is_in_a_column_of_numbers(&grid, page, lines) {
        return None;
    }

    let (cells, bent_cells) = (rows.iter().map(|row| row.len()).sum::<usize>(), bent(rows));
    let is_tiled = 4 * bent_cells >= 3 * cells;
    let titled = rows.iter().filter(|row| row.labels().any(label::is_word)).count();
    let is_a_log = rows.iter().all(|row| row.label(0) == rows[0].label(0))
        && rows[0].label(0).is_some_and(label::is_word);
    let is_table = match rows.len().abs_diff(height) {
        _ if grid.by_character => rows.len().abs_diff(height) <= 1 && 2 * bent_cells >= cells,
        _ if is_a_log || !rows.iter().any(|row| row.labels().any(label::is_alphanumeric)) => false,
        _ if titled == rows.len() && 2 * bent_cells < cells => false,
        0 if ragged == 0 => true,
        0 | 1 => 3 * bent_cells >= cells,
        // Its headers may not have been recognised.
        2 if rows.len() < height => 3 * bent_cells >= cells,
        _ => grid.width > 1_000,
    };
    let ends_in_a_board = || {
        let is_perfect = |rows| bent(rows) + 1 >= height * grid.width;
        rows.len() > height + 1
            && (is_perfect(&rows[..height]) || is_perfect(&rows[rows.len() - height..]))
    };

    let doubt = if is_tiled || is_table {
        doubt(&grid, page, lines).or(grid.doubt)
    } else {
        Some(ends_in_a_board().then_some(Doubt::Adjoining)?)
    };
    let is_usual = rows.len() == height && height.is_power_of_two();
    let may_be_a_table = !is_tiled || (!is_usual && bent_cells + 1 < cells);
    Some(Grid { doubt, may_be_a_table, ..grid })
}

fn is_walls(grid: &Grid) -> bool {
    let is_wall =
        |label: &[u8]| !label.is_empty() && label.iter().all(|it| b"_-+=/\\".contains(it));
    let walls = grid.rows.iter().flat_map(|row| row.labels()).filter(|it| is_wall(it)).count();
    let bars = |row: &Rc<Line>| row.text.iter().filter(|&&byte| byte == b'|').count();
    let is_a_table = grid.rows.iter().all(|row| bars(row) == bars(&grid.rows[1]));
    2 * walls > grid.rows.len() * grid.width && !is_a_table
}

/// `11` over `12` is a tiling, but not between `10` and `13`.
fn is_in_a_column_of_numbers(grid: &Grid, page: &mut Page<'_, '_>, lines: &Range<isize>) -> bool {
    let is_alike = |line: &Line| line.len() == 1 && line.label(0).is_some_and(|it| it.len() == 2);
    let mut around = [lines.start - 1, lines.end].into_iter().filter_map(|at| page.lines.at(at));
    grid.by_character
        && grid.width == 2
        && is_all_digits(&grid.rows[0])
        && around.any(|it| is_alike(&it))
}

fn doubt(grid: &Grid, page: &mut Page<'_, '_>, lines: &Range<isize>) -> Option<Doubt> {
    let rows = grid.rows.as_slice();
    let is_short = grid.rest.is_none() && (rows.len() as u64) < grid.height;
    let is_uneven = grid.is_ragged() || (grid.rest.is_none() && rows.len() as u64 != grid.height);
    let mut ragged = rows.iter().filter(|row| row.len() != grid.width);
    let around = (lines.start - 3..lines.start).chain(lines.end..lines.end + 3);
    let mut is_near = |test: &dyn Fn(&Line, Pattern) -> bool| {
        is_short
            && around
                .clone()
                .any(|at| page.lines.at(at).is_some_and(|it| test(&it, page.pattern(at))))
    };
    let blanks = rows.iter().flat_map(|row| row.labels()).filter(|it| it.is_empty()).count();

    if rows.iter().any(|row| row.labels().any(|label| label == b"...")) {
        Some(Doubt::Shortened)
    } else if (grid.by_character && is_uneven && is_all_digits(&rows[0]))
        || ragged.clone().any(|row| is_run_together(row))
        || is_near(&|line, _| is_run_together(line))
    {
        Some(Doubt::RunTogether)
    } else if ragged.any(|row| row.len() > grid.width && has_loose_words(row, grid)) {
        Some(Doubt::Prompt)
    } else if is_near(&|line, pattern| {
        matches!(pattern, Pattern::Row { width, .. } if width == grid.width) && !line.is_ruler()
    }) {
        Some(Doubt::Interrupted)
    } else if is_short && has_a_margin(grid) {
        Some(Doubt::Margin)
    } else {
        (blanks > 1 && !rows[0].text.iter().any(|byte| b",;".contains(byte)))
            .then_some(Doubt::Blank)
    }
}

/// Whether the last or the first label is a word that no full row has.
fn has_loose_words(row: &Line, grid: &Grid) -> bool {
    let full =
        || grid.rows.iter().filter(|row| row.len() == grid.width).flat_map(|row| row.labels());
    let mut ends = [row.label(0), row.labels().next_back()].into_iter().flatten();
    ends.any(|end| label::is_word(end) && !full().any(|label| label::look_alike(label, end)))
}

/// Whether hardly a label of the first or last column is part of a tile.
fn has_a_margin(grid: &Grid) -> bool {
    [[0, 1], [grid.width - 1, grid.width - 2]].into_iter().any(|[edge, next]| {
        let alone = (0..grid.rows.len()).filter(|&y| stands_alone(&grid.rows, edge, y)).count();
        let is_cut_off = grid.rows.iter().all(|row| row.label(edge) != row.label(next));
        grid.rows.len() > 2 && (is_cut_off || 4 * alone >= 3 * grid.rows.len())
    })
}

fn is_all_digits(line: &Line) -> bool {
    line.labels().flatten().all(|byte| byte.is_ascii_digit() || *byte == b'-')
}

/// Whether it has only numbers, and one that is too long for a label of a row so short.
pub fn is_run_together(line: &Line) -> bool {
    let tiles = (line.text.len() as u64).saturating_pow(2) / 3;
    let digits = tiles.clamp(999, 99_999_999).ilog10() as usize + 1;
    is_all_digits(line) && line.labels().any(|label| label.len() > digits)
}
