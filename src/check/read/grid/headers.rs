//! Headers count the rows or the columns: from 0, 1 or a, either way.

use std::rc::Rc;

use crate::check::read::label;
use crate::check::read::line::Line;

/// The cells at the two ends of each row that are no labels.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Margins {
    pub left: usize,
    pub right: usize,
}

impl Margins {
    /// The narrowest that leave one or more whole boards of `rows`, which have `width` cells.
    pub fn around(
        rows: &[Rc<Line>],
        width: usize,
        height: impl Fn(usize) -> usize,
    ) -> Option<Self> {
        Self::all(width).find(|margins| {
            let height = height(margins.inner(width));
            !rows.is_empty()
                && rows.len().is_multiple_of(height)
                && (margins.right == 0 || rows.iter().all(|row| row.len() == width))
                && rows.chunks(height).all(|board| margins.fit(board, height))
        })
    }

    /// For the first few rows of a large board.
    pub fn at_the_start_of(
        rows: &[Rc<Line>],
        width: usize,
        height: impl Fn(usize) -> usize,
    ) -> Self {
        let fitting = Self::all(width).filter(|it| it.fit(rows, height(it.inner(width))));
        fitting.take(2).last().unwrap_or_default()
    }

    pub fn inner(self, width: usize) -> usize {
        width - self.left - self.right
    }

    pub fn strip(self, row: &mut Rc<Line>) {
        if self != Self::default() && row.len() > self.left + self.right {
            let cells = &mut Rc::make_mut(row).cells;
            cells.truncate(cells.len() - self.right);
            cells.drain(..self.left);
        }
    }

    fn all(width: usize) -> impl Iterator<Item = Self> {
        // Two rows are too few to tell anything more than one column of headers.
        let all = [[0, 0], [1, 0], [0, 1], [1, 1], [2, 0], [2, 1], [3, 0], [2, 2]].into_iter();
        all.filter(move |[left, right]| {
            left + right + 2 < width
                || (width == 3 && *right == 0 && *left == 1)
                || left + right == 0
        })
        .map(|[left, right]| Self { left, right })
    }

    /// Each margin has a column that counts or a prefix such as `INFO:`, or the two are a frame of `#`
    /// or `*`. Any other column in them is the same all the way down, as in `Row 1 :`.
    fn fit(self, rows: &[Rc<Line>], height: usize) -> bool {
        let left: Vec<Column> =
            (0..self.left).map(|x| column(rows, height, |row| row.label(x))).collect();
        let right: Vec<Column> =
            (0..self.right).map(|x| column(rows, height, |row| row.labels().nth_back(x))).collect();
        let is_header = |margin: &[Column]| {
            margin.iter().all(|column| *column != Column::Labels)
                && (margin.is_empty() || margin.iter().any(|column| *column != Column::Sign))
        };
        let is_frame = left == [Column::Sign]
            && left == right
            && rows[0].label(0) == rows[0].labels().next_back()
            && rows[0].label(0).is_some_and(|sign| sign == b"#" || sign == b"*");
        // Labels such as `T1` may count by chance.
        let first = &rows[0];
        let is_a_label = |cell: &[u8]| {
            let mut inner = first
                .labels()
                .skip(self.left)
                .take(first.len().saturating_sub(self.left + self.right));
            let is_named = |label: &[u8]| label.len() > 1 && label[0].is_ascii_alphabetic();
            is_named(cell) && inner.any(|label| is_named(label) && label[0] == cell[0])
        };
        let mut outer = first.labels().take(self.left).chain(first.labels().rev().take(self.right));
        is_frame || (is_header(&left) && is_header(&right) && !outer.any(is_a_label))
    }
}

#[derive(PartialEq)]
enum Column {
    Counts,
    /// One word that ends in a colon, all the way down.
    Word,
    /// One sign or other word all the way down.
    Sign,
    Labels,
}

fn column(rows: &[Rc<Line>], height: usize, pick: impl Fn(&Line) -> Option<&[u8]>) -> Column {
    let cells = rows.iter().map(|row| pick(row).unwrap_or_default());
    let first = cells.clone().next().unwrap_or_default();
    if count_to(height, cells.clone()) {
        Column::Counts
    } else if label::integer(first).is_none() && cells.clone().all(|cell| cell == first) {
        if label::is_word(first) && first.ends_with(b":") { Column::Word } else { Column::Sign }
    } else {
        Column::Labels
    }
}

/// Whether `line` numbers columns. It may have a name in its corner, as in `y\x 0 1 2 3`.
pub fn counts(line: &Line) -> bool {
    let is_a_number = |x| line.label(x).and_then(label::integer).is_some();
    let has_a_corner = line.len() > 2
        && !is_a_number(0)
        && (is_a_number(1) || line.labels().take(1).any(label::is_word));
    (line.len() > 1 && count_to(line.len(), line.labels()))
        || (has_a_corner && count_to(line.len() - 1, line.labels().skip(1)))
}

/// Whether `cells` are the start of a count of `length` things.
fn count_to<'a>(length: usize, cells: impl Iterator<Item = &'a [u8]> + Clone) -> bool {
    let length = length as i64;
    [[0, 1], [1, 1], [length - 1, -1], [length, -1]].into_iter().any(|[first, step]| {
        (0..).zip(cells.clone()).all(|(index, cell)| ordinal(cell) == Some(first + step * index))
    })
}

/// The number in `3`, `3:` or `r3`, or in `c`.
fn ordinal(cell: &[u8]) -> Option<i64> {
    match cell {
        [letter] | [letter, b':' | b'.'] if letter.is_ascii_alphabetic() => {
            Some(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        [b'-', ..] => None,
        _ => {
            let mut numbers = cell.split(|byte| !byte.is_ascii_digit()).filter(|it| !it.is_empty());
            label::integer(numbers.next_back()?)
        }
    }
}
