//! Reads a faulty listing again, now that we know what to look for.

use std::ops::ControlFlow::{Break, Continue};

use super::causes::Hypotheses;
use super::departure::Comparison;
use super::parse::{self, Entry, Statement};
use crate::check::input::Scanner;
use crate::check::verdict::Departure;
use crate::check::wording::quote;
use crate::geometry::{Kind, Square, Tile};

/// The first tile that covers a square.
#[derive(Clone)]
pub struct FirstTile {
    pub line: u64,
    pub quoted: String,
}

#[derive(Default)]
pub struct Explanation {
    /// The first tile on each of the squares that were asked for.
    pub first_tiles: Vec<Option<FirstTile>>,
    pub cause: Option<String>,
    pub departure: Option<Departure>,
}

/// Finds the first tile on each of `squares`, a likely cause and the departure. Without a `scanner`
/// it finds nothing.
pub fn read(
    scanner: Option<Scanner<'_>>,
    squares: &[Square],
    mut hypotheses: Option<Hypotheses>,
    mut comparison: Option<Comparison>,
) -> Explanation {
    let mut first_tiles = vec![None; squares.len()];
    let Some(mut scanner) = scanner else {
        return Explanation { first_tiles, cause: None, departure: None };
    };
    let flow = parse::read(&mut scanner, |entry| {
        let Statement::Tile { centre, digit } = entry.statement else { return Continue(()) };
        if let Some(kind) = Kind::numbered(digit) {
            note_first_tiles(Tile { centre, kind }, entry, squares, &mut first_tiles);
        }
        let mut has_more_to_find = first_tiles.iter().any(Option::is_none);
        if let Some(hypotheses) = &mut hypotheses {
            has_more_to_find |= hypotheses.lay(centre, digit);
        }
        if let Some(comparison) = &mut comparison {
            comparison.add(centre, digit, entry);
            has_more_to_find = true;
        }
        if has_more_to_find { Continue(()) } else { Break(()) }
    });

    let has_seen_all = matches!(flow, Ok(Continue(_))) && scanner.finish().is_ok();
    if !has_seen_all {
        return Explanation { first_tiles, cause: None, departure: None };
    }
    Explanation {
        first_tiles,
        cause: hypotheses.and_then(Hypotheses::cause),
        departure: comparison.and_then(|comparison| comparison.departure()),
    }
}

fn note_first_tiles(
    tile: Tile,
    entry: Entry<'_>,
    squares: &[Square],
    first_tiles: &mut [Option<FirstTile>],
) {
    for (first, &square) in first_tiles.iter_mut().zip(squares) {
        if first.is_none() && tile.places().contains(&square.into()) {
            *first = Some(FirstTile { line: entry.line, quoted: quote(entry.text) });
        }
    }
}
