//! Margins are edge columns that count, or that hold the same text in every row.

use crate::check::grid::{Row, label};

/// The cells at the two ends of each row that are no labels.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Margins {
    pub left: usize,
    pub right: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Counts,
    /// The same word in every row.
    Word,
    /// The same sign in every row.
    Sign,
}

impl Margins {
    /// The margins that are tried on rows of so many `cells`, the narrowest first.
    pub fn all(cells: usize) -> impl DoubleEndedIterator<Item = Self> {
        let all = [[0, 0], [1, 0], [0, 1], [1, 1], [2, 0], [2, 1], [3, 0], [2, 2]].into_iter();
        // Two rows are too few to show more than one column of headers.
        let leave_a_board = move |[left, right]: &[usize; 2]| {
            left + right + 2 < cells || (left + 2 == cells && *left < 2 && *right == 0)
        };
        all.filter(leave_a_board).map(|[left, right]| Self { left, right })
    }

    pub fn strip<'a>(self, row: &Row<'a>) -> Row<'a> {
        let end = row.len().saturating_sub(self.right);
        row.part(self.left.min(end)..end)
    }

    /// Whether `rows` have these margins. Signs alone are margins only as a frame on both sides.
    pub fn fit(self, rows: &[Row<'_>]) -> bool {
        let left = (0..self.left).map(|x| column(rows, |row| row.label(x)));
        let right = (0..self.right).map(|x| column(rows, |row| row.labels().nth_back(x)));
        let Some(columns) = left.chain(right).collect::<Option<Vec<_>>>() else { return false };
        let (left, right) = columns.split_at(self.left);
        let is_only_signs = |side: &[Column]| side.iter().all(|&it| it == Column::Sign);
        let is_a_frame = left == [Column::Sign]
            && left == right
            && rows[0].label(0) == rows[0].labels().next_back();
        is_a_frame || [left, right].iter().all(|side| side.is_empty() || !is_only_signs(side))
    }
}

fn column<'a>(rows: &[Row<'a>], pick: impl Fn(&Row<'a>) -> Option<&'a [u8]>) -> Option<Column> {
    let cells = rows.iter().map(|row| pick(row).unwrap_or_default());
    let first = cells.clone().next()?;
    if count_up_or_down(cells.clone()) {
        Some(Column::Counts)
    } else if label::is_nothing(first) || !cells.clone().all(|cell| cell == first) {
        None
    } else if !label::is_alphanumeric(first) {
        Some(Column::Sign)
    } else {
        label::is_word(first).then_some(Column::Word)
    }
}

/// Whether `line` numbers columns. A prompt or a name may come first, as in `y\x 0 1 2 3`.
pub fn is_a_header(line: &Row<'_>) -> bool {
    let has_a_corner = line.label(0).and_then(label::integer).is_none() && !line.has_a_twin(0);
    let last_word = line.labels().rposition(label::is_word).unwrap_or(0);
    let counts_from = |start: usize| {
        line.len() > start + 1 + usize::from(start > 0)
            && count_up_or_down(line.labels().skip(start))
    };
    counts_from(0) || (has_a_corner && [last_word, last_word + 1].into_iter().any(counts_from))
}

/// Whether `cells` count from 0, 1 or a, or down to one of these.
fn count_up_or_down<'a>(cells: impl ExactSizeIterator<Item = &'a [u8]> + Clone) -> bool {
    let length = cells.len() as i64;
    [[0, 1], [1, 1], [length - 1, -1], [length, -1]].into_iter().any(|[first, step]| {
        (0..).zip(cells.clone()).all(|(index, cell)| ordinal(cell) == Some(first + step * index))
    })
}

/// The number in `3`, `3:` or `r3`, or the place of `c` in the alphabet.
pub fn ordinal(cell: &[u8]) -> Option<i64> {
    match cell {
        [letter, b':' | b'.'] if letter.is_ascii_alphabetic() => ordinal(&[*letter]),
        [prompt @ .., letter]
            if letter.is_ascii_alphabetic()
                && (prompt.is_empty() || label::ends_a_question(prompt)) =>
        {
            Some(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        [b'-', ..] => None,
        _ => {
            let mut numbers = cell.split(|byte| !byte.is_ascii_digit()).filter(|it| !it.is_empty());
            label::integer(numbers.next_back()?)
        }
    }
}
