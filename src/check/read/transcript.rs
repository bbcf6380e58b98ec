//! Goes through all that a program printed, and offers each line to the readers.

use std::rc::Rc;

use super::grid::{self, Found, Grid};
use super::label;
use super::line::Line;
use super::lines::Lines;
use super::passed_over::PassedOver;
use super::scanner::Scanner;
use super::triples::{self, Triple};
use crate::Size;
use crate::check::unjudged::Unjudged;

/// A grid may reach back this far for its first rows.
const LINES_KEPT_BEHIND: usize = 3;
/// Enough for k = 12. Only the last square tells the side, so all are held.
const MOST_TRIPLES: usize = 6_000_000;

pub struct Transcript<'a> {
    lines: Lines<'a>,
    /// Those read so far.
    pub triples: Vec<Triple>,
    pub has_words_among_triples: bool,
    pub passed_over: PassedOver,
}

impl<'a> Transcript<'a> {
    /// `rectangle` is the board that was set, if that is not square.
    pub fn new(scanner: Scanner<'a>, rectangle: Option<Size>) -> Self {
        let lines = Lines::new(scanner, rectangle);
        Self {
            lines,
            triples: Vec::new(),
            has_words_among_triples: false,
            passed_over: PassedOver::default(),
        }
    }

    /// Reads on to the next grid, and gathers the triples on the way.
    pub fn next_grid(&mut self) -> Result<Option<Grid>, Unjudged> {
        let mut cells_before = None;
        while let Some(line) = self.lines.at(0).filter(|_| !self.passed_over.holds_a_listing) {
            if let Some(triples) = triples::read(&mut self.lines, cells_before.take()) {
                self.add_triples(triples)?;
                self.has_words_among_triples |= line.labels().any(label::is_word);
                cells_before = Some(line.len());
                continue;
            }
            match grid::read(&mut self.lines) {
                Found::Grid { grid, lines } => {
                    self.take(lines.start.unsigned_abs(), lines.end.unsigned_abs());
                    return Ok(Some(grid));
                }
                Found::Text { lines } => {
                    for _ in 0..lines {
                        self.lines.advance();
                        self.keep_behind(LINES_KEPT_BEHIND);
                    }
                }
            }
        }
        self.keep_behind(0);
        self.lines.finish()?;
        Ok(None)
    }

    /// The next row of a grid that is too large to hold, which has had `count` rows up to `above`.
    pub fn next_row(&mut self, grid: &Grid, above: &Line, count: u64) -> Option<Rc<Line>> {
        grid::next_row(&mut self.lines, grid, above, count)
    }

    /// The 1×1 board of a file that has no other. A lone `-1` says that there is no solution, and
    /// after text any number might, unless this board `is_expected`.
    pub fn lone_hole(&self, is_expected: bool) -> Option<Grid> {
        let line = self.passed_over.last.as_ref().filter(|line| line.len() == 1)?;
        let label = line.label(0).filter(|label| label::is_usual_hole(label))?;
        let is_plain = self.passed_over.lines == 1 && label != b"-1";
        (is_expected || is_plain).then(|| Grid::of(vec![Rc::clone(line)], 1, 1))
    }

    fn add_triples(&mut self, triples: Vec<Triple>) -> Result<(), Unjudged> {
        if self.triples.len() + triples.len() > MOST_TRIPLES {
            return Err(Unjudged::TooManyTriples { most: MOST_TRIPLES });
        }
        self.triples.try_reserve(triples.len())?;
        self.triples.extend(triples);

        self.take(0, 1);
        Ok(())
    }

    /// Takes the last lines `behind` the front and the first `ahead`. Earlier ones are text.
    fn take(&mut self, behind: usize, ahead: usize) {
        self.keep_behind(behind);
        while self.lines.forget().is_some() {}
        (0..ahead).for_each(|_| self.lines.take());
    }

    fn keep_behind(&mut self, count: usize) {
        while self.lines.lines_behind() > count
            && let Some(line) = self.lines.forget()
        {
            self.passed_over.add(line);
        }
    }
}
