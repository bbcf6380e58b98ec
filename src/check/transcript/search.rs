//! Finds the boards of a sheet. Exact covers take their lines first, and then readings that look
//! tiled. A narrow reading happens by chance, so it gets only the lines that wider ones leave.

use std::cmp::Reverse;
use std::ops::Range;

use super::blank;
use super::margins::is_a_header;
use super::readings::{self, Reading};
use super::sheet::Sheet;
use crate::check::grid::{self, Row, bent_in_each, label};
use crate::check::judge::{Findings, Task};
use crate::check::unjudged::Unjudged;
use crate::geometry::Size;

pub struct Candidate<'a> {
    pub reading: Reading<'a>,
    pub findings: Findings,
}

impl Candidate<'_> {
    pub fn is_a_cover(&self) -> bool {
        self.findings.is_valid()
    }

    pub fn size(&self) -> Option<Size> {
        self.findings.size.map(|size| size.value)
    }

    /// Whether real Ls cover half of it, once so many squares are `excused`.
    pub fn is_mostly_ls(&self, excused: u128) -> bool {
        6 * u128::from(self.findings.tiles) + excused >= self.findings.area()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Cover,
    Tiled,
}

/// The boards, from the top down.
pub fn boards<'a>(task: &Task, sheet: &'a Sheet<'_>) -> Result<Vec<Candidate<'a>>, Unjudged> {
    let mut boards = Vec::new();
    add(task, sheet, 3..usize::MAX, Wanted::Cover, &mut boards)?;
    add(task, sheet, 4..usize::MAX, Wanted::Tiled, &mut boards)?;
    add(task, sheet, 2..3, Wanted::Cover, &mut boards)?;
    add(task, sheet, 2..4, Wanted::Tiled, &mut boards)?;
    Ok(boards)
}

fn add<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    widths: Range<usize>,
    wanted: Wanted,
    boards: &mut Vec<Candidate<'a>>,
) -> Result<(), Unjudged> {
    for mut free in free_spans(sheet, boards) {
        // Drafts come before their cover, so they line up from the bottom.
        while free.len() > 1 {
            let board = board_ending(task, sheet, free.clone(), &widths, wanted)?;
            free.end = board.as_ref().map_or(free.end - 1, |it| it.reading.span.start);
            boards.try_reserve(1)?;
            boards.extend(board);
        }
    }
    boards.sort_by_key(|board| board.reading.span.start);
    Ok(())
}

/// The stretches of lines that none of the `boards` has taken.
pub fn free_spans(sheet: &Sheet<'_>, boards: &[Candidate<'_>]) -> Vec<Range<usize>> {
    let spans = || boards.iter().map(|board| &board.reading.span);
    let starts = [0].into_iter().chain(spans().map(|span| span.end));
    let ends = spans().map(|span| span.start).chain([sheet.len()]);
    starts.zip(ends).map(|(start, end)| start..end).filter(|span| !span.is_empty()).collect()
}

fn board_ending<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    free: Range<usize>,
    widths: &Range<usize>,
    wanted: Wanted,
) -> Result<Option<Candidate<'a>>, Unjudged> {
    let (last, above) = (sheet.row(free.end - 1), sheet.row(free.end - 2));
    // This is quick, and rules out nearly all other text. On 2×2, a prompt may hide the bend.
    let may_end_a_board = if widths.start == 2 {
        last.len() <= 3 && last.labels().any(|it| above.labels().any(|other| other.ends_with(it)))
    } else {
        (0..last.len()).any(|x| last.bends(x, &above))
    };
    if !may_end_a_board {
        return Ok(None);
    }
    let readings = readings::ending(sheet, free, widths);
    if wanted == Wanted::Tiled {
        let tiled = readings.filter_map(|reading| Some((likeness(&reading)?, reading)));
        // Four headers on one side do not count by chance, so a reading that has them wins.
        let has_headers = |it: &Reading<'_>| it.width > 3 && it.margins.left != it.margins.right;
        let best = tiled.min_by_key(|(likeness, it)| Reverse((has_headers(it), *likeness)));
        return best.map(|(_, reading)| judged(task, reading)).transpose();
    }
    let covers = readings.filter(|reading| has_the_edges_of_a_cover(&reading.rows));
    let mut covers = covers.map(|reading| judged(task, reading));
    covers.find(|board| board.as_ref().map_or(true, Candidate::is_a_cover)).transpose()
}

pub fn judged<'a>(task: &Task, reading: Reading<'a>) -> Result<Candidate<'a>, Unjudged> {
    Ok(Candidate { findings: grid::judge(task, &reading.rows, reading.width)?, reading })
}

fn has_the_edges_of_a_cover(rows: &[Row<'_>]) -> bool {
    let last = rows.len() - 1;
    rows[0].could_be_an_edge(&rows[1]) && rows[last].could_be_an_edge(&rows[last - 1])
}

/// How tiled a reading looks, if it does at all: two squares in three bend, its edge rows are no
/// headers, and at most two rows have few that bend.
fn likeness(Reading { rows, width, .. }: &Reading<'_>) -> Option<usize> {
    let is_text = |row: &Row<'_>| *width > 2 && is_a_header(row);
    let is_a_title = rows[0].labels().filter(|it| label::is_word(it)).count() > 1
        && 2 * rows[0].bent([&rows[1]]) < *width;
    if is_a_title
        || blank::is_a_short_row(rows)
        || is_text(&rows[0])
        || is_text(&rows[rows.len() - 1])
    {
        return None;
    }
    let (mut total, mut poor_rows) = (0, 0);
    for bent in bent_in_each(rows) {
        total += bent;
        poor_rows += usize::from(2 * bent < *width);
        (poor_rows <= 2).then_some(())?;
    }
    (3 * total).checked_sub(2 * width * rows.len())
}
