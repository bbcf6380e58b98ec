//! Cuts a grid into its pieces, and searches for a way to split each into Ls.

use super::row::Row;
use crate::geometry::{Area, Kind, Place, Tile};

/// The search gives up after this many steps for each square.
const STEPS_PER_SQUARE: u64 = 20;
/// A small board gets this many steps more.
const SPARE_STEPS: u64 = 50_000;

/// Equal labels that share an edge.
pub struct WholePiece<'a> {
    pub label: &'a [u8],
    /// The squares, in reading order.
    pub places: Vec<Place>,
}

/// A tile that the search has laid, or is about to try.
#[derive(Clone, Copy)]
struct Choice {
    /// The position of the tile's first square in its piece.
    square: usize,
    /// The position of its type in [`Kind::ALL`].
    kind: usize,
}

impl Choice {
    fn places(self, piece: &[Place]) -> [Place; 3] {
        Tile::starting_at(piece[self.square], Kind::ALL[self.kind]).places()
    }
}

pub struct Splitter<'a> {
    rows: &'a [Row<'a>],
    area: Area,
    is_taken: Vec<bool>,
    steps: u64,
}

impl<'a> Splitter<'a> {
    /// The `rows` must all have the same length.
    pub fn new(rows: &'a [Row<'a>]) -> Self {
        let area = Area::from_origin(rows[0].len() as i32, rows.len() as i32);
        Self { rows, area, is_taken: vec![false; area.count()], steps: 0 }
    }

    /// The pieces of the squares that are still free.
    pub fn pieces(&mut self) -> Vec<WholePiece<'a>> {
        let before = self.is_taken.clone();
        let mut pieces = Vec::new();
        for place in self.area.places() {
            if let Some(label) = self.free_label(place) {
                pieces.push(WholePiece { label, places: self.take_piece_at(place, label) });
            }
        }
        self.is_taken = before;
        pieces
    }

    /// Whether `piece` may split into Ls, without the square `hole`. That is so if the search finds
    /// a way, or gives up.
    pub fn may_split(&mut self, piece: &[Place], hole: Option<Place>) -> bool {
        self.set(hole, true);
        let may_split = self.search(piece);
        self.set(piece.iter().copied(), false);
        may_split
    }

    /// The label of a square that is still free.
    fn free_label(&self, place: Place) -> Option<&'a [u8]> {
        if !self.area.contains(place) || self.is_taken[self.area.index_of(place)] {
            return None;
        }
        let rows_above = self.area.top - 1 - place.y;
        self.rows[rows_above as usize].label(place.x as usize)
    }

    pub fn set(&mut self, places: impl IntoIterator<Item = Place>, is_taken: bool) {
        for place in places {
            self.is_taken[self.area.index_of(place)] = is_taken;
        }
    }

    /// Takes the free squares that are joined to `start` by its `label`.
    fn take_piece_at(&mut self, start: Place, label: &[u8]) -> Vec<Place> {
        let mut piece = Vec::new();
        let mut waiting = vec![start];
        while let Some(place) = waiting.pop() {
            if self.free_label(place) == Some(label) {
                self.set([place], true);
                piece.push(place);
                waiting.extend(place.neighbours());
            }
        }
        piece.sort_by_key(|place| place.reading_order());
        piece
    }

    /// Covers `piece` by backtracking: its first free square starts a tile of one of four types.
    fn search(&mut self, piece: &[Place]) -> bool {
        let mut laid: Vec<Choice> = Vec::new();
        let mut next = Choice { square: 0, kind: 0 };
        while let Some(&first) = piece.get(next.square) {
            self.steps += 1;
            if self.free_label(first).is_none() {
                next.square += 1;
            } else if let Some(choice) = self.first_that_fits(next, piece) {
                self.set(choice.places(piece), true);
                laid.push(choice);
                next.kind = 0;
            } else {
                let Some(last) = laid.pop() else { return false };
                if self.steps >= SPARE_STEPS + STEPS_PER_SQUARE * self.area.count() as u64 {
                    return true;
                }
                self.set(last.places(piece), false);
                next = Choice { kind: last.kind + 1, ..last };
            }
        }
        true
    }

    /// The first type that fits on the square of `from`, starting with its own.
    fn first_that_fits(&self, from: Choice, piece: &[Place]) -> Option<Choice> {
        let label = self.free_label(piece[from.square]);
        let mut choices = (from.kind..Kind::ALL.len()).map(|kind| Choice { kind, ..from });
        choices.find(|choice| {
            choice.places(piece).iter().all(|&place| self.free_label(place) == label)
        })
    }
}
