//! The L-shaped tile, and its four types.

use std::fmt;

use super::square::Square;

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
    /// Every type, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::L1, Self::L2, Self::L3, Self::L4];

    /// The type that has this `number` after its `L`.
    pub(crate) const fn numbered(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::L1),
            2 => Some(Self::L2),
            3 => Some(Self::L3),
            4 => Some(Self::L4),
            _ => None,
        }
    }

    /// This type's position in [`ALL`](Self::ALL).
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }

    /// The number after the `L`.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// `L1`, `L2`, `L3` or `L4`.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::L1 => "L1",
            Self::L2 => "L2",
            Self::L3 => "L3",
            Self::L4 => "L4",
        }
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
        f.write_str(self.name())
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
