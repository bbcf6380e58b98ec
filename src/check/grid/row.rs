//! A row of labels, as they stand in a line of text.

use std::borrow::Cow;
use std::ops::Range;

use super::label;
use crate::check::input::count_line_feeds;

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

    /// The label before column `x`.
    #[inline]
    pub fn left_of(&self, x: usize) -> Option<&'a [u8]> {
        self.label(x.checked_sub(1)?)
    }

    pub fn labels(&self) -> impl DoubleEndedIterator<Item = &'a [u8]> + ExactSizeIterator + Clone {
        self.cells.iter().map(|cell| &self.text[cell.start as usize..cell.end as usize])
    }

    pub fn has_a_word(&self) -> bool {
        self.labels().any(label::is_word)
    }

    /// Whether the row starts with a word that is no label of a tile, as `tile 2 0 0` does.
    pub fn starts_with_a_word(&self) -> bool {
        self.label(0).is_some_and(label::is_word) && !self.has_a_twin(0)
    }

    pub fn last_label(&self) -> Option<&'a [u8]> {
        self.labels().next_back()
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
        let start = if x == 0 { 0 } else { self.cells[x - 1].end as usize };
        let end = self.cells.get(x).map_or(self.text.len(), |cell| cell.start as usize);
        &self.text[start..end]
    }

    /// A list that was wrapped takes several lines of the file.
    pub fn last_line(&self) -> u64 {
        let start = self.cells.first().map_or(0, |cell| cell.start as usize);
        self.line + count_line_feeds(&self.text[start..])
    }

    /// Whether the label in column `x` is also just left or right of it.
    pub fn has_a_twin(&self, x: usize) -> bool {
        self.left_of(x) == self.label(x) || self.label(x + 1) == self.label(x)
    }

    /// A square *bends* if it and two more squares of its label lie in one 2×2 box. That is the
    /// mark of a tiling, and prose and logs seldom have it. Here every `1` bends, and no `2` does:
    ///
    /// ```text
    /// 1 1 2 2
    /// 1 0 3 4
    /// ```
    ///
    /// This asks that of column `x`, with the `other` row above or below. Rows of different lengths
    /// are tried flush left and flush right.
    pub fn bends(&self, x: usize, other: &Row<'_>) -> bool {
        if self.bends_over(x, other, x) {
            return true;
        }
        // A column before the start wraps to one past any end, and so has no label either.
        let flush_right = (x + other.len()).wrapping_sub(self.len());
        self.len() != other.len() && self.bends_over(x, other, flush_right)
    }

    /// The same, if column `x` lies over column `under` of the `other` row.
    #[inline]
    fn bends_over(&self, x: usize, other: &Row<'_>, under: usize) -> bool {
        let label = self.label(x);
        let is_under = is_same(other.label(under), label);
        let is_beside = |side| is_same(self.label(x.wrapping_add_signed(side)), label);
        let is_in_the_corner = |side| is_same(other.label(under.wrapping_add_signed(side)), label);
        // Two of the box's other three squares must have the label.
        if is_under {
            is_beside(-1) || is_beside(1) || is_in_the_corner(-1) || is_in_the_corner(1)
        } else {
            (is_beside(-1) && is_in_the_corner(-1)) || (is_beside(1) && is_in_the_corner(1))
        }
    }

    /// How many labels bend with the `other` row.
    pub fn bent(&self, other: &Row<'_>) -> usize {
        (0..self.len()).filter(|&x| self.bends(x, other)).count()
    }

    /// Whether this could be the top or bottom row of a cover, with `next` as its neighbour.
    pub fn could_be_an_edge(&self, next: &Row<'_>) -> bool {
        // Only the hole does not bend.
        let mut straight = (0..self.len()).filter(|&x| !self.bends(x, next));
        straight.nth(1).is_none()
            && !self.labels().eq(next.labels())
            && !self.has_a_block_with(next)
    }

    /// Whether one label has three columns of both rows. Not even one type of tile can, at an edge.
    fn has_a_block_with(&self, next: &Row<'_>) -> bool {
        let is_a_block = |x: usize| {
            (x..x + 3).all(|column| {
                is_same(self.label(column), self.label(x))
                    && is_same(next.label(column), self.label(x))
            })
        };
        (0..self.len()).any(is_a_block)
    }
}

/// The same as `==`. Labels are so short that a loop is much faster than the call which `==` makes.
#[inline]
fn is_same(one: Option<&[u8]>, other: Option<&[u8]>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a == b)
        }
        _ => one.is_none() && other.is_none(),
    }
}

/// How many labels of each of the `rows` bend with the row above or below.
pub fn bent_in_each(rows: &[Row<'_>]) -> impl Iterator<Item = usize> {
    (0..rows.len()).map(|y| (0..rows[y].len()).filter(|&x| bends_in(rows, x, y)).count())
}

fn bends_in(rows: &[Row<'_>], x: usize, y: usize) -> bool {
    let bends_with = |other: Option<&Row<'_>>| other.is_some_and(|other| rows[y].bends(x, other));
    bends_with(rows[..y].last()) || bends_with(rows.get(y + 1))
}

/// Whether the label in column `x` of row `y` differs from its four neighbours.
pub fn stands_alone(rows: &[Row<'_>], x: usize, y: usize) -> bool {
    let label = rows[y].label(x);
    let above = rows[..y].last().and_then(|row| row.label(x));
    let below = rows.get(y + 1).and_then(|row| row.label(x));
    !rows[y].has_a_twin(x) && above != label && below != label
}
