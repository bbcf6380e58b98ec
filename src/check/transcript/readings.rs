//! A reading is n lines of n cells, or the rectangle that was set, once margins and a prompt are
//! taken off and at most one blank is put in.

use std::ops::Range;

use super::margins::Margins;
use super::pairs::names_squares;
use super::sheet::Sheet;
use super::{blank, prompt};
use crate::check::grid::{Row, label};

pub struct Reading<'a> {
    /// The reading's lines on the sheet.
    pub span: Range<usize>,
    /// The rows, without their margins and the prompt.
    pub rows: Vec<Row<'a>>,
    pub width: usize,
    pub margins: Margins,
}

/// The number of rows that a board of this width should have.
pub fn height_for(sheet: &Sheet<'_>, width: usize) -> usize {
    let rectangle = sheet.text.rectangle.filter(|size| size.width == width as u64);
    rectangle.map_or(width, |size| size.height as usize)
}

/// The readings that end with the last of the `free` lines and have one of these `widths`, the
/// widest first.
pub fn ending<'a>(
    sheet: &'a Sheet<'_>,
    free: Range<usize>,
    widths: &Range<usize>,
) -> impl Iterator<Item = Reading<'a>> {
    let last = free.end - 1;
    let cells = sheet.row(last).len();
    // The last row may be the one with the blank.
    let longer = (sheet.row(last - 1).len() > cells).then_some(cells + 1);
    let shapes = longer.into_iter().chain([cells]);
    let shapes = shapes.flat_map(|cells| Margins::all(cells).map(move |margins| (cells, margins)));
    shapes.flat_map(move |(cells, margins)| {
        let width = cells - margins.left - margins.right;
        let height = height_for(sheet, width);
        let span = free.end.saturating_sub(height)..free.end;
        let fits = widths.contains(&width) && (2..=free.len()).contains(&height);
        let ways = fits.then(|| ways_to_read(sheet, span.clone(), cells)).flatten();
        let ways = ways.into_iter().flatten().filter(move |rows| margins.fit(rows));
        ways.map(move |rows| {
            let rows = rows.iter().map(|row| margins.strip(row)).collect();
            Reading { span: span.clone(), rows, width, margins }
        })
    })
}

/// Each way to read the lines of `span` as rows of so many `cells`.
fn ways_to_read<'a>(
    sheet: &'a Sheet<'_>,
    span: Range<usize>,
    cells: usize,
) -> Option<Vec<Vec<Row<'a>>>> {
    let mut short = None;
    for index in (span.start + 1..span.end).rev() {
        let length = sheet.row(index).len();
        if length != cells && (length + 1 != cells || short.replace(index - span.start).is_some()) {
            return None;
        }
    }
    let rows: Vec<Row<'a>> = span.map(|index| sheet.row(index)).collect();
    let last = &rows[rows.len() - 1];
    if names_squares(last) {
        return None;
    }
    let full = rows[1..].iter().find(|row| row.len() == cells).unwrap_or(&rows[0]);
    let (firsts, fillings) = match short {
        None => (prompt::rows_in(&rows[0], full), vec![rows[1].clone()]),
        Some(y) => {
            let fillings = blank::ways(&rows[y], full);
            let below = if y == 1 { &fillings[0] } else { &rows[1] };
            (Vec::from_iter(prompt::end_of(&rows[0], cells, below)), fillings)
        }
    };
    let pairs = firsts.iter().flat_map(|first| fillings.iter().map(move |filled| (first, filled)));
    let way = |(first, filled): (&Row<'a>, &Row<'a>)| {
        let mut rows = rows.clone();
        (rows[0], rows[short.unwrap_or(1)]) = (first.clone(), filled.clone());
        rows
    };
    Some(pairs.map(way).filter(|rows| cells > 2 || !is_finished_by_text(rows)).collect())
}

/// Whether a title such as `Case 1` or `Hole: (1, 2)` has finished these rows of two by chance.
fn is_finished_by_text(rows: &[Row<'_>]) -> bool {
    let is_text =
        |it| label::is_word(it) && !label::is_usual_hole(it) && !label::ends_a_question(it);
    let starts_with_text =
        |y: usize| rows[y].label(0).is_some_and(is_text) && !rows[y].label(1).is_some_and(is_text);
    let closer = |row: &Row<'_>| row.space_before(2).trim_ascii().first().copied();
    let has_a_prompt = label::is_alphanumeric(rows[0].space_before(0));
    (has_a_prompt && (closer(&rows[0]) != closer(&rows[1]) || rows[0].label(1) == Some(b"")))
        || starts_with_text(0)
        || starts_with_text(rows.len() - 1)
}
