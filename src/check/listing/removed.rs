//! The `H` lines of a region's listing. Each hole needs one. The squares of the cuts may all have
//! one, as in our own listings, or none may.

use std::collections::HashSet;

use super::parse::Entry;
use crate::boards::Region;
use crate::check::judge::Faults;
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::geometry::{Place, Square};

#[derive(Default)]
pub struct Removed(HashSet<Square>);

impl Removed {
    pub fn add(&mut self, region: &Region, place: Place, entry: Entry<'_>, faults: &mut Faults) {
        let mut fault = |kind, reason| {
            faults.add(entry.line, kind, || format!("{} {reason}", quote(entry.text)))
        };
        let Some(square) = place.on_board(region.size()) else {
            return fault(FaultKind::OffBoard, "is off the board");
        };
        let is_new = self.0.insert(square);
        if !is_new {
            fault(FaultKind::Repeated, "is there twice; keep one");
        } else if !region.is_removed(square) {
            fault(FaultKind::WrongHole, "names a square that is not removed");
        }
    }

    /// Adds a fault at `line` for each `H` that is missing, and gives the squares that have one.
    pub fn review(self, region: &Region, line: u64, faults: &mut Faults) -> Vec<Square> {
        let names_cuts = self.0.iter().any(|&square| region.is_cut(square));
        let due = region.removed().take_while(|&square| names_cuts || !region.is_cut(square));
        for Square { x, y } in due.filter(|square| !self.0.contains(square)) {
            faults.add(line, FaultKind::Missing, || format!("`{x} {y} H` is missing: add it"));
        }
        self.0.into_iter().collect()
    }
}
