//! What a picture shows: tiles and a hole on a rectangle of squares, whoever laid them.
//!
//! A scene counts from its own lower left, so its numbers are small on any board.

use std::ops::Range;

use crate::geometry::Arms;
use crate::{Kind, Square};

/// The size of a scene that is yet to be made.
#[derive(Clone, Copy)]
pub struct Extent {
    pub columns: u64,
    pub rows: u64,
    pub tiles: u128,
}

pub struct Scene<'a> {
    /// Plain ASCII of our own making, which no format has to escape.
    pub title: String,
    pub columns: i32,
    pub rows: i32,
    /// It reaches past a window's edges, and stops short of a margin for stray tiles.
    pub board: Area,
    /// The true coordinates of the lowest, leftmost square that is on the board and in view.
    pub origin: Square,
    pub hole: Option<Cell>,
    /// Whether some squares have no tile.
    pub unfinished: bool,
    pub cuts: Option<Cuts>,
    /// Flaws to point out, where squares are too small to be noticed.
    pub alarms: Vec<Cell>,
    pub source: Box<dyn Source + 'a>,
}

/// Gives out a scene's contents a band of rows at a time, so that none of it need be stored.
pub trait Source {
    /// Visits at least the tiles that touch `rows`.
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(Tile));

    fn flaws(&self, _rows: Range<i32>, _visit: &mut dyn FnMut(Cell, Flaw)) {}
}

impl Scene<'_> {
    pub fn area(&self) -> Area {
        Area { left: 0, bottom: 0, right: self.columns, top: self.rows }
    }

    pub fn longest_side(&self) -> i32 {
        self.columns.max(self.rows)
    }

    pub fn board_in_view(&self) -> Area {
        self.board.within(self.area())
    }
}

/// A square of a scene, or the point at its lower left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }
}

/// A rectangle, by its four edges.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Area {
    pub fn contains(self, cell: Cell) -> bool {
        (self.left..self.right).contains(&cell.x) && (self.bottom..self.top).contains(&cell.y)
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.min(other.right),
            top: self.top.min(other.top),
        }
    }

    /// From the bottom up, each row from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.bottom..self.top)
            .flat_map(move |y| (self.left..self.right).map(move |x| Cell { x, y }))
    }
}

/// The lines between the sub-boards that are still to be tiled.
#[derive(Clone, Copy)]
pub struct Cuts {
    /// Where the first two cross.
    pub first: Cell,
    pub spacing: i32,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub centre: Cell,
    pub kind: Kind,
    /// The order of the sub-board whose centre this tile takes.
    pub level: u8,
    /// A number from 0 that no neighbour shares.
    pub shade: u8,
    pub age: Age,
}

impl Tile {
    /// A tile with the level and the shade that the proof's tiling has at the true square `at`.
    pub fn by_the_rule(centre: Cell, kind: Kind, at: Square) -> Self {
        // (u, v) is the middle of the tile's 2×2 box. The preamble's `colour` has the same rule.
        let Arms { dx, dy } = kind.arms();
        let u = at.x.wrapping_add((dx > 0).into());
        let v = at.y.wrapping_add((dy > 0).into());
        let shade = if u.is_multiple_of(2) { 2 } else { ((u ^ v) >> 1) as u8 & 1 };
        Self { centre, kind, level: 1 + u.trailing_zeros() as u8, shade, age: Age::Ageless }
    }

    pub fn piece(self) -> Piece {
        Piece { centre: self.centre, kind: Some(self.kind) }
    }
}

/// Where a tile stands in a series of steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Age {
    /// In a still picture.
    Ageless,
    Newest,
    Older,
}

#[derive(Clone, Copy)]
pub enum Flaw {
    Bare,
    Overlap,
    OffBoard,
    /// Part of a piece that is no L.
    Misshapen {
        joins_left: bool,
        joins_below: bool,
    },
}

/// The shape of a tile, or without a `kind` that of a single square.
#[derive(Clone, Copy)]
pub struct Piece {
    pub centre: Cell,
    pub kind: Option<Kind>,
}

impl Piece {
    /// A single square comes three times.
    pub fn cells(self) -> [Cell; 3] {
        let Arms { dx, dy } = self.kind.map_or(Arms { dx: 0, dy: 0 }, Kind::arms);
        [self.centre, self.centre.shifted(dx as i32, 0), self.centre.shifted(0, dy as i32)]
    }

    /// Counter-clockwise.
    pub fn corners(self) -> impl Iterator<Item = Cell> + Clone {
        let offsets: &[[i32; 2]] = match self.kind {
            None => &[[0, 0], [1, 0], [1, 1], [0, 1]],
            Some(Kind::L1) => &[[0, 1], [0, -1], [1, -1], [1, 0], [2, 0], [2, 1]],
            Some(Kind::L2) => &[[1, 1], [-1, 1], [-1, 0], [0, 0], [0, -1], [1, -1]],
            Some(Kind::L3) => &[[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]],
            Some(Kind::L4) => &[[1, 0], [1, 2], [0, 2], [0, 1], [-1, 1], [-1, 0]],
        };
        offsets.iter().map(move |&[dx, dy]| self.centre.shifted(dx, dy))
    }
}
