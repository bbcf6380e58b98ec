//! The removed squares of a region's grid. They may have any label but that of a square beside
//! them, and are then blanked, so that they join no piece.

use super::row::Row;
use crate::boards::Region;
use crate::check::judge::Faults;
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::geometry::{Place, Square};

pub struct Mask<'a> {
    region: &'a Region,
    /// The removed squares of the rows so far.
    pub removed: Vec<Square>,
    pub faults: Faults,
}

impl<'a> Mask<'a> {
    pub fn new(region: &'a Region) -> Self {
        Self { region, removed: Vec::new(), faults: Faults::default() }
    }

    fn removed_square(&self, x: usize, y: i32) -> Option<Square> {
        let square = Place { x: x as i32, y }.on_board(self.region.size())?;
        self.region.is_removed(square).then_some(square)
    }

    /// `row`, which is at height `y`, with blanks for its removed squares.
    pub fn apply<'r>(&self, mut row: Row<'r>, y: i32) -> Row<'r> {
        for x in (0..row.len()).filter(|&x| self.removed_square(x, y).is_some()) {
            let cell = &mut row.cells.to_mut()[x];
            cell.end = cell.start;
        }
        row
    }

    /// Adds a fault for each square of `row` that has the label of its neighbour to the left or
    /// `above`, if just one of the two is removed.
    pub fn review(&mut self, above: Option<&Row<'_>>, row: &Row<'_>, y: i32) {
        for (x, label) in row.labels().enumerate() {
            let here = self.removed_square(x, y);
            self.removed.extend(here);
            let mut shared = None;
            if row.left_of(x) == Some(label) {
                shared = here.xor(self.removed_square(x - 1, y));
            }
            if above.is_some_and(|above| above.label(x) == Some(label)) {
                shared = shared.or(here.xor(self.removed_square(x, y + 1)));
            }
            if let Some(square) = shared {
                self.faults.add_at(&[square.into()], row.line, FaultKind::HoleCovered, || {
                    format!(
                        "{square} is removed, but shares the label {} with a square that is not",
                        quote(label)
                    )
                });
            }
            if label.is_empty() && here.is_none() {
                self.faults.add_at(&[Place { x: x as i32, y }], row.line, FaultKind::Bare, || {
                    format!("1 square left bare: {x},{y}")
                });
            }
        }
    }
}
