//! Margins are edge columns that count, or that hold the same text in every row.

use crate::check::grid::{Row, label};

/// The cells at the two ends of each row that are no labels.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Margins {
    pub left: usize,
    pub right: usize,
}

/// The margins that programs print, the narrowest first.
const USUAL: [Margins; 8] = [
    Margins { left: 0, right: 0 },
    Margins { left: 1, right: 0 },
    Margins { left: 0, right: 1 },
    Margins { left: 1, right: 1 },
    Margins { left: 2, right: 0 },
    Margins { left: 2, right: 1 },
    Margins { left: 3, right: 0 },
    Margins { left: 2, right: 2 },
];

/// What an edge column holds.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Counts,
    /// The same word in every row.
    Word,
    /// The same sign in every row.
    Sign,
}

impl Margins {
    /// The margins that are tried on rows of this many `cells`, the narrowest first.
    pub fn all(cells: usize) -> impl DoubleEndedIterator<Item = Self> {
        USUAL.into_iter().filter(move |margins| margins.leave_a_board(cells))
    }

    fn leave_a_board(self, cells: usize) -> bool {
        match cells.saturating_sub(self.left + self.right) {
            0 | 1 => false,
            // Two rows are too few to show more than one column of headers.
            2 => self.left <= 1 && self.right == 0,
            _ => true,
        }
    }

    pub fn strip<'a>(self, row: &Row<'a>) -> Row<'a> {
        let end = row.len().saturating_sub(self.right);
        row.part(self.left.min(end)..end)
    }

    /// Whether these may be margins of this many `rows`, of which these are the `last_two`.
    pub fn may_end_in(self, last_two: &[Row<'_>; 2], rows: usize) -> bool {
        let [above, last] = last_two;
        let may_be_a_margin = |x: usize| {
            let (Some(above), Some(last)) = (above.label(x), last.label(x)) else { return false };
            if above == last {
                return !label::is_plain_number(last);
            }
            let ends_a_count = |number: i64| [0, 1, rows as i64 - 1, rows as i64].contains(&number);
            ordinal(above)
                .zip(ordinal(last))
                .is_some_and(|(above, last)| above.abs_diff(last) == 1 && ends_a_count(last))
        };
        (0..self.left).chain(last.len() - self.right..last.len()).all(may_be_a_margin)
    }

    /// An edge column is a margin if it counts from 0, 1 or a, either way, or holds the same word
    /// in every row, or is a frame. These rows have two margins at the left:
    ///
    /// ```text
    /// Row 0: 1 1 2 2
    /// Row 1: 1 0 3 2
    /// ```
    pub fn are_margins_of(self, rows: &[Row<'_>]) -> bool {
        let left = (0..self.left).map(|x| column(rows, |row| row.label(x)));
        let Some(left) = left.collect::<Option<Vec<Column>>>() else { return false };
        let right = (0..self.right).map(|x| column(rows, |row| row.labels().nth_back(x)));
        let Some(right) = right.collect::<Option<Vec<Column>>>() else { return false };

        // Signs alone may be bare squares, unless they stand on both sides.
        let is_only_signs =
            |side: &[Column]| !side.is_empty() && side.iter().all(|&column| column == Column::Sign);
        let is_a_frame =
            left == [Column::Sign] && right == left && rows[0].label(0) == rows[0].last_label();
        is_a_frame || (!is_only_signs(&left) && !is_only_signs(&right))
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
    if line.len() > 1 && count_up_or_down(line.labels()) {
        return true;
    }
    let has_a_corner = line.label(0).and_then(label::integer).is_none() && !line.has_a_twin(0);
    // After other text, two numbers may count by chance.
    let counts_from =
        |start: usize| line.len() >= start + 3 && count_up_or_down(line.labels().skip(start));
    // The last word may touch the first number, as in `Order?0`.
    let last_word = || line.labels().rposition(label::is_word).unwrap_or(0);
    has_a_corner && (counts_from(last_word()) || counts_from(last_word() + 1))
}

/// Whether `cells` count from 0, 1 or a, or down to one of these.
fn count_up_or_down<'a>(cells: impl ExactSizeIterator<Item = &'a [u8]> + Clone) -> bool {
    let length = cells.len() as i64;
    let counts = |first: i64, step: i64| {
        (0..).zip(cells.clone()).all(|(index, cell)| ordinal(cell) == Some(first + step * index))
    };
    counts(0, 1) || counts(1, 1) || counts(length - 1, -1) || counts(length, -1)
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
            let mut numbers = cell.rsplit(|byte| !byte.is_ascii_digit());
            label::integer(numbers.find(|digits| !digits.is_empty())?)
        }
    }
}
