//! Squares and tiles as a stranger's file gives them: perhaps on no board at all.

use std::fmt;

use crate::geometry::Arms;
use crate::{Kind, Square};

/// Numbers are clamped to this size when they are read, so that no sum overflows.
pub const HUGE: i64 = 1 << 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub x: i64,
    pub y: i64,
}

impl Place {
    pub fn on_board(self, side: u64) -> Option<Square> {
        // A negative number wraps to one above any side.
        let (x, y) = (self.x as u64, self.y as u64);
        (x < side && y < side).then_some(Square::new(x, y))
    }

    /// The same square, if its numbers count from `first` rather than from 0.
    pub fn counted_from(self, first: i64) -> Self {
        Self { x: self.x - first, y: self.y - first }
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        let [x, y] = [square.x, square.y].map(|number| number.min(HUGE as u64) as i64);
        Self { x, y }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A tile, wherever it lies.
#[derive(Clone, Copy)]
pub struct Laid {
    pub centre: Place,
    pub kind: Kind,
}

impl Laid {
    /// The tile that has exactly these squares.
    pub fn on(places: [Place; 3]) -> Option<Self> {
        let mut tiles =
            places.into_iter().flat_map(|centre| Kind::ALL.map(|kind| Self { centre, kind }));
        tiles.find(|tile| tile.places().iter().all(|place| places.contains(place)))
    }

    pub fn places(self) -> [Place; 3] {
        let (Place { x, y }, Arms { dx, dy }) = (self.centre, self.kind.arms());
        [self.centre, Place { x: x + dx, y }, Place { x, y: y + dy }]
    }
}

impl fmt::Display for Laid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.centre.x, self.centre.y, self.kind)
    }
}
