//! The squares that are still free, and the tiles that still fit on each.
//!
//! Squares are numbered row by row, with a border around the board so that no tile needs a range
//! check.

use super::Region;
use crate::geometry::{Kind, Square, Tromino, Window};

/// A tile, as four times the number of its central square, plus its place in [`Kind::ALL`].
pub type TileNumber = usize;

/// A tile reaches one square from its centre, which may be one square from the square it covers.
const BORDER: usize = 2;

pub struct Floor {
    row_length: usize,
    pub is_free: Vec<bool>,
    /// For each square, how many tiles fit on it.
    pub fitting: Vec<u8>,
    /// For each tile, how many of its squares are not free.
    blocked: Vec<u8>,
    pub laid: Vec<TileNumber>,
    /// Squares that were left with one fitting tile or none, and have not been looked at since.
    pub urgent: Vec<usize>,
}

impl Floor {
    pub fn new(region: &Region) -> Self {
        let size = region.size();
        let row_length = size.width as usize + 2 * BORDER;
        let count = row_length * (size.height as usize + 2 * BORDER);
        let (is_free, fitting, blocked) = (vec![false; count], vec![0; count], vec![3; 4 * count]);
        let mut floor =
            Self { row_length, is_free, fitting, blocked, laid: Vec::new(), urgent: Vec::new() };
        for Square { x, y } in Window::whole(size).squares().filter(|&it| !region.is_removed(it)) {
            floor.release((y as usize + BORDER) * row_length + x as usize + BORDER);
        }
        floor
    }

    pub fn square(&self, number: usize) -> Square {
        let [x, y] =
            [number % self.row_length, number / self.row_length].map(|it| (it - BORDER) as u64);
        Square::new(x, y)
    }

    pub fn tromino(&self, tile: TileNumber) -> Tromino {
        Tromino { centre: self.square(tile / 4), kind: Kind::ALL[tile % 4] }
    }

    pub fn neighbours(&self, square: usize) -> [usize; 4] {
        [square - 1, square + 1, square - self.row_length, square + self.row_length]
    }

    /// The steps from a tile's central square to each of its three squares.
    fn steps(&self, kind: usize) -> [isize; 3] {
        let arms = Kind::ALL[kind].arms();
        [0, arms.dx as isize, arms.dy as isize * self.row_length as isize]
    }

    pub fn squares_of(&self, tile: TileNumber) -> [usize; 3] {
        self.steps(tile % 4).map(|step| (tile / 4).wrapping_add_signed(step))
    }

    /// The twelve tiles that would cover `square`.
    pub fn tiles_over(&self, square: usize) -> [TileNumber; 12] {
        std::array::from_fn(|it| {
            4 * square.wrapping_add_signed(-self.steps(it / 3)[it % 3]) + it / 3
        })
    }

    pub fn fits(&self, tile: TileNumber) -> bool {
        self.blocked[tile] == 0
    }

    pub fn lay(&mut self, tile: TileNumber) {
        self.laid.push(tile);
        self.squares_of(tile).into_iter().for_each(|square| self.take(square));
    }

    /// Lifts the latest tiles, until only `count` are left.
    pub fn lift_down_to(&mut self, count: usize) {
        self.urgent.clear();
        for tile in self.laid.split_off(count) {
            self.squares_of(tile).into_iter().for_each(|square| self.release(square));
        }
    }

    fn take(&mut self, square: usize) {
        self.is_free[square] = false;
        for tile in self.tiles_over(square) {
            self.blocked[tile] += 1;
            if self.blocked[tile] == 1 {
                for other in self.squares_of(tile) {
                    self.fitting[other] -= 1;
                    self.urgent.extend((self.fitting[other] == 1).then_some(other));
                }
            }
        }
    }

    fn release(&mut self, square: usize) {
        self.is_free[square] = true;
        for tile in self.tiles_over(square) {
            self.blocked[tile] -= 1;
            if self.blocked[tile] == 0 {
                self.squares_of(tile).into_iter().for_each(|other| self.fitting[other] += 1);
            }
        }
    }
}
