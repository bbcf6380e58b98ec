//! What pictures are made of: points, lines, pens, and the outlines of tiles.

use super::palette::Rgb;
use crate::geometry::{Kind, Place, Tile};

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn distance_to(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Clone, Copy)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Rgb,
    pub width: f32,
}

/// A point where squares meet. It has the numbers of the square to its upper right.
#[derive(Clone, Copy)]
pub struct Corner {
    pub x: i32,
    pub y: i32,
}

impl Corner {
    pub const fn lower_left_of(place: Place) -> Self {
        Self { x: place.x, y: place.y }
    }
}

/// A tile, or without a `kind` a single square.
#[derive(Clone, Copy)]
pub struct Shape {
    pub centre: Place,
    pub kind: Option<Kind>,
}

impl Shape {
    pub const fn square(place: Place) -> Self {
        Self { centre: place, kind: None }
    }

    /// The shape's three squares. A single square is given three times.
    pub fn places(self) -> [Place; 3] {
        match self.kind {
            Some(kind) => Tile { centre: self.centre, kind }.places(),
            None => [self.centre; 3],
        }
    }

    /// The shape's corners, counter-clockwise.
    pub fn corners(self) -> impl Iterator<Item = Corner> + Clone {
        let offsets: &[[i32; 2]] = match self.kind {
            None => &[[0, 0], [1, 0], [1, 1], [0, 1]],
            Some(Kind::L1) => &[[0, 1], [0, -1], [1, -1], [1, 0], [2, 0], [2, 1]],
            Some(Kind::L2) => &[[1, 1], [-1, 1], [-1, 0], [0, 0], [0, -1], [1, -1]],
            Some(Kind::L3) => &[[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]],
            Some(Kind::L4) => &[[1, 0], [1, 2], [0, 2], [0, 1], [-1, 1], [-1, 0]],
        };
        offsets.iter().map(move |&[dx, dy]| Corner::lower_left_of(self.centre.shifted(dx, dy)))
    }
}

impl From<Tile> for Shape {
    fn from(tile: Tile) -> Self {
        Self { centre: tile.centre, kind: Some(tile.kind) }
    }
}
