//! A run: lines of one pattern, evenly spaced.

use std::rc::Rc;

use super::bends::bends;
use super::blank;
use super::headers::counts;
use crate::check::read::label;
use crate::check::read::line::Line;
use crate::check::read::lines::Lines;
use crate::check::read::pairs::names_squares;

/// A board of side 1,024 is held whole, with its headers. A larger run is read as a stream.
const MOST_WIDTH: usize = 1_030;
const MOST_BYTES: usize = 32 << 20;
/// The rows of a wider board that are held, to see how it is written.
const SAMPLE_ROWS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// At least half of its cells are words that are part of no tile, or it names squares.
    Prose,
    /// Its cells count, as over the columns of a board.
    Header,
    Row {
        width: usize,
        /// Whether it starts or ends with such a word, unlike the label next to it.
        is_titled: bool,
        has_commas: bool,
    },
}

pub struct Run {
    pub rows: Vec<Rc<Line>>,
    /// The offset after its last line.
    pub end: isize,
    /// Whether it was cut off at the limit of what is held.
    pub goes_on: bool,
}

/// The lines of a transcript, with a label a cell or a label a character.
pub struct Page<'a, 'b> {
    pub lines: &'a mut Lines<'b>,
    pub by_character: bool,
}

impl Page<'_, '_> {
    pub fn at(&mut self, offset: isize) -> Option<Rc<Line>> {
        let line = self.lines.at(offset)?;
        Some(if self.by_character { Rc::new(line.spelled_out()) } else { line })
    }

    /// The rows that a board of this width should have.
    pub fn height(&self, width: usize) -> usize {
        let rectangle = self.lines.rectangle.filter(|size| size.width == width as u64);
        rectangle.map_or(width, |size| size.height as usize)
    }

    pub fn pattern(&mut self, offset: isize) -> Pattern {
        let Some(written) = self.lines.at(offset) else { return Pattern::Prose };
        if (self.by_character && written.len() > 2) || names_squares(&written) {
            return Pattern::Prose;
        }
        let Some(line) = self.at(offset) else { return Pattern::Prose };
        let [above, below] = [-1, 1].map(|step| {
            let mut lines = [step, 2 * step].into_iter().filter_map(|by| self.at(offset + by));
            lines.find(|other| other.len() == line.len() || !other.is_ruler())
        });
        if self.by_character && written.len() == 2 && line.len() == 2 {
            return Pattern::Prose;
        }
        let is_loose = |x: usize| {
            let label = line.label(x).unwrap_or_default();
            (label::is_word(label) || (self.by_character && !label::is_usual_hole(label)))
                && ![x.wrapping_sub(1), x + 1].map(|x| line.label(x)).contains(&Some(label))
                && ![&above, &below].into_iter().flatten().any(|other| bends(&line, x, other))
        };
        let width = line.len();
        if width > 2 && counts(&line) {
            Pattern::Header
        } else if 2 * (0..width).filter(|&x| is_loose(x)).count() >= width {
            Pattern::Prose
        } else {
            let stands_out = |[edge, next]: [usize; 2]| {
                let pair = line.label(edge).zip(line.label(next));
                is_loose(edge) && !pair.is_some_and(|(edge, next)| label::look_alike(edge, next))
            };
            let is_titled =
                [[0, 1], [width - 1, width.wrapping_sub(2)]].into_iter().any(stands_out);
            Pattern::Row { width, is_titled, has_commas: line.text.contains(&b',') }
        }
    }

    /// The run of `pattern` that goes on from the line at `start`. Rulers do not end it, and nor
    /// does a row with a blank.
    pub fn run(&mut self, start: isize, pattern: Pattern) -> Run {
        let mut run = Run { rows: Vec::from_iter(self.at(start)), end: start + 1, goes_on: false };
        let Pattern::Row { width, .. } = pattern else { return run };
        let (mut first_gap, mut gap, mut bytes) = (None, 0, 0);
        for offset in start + 1.. {
            let Some(line) = self.at(offset) else { break };
            gap += line.gap;
            bytes += line.text.len() + 8 * line.len() + size_of::<Line>();
            if bytes > MOST_BYTES || (width > MOST_WIDTH && run.rows.len() > SAMPLE_ROWS) {
                run.goes_on = true;
                break;
            }
            let full =
                run.rows.iter().rev().take(3).find(|row| row.len() == width && !row.is_ruler());
            let has_a_blank = blank::is_seen(&line, full.unwrap_or(&run.rows[0]));
            if !has_a_blank && self.is_other_ruler(offset, width) {
                continue;
            }
            let may_be_a_row = has_a_blank || (line.is_ruler() && line.len() == width);
            if !may_be_a_row && self.pattern(offset) != pattern {
                break;
            }
            let first_gap = *first_gap.get_or_insert(gap);
            if gap < first_gap && run.rows.len() == 2 {
                // The first line was set off from the rest.
                run.rows.pop();
                run.end = start + 1;
            }
            if gap > first_gap || (gap < first_gap && run.rows.len() == 1) {
                break;
            }
            run.rows.push(line);
            (run.end, gap) = (offset + 1, 0);
        }
        run
    }

    /// Whether the line at `offset` is a ruler that cannot be a row of `width` cells.
    pub fn is_other_ruler(&mut self, offset: isize, width: usize) -> bool {
        let Some(written) = self.lines.at(offset).filter(|line| line.is_ruler()) else {
            return false;
        };
        (self.by_character && written.len() > 2)
            || self.at(offset).is_some_and(|line| line.len() != width)
    }
}
