//! Makes a scene of a sketch, with its faults marked.

use std::ops::Range;

use super::squares::SketchSquares;
use crate::geometry::{Area, Place, Size, Square, Tile};
use crate::output::Joins;
use crate::output::paper::THIN_RING_ABOVE;
use crate::output::picture::marks::fault_ring_radius;
use crate::output::picture::scene::{Emphasis, Extent, FaultMark, Scene, ShownTile, Source};
use crate::output::picture::shading::Shading;
use crate::proof::Middle;

pub struct SketchSource<'a> {
    squares: &'a SketchSquares,
    board: Area,
    /// The board, and whatever lies off it. The scene counts from its lower left.
    shown: Area,
    /// The k of a 2^k board.
    order: Option<u32>,
    shading: Shading,
    strays: Vec<Place>,
    faults: u64,
    is_unfinished: bool,
}

impl<'a> SketchSource<'a> {
    pub fn new(squares: &'a SketchSquares) -> Self {
        let size = squares.size();
        let board = Area::whole(size);
        let mut drawing = Self {
            squares,
            board,
            shown: board,
            order: size.order(),
            shading: shade(squares),
            strays: Vec::new(),
            faults: 0,
            is_unfinished: false,
        };
        for place in squares.kept().places() {
            if drawing.fault(place).is_some() {
                drawing.note_fault(place);
            }
        }
        drawing
    }

    fn note_fault(&mut self, place: Place) {
        self.faults += 1;
        if self.board.contains(place) {
            self.is_unfinished |= self.squares.at(place).covers == 0;
        } else {
            self.shown = self.shown.grown_to(place);
            self.strays.push(place);
        }
    }

    /// A ring for each fault that the verdict lists, unless an earlier ring holds it.
    fn rings(&self) -> Vec<Place> {
        // The square must lie inside the ring, and not under it.
        let reach = fault_ring_radius(self.shown.width().max(self.shown.height())) - 1.0;
        let mut rings: Vec<Place> = Vec::new();
        for &place in &self.squares.listed_faults {
            let holds_it = |ring: &Place| {
                ((place.x - ring.x) as f32).hypot((place.y - ring.y) as f32) <= reach
            };
            if !rings.iter().any(holds_it) {
                rings.push(place);
            }
        }
        rings
    }

    pub fn extent(&self) -> Extent {
        // Faults are drawn square by square, and three of those cost a viewer as much as a tile.
        let tiles = self.squares.tiles(self.shown).count() as u64 + self.faults / 3;
        let size = Size::new(self.shown.width() as u64, self.shown.height() as u64);
        Extent { size, tiles: tiles.into() }
    }

    pub fn scene(self) -> Scene<'a> {
        let Size { width, height } = self.squares.size();
        let Place { x: left, y: bottom } = self.in_scene(Place::ORIGIN);
        Scene {
            title: format!("L-trominoes on a {width} x {height} board, as given"),
            columns: self.shown.width(),
            rows: self.shown.height(),
            board: self.board.shifted(left, bottom),
            origin: Square::ORIGIN,
            holes: self.squares.holes.iter().map(|&hole| self.in_scene(hole)).collect(),
            cuts: self.squares.cuts.iter().map(|cut| cut.shifted(left, bottom)).collect(),
            unfinished: self.is_unfinished,
            dividers: None,
            explanation: None,
            rings: self.rings().into_iter().map(|place| self.in_scene(place)).collect(),
            strays: self.strays.iter().map(|&place| self.in_scene(place)).collect(),
            thin_ring_above: THIN_RING_ABOVE,
            source: Box::new(self),
        }
    }

    fn in_scene(&self, place: Place) -> Place {
        place.shifted(-self.shown.left, -self.shown.bottom)
    }

    /// The squares in some of the scene's rows.
    fn band(&self, rows: Range<i32>) -> Area {
        let bottom = self.shown.bottom + rows.start;
        let top = self.shown.bottom + rows.end;
        Area { bottom, top, ..self.shown }.within(self.shown)
    }

    fn fault(&self, place: Place) -> Option<FaultMark> {
        let square = self.squares.at(place);
        let covers = square.covers.saturating_add(square.is_a_hole.into());
        let is_cut = self.squares.cuts.iter().any(|cut| cut.contains(place));
        if is_cut || !self.board.contains(place) {
            return (covers > 0).then_some(FaultMark::OffBoard);
        }
        match (covers, square.joins) {
            (0, None) => Some(FaultMark::Bare),
            (0, Some(joins)) => Some(self.misshapen(place, joins)),
            (1, _) => None,
            _ => Some(FaultMark::Overlap),
        }
    }

    /// The mark for a square that has a label, but is in no tile.
    fn misshapen(&self, place: Place, joins: Joins) -> FaultMark {
        let below = self.squares.at(place.shifted(0, -1)).joins;
        let joins_below = below.is_some_and(|below| below.above);
        let below_joins_left = below.is_some_and(|below| below.left);
        FaultMark::Misshapen {
            joins_left: joins.left,
            joins_below,
            fills_corner: joins.left && joins_below && below_joins_left,
        }
    }
}

impl Source for SketchSource<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        for tile in self.squares.tiles(self.band(rows.start - 1..rows.end + 1)) {
            let middle = Middle::of(tile.wrapped());
            let has_level = self.order.is_some_and(|order| middle.is_a_centre(order));
            visit(ShownTile {
                tile: Tile { centre: self.in_scene(tile.centre), ..tile },
                level: has_level.then(|| middle.level()),
                shade: self.shading.at(tile.centre).unwrap_or(0),
                emphasis: Emphasis::None,
            });
        }
    }

    fn faults(&self, rows: Range<i32>, visit: &mut dyn FnMut(Place, FaultMark)) {
        for place in self.band(rows).places() {
            if let Some(fault) = self.fault(place) {
                visit(self.in_scene(place), fault);
            }
        }
    }
}

/// Tiles take the proof's shades where those are free, so that its tiling looks the same from any
/// file. The rest then take what is left.
fn shade(squares: &SketchSquares) -> Shading {
    let mut shading = Shading::new(squares.kept());
    for tile in squares.tiles(squares.kept()) {
        let wanted = Middle::of(tile.wrapped()).shade();
        if shading.at(tile.centre).is_none() && shading.free_for(tile).any(|free| free == wanted) {
            shading.set(tile, wanted);
        }
    }
    for tile in squares.tiles(squares.kept()) {
        if shading.at(tile.centre).is_none() {
            shading.set_lowest_free(tile);
        }
    }
    shading
}
