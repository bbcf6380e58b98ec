//! Quadrants and quarter turns. Both count counter-clockwise, so turning is adding.

use crate::geometry::{Kind, Square};

/// A quarter of a board, or of a tile's 2×2 box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Quadrant(u8);

/// A number of counter-clockwise quarter turns.
#[derive(Clone, Copy)]
pub struct Turn(u8);

impl Turn {
    pub const NONE: Self = Self(0);
}

impl Quadrant {
    const LOWER_LEFT: Self = Self(0);
    const LOWER_RIGHT: Self = Self(1);
    const UPPER_RIGHT: Self = Self(2);
    const UPPER_LEFT: Self = Self(3);

    pub const LISTING_ORDER: [Self; 4] =
        [Self::UPPER_LEFT, Self::UPPER_RIGHT, Self::LOWER_LEFT, Self::LOWER_RIGHT];

    /// The quadrant that `square` takes in the sub-board of order `order` around it.
    pub fn holding(square: Square, order: u32) -> Self {
        // Sub-boards start at multiples of their side, so this bit says which half a square is in.
        let half = 1 << (order - 1);
        let [is_right, is_upper] = [square.x & half != 0, square.y & half != 0];
        let rows = [[Self::LOWER_LEFT, Self::LOWER_RIGHT], [Self::UPPER_LEFT, Self::UPPER_RIGHT]];
        rows[usize::from(is_upper)][usize::from(is_right)]
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self((self.0 + turn.0) % 4)
    }

    pub fn opposite(self) -> Self {
        self.turned(Turn(2))
    }

    /// The turn that brings the lower left here.
    pub fn turn_from_lower_left(self) -> Turn {
        Turn(self.0)
    }

    /// This quadrant's lower-left square, if the four start at `origin` and have side `half`.
    pub fn origin(self, origin: Square, half: u64) -> Square {
        // Counter-clockwise from the lower left, as the constants are numbered.
        let [right, upper] = [[0, 0], [1, 0], [1, 1], [0, 1]][usize::from(self.0 % 4)];
        Square::new(origin.x + right * half, origin.y + upper * half)
    }

    /// The type of tile that leaves this quarter of its box free.
    pub fn tile_around(self) -> Kind {
        [Kind::L2, Kind::L1, Kind::L3, Kind::L4][usize::from(self.0 % 4)]
    }
}
