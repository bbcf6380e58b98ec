//! Gathers a grid's rows: a run, and while rows are missing, the lines next to it.

use std::ops::Range;
use std::rc::Rc;

use super::bends::bent_with;
use super::blank;
use super::block::Block;
use super::headers::counts;
use super::prompt;
use super::run::{Page, Pattern};
use crate::check::read::label;
use crate::check::read::line::Line;

/// Lines that break the pattern are taken one at a time, and this many at most.
const MOST_BREAKS: usize = 1_024;

pub struct Gathered {
    /// Counted from the front line.
    pub lines: Range<isize>,
    pub block: Block,
    pattern: Pattern,
    /// The lines of the first run that start no other grid.
    first_run: isize,
}

impl Gathered {
    pub fn at_front(page: &mut Page<'_, '_>) -> Option<Self> {
        let pattern = page.pattern(0);
        let Pattern::Row { width: width @ 2.., .. } = pattern else { return None };
        if page.at(0).zip(page.at(1)).is_some_and(|(line, next)| blank::is_seen(&line, &next)) {
            return None;
        }
        let block = Block { rows: Vec::new(), width, goes_on: false, has_a_prompt: false };
        let mut this = Self { lines: 0..0, block, pattern, first_run: 0 };
        this.append_run(page, 0, pattern);
        // A few lines may have reached over sign rows, such as `. . . .`, that start a board.
        let has_skipped = this.block.rows.len() < this.lines.len() && this.block.rows.len() < 4;
        this.first_run = if has_skipped { 1 } else { this.lines.end };
        // It is a title, or a first row with its prompt, which the other rows will look back for.
        let is_alone = this.block.rows[1..].iter().all(|row| row.is_ruler());
        if is_alone && matches!(pattern, Pattern::Row { is_titled: true, .. }) {
            return None;
        }

        for _ in 0..MOST_BREAKS {
            let is_whole = this.block.is_whole(page);
            let grew = this.prepend_if_it_fits(page, is_whole)
                || this.append_if_it_fits(page, is_whole)
                || (!is_whole && this.complete(page));
            if !grew {
                break;
            }
        }
        Some(this)
    }

    /// How many lines need not be tried again, if these are no board.
    pub fn surely_alike(&self) -> usize {
        // The half keeps a long stretch of uneven lines from being gathered once for each line.
        self.first_run.max(self.lines.end / 2 - 4).unsigned_abs()
    }

    fn append_run(&mut self, page: &mut Page<'_, '_>, start: isize, pattern: Pattern) {
        let run = page.run(start, pattern);
        self.block.rows.extend(run.rows);
        (self.lines.end, self.block.goes_on) = (run.end, run.goes_on);
    }

    /// The nearest line from `offset` on, in steps of `step`, that is no ruler of another width.
    fn nearest(
        &self,
        page: &mut Page<'_, '_>,
        offset: isize,
        step: isize,
    ) -> Option<(isize, Rc<Line>)> {
        let row = if step < 0 { self.block.rows.first()? } else { self.block.rows.last()? };
        let mut offsets = (0..3).map(|count| offset + count * step);
        let offset = offsets.find(|&offset| {
            let has_a_blank = page.at(offset).is_some_and(|line| blank::is_seen(&line, row));
            has_a_blank || !page.is_other_ruler(offset, self.block.width)
        })?;
        Some((offset, page.at(offset)?))
    }

    /// Takes the line above, if its end continues the tiles of the first row.
    fn prepend_if_it_fits(&mut self, page: &mut Page<'_, '_>, is_whole: bool) -> bool {
        let Some((offset, line)) = self.nearest(page, self.lines.start - 1, -1) else {
            return false;
        };
        let Some(below) = self.block.top_row() else { return false };
        let Some(row) = prompt::row_in(&line, &below, page.by_character) else { return false };
        let written = |line: &Line| line.labels().map(<[u8]>::len).sum::<usize>();
        let has_a_prompt = written(&row) < written(&line);
        // A title such as `k = 1` fits a board this narrow by chance.
        let may_be_chance =
            has_a_prompt && self.block.width == 2 && !row.labels().eq(self.block.rows[0].labels());
        let is_ragged = row.len() != self.block.width && !blank::is_seen(&row, &below);
        let is_needless = may_be_chance || is_ragged || is_prose(&row, &below) || self.is_set_off();
        if self.block.has_a_prompt || (is_whole && is_needless) {
            return false;
        }
        self.block.has_a_prompt = has_a_prompt;
        self.block.rows.insert(0, Rc::new(row));
        self.lines.start = offset;
        true
    }

    fn is_set_off(&self) -> bool {
        self.block.rows.get(1).is_some_and(|second| self.block.rows[0].gap > second.gap)
    }

    /// Takes the line below, if it continues the tiles of the last row. While rows are missing, it
    /// need only look like one, and start no board of its own.
    fn append_if_it_fits(&mut self, page: &mut Page<'_, '_>, is_whole: bool) -> bool {
        let Some((offset, line)) =
            self.nearest(page, self.lines.end, 1).filter(|_| !self.block.goes_on)
        else {
            return false;
        };
        let (pattern, above) = (page.pattern(offset), &self.block.rows[self.block.rows.len() - 1]);
        let is_row = matches!(pattern, Pattern::Row { width, .. } if width == self.block.width);
        let continues = prompt::continues(&line, above, self.block.width);
        let fits = if is_whole {
            continues
                && line.len() == self.block.width
                && line.gap <= above.gap.min(1)
                && !counts(&line)
                && !is_prose(&line, above)
        } else {
            let alike = (page.run(offset, pattern).end - offset).unsigned_abs();
            // A row may count by chance.
            let counts_by_chance = pattern == Pattern::Header && bent_with(&line, above) > 0;
            let is_between_rows = self.block.width > 2
                && line.len().abs_diff(self.block.width) <= 1
                && (pattern != Pattern::Prose || bent_with(&line, above) > 0)
                && page.pattern(offset + 1) == self.pattern;
            match pattern == self.pattern || (is_row && self.block.rows.len() > 1) {
                true => alike < page.height(self.block.width),
                false => alike == 1 && (continues || counts_by_chance || is_between_rows),
            }
        };
        if fits {
            self.append_run(page, offset, if is_row { pattern } else { self.pattern });
        }
        fits
    }

    /// Takes the line above or below, if it could be a row and is the one that is missing.
    fn complete(&mut self, page: &mut Page<'_, '_>) -> bool {
        for (from, step) in [(self.lines.start - 1, -1), (self.lines.end, 1)] {
            let Some((offset, line)) = self.nearest(page, from, step) else { continue };
            let pattern = page.pattern(offset);
            let is_row = matches!(pattern, Pattern::Row { .. })
                && (step < 0 || page.run(offset, pattern).rows.len() == 1)
                && line.len().abs_diff(self.block.width) <= self.block.width / 2
                && line.len() > 1;
            let answer =
                prompt::row_after_a_question(&line, &self.block.rows[0]).filter(|_| step < 0);
            let Some(line) = answer.map(Rc::new).or(is_row.then_some(line)) else { continue };
            let index = if step < 0 { 0 } else { self.block.rows.len() };
            self.block.rows.insert(index, line);
            if self.block.is_whole(page) {
                self.lines = self.lines.start.min(offset)..self.lines.end.max(offset + 1);
                return true;
            }
            self.block.rows.remove(index);
        }
        false
    }
}

/// Such as `Hole at 1 1`, which continues the tile `1` of the `row` next to it by chance.
fn is_prose(line: &Line, row: &Line) -> bool {
    line.labels().any(label::is_word) && !row.labels().any(label::is_word)
}
