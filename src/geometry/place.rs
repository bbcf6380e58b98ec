//! Squares, tiles and rectangles in small signed numbers. A stranger's tile may lie off the board,
//! and a tile at the edge of a picture may lie half outside it.

use std::fmt;

use super::size::Size;
use super::tromino::{Kind, Square, Tromino, Window};

/// A square that need not be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// Larger numbers are cut down to this, which is off any board and leaves room for sums.
    pub const FAR: i32 = 1 << 29;

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    /// This square, if a board of `size` has it.
    #[inline]
    pub fn on_board(self, size: Size) -> Option<Square> {
        // A negative number wraps to one above any side.
        Some(Square::new(self.x as u64, self.y as u64)).filter(|&square| size.contains(square))
    }

    /// The four squares that share an edge with this one.
    pub const fn neighbours(self) -> [Self; 4] {
        [self.shifted(1, 0), self.shifted(-1, 0), self.shifted(0, 1), self.shifted(0, -1)]
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        let [x, y] = [square.x, square.y].map(|number| number.min(Self::FAR as u64) as i32);
        Self { x, y }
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
    /// The central square, the one beside it, and the one above or below it.
    #[inline]
    pub fn places(self) -> [Place; 3] {
        let place = |square: Square| Place { x: square.x as i32, y: square.y as i32 };
        let [_, beside, over] = self.wrapped().squares();
        [self.centre, place(beside), place(over)]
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
        let [a, b, c] = places;
        let centre =
            Place { x: if a.x == b.x { a.x } else { c.x }, y: if a.y == b.y { a.y } else { c.y } };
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

/// A rectangle, by its four edges.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Area {
    pub const fn from_origin(width: i32, height: i32) -> Self {
        Self { left: 0, bottom: 0, right: width, top: height }
    }

    /// A small `window`, counted from the square `origin`.
    pub const fn of(window: Window, origin: Square) -> Self {
        let left = window.origin.x.wrapping_sub(origin.x) as i32;
        let bottom = window.origin.y.wrapping_sub(origin.y) as i32;
        Self { left, bottom, right: left + window.width as i32, top: bottom + window.height as i32 }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.top - self.bottom
    }

    pub fn contains(self, place: Place) -> bool {
        (self.left..self.right).contains(&place.x) && (self.bottom..self.top).contains(&place.y)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        let Self { left, bottom, right, top } = self;
        Self { left: left + dx, bottom: bottom + dy, right: right + dx, top: top + dy }
    }

    /// This area, larger by `margin` on every side.
    pub const fn grown(self, margin: i32) -> Self {
        let Self { left, bottom, right, top } = self;
        Self {
            left: left - margin,
            bottom: bottom - margin,
            right: right + margin,
            top: top + margin,
        }
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.min(other.right),
            top: self.top.min(other.top),
        }
    }

    /// The area's squares, from the bottom up, and each row from the left.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (self.bottom..self.top)
            .flat_map(move |y| (self.left..self.right).map(move |x| Place { x, y }))
    }

    /// How many of [`places`](Self::places) come before `place`.
    pub const fn index_of(self, place: Place) -> usize {
        (place.y - self.bottom) as usize * self.width() as usize + (place.x - self.left) as usize
    }
}
