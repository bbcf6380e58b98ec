//! The ways to take some lines of a sheet as a board.

use std::ops::Range;

use super::blank::with_its_blank;
use super::margins::Margins;
use super::pairs::names_squares;
use super::prompt::{after_the_prompt, first_rows_in, is_finished_by_a_title};
use super::sheet::Sheet;
use crate::check::Unjudged;
use crate::check::grid::Row;

/// From this width on, rows seldom look tiled by chance.
pub const WIDE: usize = 4;

/// Putting a row into a reading takes as long as looking at this many squares.
const SQUARES_PER_ROW: usize = 12;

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

    pub fn not_understood(&self) -> Unjudged {
        let last = &self.rows[self.rows.len() - 1];
        Unjudged::NotUnderstood { first: self.rows[0].line, last: last.last_line() }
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
/// This gives the readings that end with the last of the `free` lines, the widest first. Most lines
/// end no board, so `may_end_in` can refuse a reading by its last two rows, before any more is
/// read.
pub fn readings<'a>(
    sheet: &'a Sheet<'_>,
    free: Range<usize>,
    widths: &Range<usize>,
    may_end_in: impl Fn(&[Row<'_>; 2]) -> bool,
) -> Result<Vec<Reading<'a>>, Unjudged> {
    let last_two = [sheet.row(free.end - 2), sheet.row(free.end - 1)];
    let [above, last] = &last_two;
    sheet.text.allowance.squares.spend(above.len() + last.len())?;
    // The last row may be the one with the blank.
    let most_cells = last.len() + usize::from(above.len() > last.len());

    let mut readings = Vec::new();
    for cells in (last.len()..=most_cells).rev() {
        for margins in Margins::all(cells) {
            let width = cells - margins.left - margins.right;
            let height = height_for(sheet, width);
            if !widths.contains(&width) || height < 2 || height > free.len() {
                continue;
            }
            // Rows that have neither a blank nor a prompt are known already.
            let are_known = above.len() == cells && last.len() == cells && height > 2;
            if are_known {
                let rows = last_two.each_ref().map(|row| margins.strip(row));
                if !margins.may_end_in(&last_two, height) || !may_end_in(&rows) {
                    continue;
                }
            }
            let span = free.end - height..free.end;
            for rows in ways_to_read(sheet, span.clone(), cells)? {
                if margins.are_margins_of(&rows) {
                    let rows = rows.iter().map(|row| margins.strip(row)).collect();
                    readings.push(Reading { span: span.clone(), rows, width, margins });
                }
            }
        }
    }
    Ok(readings)
}

/// Each way to read the lines of `span` as rows of this many `cells`.
fn ways_to_read<'a>(
    sheet: &'a Sheet<'_>,
    span: Range<usize>,
    cells: usize,
) -> Result<Vec<Vec<Row<'a>>>, Unjudged> {
    let squares = &sheet.text.allowance.squares;
    // The first line may have a prompt. Of the others, just one may lack a label.
    let mut short_row = None;
    for index in (span.start + 1..span.end).rev() {
        let length = sheet.row(index).len();
        if length + 1 == cells && short_row.is_none() {
            short_row = Some(index - span.start);
        } else if length != cells {
            return Ok(Vec::new());
        }
    }
    squares.spend(SQUARES_PER_ROW * span.len())?;
    if names_squares(&sheet.row(span.end - 1)) {
        return Ok(Vec::new());
    }

    let lines: Vec<Row<'a>> = span.map(|index| sheet.row(index)).collect();
    let mut ways = match short_row {
        None => with_each_first_row(&lines),
        Some(y) => with_each_blank(&lines, y, cells),
    };
    if cells == 2 {
        ways.retain(|rows| !is_finished_by_a_title(rows));
    }
    Ok(ways)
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
