//! Lines that belong to no board, but could be rows.

use std::ops::Range;

use super::margins::{is_a_header, ordinal};
use super::pairs::names_squares;
use super::prompt;
use super::readings::Reading;
use super::sheet::Sheet;
use crate::check::grid::Row;
use crate::check::grid::label::{self, Sort};

/// The sorts of label that a board uses.
pub struct Sorts(Vec<Sort>);

impl Sorts {
    /// A label that stands alone may be the hole's, and does not count.
    pub fn of<'a, 'b: 'a>(rows: impl IntoIterator<Item = &'a Row<'b>>) -> Self {
        let mut sorts = Vec::new();
        for row in rows {
            let twins = row.labels().enumerate().filter(|&(x, _)| row.has_a_twin(x));
            for sort in twins.map(|(_, label)| label::sort(label)) {
                if !sorts.contains(&sort) {
                    sorts.push(sort);
                }
            }
        }
        Self(if sorts.is_empty() { vec![Sort::Number] } else { sorts })
    }

    pub fn has(&self, cell: &[u8]) -> bool {
        self.0.contains(&label::sort(cell))
    }

    /// Whether `cell` could be a tile's label, the hole or a bare square.
    pub fn allows(&self, cell: &[u8]) -> bool {
        self.has(cell) || label::is_usual_hole(cell) || label::is_nothing(cell)
    }

    /// Whether all cells of line `index` could be labels. Letters and words must also repeat as
    /// labels do, or every title would pass.
    fn make_a_row(&self, sheet: &Sheet<'_>, index: usize, row: &Row<'_>) -> bool {
        let is_plain = |cell| {
            label::sort(cell) == Sort::Number
                || label::is_filler(cell)
                || label::is_usual_hole(cell)
        };
        let repeat = || {
            let twins = (0..row.len()).filter(|&x| row.has_a_twin(x)).count();
            2 * twins > row.len() || 2 * sheet.bent(index) >= row.len()
        };
        row.len() > 1
            && row.labels().all(|cell| self.allows(cell))
            && row.labels().any(|cell| self.has(cell) || label::is_nothing(cell))
            && (row.labels().all(is_plain) || repeat())
            && !names_squares(&sheet.row(index))
    }
}

/// The lines just above and below a board that are no further from it than its rows are from each
/// other.
pub fn touching(sheet: &Sheet<'_>, span: &Range<usize>) -> impl Iterator<Item = usize> {
    let usual = (span.start + 1..span.end).map(|index| sheet.gap(index)).min().unwrap_or(0);
    let above = span.start.checked_sub(1).filter(|_| sheet.gap(span.start) <= usual);
    let below = Some(span.end).filter(|&end| end < sheet.len() && sheet.gap(end) <= usual);
    above.into_iter().chain(below)
}

/// The lines that touch `board` and are like its own lines, as those of a log are.
pub fn more_of_the_same(sheet: &Sheet<'_>, board: &Reading<'_>) -> impl Iterator<Item = usize> {
    let last = sheet.row(board.span.end - 1);
    touching(sheet, &board.span).filter(move |&index| {
        let line = sheet.row(index);
        line.len() == last.len()
            && (board.width == 2 || !is_a_header(&line))
            && (line.label(0) == last.label(0) || !line.has_a_word())
    })
}

/// Whether the lines of `board` start with a word, as in `tile(2, 0, 0, 1)`.
pub fn is_a_log_of_calls(sheet: &Sheet<'_>, board: &Reading<'_>) -> bool {
    board.span.clone().all(|index| starts_with_a_word(&sheet.row(index)))
}

