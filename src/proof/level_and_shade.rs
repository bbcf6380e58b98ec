//! What a tile's position tells in the proof's tiling: its level, and its colour.

use crate::geometry::Tromino;

/// The point in the middle of a tile's 2×2 box.
#[derive(Clone, Copy)]
pub struct Middle {
    u: u64,
    v: u64,
}

impl Middle {
    pub fn of(tile: Tromino) -> Self {
        // A square has the numbers of its lower-left corner, and the middle is where the arms
        // point.
        let arms = tile.kind.arms();
        Self {
            u: tile.centre.x.wrapping_add(u64::from(arms.dx > 0)),
            v: tile.centre.y.wrapping_add(u64::from(arms.dy > 0)),
        }
    }

    /// The order of the sub-board whose centre this is. Those of order k have their centres at the
    /// odd multiples of 2^(k−1).
    pub fn level(self) -> u8 {
        1 + self.u.trailing_zeros() as u8
    }

    /// Whether this is the centre of a sub-board at all, on a board of side 2^`order`.
    pub fn is_a_centre(self, order: u32) -> bool {
        let is_inside = |line: u64| (1..1 << order).contains(&line);
        is_inside(self.u) && is_inside(self.v) && self.u.trailing_zeros() == self.v.trailing_zeros()
    }

    /// 0, 1 or 2. The boxes of level 1 take two shades like a chessboard. The other tiles never
    /// share an edge, so one more serves them all. The preamble's `colour` has the same rule.
    pub fn shade(self) -> u8 {
        if self.level() > 1 {
            return 2;
        }
        let box_column = self.u / 2;
        let box_row = self.v / 2;
        ((box_column + box_row) % 2) as u8
    }
}
