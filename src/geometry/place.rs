//! Squares and tiles in small signed numbers. A stranger's tile may lie off the board, and a tile
//! at the edge of a picture may lie half outside it.

use std::fmt;

use super::size::Size;
use super::square::Square;
use super::tromino::{Arms, Kind, Tromino};

/// A square that need not be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    /// This is the board's lower left.
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// Larger numbers are cut down to this, which is off any board and leaves room for sums.
    pub const FAR: i32 = 1 << 29;

    /// A `square` near `origin`, counted from there. It may lie before the origin.
    pub const fn counted_from(origin: Square, square: Square) -> Self {
        Self {
            x: square.x.wrapping_sub(origin.x) as i32,
            y: square.y.wrapping_sub(origin.y) as i32,
        }
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    /// This square, if a board of `size` has it.
    #[inline]
    pub fn on_board(self, size: Size) -> Option<Square> {
        // A negative number wraps to one above any side.
        let square = Square::new(self.x as u64, self.y as u64);
        size.contains(square).then_some(square)
    }

    /// A key that sorts squares in reading order: the top row first, and each row from the left.
    pub fn reading_order(self) -> impl Ord {
        (-self.y, self.x)
    }

    /// The four squares that share an edge with this one.
    pub const fn neighbours(self) -> [Self; 4] {
        [self.shifted(1, 0), self.shifted(-1, 0), self.shifted(0, 1), self.shifted(0, -1)]
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        let cut_down = |number: u64| number.min(Self::FAR as u64) as i32;
        Self { x: cut_down(square.x), y: cut_down(square.y) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A tile that need not be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub centre: Place,
    pub kind: Kind,
}

impl Tile {
    /// A `tromino` near `origin`, counted from there.
    pub const fn counted_from(origin: Square, tromino: Tromino) -> Self {
        Self { centre: Place::counted_from(origin, tromino.centre), kind: tromino.kind }
    }
    /// The central square, the one beside it, and the one above or below it.
    #[inline]
    pub fn places(self) -> [Place; 3] {
        let Arms { dx, dy } = self.kind.arms();
        [self.centre, self.centre.shifted(dx as i32, 0), self.centre.shifted(0, dy as i32)]
    }

    /// The lower-left square of the 2×2 box that the tile lies in.
    pub fn box_origin(self) -> Place {
        let [centre, beside, over] = self.places();
        Place { x: centre.x.min(beside.x), y: centre.y.min(over.y) }
    }

    /// The higher of the tile's two rows.
    pub fn upper_row(self) -> i32 {
        self.box_origin().y + 1
    }

    /// The same tile in unsigned numbers. A negative one wraps to a number that is off any board,
    /// and casting it back restores it.
    pub const fn wrapped(self) -> Tromino {
        let centre = Square::new(self.centre.x as u64, self.centre.y as u64);
        Tromino { centre, kind: self.kind }
    }

    /// The tile that has exactly these squares, if they form an L.
    pub fn on(places: [Place; 3]) -> Option<Self> {
        // The central square shares its column with one of the others, and its row with the other.
        let [first, second, third] = places;
        let x = if first.x == second.x { first.x } else { third.x };
        let y = if first.y == second.y { first.y } else { third.y };
        let centre = Place { x, y };

        let mut tiles = Kind::ALL.into_iter().map(|kind| Self { centre, kind });
        tiles.find(|tile| tile.places().iter().all(|place| places.contains(place)))
    }

    /// The tile of this type whose first square in reading order, top row first, is `first`.
    pub const fn starting_at(first: Place, kind: Kind) -> Self {
        let centre = match kind {
            Kind::L1 => first,
            Kind::L2 => first.shifted(1, 0),
            Kind::L3 | Kind::L4 => first.shifted(0, -1),
        };
        Self { centre, kind }
    }
}

/// Writes the tile's line of a listing.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.centre.x, self.centre.y, self.kind)
    }
}
