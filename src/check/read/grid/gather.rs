//! Gathers a grid's rows: a run, and while rows are missing, the lines next to it.

use std::ops::Range;
use std::rc::Rc;

use super::bends::bent_with;
use super::blank;
use super::found::{Grid, Rest};
use super::headers::{Margins, counts};
use super::prompt;
use super::run::{Page, Pattern};
use crate::check::read::label;
use crate::check::read::line::Line;
use crate::check::unjudged::Doubt;

/// Lines that break the pattern are taken one at a time, and this many at most.
const MOST_BREAKS: usize = 1_024;

pub struct Gathered {
    /// Counted from the front line.
    pub lines: Range<isize>,
    rows: Vec<Rc<Line>>,
    pattern: Pattern,
    width: usize,
    /// The lines of the first run that start no other grid.
    first_run: isize,
    goes_on: bool,
    has_a_prompt: bool,
}

impl Gathered {
    pub fn at_front(page: &mut Page<'_, '_>) -> Option<Self> {
        let pattern = page.pattern(0);
        let Pattern::Row { width: width @ 2.., .. } = pattern else { return None };
        if page.at(0).zip(page.at(1)).is_some_and(|(line, next)| blank::is_seen(&line, &next)) {
            return None;
        }
        let (rows, first_run, goes_on, has_a_prompt) = (Vec::new(), 0, false, false);
        let mut this = Self { lines: 0..0, rows, pattern, width, first_run, goes_on, has_a_prompt };
        this.append_run(page, 0, pattern);
        // A few lines may have reached over sign rows, such as `. . . .`, that start a board.
        let has_skipped = this.rows.len() < this.lines.len() && this.rows.len() < 4;
        this.first_run = if has_skipped { 1 } else { this.lines.end };
        // It is a title, or a first row with its prompt, which the other rows will look back for.
        let is_alone = this.rows[1..].iter().all(|row| row.is_ruler());
        if is_alone && matches!(pattern, Pattern::Row { is_titled: true, .. }) {
            return None;
        }

        for _ in 0..MOST_BREAKS {
            let is_whole = this.fit(page).is_some();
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
        self.rows.extend(run.rows);
        (self.lines.end, self.goes_on) = (run.end, run.goes_on);
    }

    /// The nearest line from `offset` on, in steps of `step`, that is no ruler of another width.
    fn nearest(
        &self,
        page: &mut Page<'_, '_>,
        offset: isize,
        step: isize,
    ) -> Option<(isize, Rc<Line>)> {
        let row = if step < 0 { self.rows.first()? } else { self.rows.last()? };
        let mut offsets = (0..3).map(|count| offset + count * step);
        let offset = offsets.find(|&offset| {
            let has_a_blank = page.at(offset).is_some_and(|line| blank::is_seen(&line, row));
            has_a_blank || !page.is_other_ruler(offset, self.width)
        })?;
        Some((offset, page.at(offset)?))
    }

    /// Takes the line above, if its end continues the tiles of the first row.
    fn prepend_if_it_fits(&mut self, page: &mut Page<'_, '_>, is_whole: bool) -> bool {
        let Some((offset, line)) = self.nearest(page, self.lines.start - 1, -1) else {
            return false;
        };
        let full = self.rows.iter().find(|row| row.len() == self.width);
        let mut rows =
            self.rows.iter().take(3).filter(|row| !row.is_ruler()).chain(&self.rows[..1]);
        let Some((below, full)) = rows.next().zip(full) else { return false };
        let below = blank::filled(below, full).map_or(Rc::clone(below), Rc::new);
        let Some(row) = prompt::row_in(
            &line,
            if below.len() == self.width { &below } else { full },
            page.by_character,
        ) else {
            return false;
        };
        let written = |line: &Line| line.labels().map(<[u8]>::len).sum::<usize>();
        let has_a_prompt = written(&row) < written(&line);
        // A title such as `k = 1` fits a board this narrow by chance.
        let may_be_chance =
            has_a_prompt && self.width == 2 && !row.labels().eq(self.rows[0].labels());
        let is_ragged = row.len() != self.width && !blank::is_seen(&row, full);
        if self.has_a_prompt || (is_whole && (may_be_chance || is_ragged || self.is_set_off())) {
            return false;
        }
        self.has_a_prompt = has_a_prompt;
        self.rows.insert(0, Rc::new(row));
        self.lines.start = offset;
        true
    }

    fn is_set_off(&self) -> bool {
        self.rows.get(1).is_some_and(|second| self.rows[0].gap > second.gap)
    }

    /// Takes the line below, if it continues the tiles of the last row. While rows are missing, it
    /// need only look like one, and start no board of its own.
    fn append_if_it_fits(&mut self, page: &mut Page<'_, '_>, is_whole: bool) -> bool {
        let Some((offset, line)) = self.nearest(page, self.lines.end, 1).filter(|_| !self.goes_on)
        else {
            return false;
        };
        let (pattern, above) = (page.pattern(offset), &self.rows[self.rows.len() - 1]);
        let is_row = matches!(pattern, Pattern::Row { width, .. } if width == self.width);
        let continues = prompt::continues(&line, above, self.width);
        let fits = if is_whole {
            continues && line.len() == self.width && line.gap <= above.gap.min(1) && !counts(&line)
        } else {
            let alike = (page.run(offset, pattern).end - offset).unsigned_abs();
            // A row may count by chance.
            let counts_by_chance = pattern == Pattern::Header && bent_with(&line, above) > 0;
            let is_between_rows = self.width > 2
                && line.len().abs_diff(self.width) <= 1
                && (pattern != Pattern::Prose || bent_with(&line, above) > 0)
                && page.pattern(offset + 1) == self.pattern;
            match pattern == self.pattern || (is_row && self.rows.len() > 1) {
                true => alike < page.height(self.width),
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
                && line.len().abs_diff(self.width) <= self.width / 2
                && line.len() > 1;
            let answer = prompt::row_after_a_question(&line, &self.rows[0]).filter(|_| step < 0);
            let Some(line) = answer.map(Rc::new).or(is_row.then_some(line)) else { continue };
            let index = if step < 0 { 0 } else { self.rows.len() };
            self.rows.insert(index, line);
            if self.fit(page).is_some() {
                self.lines = self.lines.start.min(offset)..self.lines.end.max(offset + 1);
                return true;
            }
            self.rows.remove(index);
        }
        false
    }

    /// The rows and margins that make whole boards, if any do. A ruler is a row only if it is needed.
    fn fit(&self, page: &Page<'_, '_>) -> Option<(Vec<Rc<Line>>, Margins)> {
        let height = |width| page.height(width);
        let plain: Vec<Rc<Line>> =
            self.rows.iter().filter(|row| !row.is_ruler()).cloned().collect();
        if self.goes_on {
            let margins = Margins::at_the_start_of(&plain, self.width, height);
            return (plain.len() > 1).then_some((plain, margins));
        }
        let is_ruled = self.rows.len() + 1 >= 2 * plain.len();
        if let Some(margins) = Margins::around(&plain, self.width, height)
            && (plain.len() == height(margins.inner(self.width)) || is_ruled)
        {
            return Some((plain, margins));
        }
        Some((self.rows.clone(), Margins::around(&self.rows, self.width, height)?))
    }

    pub fn into_grid(mut self, page: &Page<'_, '_>) -> Grid {
        let narrow_header = self.take_narrow_header(page);
        let fit = self.fit(page);
        let doubt = (self.has_a_prompt && fit.is_none()).then_some(Doubt::Prompt);
        let (mut rows, margins) = fit.unwrap_or_else(|| (self.rows.clone(), Margins::default()));

        // Of the rulers that were left out, one made of the board's own signs could be a row.
        let is_on_board = |sign| {
            label::is_nothing(sign) || rows.iter().any(|row| row.labels().any(|it| it == sign))
        };
        let ruler = self.rows.iter().find(|row| row.is_ruler()).filter(|ruler| {
            rows.len() < self.rows.len()
                && ruler.label(0).is_some_and(|sign| !sign.is_empty() && is_on_board(sign))
        });
        let decoration = narrow_header.or(ruler.cloned());

        rows.iter_mut().for_each(|row| margins.strip(row));
        if let [first, second, ..] = rows.as_mut_slice() {
            self.has_a_prompt |= prompt::trim_first_label(Rc::make_mut(first), second);
        }
        let width = margins.inner(self.width);
        Grid {
            rest: self.goes_on.then_some(Rest { margins }),
            by_character: page.by_character,
            doubt,
            has_other_text: self.has_a_prompt
                || margins != Margins::default()
                || decoration.is_some(),
            decoration,
            ..Grid::of(rows, width, page.height(width) as u64)
        }
    }

    /// Two labels that count could be a row too. They are a header if they are one row too many.
    fn take_narrow_header(&mut self, page: &Page<'_, '_>) -> Option<Rc<Line>> {
        if self.width != 2 || self.rows.len() != page.height(2) + 1 {
            return None;
        }
        let last = self.rows.len() - 1;
        let is_header = |&[edge, next]: &[usize; 2]| {
            counts(&self.rows[edge]) && !self.rows[edge].labels().eq(self.rows[next].labels())
        };
        let [edge, _] = [[0, 1], [last, last - 1]].into_iter().find(is_header)?;
        Some(self.rows.remove(edge))
    }
}
