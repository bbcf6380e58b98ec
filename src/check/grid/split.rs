//! Finds out whether a grid's pieces that are too large split into Ls.

use std::collections::BTreeSet;

use super::row::Row;
use crate::check::judge::{Findings, is_too_small_for_causes};
use crate::check::verdict::{FaultKind, Form};
use crate::check::wording::quote;
use crate::geometry::{Area, Kind, Place, Tile};

/// The search decides no verdict, so it gives up after so many steps for each square, and a few
/// more.
const STEPS_A_SQUARE: u64 = 20;
const SPARE_STEPS: u64 = 5_000;

const MOST_LABELS_NAMED: usize = 6;

/// Gives `findings` a likely cause, if shared labels explain all that is wrong with these `rows`.
pub fn explain_shared_labels(rows: &[Row<'_>], findings: &mut Findings) {
    let has_only_bad_shapes = !findings.is_valid()
        && findings.rows.is_none()
        && rows.iter().all(|row| row.len() == rows[0].len())
        && findings.faults.first.iter().all(|fault| fault.kind == FaultKind::NotL);
    let is_small = findings.size.is_some_and(|size| is_too_small_for_causes(size.value));
    if !has_only_bad_shapes || is_small || findings.form != Form::Grid {
        return;
    }
    let Some(shared) = split(rows, findings) else { return };
    let mut labels: Vec<String> =
        shared.iter().take(MOST_LABELS_NAMED).map(|label| quote(label)).collect();
    if shared.len() > MOST_LABELS_NAMED {
        labels.push("…".to_owned());
    }
    findings.cause = Some(format!(
        "tiles that touch share a label ({}): the pieces do split into Ls, so give neighbours \
         different labels, or give each of the four types its own",
        labels.join(", ")
    ));
}

/// The labels that several tiles share, if all pieces split into Ls.
fn split<'a>(rows: &'a [Row<'a>], findings: &Findings) -> Option<BTreeSet<&'a [u8]>> {
    let area = Area::from_origin(rows[0].len() as i32, rows.len() as i32);
    let mut splitter = Splitter { rows, area, is_taken: vec![false; area.count()], steps: 0 };
    let holes = findings.removed.iter().copied().chain(findings.hole.map(|hole| hole.value));
    splitter.set(holes.map(Place::from), true);
    let mut shared = BTreeSet::new();
    for place in area.places() {
        let Some(label) = splitter.free_label(place) else { continue };
        let piece = splitter.piece_at(place, label);
        if !piece.len().is_multiple_of(3) || !splitter.splits(&piece) {
            return None;
        }
        if piece.len() > 3 {
            shared.insert(label);
        }
    }
    Some(shared)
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

struct Splitter<'a> {
    rows: &'a [Row<'a>],
    area: Area,
    is_taken: Vec<bool>,
    steps: u64,
}

impl<'a> Splitter<'a> {
    /// The label of a square that is still free.
    fn free_label(&self, place: Place) -> Option<&'a [u8]> {
        if !self.area.contains(place) || self.is_taken[self.area.index_of(place)] {
            return None;
        }
        let rows_above = self.area.top - 1 - place.y;
        self.rows[rows_above as usize].label(place.x as usize)
    }

    fn set(&mut self, places: impl IntoIterator<Item = Place>, is_taken: bool) {
        for place in places {
            self.is_taken[self.area.index_of(place)] = is_taken;
        }
    }

    /// The free squares that are joined to `start` by its `label`, in reading order.
    fn piece_at(&mut self, start: Place, label: &[u8]) -> Vec<Place> {
        let mut piece = Vec::new();
        let mut waiting = vec![start];
        while let Some(place) = waiting.pop() {
            if self.free_label(place) == Some(label) {
                self.set([place], true);
                piece.push(place);
                waiting.extend(place.neighbours());
            }
        }
        self.set(piece.iter().copied(), false);
        piece.sort_by_key(|place| place.reading_order());
        piece
    }

    /// Covers `piece` by backtracking: its first free square starts a tile of one of four types.
    fn splits(&mut self, piece: &[Place]) -> bool {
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
                if self.steps >= SPARE_STEPS + STEPS_A_SQUARE * self.area.count() as u64 {
                    return false;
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
