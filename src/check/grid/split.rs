//! Finds out whether a grid's pieces that are too large split into Ls.

use super::row::Row;
use crate::check::judge::{Findings, is_too_small_for_causes};
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Area, Kind, Place, Tile};

/// The search gives up after so many steps, since it decides no verdict.
const MOST_STEPS: u64 = 5_000_000;

/// Gives `findings` a likely cause, if shared labels explain all that is wrong with these `rows`.
pub fn explain_shared_labels(rows: &[Row<'_>], findings: &mut Findings) {
    let has_only_bad_shapes = !findings.is_valid()
        && findings.rows.is_none()
        && rows.iter().all(|row| row.len() == rows[0].len())
        && findings.faults.first.iter().all(|fault| fault.kind == FaultKind::NotL);
    let is_small = findings.size.is_some_and(|size| is_too_small_for_causes(size.value));
    if has_only_bad_shapes && !is_small && findings.form == Form::Grid && split(rows, findings) {
        findings.cause = Some(
            "tiles that touch share a label: the pieces do split into Ls, so give neighbours \
             different labels, or give each of the four types its own"
                .to_owned(),
        );
    }
}

fn split(rows: &[Row<'_>], findings: &Findings) -> bool {
    let area = Area::from_origin(rows[0].len() as i32, rows.len() as i32);
    let is_taken = vec![false; rows[0].len() * rows.len()];
    let mut search = Splitter { rows, area, is_taken, steps: 0 };
    let holes = findings.removed.iter().copied().chain(findings.hole.map(|hole| hole.value));
    search.set(holes.map(Place::from), true);
    area.places().all(|place| {
        let piece = search.piece_at(place);
        search.splits(&piece)
    })
}

struct Splitter<'a> {
    rows: &'a [Row<'a>],
    area: Area,
    is_taken: Vec<bool>,
    steps: u64,
}

impl Splitter<'_> {
    /// The label of a square that is still free.
    fn free_label(&self, place: Place) -> Option<&[u8]> {
        let is_free = self.area.contains(place) && !self.is_taken[self.area.index_of(place)];
        is_free
            .then(|| self.rows[(self.area.top - 1 - place.y) as usize].label(place.x as usize))?
    }

    fn set(&mut self, places: impl IntoIterator<Item = Place>, is_taken: bool) {
        places.into_iter().for_each(|place| self.is_taken[self.area.index_of(place)] = is_taken);
    }

    /// The free squares that are joined to `start` by its label, in reading order.
    fn piece_at(&mut self, start: Place) -> Vec<Place> {
        let Some(label) = self.free_label(start).map(<[u8]>::to_vec) else { return Vec::new() };
        let (mut piece, mut waiting) = (Vec::new(), vec![start]);
        while let Some(place) = waiting.pop() {
            if self.free_label(place) == Some(&label) {
                self.set([place], true);
                piece.push(place);
                waiting.extend(place.neighbours());
            }
        }
        self.set(piece.iter().copied(), false);
        piece.sort_by_key(|place| (-place.y, place.x));
        piece
    }

    /// Covers `piece` by backtracking: its first free square starts a tile of one of four types.
    fn splits(&mut self, piece: &[Place]) -> bool {
        // Each tile that is laid, as the index of its first square and that of its type.
        let mut laid: Vec<[usize; 2]> = Vec::new();
        let [mut square, mut choice] = [0, 0];
        while let Some(&first) = piece.get(square) {
            self.steps += 1;
            let label = self.free_label(first);
            let places = |choice: usize| Tile::starting_at(first, Kind::ALL[choice]).places();
            let fits =
                |&choice: &usize| places(choice).iter().all(|&it| self.free_label(it) == label);
            if label.is_none() {
                square += 1;
            } else if let Some(fitting) = (choice..4).find(fits) {
                self.set(places(fitting), true);
                laid.push([square, fitting]);
                choice = 0;
            } else {
                let Some(last) = laid.pop().filter(|_| self.steps < MOST_STEPS) else {
                    return false;
                };
                [square, choice] = last;
                self.set(Tile::starting_at(piece[square], Kind::ALL[choice]).places(), false);
                choice += 1;
            }
        }
        true
    }
}
