//! Reads tiles that are given by their three squares.

use std::collections::HashSet;
use std::ops::Range;

use crate::check::grid::Row;
use crate::check::input::count_line_feeds;
use crate::check::transcript::pairs::{coordinate, pairs};
use crate::check::transcript::sheet::{Sheet, is_among};
use crate::check::unjudged::Unjudged;
use crate::geometry::{Place, Tile};

/// How many lines of bare numbers tell a list from a grid.
const SAMPLE_LINES: usize = 12;

/// Of very long lines, this many triples are enough.
const SAMPLE_TRIPLES: usize = 1_000;
/// The most triples that are held. That is enough for k = 12.
const MOST_TRIPLES: usize = 6_000_000;

/// A tile is three squares of two numbers each.
const NUMBERS_PER_TILE: usize = 6;

#[derive(Clone, Copy)]
pub struct Triple {
    /// The three squares, as they are written.
    pub places: [Place; 3],
    pub line: u64,
    /// Whether text or a blank line comes between this triple and the one before.
    pub is_set_off: bool,
}

impl Triple {
    pub fn is_an_l(&self) -> bool {
        Tile::on(self.places).is_some()
    }
}

#[derive(Default)]
pub struct Triples {
    pub all: Vec<Triple>,
    /// For each line of the text, whether it lists tiles.
    pub is_listed: Vec<bool>,
}

/// Passes over the lines that are `taken`, which come in order.
pub fn read(sheet: &Sheet<'_>, taken: &[Range<usize>]) -> Result<Triples, Unjudged> {
    let mut found = Triples { all: Vec::new(), is_listed: vec![false; sheet.text.len()] };
    // The last line that listed tiles, and where its tiles start among all.
    let mut last_line = None;
    let mut start = 0;

    for index in (0..sheet.len()).filter(|&index| !is_among(taken, index)) {
        let in_a_list = last_line.is_some_and(|last| last + 1 == index);
        let Some(mut triples) = triples_on_line(sheet, index, in_a_list) else { continue };
        triples[0].is_set_off = !in_a_list || sheet.blank_lines_before(index) > 0;

        // A list that is printed again after each new tile counts only once.
        if has_one_more(&triples, &found.all[start..]) {
            found.all.truncate(start);
        }
        last_line = Some(index);
        start = found.all.len();
        if start + triples.len() > MOST_TRIPLES {
            return Err(Unjudged::TooManyTriples { most: MOST_TRIPLES });
        }
        found.all.try_reserve(triples.len())?;
        found.all.extend(triples);
        found.is_listed[sheet.index_in_text(index)] = true;
    }
    Ok(found)
}

/// Whether `triples` are the `earlier` ones, and then one more.
fn has_one_more(triples: &[Triple], earlier: &[Triple]) -> bool {
    triples.len() == earlier.len() + 1
        && earlier.iter().zip(triples).all(|(old, new)| old.places == new.places)
}

/// A line lists tiles if it holds pairs in brackets, three to a tile, or ends in bare numbers, six
/// to a tile, that mostly form Ls. Both of these do:
///
/// ```text
/// Tile 1: (0, 0) (0, 1) (1, 0)
/// 2 2 2 3 3 3
/// ```
///
/// This gives at least one triple, or `None`. The line is `in_a_list` if the one before it did.
fn triples_on_line(sheet: &Sheet<'_>, index: usize, in_a_list: bool) -> Option<Vec<Triple>> {
    let line = sheet.row(index);
    if sheet.text.lists_tiles(line.text) {
        return in_brackets(&line);
    }
    let triples = bare(line)?;
    // A block of such lines is a list from its first line on, or not at all.
    let is_listed = if continues_a_block(sheet, index) {
        in_a_list
    } else {
        starts_a_list(sheet, index, in_a_list)
    };
    is_listed.then(|| triples.collect())
}

/// Whether the line just above has as many cells, and ends in bare numbers too.
fn continues_a_block(sheet: &Sheet<'_>, index: usize) -> bool {
    if index == 0 || sheet.blank_lines_before(index) > 0 {
        return false;
    }
    let above = sheet.row(index - 1);
    above.len() == sheet.row(index).len() && bare(above).is_some()
}

