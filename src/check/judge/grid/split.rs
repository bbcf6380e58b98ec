//! Whether the pieces of a grid, which are too large, split into Ls.

use crate::Kind;
use crate::check::judge::findings::Findings;
use crate::check::read::grid::Grid;
use crate::check::verdict::FaultKind;
use crate::place::{Area, Place, Tile};

/// The search gives up after so many steps, since it decides no verdict.
const MOST_STEPS: u64 = 5_000_000;

/// Whether shared labels explain all that is wrong with `grid`.
pub fn is_the_only_slip(grid: &Grid, findings: &Findings) -> bool {
    if grid.rest.is_some()
        || findings.faults.first.iter().any(|fault| fault.kind != FaultKind::NotL)
    {
        return false;
    }
    let area = Area::from_origin(grid.width as i32, grid.rows.len() as i32);
    let mut search =
        Search { grid, area, is_taken: vec![false; grid.width * grid.rows.len()], steps: 0 };
    if let Some(hole) = findings.hole {
        search.set([hole.value.into()], true);
    }
    area.places().all(|place| {
        let piece = search.piece_at(place);
        search.splits(&piece)
    })
}

struct Search<'a> {
    grid: &'a Grid,
    area: Area,
    is_taken: Vec<bool>,
    steps: u64,
}

impl Search<'_> {
    /// The label of a square that is still free.
    fn free_label(&self, place: Place) -> Option<&[u8]> {
        let is_free = self.area.contains(place) && !self.is_taken[self.area.index_of(place)];
        is_free.then(|| {
            self.grid.rows[(self.area.top - 1 - place.y) as usize].label(place.x as usize)
        })?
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
