//! Lines that belong to no board, but could be rows. They are never passed over in silence.

use std::ops::Range;

use super::margins::is_a_header;
use super::pairs::names_squares;
use super::prompt::after_the_prompt;
use super::readings::{Reading, WIDE};
use super::sheet::Sheet;
use super::sorts::Sorts;
use crate::check::grid::Row;
use crate::check::grid::label::{self, Sort};
use crate::check::wording::{count, quote};

/// Compares the other lines of a sheet with the rows of one board.
pub struct SpareLines<'a> {
    sheet: &'a Sheet<'a>,
    board: &'a Reading<'a>,
    sorts: Sorts,
}

impl<'a> SpareLines<'a> {
    pub fn beside(sheet: &'a Sheet<'a>, board: &'a Reading<'a>) -> Self {
        Self { sheet, board, sorts: Sorts::of(&board.rows) }
    }

    /// The warning, if any of the `free` lines could be a row.
    pub fn warning(&self, free: &[Range<usize>]) -> Option<String> {
        let mut rows = free.iter().cloned().flatten().filter(|&index| self.could_be_a_row(index));
        let first = self.sheet.row(rows.next()?);
        Some(could_be_rows(&first, rows.count()))
    }

    /// Whether the board is 2 wide, and one of the `free` lines is two labels of any sort. A cover
    /// that is only a footer does not show which sort the real board has.
    pub fn has_a_row_of_any_sort(&self, free: &[Range<usize>]) -> bool {
        let mut lines = free.iter().cloned().flatten().map(|index| self.sheet.row(index));
        self.board.width == 2 && lines.any(|line| is_two_labels(&line))
    }

    /// A line of labels could be a row if it is as wide as the board, or looks tiled, or touches
    /// the board with one label too many or too few. Beside a 4×4 board of numbers, the first of
    /// these could, and the others could not:
    ///
    /// ```text
    /// 4 0 0 7
    /// 0 1 2 3
    /// Time: 4 0 7
    /// ```
    pub fn could_be_a_row(&self, index: usize) -> bool {
        let row = self.as_a_row(index);
        if self.is_half_a_row(&row) {
            return true;
        }
        let is_header = self.board.is_wider_than_two()
            && (is_a_header(&self.sheet.row(index)) || is_a_header(&row));
        if is_header || !self.has_only_labels(index, &row) {
            return false;
        }
        row.len() == self.board.width
            || self.looks_tiled(index)
            || self.is_a_ragged_row(index, &row)
    }

    /// Whether the line has more than three labels, and all but one of them bend.
    pub fn looks_tiled(&self, index: usize) -> bool {
        let length = self.board.margins.strip(&self.sheet.row(index)).len();
        length >= WIDE && self.sheet.bent(index) + 1 >= length && !self.is_in_a_narrow_table(index)
    }

    /// The line without the board's margins, and without a prompt.
    fn as_a_row(&self, index: usize) -> Row<'a> {
        let line = self.sheet.row(index);
        let last_line = self.sheet.row(self.board.span.end - 1);
        let has_the_margins = line.starts_with_a_word() == last_line.starts_with_a_word();
        let row = if has_the_margins { self.board.margins.strip(&line) } else { line.clone() };

        let may_have_a_prompt =
            row.starts_with_a_word() && !self.sheet.is_in_a_log(index) && !names_squares(&line);
        if may_have_a_prompt
            && let Some(end) = after_the_prompt(&row, self.board.width, &self.board.rows[1])
            && self.sorts.has_one_of(&end)
            && (end.has_a_twin(0) || self.sheet.bent(index) > 0)
        {
            return end;
        }
        row
    }

    /// Whether all cells of `row`, which is part of line `index`, could be the board's labels.
    fn has_only_labels(&self, index: usize, row: &Row<'_>) -> bool {
        if row.len() < 2 || !row.labels().all(|cell| self.sorts.allows(cell)) {
            return false;
        }
        if !self.sorts.has_one_of(row) && !row.labels().any(label::is_nothing) {
            return false;
        }
        // Letters and words must also repeat as labels do, or every title would pass.
        let could_be_labels = row.labels().all(is_plain) || self.repeats_as_labels(index, row);
        could_be_labels && !names_squares(&self.sheet.row(index))
    }

    fn repeats_as_labels(&self, index: usize, row: &Row<'_>) -> bool {
        let twins = (0..row.len()).filter(|&x| row.has_a_twin(x)).count();
        let most_have_twins = 2 * twins > row.len();
        most_have_twins || 2 * self.sheet.bent(index) >= row.len()
    }

    /// One mistake leaves little of a row of two, so one label of the right sort is enough.
    fn is_half_a_row(&self, row: &Row<'_>) -> bool {
        self.board.width == 2 && is_two_labels(row) && self.sorts.has_one_of(row)
    }

    /// Whether the line touches the board, with one label too many or too few.
    fn is_a_ragged_row(&self, index: usize, row: &Row<'_>) -> bool {
        let is_too_long = row.len() == self.board.width + 1;
        let is_too_short = row.len() + 1 == self.board.width && self.sheet.bent(index) > 1;
        let length = self.sheet.row(index).len();
        let is_in_a_table = self.sheet.beside(index).any(|other| other.len() == length);
        let touches = || self.sheet.touching(&self.board.span).any(|other| other == index);
        (is_too_long || is_too_short) && !is_in_a_table && touches()
    }

    /// Whether the line is narrower than the board, and one of more such lines than a board has.
    fn is_in_a_narrow_table(&self, index: usize) -> bool {
        let length = self.sheet.row(index).len();
        let is_alike = |&other: &usize| self.sheet.row(other).len() == length;
        let above = (0..index).rev().take(length + 1).take_while(is_alike);
        let below = (index + 1..self.sheet.len()).take(length + 1).take_while(is_alike);
        length < self.board.width && above.count() + below.count() > length
    }
}

fn is_two_labels(row: &Row<'_>) -> bool {
    row.len() == 2 && !row.has_a_word()
}

/// Whether `cell` is a number, a filler or a hole, none of which a title is made of.
fn is_plain(cell: &[u8]) -> bool {
    label::sort(cell) == Sort::Number || label::is_filler(cell) || label::is_usual_hole(cell)
}

/// The warning beside a list of triples for a board of this `width`, if several lines are as wide
/// as that board and have no words.
pub fn warning_beside_a_list(sheet: &Sheet<'_>, width: usize) -> Option<String> {
    let mut rows = sheet.rows().filter(|row| row.len() == width && !row.has_a_word());
    let first = rows.next()?;
    let more = rows.count();
    (more > 0).then(|| could_be_rows(&first, more))
}

fn could_be_rows(first: &Row<'_>, more: usize) -> String {
    let mut warning =
        format!("{} on line {} could be a row, but is not judged", quote(first.text), first.line);
    if more > 0 {
        warning += &format!(", nor {} like it", count(more as u64, "more line"));
    }
    warning
}
