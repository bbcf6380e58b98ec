//! Walks over a solution: down to one square, or through every tile that touches a window.

use std::fmt;
use std::iter::FusedIterator;

use super::induction::{Quadrant, SubBoard};
use crate::geometry::{Square, Tromino, Window};

/// The order of the quadrants in a listing.
pub(super) const LISTING_ORDER: [Quadrant; 4] =
    [Quadrant::UpperLeft, Quadrant::UpperRight, Quadrant::LowerLeft, Quadrant::LowerRight];

impl<'a> SubBoard<'a> {
    pub fn area(self) -> Window {
        Window::square(self.origin, 1 << self.order)
    }

    /// The quadrant that holds the missing square.
    pub(super) fn gap_area(self) -> Window {
        let half = self.area().width / 2;
        Window::square(self.gap().origin(self.origin, half), half)
    }

    /// The square that is not this sub-board's to cover, counted from its own lower left.
    pub fn missing(self) -> Square {
        let mut smallest = self;
        while let Some(smaller) = smallest.quadrant(smallest.gap()) {
            smallest = smaller;
        }
        let square = smallest.gap().origin(smallest.origin, 1);
        Square::new(square.x - self.origin.x, square.y - self.origin.y)
    }

    /// The tile on `square`. It is the centre tile of one of the sub-boards around that square.
    pub(super) fn tile_at(self, square: Square) -> Option<Tromino> {
        let mut board = self;
        loop {
            let quadrant = Quadrant::holding(square, board.order);
            if board.centre_box().contains(square) && quadrant != board.gap() {
                return Some(board.centre_tile());
            }
            board = board.quadrant(quadrant)?;
        }
    }

    /// The four squares in the middle. The centre tile covers all but the one in the gap.
    fn centre_box(self) -> Window {
        let inset = self.area().width / 2 - 1;
        Window::square(Square::new(self.origin.x + inset, self.origin.y + inset), 2)
    }

    pub fn tiles(self, lowest_level: u32) -> Tiles<'a> {
        Tiles(Walk::new(Some(self), self.area(), lowest_level))
    }
}

/// Where a walk halts.
#[derive(Clone, Copy)]
pub enum Stop<'a> {
    /// A sub-board that the walk has not entered.
    Whole(SubBoard<'a>),
    /// The centre tile of a sub-board whose quadrants the walk has finished.
    Centre(Tromino),
}

/// Visits what touches a window, in listing order: four quadrants, then their centre tile.
#[derive(Clone)]
pub(crate) struct Walk<'a> {
    /// The stops that are still to come. The next is the last.
    pending: Vec<Stop<'a>>,
    window: Window,
    /// Sub-boards of a lower order than this are left out.
    lowest_level: u32,
}

impl<'a> Walk<'a> {
    pub(super) fn new(root: Option<SubBoard<'a>>, window: Window, lowest_level: u32) -> Self {
        let pending = match root {
            Some(root) if root.order >= lowest_level => vec![Stop::Whole(root)],
            _ => Vec::new(),
        };
        Self { pending, window, lowest_level }
    }

    /// The same walk, less the quadrant `cut` of the whole board.
    pub(super) fn without(mut self, cut: Window) -> Self {
        if let Some(Stop::Whole(root)) = self.next_stop() {
            self.enter(root);
        }
        self.pending.retain(|stop| match stop {
            Stop::Whole(quadrant) => !cut.contains(quadrant.origin),
            Stop::Centre(tile) => !cut.contains(tile.centre),
        });
        self
    }

    /// After a stop at a whole sub-board, the walk either enters it or passes it by.
    #[inline]
    pub fn next_stop(&mut self) -> Option<Stop<'a>> {
        self.pending.pop()
    }

    #[inline]
    pub fn enter(&mut self, board: SubBoard<'a>) {
        self.plan_centre(board);
        for quadrant in LISTING_ORDER.into_iter().rev() {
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
