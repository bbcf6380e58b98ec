//! Reads tiles that are given by their three squares.
//!
//! A line lists tiles if it holds pairs in brackets, three to a tile, or if it ends in bare
//! numbers, six to a tile, and most such tiles there and on the next lines are Ls that lie apart.

use std::collections::HashSet;
use std::ops::Range;

use crate::check::grid::Row;
use crate::check::transcript::pairs::{Pair, coordinate, pairs};
use crate::check::transcript::sheet::{Sheet, is_among};
use crate::check::unjudged::Unjudged;
use crate::geometry::{Place, Tile};

/// How many lines of bare numbers tell a list from a grid.
const SAMPLE_LINES: usize = 12;
/// The most triples that are held. That is enough for k = 12.
const MOST_TRIPLES: usize = 6_000_000;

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
    let (mut last_line, mut start) = (None, 0);

    for index in (0..sheet.len()).filter(|&index| !is_among(taken, index)) {
        let in_a_list = last_line.is_some_and(|last| last + 1 == index);
        let Some(mut triples) = on_line(sheet, index, in_a_list) else { continue };
        triples[0].is_set_off = !in_a_list || sheet.gap(index) > 0;

        // A list that is printed again after each new tile counts only once.
        let earlier = &found.all[start..];
        if triples.len() == earlier.len() + 1
            && earlier.iter().zip(&triples).all(|(old, new)| old.places == new.places)
        {
            found.all.truncate(start);
        }
        (last_line, start) = (Some(index), found.all.len());
        if start + triples.len() > MOST_TRIPLES {
            return Err(Unjudged::TooManyTriples { most: MOST_TRIPLES });
        }
        found.all.try_reserve(triples.len())?;
        found.all.extend(triples);
        found.is_listed[sheet.index_in_text(index)] = true;
    }
    Ok(found)
}

/// At least one triple, if the line lists tiles. It is `in_a_list` if the line before it did.
fn on_line(sheet: &Sheet<'_>, index: usize, in_a_list: bool) -> Option<Vec<Triple>> {
    let line = sheet.row(index);
    if sheet.text.lists_tiles(line.text) {
        return in_brackets(&line);
    }
    let triples = bare(&line)?;
    // A block of such lines is a list from its first line on, or not at all.
    let above = index.checked_sub(1).filter(|_| sheet.gap(index) == 0).map(|it| sheet.row(it));
    if above.is_some_and(|above| above.len() == line.len() && bare(&above).is_some()) {
        return in_a_list.then_some(triples);
    }
    let next = (index + 1..sheet.len()).take(SAMPLE_LINES - 1);
    let mut more = next.map_while(|index| bare(&sheet.row(index))).flatten();
    let mut sample: Vec<Triple> = triples.iter().copied().chain(more.next()).collect();
    sample.iter().find(|triple| triple.is_an_l())?;
    sample.extend(more);
    // The end of a grid's row may be an L by chance.
    let is_a_row = |it: Row<'_>| it.labels().filter_map(coordinate).count() > 5;
    let is_in_a_grid = sample.len() == 1 && !in_a_list && sheet.beside(index).any(is_a_row);
    (!is_in_a_grid && are_mostly_ls(&sample) && are_mostly_apart(&sample)).then_some(triples)
}

pub fn are_mostly_ls(triples: &[Triple]) -> bool {
    2 * triples.iter().filter(|triple| triple.is_an_l()).count() > triples.len()
}

/// A grid of few labels may read as Ls by chance, but those lie on top of each other.
fn are_mostly_apart(triples: &[Triple]) -> bool {
    let squares: HashSet<Place> = triples.iter().flat_map(|triple| triple.places).collect();
    triples.len() <= 2 || 4 * squares.len() >= 9 * triples.len()
}

fn in_brackets(line: &Row<'_>) -> Option<Vec<Triple>> {
    let pairs: Vec<Pair> = pairs(line.text).collect();
    let (spare, pairs) = pairs.split_at(pairs.len() % 3);
    if let Some(last) = spare.last() {
        // Spare pairs belong to a prompt only if words part them from the rest.
        let between = &line.text[last.span.end..pairs.first()?.span.start];
        between.iter().find(|byte| !b" \t\n,;()[]{}".contains(byte))?;
    }

    let (mut counted_to, mut number) = (line.cells[0].start as usize, line.line);
    let triple = |three: &[Pair; 3]| {
        let start = three[0].span.start.max(counted_to);
        number += memchr::memchr_iter(b'\n', &line.text[counted_to..start]).count() as u64;
        counted_to = start;
        let [a, b, c] = three.each_ref().map(|pair| pair.place);
        Some(Triple { places: [a?, b?, c?], line: number, is_set_off: false })
    };
    pairs.as_chunks().0.iter().map(triple).collect()
}

fn bare(line: &Row<'_>) -> Option<Vec<Triple>> {
    line.label(5)?;
    let mut numbers: Vec<i32> = line.labels().rev().map_while(coordinate).collect();
    if numbers.len() % 6 == 5 {
        // A prompt may touch the first number, as in `Order?0`.
        let touched = line.labels().rev().nth(numbers.len())?;
        let digits = touched.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        numbers.push(coordinate(&touched[touched.len() - digits..])?);
    } else if numbers.len() == 7 {
        // The tile's own number.
        numbers.pop();
    }
    numbers.reverse();
    let (sixes, []) = numbers.as_chunks::<6>() else { return None };
    let triple = |six: &[i32; 6]| Triple {
        places: [0, 2, 4].map(|at| Place { x: six[at], y: six[at + 1] }),
        line: line.line,
        is_set_off: false,
    };
    (!sixes.is_empty()).then(|| sixes.iter().map(triple).collect())
}

/// Cuts all the triples of a file into one list for each board. A list ends where it fills a square
/// and the squares start to repeat. One tile is a list of its own only if it alone is set off.
pub fn lists(mut triples: &[Triple]) -> impl Iterator<Item = &[Triple]> {
    std::iter::from_fn(move || {
        let list = triples.split_off(..length_of_first_list(triples))?;
        (!list.is_empty()).then_some(list)
    })
}

fn length_of_first_list(triples: &[Triple]) -> usize {
    let (mut seen, mut length) = (HashSet::new(), triples.len());
    let (mut least, mut most) = (Place::FAR, 0);
    for (index, triple) in triples.iter().enumerate() {
        let side = i64::from(most - least + 1);
        let is_set_off = |index: usize| triples.get(index).is_some_and(|it| it.is_set_off);
        let may_end = match [index, triples.len() - index] {
            [0, _] => false,
            [1, _] => triple.is_set_off && !is_set_off(2),
            [_, 1] => triple.is_set_off && !is_set_off(index - 1),
            _ => true,
        };
        if may_end && side * side / 3 == index as i64 {
            length = index;
        }
        for place @ Place { x, y } in triple.places {
            if !seen.insert(place) {
                return length;
            }
            (least, most) = (least.min(x).min(y), most.max(x).max(y));
        }
    }
    triples.len()
}
