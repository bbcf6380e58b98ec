//! A block of lines becomes a grid once its rulers and its headers are taken off.

use std::rc::Rc;

use super::found::{Grid, Rest};
use super::headers::{Margins, counts};
use super::run::Page;
use super::{blank, prompt};
use crate::check::read::label;
use crate::check::read::line::Line;
use crate::check::unjudged::Doubt;

pub struct Block {
    /// With their headers, and with any rulers that are as wide.
    pub rows: Vec<Rc<Line>>,
    pub width: usize,
    /// Whether there are more rows than can be held.
    pub goes_on: bool,
    pub has_a_prompt: bool,
}

/// A way to make whole boards of a block.
struct Fit {
    rows: Vec<Rc<Line>>,
    margins: Margins,
}

impl Block {
    /// The first row that a line above could continue: no ruler if that can be helped, and of full width.
    pub fn top_row(&self) -> Option<Rc<Line>> {
        let full = self.rows.iter().find(|row| row.len() == self.width)?;
        let top = self.rows.iter().take(3).find(|row| !row.is_ruler()).unwrap_or(&self.rows[0]);
        let top = blank::filled(top, full).map_or(Rc::clone(top), Rc::new);
        Some(if top.len() == self.width { top } else { Rc::clone(full) })
    }

    /// Whether no row is missing.
    pub fn is_whole(&self, page: &Page<'_, '_>) -> bool {
        self.fit(page).is_some()
    }

    pub fn into_grid(mut self, page: &Page<'_, '_>) -> Grid {
        let narrow_header = self.take_narrow_header(page);
        let fit = self.fit(page);
        let doubt = (self.has_a_prompt && fit.is_none()).then_some(Doubt::Prompt);
        let as_it_is = || Fit { rows: self.rows.clone(), margins: Margins::default() };
        let Fit { mut rows, margins } = fit.unwrap_or_else(as_it_is);
        let decoration = narrow_header.or_else(|| self.ruler_like_a_row_of(&rows));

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

    /// A ruler is a row only if it is needed.
    fn fit(&self, page: &Page<'_, '_>) -> Option<Fit> {
        let height = |width| page.height(width);
        let rows: Vec<Rc<Line>> = self.rows.iter().filter(|row| !row.is_ruler()).cloned().collect();
        if self.goes_on {
            let margins = || Margins::at_the_start_of(&rows, self.width, height);
            return (rows.len() > 1).then(margins).map(|margins| Fit { rows, margins });
        }
        let has_a_ruler_under_each_row = self.rows.len() + 1 >= 2 * rows.len();
        if let Some(margins) = Margins::around(&rows, self.width, height)
            && (rows.len() == height(margins.inner(self.width)) || has_a_ruler_under_each_row)
        {
            return Some(Fit { rows, margins });
        }
        let margins = Margins::around(&self.rows, self.width, height)?;
        Some(Fit { rows: self.rows.clone(), margins })
    }

    /// A ruler that was left out of `rows`, though its sign is on the board or marks bare squares.
    fn ruler_like_a_row_of(&self, rows: &[Rc<Line>]) -> Option<Rc<Line>> {
        let ruler = self.rows.iter().find(|row| row.is_ruler() && rows.len() < self.rows.len())?;
        let sign = ruler.label(0).filter(|sign| !sign.is_empty())?;
        let is_on_board = rows.iter().any(|row| row.labels().any(|label| label == sign));
        (is_on_board || label::is_nothing(sign)).then(|| Rc::clone(ruler))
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
