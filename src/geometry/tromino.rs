//! Squares, tiles and rectangles. x grows to the right and y upward, both from 0.

use std::fmt;

/// A square of a board, counted from 0 at the lower left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The column, from the left.
    pub x: u64,
    /// The row, from the bottom.
    pub y: u64,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: u64, y: u64) -> Self {
        Self { x, y }
    }
}

/// Writes `x,y`, as `--hole` takes it.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The four types of tile, by where the arms point from the central square `C`.
///
/// ```text
///  L1     L2     L3     L4
///  C #    # C    # .    . #
///  # .    . #    C #    # C
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Right and down.
    L1 = 1,
    /// Left and down.
    L2,
    /// Right and up.
    L3,
    /// Left and up.
    L4,
}

/// The steps from a tile's central square to its two others, each 1 or −1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Arms {
    pub dx: i64,
    pub dy: i64,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::L1, Self::L2, Self::L3, Self::L4];

    /// The number after the `L`.
    pub const fn number(self) -> u8 {
        self as u8
    }

    pub(crate) const fn arms(self) -> Arms {
        match self {
            Self::L1 => Arms { dx: 1, dy: -1 },
            Self::L2 => Arms { dx: -1, dy: -1 },
            Self::L3 => Arms { dx: 1, dy: 1 },
            Self::L4 => Arms { dx: -1, dy: 1 },
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "L{}", self.number())
    }
}

/// An L-shaped tile on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tromino {
    pub(crate) centre: Square,
    pub(crate) kind: Kind,
}

impl Tromino {
    /// The tile of this type whose central square is `centre`. It may reach off any board.
    pub const fn new(centre: Square, kind: Kind) -> Self {
        Self { centre, kind }
    }

    /// The square that touches both others.
    pub const fn centre(self) -> Square {
        self.centre
    }

    /// Which way the arms point.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The central square, the one beside it, and the one above or below it.
    pub const fn squares(self) -> [Square; 3] {
        let Square { x, y } = self.centre;
        let Arms { dx, dy } = self.kind.arms();
        [
            self.centre,
            Square::new(x.wrapping_add_signed(dx), y),
            Square::new(x, y.wrapping_add_signed(dy)),
        ]
    }
}

/// Writes the tile's line of a listing, such as `2 5 L1`.
impl fmt::Display for Tromino {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.centre.x, self.centre.y, self.kind)
    }
}

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The lower-left square.
    pub origin: Square,
    /// The number of columns.
    pub width: u64,
    /// The number of rows.
    pub height: u64,
}

// These methods take windows that lie on a board, so no sum passes 2^63.
impl Window {
    pub(crate) const fn square(origin: Square, side: u64) -> Self {
        Self { origin, width: side, height: side }
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.x.wrapping_sub(self.origin.x) < self.width
            && square.y.wrapping_sub(self.origin.y) < self.height
    }

    pub(crate) fn touches(self, tile: Tromino) -> bool {
        tile.squares().into_iter().any(|square| self.contains(square))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.origin.x < other.origin.x + other.width
            && other.origin.x < self.origin.x + self.width
            && self.origin.y < other.origin.y + other.height
            && other.origin.y < self.origin.y + self.height
    }

    pub(crate) fn encloses(self, other: Self) -> bool {
        self.contains(other.origin) && self.contains(other.upper_right())
    }

    pub(crate) fn upper_right(self) -> Square {
        Square::new(self.origin.x + self.width - 1, self.origin.y + self.height - 1)
    }
}