/// Whether the line `index`, which touches `board`, could be one more row of it: it repeats the
/// edge row, or it is written like that row, with cells all of the labels' sort, and is no header.
pub fn is_one_more_row(sheet: &Sheet<'_>, index: usize, board: &Reading<'_>) -> bool {
    let Reading { rows, margins, width, span } = board;
    let edge = if index < span.start { &rows[0] } else { &rows[rows.len() - 1] };
    let line = sheet.row(index);
    if index < span.start
        && starts_with_a_word(&sheet.row(span.start))
        && !starts_with_a_word(&sheet.row(span.end - 1))
    {
        // A prompt comes between the two.
        return false;
    }
    if is_in_a_log(sheet, index) && line.label(0) != sheet.row(span.end - 1).label(0) {
        return false;
    }
    let end = line.part(0..line.len().saturating_sub(margins.right));
    let written = edge.labels().filter(|label| !label.is_empty());
    let mut cells = end.labels().filter(|cell| !cell.is_empty()).rev();
    if written.clone().count() > 1
        && written.rev().all(|label| cells.next().is_some_and(|cell| cell.ends_with(label)))
    {
        return true;
    }
    let (row, sorts) = (margins.strip(&line), Sorts::of(rows));
    let edge = sheet.row(if index < span.start { span.start } else { span.end - 1 });
    let joint = |line: &Row<'_>| line.space_before(line.len() - 1).trim_ascii().to_vec();
    let [header, next] = [&line, &edge].map(|line| line.label(0).and_then(ordinal));
    row.len() == *width
        && (joint(&line) == joint(&edge) || edge.len() != line.len())
        && (margins.left == 0
            || header.zip(next).is_none_or(|(one, other)| one.abs_diff(other) <= 1))
        && sorts.make_a_row(sheet, index, &row)
        && row.labels().any(|cell| sorts.has(cell))
        && !is_a_header(&row)
        && !is_a_header(&line)
}

/// Says of any line whether it should not be passed over in silence, beside this `board`.
pub struct Watch<'a> {
    sheet: &'a Sheet<'a>,
    board: &'a Reading<'a>,
    sorts: Sorts,
}

impl<'a> Watch<'a> {
    pub fn new(sheet: &'a Sheet<'a>, board: &'a Reading<'a>) -> Self {
        Self { sheet, board, sorts: Sorts::of(&board.rows) }
    }

    /// A line of labels could be a row if it is as wide as the board, or looks tiled, or touches
    /// the board with one label too many or too few.
    pub fn could_be_a_row(&self, index: usize) -> bool {
        let Self { sheet, board: Reading { rows, margins, width, span }, sorts } = self;
        let line = sheet.row(index);
        let has_the_margins =
            starts_with_a_word(&line) == starts_with_a_word(&sheet.row(span.end - 1));
        let mut row = if has_the_margins { margins.strip(&line) } else { line.clone() };
        if starts_with_a_word(&row) && !is_in_a_log(sheet, index) && !names_squares(&line) {
            let is_tiled = |end: &Row<'_>| {
                end.labels().any(|cell| sorts.has(cell))
                    && (end.has_a_twin(0) || sheet.bent(index) > 0)
            };
            row = prompt::end_of(&row, *width, &rows[1]).filter(is_tiled).unwrap_or(row);
        }
        let is_header = *width > 2 && (is_a_header(&line) || is_a_header(&row));
        // One mistake leaves little of a row of two.
        let is_half_a_row = [row.len(), *width] == [2, 2]
            && !row.has_a_word()
            && row.labels().any(|cell| sorts.has(cell));
        if is_half_a_row {
            return true;
        } else if is_header || !sorts.make_a_row(sheet, index, &row) {
            return false;
        }
        let is_alone = || sheet.beside(index).all(|other| other.len() != line.len());
        let is_uneven =
            row.len() == width + 1 || (row.len() + 1 == *width && sheet.bent(index) > 1);
        row.len() == *width
            || self.looks_tiled(index)
            || (is_uneven && is_alone() && touching(sheet, span).any(|it| it == index))
    }

    /// Whether the line has more than three labels, and all but one of them bend.
    pub fn looks_tiled(&self, index: usize) -> bool {
        let length = self.board.margins.strip(&self.sheet.row(index)).len();
        length > 3 && self.sheet.bent(index) + 1 >= length && !self.is_in_a_long_log(index)
    }

    /// Whether the line is narrower than the board, and one of more such lines than a board has.
    fn is_in_a_long_log(&self, index: usize) -> bool {
        let length = self.sheet.row(index).len();
        let is_alike = |&it: &usize| self.sheet.row(it).len() == length;
        let above = (0..index).rev().take(length + 1).take_while(is_alike);
        let below = (index + 1..self.sheet.len()).take(length + 1).take_while(is_alike);
        length < self.board.width && above.count() + below.count() > length
    }
}

pub fn starts_with_a_word(line: &Row<'_>) -> bool {
    line.label(0).is_some_and(label::is_word) && !line.has_a_twin(0)
}

/// Whether the line starts with the same word as one beside it.
fn is_in_a_log(sheet: &Sheet<'_>, index: usize) -> bool {
    let line = sheet.row(index);
    starts_with_a_word(&line) && sheet.beside(index).any(|other| other.label(0) == line.label(0))
}
