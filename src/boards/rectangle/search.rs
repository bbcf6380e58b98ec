//! Covers a small board by backtracking, and remembers its dead ends.

use std::collections::HashSet;

use crate::boards::moves::{CURRENT, Taken, advanced, moves};
use crate::geometry::{Place, Size, Square, Tile, Window};

/// The first tiling that the moves lead to, in reading order. Pages keep their bytes, so the order
/// in which moves are tried must not change.
pub fn search(size: Size, hole: Option<Square>) -> Option<Vec<Tile>> {
    let mut search = CoreSearch {
        squares: Window::whole(size).squares().map(Place::from).collect(),
        width: size.width as i32,
        hole: hole.map(Place::from),
        tiles: Vec::new(),
        dead_ends: HashSet::new(),
    };
    search.covers_from(0, 0).then_some(search.tiles)
}

struct CoreSearch {
    squares: Vec<Place>,
    width: i32,
    hole: Option<Place>,
    tiles: Vec<Tile>,
    /// The arguments for which `covers_from` has failed.
    dead_ends: HashSet<(usize, Taken)>,
}

impl CoreSearch {
    /// Whether the squares from `index` on can be covered. If so, it adds their tiles.
    fn covers_from(&mut self, index: usize, taken: Taken) -> bool {
        let Some(&at) = self.squares.get(index) else { return true };
        let is_taken = taken & CURRENT != 0;
        if self.hole == Some(at) {
            return !is_taken && self.covers_from(index + 1, advanced(taken));
        }
        if is_taken {
            return self.covers_from(index + 1, advanced(taken));
        }
        if self.dead_ends.contains(&(index, taken)) {
            return false;
        }
        for next in moves(at, self.width).filter(|next| next.fits(taken)) {
            self.tiles.push(Tile::starting_at(at, next.kind));
            if self.covers_from(index + 1, advanced(taken | next.squares)) {
                return true;
            }
            self.tiles.pop();
        }
        self.dead_ends.insert((index, taken));
        false
    }
}
