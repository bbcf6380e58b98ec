//! What a picture shows: tiles and a hole on a rectangle of squares, whoever laid them.
//!
//! A scene counts from its own lower left, so its numbers are small on any board.

use std::ops::Range;

use crate::geometry::{Area, Place, Size, Square, Tile};

/// The size of a scene that is yet to be made.
#[derive(Clone, Copy)]
pub struct Extent {
    pub size: Size,
    pub tiles: u128,
}

pub struct Scene<'a> {
    /// The title is plain ASCII that we wrote, so no format has to escape it.
    pub title: String,
    pub columns: i32,
    pub rows: i32,
    /// The board. It may reach past the scene, as in a window, or leave a margin for stray tiles.
    pub board: Area,
    /// The true coordinates of the lowest, leftmost square that is on the board and in view.
    pub origin: Square,
    pub holes: Vec<Place>,
    /// The rectangles that are taken out of the board, and so are paper.
    pub cuts: Vec<Area>,
    /// Whether some squares have no tile.
    pub unfinished: bool,
    pub dividers: Option<Dividers>,
    pub explanation: Option<Explanation>,
    /// The faults that get a ring, where squares are too small to be noticed.
    pub rings: Vec<Place>,
    /// The squares of tiles that lie off the board.
    pub strays: Vec<Place>,
    /// On a longer side than this, a single square is hard to find without a ring.
    pub thin_ring_above: i32,
    pub source: Box<dyn Source + 'a>,
}

/// Gives out a scene's contents a band of rows at a time, so that none of it need be stored.
pub trait Source {
    /// Visits at least the tiles that touch `rows`.
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile));

    /// Visits the faults in `rows`. Our own tilings have none.
    fn faults(&self, _rows: Range<i32>, _visit: &mut dyn FnMut(Place, FaultMark)) {}
}

impl Scene<'_> {
    pub fn area(&self) -> Area {
        Area::from_origin(self.columns, self.rows)
    }

    pub fn longest_side(&self) -> i32 {
        self.columns.max(self.rows)
    }

    /// Whether `place` is on the board and in no cut.
    pub fn has(&self, place: Place) -> bool {
        self.board.contains(place) && !self.cuts.iter().any(|cut| cut.contains(place))
    }

    /// What is in view of the tinted quadrants.
    pub fn tinted(&self) -> Vec<Area> {
        let Some(explanation) = &self.explanation else { return Vec::new() };
        let in_view = explanation.tinted.iter().map(|quadrant| quadrant.within(self.area()));
        in_view.filter(|area| !area.is_empty()).collect()
    }

    pub fn board_in_view(&self) -> Area {
        self.board.within(self.area())
    }
}

/// The lines around the smaller boards that are still to be tiled.
pub enum Dividers {
    Squares(Lattice),
    Ls {
        /// Each L is three square parts.
        parts: Vec<[Area; 3]>,
        part_side: i32,
    },
}

impl Dividers {
    /// The least distance between two of the lines, in squares.
    pub fn spacing(&self) -> i32 {
        match self {
            Self::Squares(lattice) => lattice.spacing,
            Self::Ls { part_side, .. } => *part_side,
        }
    }
}

/// What explains a step of the proof.
pub struct Explanation {
    pub caption: String,
    /// The captions of the board's other steps too, since all steps must get the same room.
    pub all_captions: Vec<String>,
    /// The square that each quadrant lacks, unless that is the hole or too small to be seen.
    pub taken: Vec<Place>,
    /// The quadrants that are one problem, turned.
    pub tinted: Vec<Area>,
}

/// Evenly spaced lines, both ways.
#[derive(Clone, Copy)]
pub struct Lattice {
    /// The first two lines cross at the lower left of this square.
    pub first: Place,
    pub spacing: i32,
}

/// A tile, with all that a style may colour it by.
#[derive(Clone, Copy)]
pub struct ShownTile {
    pub tile: Tile,
    /// The order of the sub-board whose centre this tile takes, if there is one.
    pub level: Option<u8>,
    /// A number from 0 that no neighbour shares.
    pub shade: u8,
    pub emphasis: Emphasis,
}

/// In a series of steps, the newest tiles stand out from the older ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Newest,
    Older,
}

#[derive(Clone, Copy)]
pub enum FaultMark {
    Bare,
    Overlap,
    OffBoard,
    /// Part of a piece that is no L.
    Misshapen {
        joins_left: bool,
        joins_below: bool,
        /// Whether the piece has all four squares around this one's lower left corner.
        fills_corner: bool,
    },
}
