//! The squares that are still free, and the tiles that still fit on each.
//!
//! Squares and tiles are numbered, so that all that is known of them can be kept in plain lists.
//! The squares count row by row, with a border around the board so that no tile needs a range
//! check.

use super::problem::Region;
use crate::geometry::{Kind, Square, Tromino, Window};

pub type SquareNumber = usize;

/// Each square is the centre of four tiles, one of each type, and they take the next four numbers.
pub type TileNumber = usize;

/// Tiles come in this many types.
const KINDS: usize = Kind::ALL.len();
/// A tile covers this many squares.
const SQUARES_PER_TILE: usize = 3;
/// This many different tiles can cover one square.
const TILES_PER_SQUARE: usize = KINDS * SQUARES_PER_TILE;

/// A tile reaches one square from its centre, which may be one square from the square it covers.
const BORDER: usize = 2;

fn tile_number(centre: SquareNumber, kind: usize) -> TileNumber {
    KINDS * centre + kind
}

fn centre_of(tile: TileNumber) -> SquareNumber {
    tile / KINDS
}

/// The position of the tile's type in [`Kind::ALL`].
fn kind_of(tile: TileNumber) -> usize {
    tile % KINDS
}

pub struct FreeSquares {
    row_length: usize,
    /// For each type, the steps from a tile's central square to each of its three squares.
    steps: [[isize; SQUARES_PER_TILE]; KINDS],
    pub is_free: Vec<bool>,
    /// For each square, how many tiles fit on it.
    pub fitting: Vec<u8>,
    /// For each tile, how many of its squares are not free.
    blocked: Vec<u8>,
    pub laid: Vec<TileNumber>,
    /// Squares that were left with one fitting tile or none, and have not been looked at since.
    pub urgent: Vec<SquareNumber>,
}

impl FreeSquares {
    pub fn new(region: &Region) -> Self {
        let size = region.size();
        let row_length = size.width as usize + 2 * BORDER;
        let rows = size.height as usize + 2 * BORDER;
        let count = row_length * rows;
        let steps = Kind::ALL.map(|kind| {
            let arms = kind.arms();
            [0, arms.dx as isize, arms.dy as isize * row_length as isize]
        });

        // At first no square is free, and then those of the region are released.
        let mut squares = Self {
            row_length,
            steps,
            is_free: vec![false; count],
            fitting: vec![0; count],
            blocked: vec![SQUARES_PER_TILE as u8; KINDS * count],
            laid: Vec::new(),
            urgent: Vec::new(),
        };
        for square in Window::whole(size).squares() {
            if !region.is_removed(square) {
                squares.release(squares.number_of(square));
            }
        }
        squares
    }

    /// The squares that are free now.
    pub fn all(&self) -> Vec<SquareNumber> {
        (0..self.is_free.len()).filter(|&square| self.is_free[square]).collect()
    }

    fn number_of(&self, square: Square) -> SquareNumber {
        let column = square.x as usize + BORDER;
        let row = square.y as usize + BORDER;
        row * self.row_length + column
    }

    pub fn square(&self, number: SquareNumber) -> Square {
        let x = number % self.row_length - BORDER;
        let y = number / self.row_length - BORDER;
        Square::new(x as u64, y as u64)
    }

    pub fn tromino(&self, tile: TileNumber) -> Tromino {
        Tromino::new(self.square(centre_of(tile)), Kind::ALL[kind_of(tile)])
    }

    pub fn neighbours(&self, square: SquareNumber) -> [SquareNumber; 4] {
        [square - 1, square + 1, square - self.row_length, square + self.row_length]
    }

    pub fn squares_of(&self, tile: TileNumber) -> [SquareNumber; SQUARES_PER_TILE] {
        self.steps[kind_of(tile)].map(|step| centre_of(tile).wrapping_add_signed(step))
    }

    /// The tiles that would cover `square`: each type can, with each of its three squares.
    pub fn tiles_over(&self, square: SquareNumber) -> [TileNumber; TILES_PER_SQUARE] {
        let mut tiles = [0; TILES_PER_SQUARE];
        let mut count = 0;
        for (kind, steps) in self.steps.iter().enumerate() {
            for step in steps {
                let centre = square.wrapping_add_signed(-step);
                tiles[count] = tile_number(centre, kind);
                count += 1;
            }
        }
        tiles
    }

    /// The tiles that can still be laid on `square`.
    pub fn tiles_fitting(&self, square: SquareNumber) -> impl Iterator<Item = TileNumber> {
        self.tiles_over(square).into_iter().filter(|&tile| self.blocked[tile] == 0)
    }

    pub fn lay(&mut self, tile: TileNumber) {
        self.laid.push(tile);
        for square in self.squares_of(tile) {
            self.take(square);
        }
    }

    /// Lifts the latest tiles, until only `count` are left.
    pub fn lift_down_to(&mut self, count: usize) {
        self.urgent.clear();
        for tile in self.laid.split_off(count) {
            for square in self.squares_of(tile) {
                self.release(square);
            }
        }
    }

    fn take(&mut self, square: SquareNumber) {
        self.is_free[square] = false;
        for tile in self.tiles_over(square) {
            let did_fit = self.blocked[tile] == 0;
            self.blocked[tile] += 1;
            if did_fit {
                for other in self.squares_of(tile) {
                    self.fitting[other] -= 1;
                    if self.fitting[other] == 1 {
                        self.urgent.push(other);
                    }
                }
            }
        }
    }

    fn release(&mut self, square: SquareNumber) {
        self.is_free[square] = true;
        for tile in self.tiles_over(square) {
            self.blocked[tile] -= 1;
            let fits_again = self.blocked[tile] == 0;
            if fits_again {
                for other in self.squares_of(tile) {
                    self.fitting[other] += 1;
                }
            }
        }
    }
}
