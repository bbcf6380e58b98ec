//! What a listing holds, whether it is right or wrong.

use std::ops::ControlFlow::Continue;

use super::parse::{self, Statement};
use crate::check::input::Scanner;
use crate::geometry::Place;

/// The parts of a PostScript listing, read as the [`Checker`](crate::check::Checker) reads them.
#[derive(Debug)]
pub struct Listing {
    preamble: Vec<u8>,
    tiles: Vec<ListedTile>,
}

#[derive(Debug, PartialEq, Eq)]
struct ListedTile {
    centre: Place,
    /// The digit after the `L`, which may name no type.
    digit: u8,
}

impl Listing {
    /// `None` if the `file` holds no listing.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut first_line = None;
        let mut tiles = Vec::new();
        let outcome = parse::read::<()>(&mut Scanner::decoding(file), |entry| {
            first_line.get_or_insert(entry.line);
            if let Statement::Tile { centre, digit } = entry.statement {
                tiles.push(ListedTile { centre, digit });
            }
            Continue(())
        });
        outcome.ok()?.continue_value()?;

        let mut scanner = Scanner::decoding(file);
        let mut preamble = Vec::new();
        for _ in 1..first_line? {
            scanner.hold_line(&mut preamble).ok()?;
        }
        Some(Self { preamble, tiles })
    }

    /// The lines before the first statement. Each ends in an LF, and UTF-16 has become UTF-8.
    pub fn preamble(&self) -> &[u8] {
        &self.preamble
    }

    /// Whether the `other` lists the same tiles in the same order.
    pub fn has_the_tiles_of(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}