/// Whether the triples of line `index` and those of the next few lines are tiles, and no rows.
fn starts_a_list(sheet: &Sheet<'_>, index: usize, in_a_list: bool) -> bool {
    let Some(triples) = bare(sheet.row(index)) else { return false };
    let next_lines = (index + 1..sheet.len()).take(SAMPLE_LINES - 1);
    let mut more = next_lines.map_while(|index| bare(sheet.row(index))).flatten();
    let mut sample: Vec<Triple> = triples.take(SAMPLE_TRIPLES).collect();
    // Most logs have no L at all, and one more triple is enough to show that.
    sample.extend(more.next());
    if !sample.iter().any(Triple::is_an_l) {
        return false;
    }
    sample.extend(more.take(SAMPLE_TRIPLES));

    // The end of a grid's row may be an L by chance.
    let is_a_row = |line: Row<'_>| line.labels().filter_map(coordinate).count() >= NUMBERS_PER_TILE;
    let is_in_a_grid = sample.len() == 1 && !in_a_list && sheet.beside(index).any(is_a_row);
    !is_in_a_grid && are_mostly_ls(&sample) && are_mostly_apart(&sample)
}

pub fn are_mostly_ls(triples: &[Triple]) -> bool {
    2 * triples.iter().filter(|triple| triple.is_an_l()).count() > triples.len()
}

/// A grid of few labels may read as Ls by chance, but those lie on top of each other.
fn are_mostly_apart(triples: &[Triple]) -> bool {
    let squares: HashSet<Place> = triples.iter().flat_map(|triple| triple.places).collect();
    let written = 3 * triples.len();
    let three_in_four_differ = 4 * squares.len() >= 3 * written;
    triples.len() <= 2 || three_in_four_differ
}

fn in_brackets(line: &Row<'_>) -> Option<Vec<Triple>> {
    let spare = pairs(line.text).count() % 3;
    if spare > 0 {
        // Spare pairs belong to a prompt only if words part them from the rest.
        let mut rest = pairs(line.text).skip(spare - 1);
        let between = &line.text[rest.next()?.span.end..rest.next()?.span.start];
        if between.iter().all(|byte| b" \t\n,;()[]{}".contains(byte)) {
            return None;
        }
    }

    // A wrapped list takes several lines of the file, so each triple finds its own.
    let mut counted_to = line.cells[0].start as usize;
    let mut number = line.line;
    let mut triples = Vec::new();
    let mut pairs = pairs(line.text).skip(spare);
    while let (Some(first), Some(second), Some(third)) = (pairs.next(), pairs.next(), pairs.next())
    {
        let start = first.span.start.max(counted_to);
        number += count_line_feeds(&line.text[counted_to..start]);
        counted_to = start;
        let places = [first.place?, second.place?, third.place?];
        triples.push(Triple { places, line: number, is_set_off: false });
    }
    Some(triples)
}

/// The triples of a line that ends in bare numbers, six to a tile.
fn bare(line: Row<'_>) -> Option<impl Iterator<Item = Triple>> {
    if line.len() < NUMBERS_PER_TILE {
        return None;
    }
    let mut count = line.labels().rev().map_while(coordinate).count();
    if (count + 1).is_multiple_of(NUMBERS_PER_TILE) {
        // A prompt may touch the first number, as in `Order?0`.
        number_at_the_end_of(line.labels().nth_back(count)?)?;
        count += 1;
    } else if count == NUMBERS_PER_TILE + 1 {
        // The line starts with the tile's own number.
        count -= 1;
    }
    if count == 0 || !count.is_multiple_of(NUMBERS_PER_TILE) {
        return None;
    }
    let starts = (line.len() - count..line.len()).step_by(NUMBERS_PER_TILE);
    Some(starts.map(move |start| {
        let number = |x: usize| line.label(x).and_then(number_at_the_end_of).unwrap_or_default();
        let places =
            [start, start + 2, start + 4].map(|x| Place { x: number(x), y: number(x + 1) });
        Triple { places, line: line.line, is_set_off: false }
    }))
}

fn number_at_the_end_of(cell: &[u8]) -> Option<i32> {
    let digits = || cell.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    coordinate(cell).or_else(|| coordinate(&cell[cell.len() - digits()..]))
}
