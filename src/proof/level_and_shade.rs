//! What a tile's position tells in the proof's tiling: its level, and its colour.

use crate::geometry::Tromino;

/// The point in the middle of a tile's 2×2 box.
#[derive(Clone, Copy)]
pub struct Middle {
    u: u64,
    v: u64,
}

impl Middle {
    pub fn of(Tromino { centre, kind }: Tromino) -> Self {
        let arms = kind.arms();
        Self {
            u: centre.x.wrapping_add((arms.dx > 0).into()),
            v: centre.y.wrapping_add((arms.dy > 0).into()),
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
        if self.level() > 1 { 2 } else { ((self.u / 2 + self.v / 2) % 2) as u8 }
    }
}
