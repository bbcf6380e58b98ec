//! What the grid reader finds.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::headers::Margins;
use crate::check::read::line::Line;
use crate::check::unjudged::Doubt;

pub enum Found {
    /// `lines` count from the front line, and so may start below 0.
    Grid { grid: Grid, lines: Range<isize> },
    /// So many lines from the front one on start no grid.
    Text { lines: usize },
}

pub struct Grid {
    /// Each has only its labels for cells.
    pub rows: Vec<Rc<Line>>,
    pub width: usize,
    /// The number of rows that a board of this width should have.
    pub height: u64,
    /// Set if `rows` are only the first, and the others are still to be read.
    pub rest: Option<Rest>,
    pub by_character: bool,
    /// Why it must not be called wrong.
    pub doubt: Option<Doubt>,
    /// Whether it is so unlike a tiling that it may be some other table.
    pub may_be_a_table: bool,
    /// Whether its lines have a prompt or headers too.
    pub has_other_text: bool,
    /// A line that could be one more row, and is taken as decoration.
    pub decoration: Option<Rc<Line>>,
}

pub struct Rest {
    pub margins: Margins,
}

impl Grid {
    pub fn of(rows: Vec<Rc<Line>>, width: usize, height: u64) -> Self {
        Self {
            rows,
            width,
            height,
            rest: None,
            by_character: false,
            doubt: None,
            may_be_a_table: false,
            has_other_text: false,
            decoration: None,
        }
    }

    /// The file's lines that `rows` stand on.
    pub fn lines(&self) -> RangeInclusive<u64> {
        self.rows.first().map_or(1, |row| row.first)..=self.rows.last().map_or(1, |row| row.last)
    }

    pub fn is_ragged(&self) -> bool {
        self.rows.iter().any(|row| row.len() != self.width)
    }

    /// The boards that it is made of, if it has the rows of several.
    pub fn boards(&self) -> Option<impl Iterator<Item = Self>> {
        let height = self.height as usize;
        let is_stack = self.rows.len() > height && self.rows.len().is_multiple_of(height);
        let board =
            |rows: &[Rc<Line>]| Self { rows: rows.to_vec(), rest: None, decoration: None, ..*self };
        (is_stack && self.rest.is_none()).then(|| self.rows.chunks(height).map(board))
    }
}
