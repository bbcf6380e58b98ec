//! Reads a grid of labels, top row first.
//!
//! A grid is a `run` of lines of one pattern. If rows are missing, it may `gather` the lines next
//! to it, such as one with a `prompt`. That `block` has its `headers` taken off, a `blank` becomes a cell, and
//! `likeness` says whether what is left is a board at all.

mod bends;
mod blank;
mod block;
mod found;
mod gather;
mod headers;
mod likeness;
mod prompt;
mod run;

use std::rc::Rc;

use super::line::Line;
use super::lines::Lines;
use super::scanner::holds;
pub use bends::stands_alone;
pub use found::{Found, Grid};
use gather::Gathered;
pub use headers::counts;
pub use likeness::is_run_together;
use run::Page;

/// Reads a grid that has the front line in it, with separators between its labels or without.
pub fn read(lines: &mut Lines<'_>) -> Found {
    let is_a_rule = |line: &Line| line.is_ruler() && holds(&line.text, "---");
    let may_be_unbroken = lines.at(0).is_some_and(|line| line.len() <= 2 && !is_a_rule(&line));
    match read_page(&mut Page { lines, by_character: false }) {
        Found::Text { lines: 1 } if may_be_unbroken => {
            read_page(&mut Page { lines, by_character: true })
        }
        found => found,
    }
}

fn read_page(page: &mut Page<'_, '_>) -> Found {
    let Some(gathered) = Gathered::at_front(page) else { return Found::Text { lines: 1 } };
    let (lines, text) = (gathered.lines.clone(), Found::Text { lines: gathered.surely_alike() });
    let mut grid = gathered.block.into_grid(page);
    blank::fill_the_hole(&mut grid);
    match likeness::as_a_board(grid, page, &lines) {
        Some(grid) => Found::Grid { grid, lines },
        None => text,
    }
}

/// Takes the next row of a grid that is too large to hold. No prose is that wide, so width decides.
pub fn next_row(lines: &mut Lines<'_>, grid: &Grid, above: &Line, count: u64) -> Option<Rc<Line>> {
    let rest = grid.rest.as_ref()?;
    let mut page = Page { lines, by_character: grid.by_character };
    loop {
        let mut line = page.at(0)?;
        let width = grid.width + rest.margins.left + rest.margins.right;
        let belongs = if count < grid.height {
            line.len().abs_diff(width) <= width / 2
        } else {
            line.len() == width && line.gap <= above.gap && !counts(&line)
        };
        let is_ruler = line.is_ruler();
        if !belongs && !is_ruler {
            return None;
        }
        page.lines.take();
        if !is_ruler {
            rest.margins.strip(&mut line);
            return Some(blank::filled(&line, above).map_or(line, Rc::new));
        }
    }
}
