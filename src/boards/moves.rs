//! Going through a board in reading order, a free square must be the first of a tile, in one of
//! four ways. Following one path of such moves finds a tiling, and adding up all paths counts them.

use crate::geometry::{Kind, Place, Tile};

/// Which squares are taken, from the current one on: bit i is the square i steps ahead.
pub type Taken = u32;

#[derive(Clone, Copy)]
pub struct Move {
    pub kind: Kind,
    /// The squares that the tile takes. They are never more than a row and a square ahead.
    pub squares: Taken,
}

/// The moves that stay on a board `width` wide, from the square `at`, whose y counts from the
/// bottom.
pub fn moves(at: Place, width: i32) -> impl Iterator<Item = Move> {
    Kind::ALL.into_iter().filter_map(move |kind| {
        let places = Tile::starting_at(at, kind).places();
        let fits = places.iter().all(|place| (0..width).contains(&place.x) && place.y >= 0);
        let bit = |place: &Place| 1 << ((at.y - place.y) * width + place.x - at.x);
        fits.then(|| Move { kind, squares: places.iter().map(bit).sum() })
    })
}

/// A board's squares: the top row first, and each row from the left.
pub fn reading_order(width: i32, height: i32) -> impl Iterator<Item = Place> {
    (0..height).rev().flat_map(move |y| (0..width).map(move |x| Place { x, y }))
}
