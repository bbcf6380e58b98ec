//! Makes a scene of a sketch, with its flaws marked.

use std::ops::Range;

use super::{Joins, MARGIN, MAX_SIDE, Sketch};
use crate::picture::scene::{Area, Cell, Extent, Flaw, Scene, Source, Tile};
use crate::{Error, Look, Medium, Picture, Square};

const MOST_ALARMS: usize = 10;

impl Sketch {
    /// A picture of the input. A ring marks a bare square, a light cross a square that is covered
    /// twice, a dark cross one off the board, and a solid patch a piece that is no L.
    pub fn picture(&self, look: Look, medium: Medium) -> Result<Picture<'_>, Error> {
        let side = self.side.unwrap_or(0);
        if side > MAX_SIDE {
            return Err(Error::TooManySquares { columns: side, rows: side, most: MAX_SIDE });
        }
        let board = Area { left: 0, bottom: 0, right: side as i32, top: side as i32 };
        let flawed =
            |area: Area| area.cells().filter(move |&cell| self.flaw(cell, board).is_some());
        let margin = if flawed(self.kept).all(|cell| board.contains(cell)) { 0 } else { MARGIN };
        let size = board.right + 2 * margin;
        // Flaws are drawn square by square, and three of those cost a viewer as much as a tile.
        let tiles = self.tiles + flawed(self.kept).count() as u64 / 3;
        let extent = Extent { columns: size as u64, rows: size as u64, tiles: tiles.into() };

        let shift = |cell: Cell| cell.shifted(margin, margin);
        let scene = || Scene {
            title: format!("L-trominoes on a {side} x {side} board, as given"),
            columns: size,
            rows: size,
            board: Area { left: margin, bottom: margin, right: size - margin, top: size - margin },
            origin: Square::new(0, 0),
            hole: self.hole.map(shift),
            unfinished: flawed(board).any(|cell| self.spot(cell).covers == 0),
            cuts: None,
            alarms: spread(flawed(self.kept).map(shift), size / 20),
            source: Box::new(Placed { sketch: self, board, margin }),
        };
        Picture::of(extent, scene, look, medium)
    }

    fn flaw(&self, cell: Cell, board: Area) -> Option<Flaw> {
        let spot = self.spot(cell);
        match (spot.covers.saturating_add((self.hole == Some(cell)).into()), spot.joins) {
            (covers, _) if !board.contains(cell) => (covers > 0).then_some(Flaw::OffBoard),
            (0, None) => Some(Flaw::Bare),
            (0, Some(joins)) => Some(Flaw::Misshapen {
                joins_left: matches!(joins, Joins::Left | Joins::Both),
                joins_below: matches!(
                    self.spot(cell.shifted(0, -1)).joins,
                    Some(Joins::Above | Joins::Both)
                ),
            }),
            (1, _) => None,
            _ => Some(Flaw::Overlap),
        }
    }
}

/// The first few of `cells` that lie more than `distance` apart.
fn spread(cells: impl Iterator<Item = Cell>, distance: i32) -> Vec<Cell> {
    let mut chosen: Vec<Cell> = Vec::new();
    for cell in cells {
        let is_far =
            |other: &Cell| (cell.x - other.x).abs().max((cell.y - other.y).abs()) > distance;
        if chosen.len() < MOST_ALARMS && chosen.iter().all(is_far) {
            chosen.push(cell);
        }
    }
    chosen
}

/// A sketch in its scene, which may start `margin` squares before the board.
struct Placed<'a> {
    sketch: &'a Sketch,
    board: Area,
    margin: i32,
}

impl Placed<'_> {
    fn cells(&self, rows: Range<i32>) -> impl Iterator<Item = Cell> {
        let margin = self.margin;
        let (bottom, top) = (rows.start - margin, rows.end - margin);
        Area { left: -margin, bottom, right: self.board.right + margin, top }.cells()
    }
}

impl Source for Placed<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(Tile)) {
        let size = self.board.top + 2 * self.margin;
        for cell in self.cells((rows.start - 1).max(0)..(rows.end + 1).min(size)) {
            for tile in self.sketch.tiles_at(cell) {
                let shade = self.sketch.spot(cell).shade.saturating_sub(1);
                visit(Tile { centre: cell.shifted(self.margin, self.margin), shade, ..tile });
            }
        }
    }

    fn flaws(&self, rows: Range<i32>, visit: &mut dyn FnMut(Cell, Flaw)) {
        for cell in self.cells(rows) {
            if let Some(flaw) = self.sketch.flaw(cell, self.board) {
                visit(cell.shifted(self.margin, self.margin), flaw);
            }
        }
    }
}
