//! Makes a scene of a sketch, with its faults marked.

use std::ops::Range;

use super::squares::Spots;
use crate::geometry::{Area, Place, Square, Tile};
use crate::output::picture::scene::{
    Emphasis, Extent, FaultMark, Scene, ShownTile, Source, THIN_RING_ABOVE,
};
use crate::output::picture::shading::Shading;
use crate::proof::Middle;

const MOST_RINGS: usize = 10;

pub struct SketchSource<'a> {
    spots: &'a Spots,
    board: Area,
    /// The board, and whatever lies off it. The scene counts from its lower left.
    shown: Area,
    /// The k of a 2^k board.
    order: Option<u32>,
    shading: Shading,
    /// The faults that get a ring. They lie well apart.
    rings: Vec<Place>,
    strays: Vec<Place>,
    faults: u64,
    is_unfinished: bool,
}

impl<'a> SketchSource<'a> {
    pub fn new(spots: &'a Spots) -> Self {
        let size = spots.size();
        let board = Area::from_origin(size.width as i32, size.height as i32);
        let mut drawing = Self {
            spots,
            board,
            shown: board,
            order: size.order(),
            shading: shade(spots),
            rings: Vec::new(),
            strays: Vec::new(),
            faults: 0,
            is_unfinished: false,
        };
        for place in spots.kept().places() {
            if drawing.fault(place).is_some() {
                drawing.note_fault(place);
            }
        }
        drawing
    }

    fn note_fault(&mut self, place: Place) {
        self.faults += 1;
        if self.board.contains(place) {
            self.is_unfinished |= self.spots.at(place).covers == 0;
        } else {
            let Area { left, bottom, right, top } = self.shown;
            let Place { x, y } = place;
            self.shown = Area {
                left: left.min(x),
                bottom: bottom.min(y),
                right: right.max(x + 1),
                top: top.max(y + 1),
            };
            self.strays.push(place);
        }

        let apart = self.board.width().max(self.board.height()) / 20;
        let is_far = |other: &Place| (place.x - other.x).abs().max(place.y - other.y) > apart;
        if self.rings.len() < MOST_RINGS && self.rings.iter().all(is_far) {
            self.rings.push(place);
        }
    }

    pub fn extent(&self) -> Extent {
        // Faults are drawn square by square, and three of those cost a viewer as much as a tile.
        let tiles = self.spots.tiles(self.shown).count() as u64 + self.faults / 3;
        let (columns, rows) = (self.shown.width() as u64, self.shown.height() as u64);
        Extent { columns, rows, tiles: tiles.into() }
    }

    pub fn scene(self) -> Scene<'a> {
        let (width, height) = (self.board.width(), self.board.height());
        let Place { x: left, y: bottom } = self.in_scene(Place::ORIGIN);
        Scene {
            title: format!("L-trominoes on a {width} x {height} board, as given"),
            columns: self.shown.width(),
            rows: self.shown.height(),
            board: Area { left, bottom, right: left + width, top: bottom + height },
            origin: Square::new(0, 0),
            holes: self.spots.holes.iter().map(|&hole| self.in_scene(hole)).collect(),
            cuts: self.spots.cuts.iter().map(|cut| cut.shifted(left, bottom)).collect(),
            unfinished: self.is_unfinished,
            dividers: None,
            rings: self.rings.iter().map(|&place| self.in_scene(place)).collect(),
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
        let (bottom, top) = (self.shown.bottom + rows.start, self.shown.bottom + rows.end);
        Area { bottom, top, ..self.shown }.within(self.shown)
    }

    fn fault(&self, place: Place) -> Option<FaultMark> {
        let spot = self.spots.at(place);
        let covers = spot.covers.saturating_add(spot.is_a_hole.into());
        let is_cut = self.spots.cuts.iter().any(|cut| cut.contains(place));
        match (covers, spot.joins) {
            _ if !self.board.contains(place) || is_cut => {
                (covers > 0).then_some(FaultMark::OffBoard)
            }
            (0, None) => Some(FaultMark::Bare),
            (0, Some(joins)) => {
                let below = self.spots.at(place.shifted(0, -1)).joins.filter(|below| below.above);
                Some(FaultMark::Misshapen {
                    joins_left: joins.left,
                    joins_below: below.is_some(),
                    fills_corner: joins.left && below.is_some_and(|below| below.left),
                })
            }
            (1, _) => None,
            _ => Some(FaultMark::Overlap),
        }
    }
}

impl Source for SketchSource<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        for tile in self.spots.tiles(self.band(rows.start - 1..rows.end + 1)) {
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
fn shade(spots: &Spots) -> Shading {
    let mut shading = Shading::new(spots.kept());
    for tile in spots.tiles(spots.kept()) {
        let wanted = Middle::of(tile.wrapped()).shade();
        if shading.at(tile.centre).is_none() && shading.free_for(tile).any(|free| free == wanted) {
            shading.set(tile, wanted);
        }
    }
    for tile in spots.tiles(spots.kept()) {
        if shading.at(tile.centre).is_none() {
            shading.set_lowest_free(tile);
        }
    }
    shading
}
