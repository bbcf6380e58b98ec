//! Going through a board in reading order, a free square must be the first of a tile, in one of
//! four ways. Following one path of such moves finds a tiling, and adding up all paths counts them.

use crate::geometry::{Kind, Place, Tile};

/// Which squares are taken, from the current one on: bit i is the square i steps ahead.
pub type Taken = u32;

/// The bit of the current square.
pub const CURRENT: Taken = 1;

/// The same squares, as they are seen from the next one.
pub fn advanced(taken: Taken) -> Taken {
    taken >> 1
}

#[derive(Clone, Copy)]
pub struct Move {
    pub kind: Kind,
    /// The squares that the tile takes. They are never more than a row and a square ahead.
    pub squares: Taken,
}

impl Move {
    pub fn fits(self, taken: Taken) -> bool {
        self.squares & taken == 0
    }
}

/// The moves that stay on a board `width` wide, from the square `at`.
pub fn moves(at: Place, width: i32) -> impl Iterator<Item = Move> {
    Kind::ALL.into_iter().filter_map(move |kind| move_of(kind, at, width))
}

fn move_of(kind: Kind, at: Place, width: i32) -> Option<Move> {
    let mut squares = 0;
    for place in Tile::starting_at(at, kind).places() {
        if place.x < 0 || place.x >= width || place.y < 0 {
            return None;
        }
        let steps_ahead = (at.y - place.y) * width + place.x - at.x;
        squares |= CURRENT << steps_ahead;
    }
    Some(Move { kind, squares })
}
