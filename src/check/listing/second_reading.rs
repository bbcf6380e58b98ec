//! Reads a faulty listing again, now that we know what to look for.

use std::ops::ControlFlow::{Break, Continue};

use super::causes::Trials;
use super::departure::Comparison;
use super::parse::{self, Statement};
use super::statements::kind_of;
use crate::check::input::Scanner;
use crate::check::verdict::Departure;
use crate::check::wording::quote;
use crate::geometry::{Square, Tile};

/// The first tile that covers a square.
#[derive(Clone)]
pub struct FirstTile {
    pub line: u64,
    pub quoted: String,
}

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
    mut trials: Option<Trials>,
    mut comparison: Option<Comparison>,
) -> Explanation {
    let mut first_tiles = vec![None; squares.len()];
    let Some(mut scanner) = scanner else {
        return Explanation { first_tiles, cause: None, departure: None };
    };
    let flow = parse::read(&mut scanner, |entry| {
        let Statement::Tile { centre, digit } = entry.statement else { return Continue(()) };
        let places = kind_of(digit).map(|kind| Tile { centre, kind }.places());
        for (first, &square) in first_tiles.iter_mut().zip(squares) {
            if first.is_none() && places.is_some_and(|places| places.contains(&square.into())) {
                *first = Some(FirstTile { line: entry.line, quoted: quote(entry.text) });
            }
        }
        let any_trial_is_left = trials.as_mut().is_some_and(|trials| trials.lay(centre, digit));
        comparison.iter_mut().for_each(|it| it.add(centre, digit, entry));
        if any_trial_is_left || comparison.is_some() || first_tiles.iter().any(Option::is_none) {
            Continue(())
        } else {
            Break(())
        }
    });
    let has_seen_all = matches!(flow, Ok(Continue(_))) && scanner.finish().is_ok();
    Explanation {
        first_tiles,
        cause: trials.filter(|_| has_seen_all).and_then(Trials::cause),
        departure: comparison.filter(|_| has_seen_all).and_then(|it| it.departure()),
    }
}
