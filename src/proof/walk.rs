//! Walks over a solution: down to one square, or through every tile that touches a window.

use std::fmt;
use std::iter::FusedIterator;

use super::induction::{Quadrant, Turn};
use super::tiling::Solution;
use crate::geometry::{Square, Tromino, Window};

/// A solution, turned and put in its place on the board.
#[derive(Clone, Copy)]
pub(crate) struct SubBoard<'a> {
    pub(super) solution: &'a Solution,
    pub(super) turn: Turn,
    pub order: u32,
    pub origin: Square,
}

impl<'a> SubBoard<'a> {
    pub fn area(self) -> Window {
        Window::square(self.origin, 1 << self.order)
    }

    fn half(self) -> u64 {
        1 << (self.order - 1)
    }

    fn gap(self) -> Quadrant {
        self.solution.gap.turned(self.turn)
    }

    pub fn centre_tile(self) -> Tromino {
        let inset = self.half() - 1;
        let box_origin = Square::new(self.origin.x + inset, self.origin.y + inset);
        let gap = self.gap();
        Tromino { centre: gap.opposite().origin(box_origin, 1), kind: gap.tile_around() }
    }

    /// One quadrant, named in the board's own directions. `None` if it is a single square.
    fn quadrant(self, quadrant: Quadrant) -> Option<Self> {
        let quadrants = self.solution.quadrants.as_ref()?;
        let (solution, turn) = if quadrant == self.gap() {
            (&quadrants.holed, self.turn)
        } else {
            // The missing corner must face the centre tile.
            (&quadrants.corner, quadrant.opposite().turn_from_lower_left())
        };
        let origin = quadrant.origin(self.origin, self.half());
        Some(Self { solution, turn, order: self.order - 1, origin })
    }

    /// The square that is not this sub-board's to cover, counted from its own lower left.
    pub fn missing(self) -> Square {
        let mut part = self;
        while let Some(smaller) = part.quadrant(part.gap()) {
            part = smaller;
        }
        let square = part.gap().origin(part.origin, 1);
        Square::new(square.x - self.origin.x, square.y - self.origin.y)
    }

    pub(super) fn tile_at(mut self, square: Square) -> Option<Tromino> {
        loop {
            let tile = self.centre_tile();
            if tile.squares().contains(&square) {
                return Some(tile);
            }
            self = self.quadrant(Quadrant::holding(square, self.order))?;
        }
    }

    pub fn tiles(self, lowest_level: u32) -> Tiles<'a> {
        Tiles(Walk::new(Some(self), self.area(), lowest_level))
    }
}

/// Where a walk halts.
#[derive(Clone, Copy)]
pub(crate) enum Stop<'a> {
    /// A sub-board that the walk has not entered.
    Whole(SubBoard<'a>),
    /// The centre tile of a sub-board whose quadrants the walk has finished.
    Centre(Tromino),
}

/// Visits what touches a window, in listing order: four quadrants, then their centre tile.
#[derive(Clone)]
pub(crate) struct Walk<'a> {
    pending: Vec<Stop<'a>>,
    window: Window,
    /// Sub-boards of a lower order than this are left out.
    lowest_level: u32,
}

impl<'a> Walk<'a> {
    pub(super) fn new(root: Option<SubBoard<'a>>, window: Window, lowest_level: u32) -> Self {
        let root = root.filter(|root| root.order >= lowest_level);
        Self { pending: root.map(Stop::Whole).into_iter().collect(), window, lowest_level }
    }

    /// After a stop at a whole sub-board, the walk either enters it or passes it by.
    #[inline]
    pub fn next_stop(&mut self) -> Option<Stop<'a>> {
        self.pending.pop()
    }

    #[inline]
    pub fn enter(&mut self, board: SubBoard<'a>) {
        self.plan_centre(board);
        for quadrant in Quadrant::LISTING_ORDER.into_iter().rev() {
            let Some(part) = board.quadrant(quadrant) else { return };
            // Three tiles in four are of the lowest level, so it pays to go straight to them.
            if part.order == self.lowest_level {
                self.plan_centre(part);
            } else if part.order > self.lowest_level && self.window.overlaps(part.area()) {
                self.pending.push(Stop::Whole(part));
            }
        }
    }

    #[inline]
    fn plan_centre(&mut self, board: SubBoard<'a>) {
        let tile = board.centre_tile();
        if self.window.touches(tile) {
            self.pending.push(Stop::Centre(tile));
        }
    }
}

/// Tiles in listing order: upper left, upper right, lower left, lower right, then the centre
/// tile, and the same within each quadrant.
#[derive(Clone)]
pub struct Tiles<'a>(pub(super) Walk<'a>);

impl Iterator for Tiles<'_> {
    type Item = Tromino;

    #[inline]
    fn next(&mut self) -> Option<Tromino> {
        loop {
            match self.0.next_stop()? {
                Stop::Whole(board) => self.0.enter(board),
                Stop::Centre(tile) => return Some(tile),
            }
        }
    }
}

impl FusedIterator for Tiles<'_> {}

impl fmt::Debug for Tiles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tiles").finish_non_exhaustive()
    }
}
