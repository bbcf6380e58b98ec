//! Reads tiles that are given by their three squares.
//!
//! A line lists tiles if it holds pairs in brackets, three to a tile, or if it ends in bare numbers,
//! six to a tile, and most such tiles there and on the next lines are Ls that lie apart.

use std::collections::HashSet;
use std::rc::Rc;

use super::line::Line;
use super::lines::Lines;
use super::pairs::{Pair, coordinate, pairs};
use crate::place::{Place, Tile};

/// How many lines of bare numbers tell a list from a grid.
const SAMPLE_LINES: isize = 12;

#[derive(Clone, Copy)]
pub struct Triple {
    /// As they are written.
    pub places: [Place; 3],
    pub line: u64,
    /// Whether text or a blank line comes between it and the one before.
    pub is_set_off: bool,
}

impl Triple {
    pub fn is_an_l(&self) -> bool {
        Tile::on(self.places).is_some()
    }
}

/// The triples of the front line, if it has any. `cells_before` are those of the line before it,
/// if that had triples.
pub fn read(lines: &mut Lines<'_>, cells_before: Option<usize>) -> Option<Vec<Triple>> {
    let in_a_list = cells_before.is_some();
    let line = lines.at(0)?;
    let mut triples = if lines.lists_tiles(&line.text) {
        in_brackets(&line)?
    } else {
        let triples = bare(&line)?;
        let next = (1..SAMPLE_LINES).map_while(|offset| lines.at(offset));
        let more = next.filter(|line| !line.is_ruler()).map_while(|line| bare(&line));
        let sample: Vec<Triple> = triples.iter().copied().chain(more.flatten()).collect();
        // The end of a grid's first row may be an L by chance.
        let is_numbers =
            |next: Rc<Line>| next.len() > 6 && next.labels().filter_map(coordinate).count() > 5;
        let heads_a_grid = sample.len() == 1 && !in_a_list && lines.at(1).is_some_and(is_numbers);
        let is_list = (cells_before == Some(line.len()) && line.gap == 0)
            || (!heads_a_grid && are_mostly_ls(&sample) && are_mostly_apart(&sample));
        is_list.then_some(triples)?
    };
    triples.first_mut()?.is_set_off = !in_a_list || line.gap > 0;
    Some(triples)
}

pub fn are_mostly_ls(triples: &[Triple]) -> bool {
    2 * triples.iter().filter(|triple| triple.is_an_l()).count() > triples.len()
}

/// A grid of few labels may read as Ls by chance, but those lie on top of each other.
fn are_mostly_apart(triples: &[Triple]) -> bool {
    let squares: HashSet<Place> = triples.iter().flat_map(|triple| triple.places).collect();
    triples.len() <= 2 || 4 * squares.len() >= 9 * triples.len()
}

fn in_brackets(line: &Line) -> Option<Vec<Triple>> {
    let pairs: Vec<Pair> = pairs(&line.text).collect();
    let (spare, pairs) = pairs.split_at(pairs.len() % 3);
    if let Some(last) = spare.last() {
        // Spare pairs belong to a prompt only if words part them from the rest.
        let between = &line.text[last.span.end..pairs.first()?.span.start];
        between.iter().find(|byte| !b" \t\n,;()[]{}".contains(byte))?;
    }

    let (mut counted_to, mut number) = (line.cells[0].start as usize, line.first);
    let triple = |three: &[Pair; 3]| {
        let start = three[0].span.start.max(counted_to);
        number += memchr::memchr_iter(b'\n', &line.text[counted_to..start]).count() as u64;
        counted_to = start;
        Triple { places: three.each_ref().map(|it| it.place), line: number, is_set_off: false }
    };
    Some(pairs.as_chunks().0.iter().map(triple).collect())
}

fn bare(line: &Line) -> Option<Vec<Triple>> {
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
        line: line.first,
        is_set_off: false,
    };
    (!sixes.is_empty()).then(|| sixes.iter().map(triple).collect())
}

/// Cuts all the triples of a file into one list for each board. A list ends where it is set off
/// from the next, if it fills a square by then and the squares start to repeat afterwards.
pub fn lists(mut triples: &[Triple]) -> impl Iterator<Item = &[Triple]> {
    std::iter::from_fn(move || {
        let list = triples.split_off(..length_of_first_list(triples))?;
        (!list.is_empty()).then_some(list)
    })
}

fn length_of_first_list(triples: &[Triple]) -> usize {
    if !triples.iter().skip(1).any(|triple| triple.is_set_off) {
        return triples.len();
    }
    let (mut seen, mut length) = (HashSet::new(), triples.len());
    let (mut least, mut most) = (Place::FAR, 0);
    for (index, triple) in triples.iter().enumerate() {
        let side = i64::from(most - least + 1);
        if triple.is_set_off && index > 0 && side * side / 3 == index as i64 {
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
