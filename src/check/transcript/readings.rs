//! The ways to take some lines of a sheet as a board.

use std::ops::Range;

use super::blank::with_its_blank;
use super::margins::Margins;
use super::pairs::names_squares;
use super::prompt::{after_the_prompt, first_rows_in};
use super::sheet::Sheet;
use crate::check::grid::{Row, label};

/// From this width on, rows seldom look tiled by chance.
pub const WIDE: usize = 4;

pub struct Reading<'a> {
    /// The reading's lines on the sheet.
    pub span: Range<usize>,
    /// The rows, without their margins and the prompt.
    pub rows: Vec<Row<'a>>,
    pub width: usize,
    pub margins: Margins,
}

impl Reading<'_> {
    pub fn is_wider_than_two(&self) -> bool {
        self.width > 2
    }

    pub fn is_wide(&self) -> bool {
        self.width >= WIDE
    }

    /// Whether all lines of `other` are among these.
    pub fn holds(&self, other: &Reading<'_>) -> bool {
        self.span.start <= other.span.start && other.span.end <= self.span.end
    }
}

/// The number of rows that a board of this width should have.
pub fn height_for(sheet: &Sheet<'_>, width: usize) -> usize {
    match sheet.text.rectangle {
        Some(size) if size.width == width as u64 => size.height as usize,
        _ => width,
    }
}

/// A reading is n lines of n cells, or the rectangle that was set, without margins and a prompt,
/// and with at most one blank. These lines have a reading of width 4 that needs all three:
///
/// ```text
/// k? 0: 1 1 2 2
///    1: 1   3 2
///    2: 4 3 3 5
///    3: 4 4 5 5
/// ```
///
/// This gives the readings that end with the last of the `free` lines and have one of these
/// `widths`, the widest first.
pub fn readings<'a>(
    sheet: &'a Sheet<'_>,
    free: Range<usize>,
    widths: &Range<usize>,
) -> Vec<Reading<'a>> {
    let in_the_last = sheet.row(free.end - 1).len();
    // The last row may be the one with the blank.
    let may_be_short = sheet.row(free.end - 2).len() > in_the_last;
    let most_cells = in_the_last + usize::from(may_be_short);

    let mut readings = Vec::new();
    for cells in (in_the_last..=most_cells).rev() {
        for margins in Margins::all(cells) {
            let width = cells - margins.left - margins.right;
            let height = height_for(sheet, width);
            if !widths.contains(&width) || height < 2 || height > free.len() {
                continue;
            }
            let span = free.end - height..free.end;
            for rows in ways_to_read(sheet, span.clone(), cells) {
                if margins.are_margins_of(&rows) {
                    let rows = rows.iter().map(|row| margins.strip(row)).collect();
                    readings.push(Reading { span: span.clone(), rows, width, margins });
                }
            }
        }
    }
    readings
}

/// Each way to read the lines of `span` as rows of so many `cells`.
fn ways_to_read<'a>(sheet: &'a Sheet<'_>, span: Range<usize>, cells: usize) -> Vec<Vec<Row<'a>>> {
    // The first line may have a prompt. Of the others, just one may lack a label.
    let mut short_row = None;
    for index in (span.start + 1..span.end).rev() {
        let length = sheet.row(index).len();
        if length + 1 == cells && short_row.is_none() {
            short_row = Some(index - span.start);
        } else if length != cells {
            return Vec::new();
        }
    }
    if names_squares(&sheet.row(span.end - 1)) {
        return Vec::new();
    }

    let lines: Vec<Row<'a>> = span.map(|index| sheet.row(index)).collect();
    let mut ways = match short_row {
        None => with_each_first_row(&lines),
        Some(y) => with_each_blank(&lines, y, cells),
    };
    if cells == 2 {
        ways.retain(|rows| !is_finished_by_text(rows));
    }
    ways
}

fn with_each_first_row<'a>(lines: &[Row<'a>]) -> Vec<Vec<Row<'a>>> {
    let firsts = first_rows_in(&lines[0], &lines[1]);
    firsts.into_iter().map(|first| replaced(lines, 0, first)).collect()
}

/// Each way to fill up row `y`, which lacks one of its `cells`.
fn with_each_blank<'a>(lines: &[Row<'a>], y: usize, cells: usize) -> Vec<Vec<Row<'a>>> {
    let full = lines[1..].iter().find(|row| row.len() == cells).unwrap_or(&lines[0]);
    let fillings = with_its_blank(&lines[y], full);
    let second = if y == 1 { &fillings[0] } else { &lines[1] };
    let Some(first) = after_the_prompt(&lines[0], cells, second) else { return Vec::new() };
    let lines = replaced(lines, 0, first);
    fillings.into_iter().map(|filled| replaced(&lines, y, filled)).collect()
}

fn replaced<'a>(rows: &[Row<'a>], y: usize, row: Row<'a>) -> Vec<Row<'a>> {
    let mut rows = rows.to_vec();
    rows[y] = row;
    rows
}

/// Whether a title such as `Case 1` or `Hole: (1, 2)` has finished these rows of two by chance.
fn is_finished_by_text(rows: &[Row<'_>]) -> bool {
    let is_text = |cell: Option<&[u8]>| {
        cell.is_some_and(|cell| {
            label::is_word(cell) && !label::is_usual_hole(cell) && !label::ends_a_question(cell)
        })
    };
    let starts_with_text = |row: &Row<'_>| is_text(row.label(0)) && !is_text(row.label(1));
    if starts_with_text(&rows[0]) || starts_with_text(&rows[rows.len() - 1]) {
        return true;
    }
    let has_a_prompt = label::is_alphanumeric(rows[0].space_before(0));
    let closer = |row: &Row<'_>| row.space_before(2).trim_ascii().first().copied();
    let ends_unlike_a_row = closer(&rows[0]) != closer(&rows[1]) || rows[0].label(1) == Some(b"");
    has_a_prompt && ends_unlike_a_row
}
