//! A row of labels, as they stand in a line of text.

use std::borrow::Cow;
use std::ops::Range;

use super::label;

/// Where a label stands in its line.
pub type Cell = Range<u32>;

#[derive(Clone)]
pub struct Row<'a> {
    /// The file's line on which the row starts, counted from 1.
    pub line: u64,
    pub text: &'a [u8],
    pub cells: Cow<'a, [Cell]>,
}

impl<'a> Row<'a> {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn label(&self, x: usize) -> Option<&'a [u8]> {
        self.cells.get(x).map(|cell| &self.text[cell.start as usize..cell.end as usize])
    }

    pub fn labels(&self) -> impl DoubleEndedIterator<Item = &'a [u8]> + ExactSizeIterator + Clone {
        self.cells.iter().map(|cell| &self.text[cell.start as usize..cell.end as usize])
    }

    pub fn has_a_word(&self) -> bool {
        self.labels().any(label::is_word)
    }

    /// How many bytes the labels take, without the text between them.
    pub fn label_bytes(&self) -> usize {
        self.cells.iter().map(Cell::len).sum()
    }

    /// The same row with only these of its cells.
    pub fn part(&self, columns: Range<usize>) -> Self {
        let cells = match &self.cells {
            Cow::Borrowed(cells) => Cow::Borrowed(&cells[columns]),
            Cow::Owned(cells) => Cow::Owned(cells[columns].to_vec()),
        };
        Self { cells, ..*self }
    }

    /// The text between cell `x` and the one before it.
    pub fn space_before(&self, x: usize) -> &'a [u8] {
        let start = x.checked_sub(1).map_or(0, |before| self.cells[before].end as usize);
        &self.text[start..self.cells.get(x).map_or(self.text.len(), |cell| cell.start as usize)]
    }

    /// A list that was wrapped takes several lines of the file.
    pub fn last_line(&self) -> u64 {
        let start = self.cells.first().map_or(0, |cell| cell.start as usize);
        self.line + memchr::memchr_iter(b'\n', &self.text[start..]).count() as u64
    }

    /// Whether the label in column `x` is also just left or right of it.
    pub fn has_a_twin(&self, x: usize) -> bool {
        [x.wrapping_sub(1), x + 1].into_iter().any(|beside| self.label(beside) == self.label(x))
    }

    /// Whether the label in column `x` is one of three equal labels in a 2×2 box, given the `other`
    /// row above or below. That is the mark of a tiling, and prose and logs seldom have it. Rows of
    /// different lengths are tried flush left and flush right.
    pub fn bends(&self, x: usize, other: &Row<'_>) -> bool {
        let label = self.label(x);
        let bends_over = |under: usize| {
            [-1, 1].into_iter().any(|side| {
                let beside = self.label(x.wrapping_add_signed(side));
                let corner = other.label(under.wrapping_add_signed(side));
                [beside, other.label(under), corner].iter().filter(|&&it| it == label).count() >= 2
            })
        };
        bends_over(x)
            || (self.len() != other.len() && bends_over((x + other.len()).wrapping_sub(self.len())))
    }

    /// How many labels bend with one of the `others`.
    pub fn bent<'b, 'c: 'b>(&self, others: impl IntoIterator<Item = &'b Row<'c>> + Clone) -> usize {
        let bends = |&x: &usize| others.clone().into_iter().any(|other| self.bends(x, other));
        (0..self.len()).filter(bends).count()
    }

    /// Whether this could be the top or bottom row of a cover, with `next` as its neighbour.
    pub fn could_be_an_edge(&self, next: &Row<'_>) -> bool {
        self.bent([next]) + 1 >= self.len() && !self.labels().eq(next.labels())
    }
}

/// How many labels of each of the `rows` bend with the row above or below.
pub fn bent_in_each(rows: &[Row<'_>]) -> impl Iterator<Item = usize> {
    let beside = |y: usize| [y.wrapping_sub(1), y + 1].into_iter().filter_map(|y| rows.get(y));
    rows.iter().enumerate().map(move |(y, row)| row.bent(beside(y)))
}

/// Whether the label in column `x` of row `y` differs from its four neighbours.
pub fn stands_alone(rows: &[Row<'_>], x: usize, y: usize) -> bool {
    let label = |[x, y]: [usize; 2]| rows.get(y)?.label(x);
    let neighbours = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
    !neighbours.map(label).contains(&label([x, y]))
}
