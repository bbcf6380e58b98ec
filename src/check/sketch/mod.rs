//! Someone's tiles as they lie, right or wrong, kept square by square so that they can be drawn.

mod drawing;

use std::fmt;

use super::place::{Laid, Place};
use crate::picture::scene::{Area, Cell, Tile};
use crate::{Kind, Square};

const MAX_SIDE: u64 = 4_096;
/// Around the board, for tiles that leave it. Those further off are marked at its rim.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Default)]
struct Spot {
    /// A bit for each type of tile that has its centre here.
    centres: u8,
    covers: u8,
    /// That of a tile here, plus 1, once it has one.
    shade: u8,
    /// In a grid, if the square has a label.
    joins: Option<Joins>,
}

#[derive(Clone, Copy)]
enum Joins {
    Neither,
    Left,
    Above,
    Both,
}

/// An input as it was given, faults and all.
pub struct Sketch {
    /// `None` until the tiles have shown how large the board must be.
    side: Option<u64>,
    /// The squares that have spots: just one, if the board is too large to draw.
    kept: Area,
    spots: Vec<Spot>,
    hole: Option<Cell>,
    tiles: u64,
}

impl Sketch {
    pub(super) fn new(side: Option<u64>) -> Self {
        let room = side.unwrap_or(MAX_SIDE);
        let far = if room <= MAX_SIDE { room as i32 + MARGIN } else { 1 - MARGIN };
        let kept = Area { left: -MARGIN, bottom: -MARGIN, right: far, top: far };
        let spots = vec![Spot::default(); (far + MARGIN).pow(2) as usize];
        Self { side, kept, spots, hole: None, tiles: 0 }
    }

    pub(super) fn lay(&mut self, tile: Laid) {
        let cells = tile.places().map(|place| self.nearest(place));
        let fits = cells.map(|cell| Place { x: cell.x.into(), y: cell.y.into() }) == tile.places();
        let (centre, bit) = (self.spot_mut(cells[0]), 1 << tile.kind.number());
        let is_new = fits && centre.centres & bit == 0;
        centre.centres |= if fits { bit } else { 0 };
        self.tiles += u64::from(is_new);
        for &cell in &cells[..if fits { 3 } else { 1 }] {
            let spot = self.spot_mut(cell);
            spot.covers = spot.covers.saturating_add(1);
        }
    }

    pub(super) fn label(&mut self, place: Place, joins_left: bool, joins_above: bool) {
        self.spot_mut(self.nearest(place)).joins = Some(match (joins_left, joins_above) {
            (false, false) => Joins::Neither,
            (true, false) => Joins::Left,
            (false, true) => Joins::Above,
            (true, true) => Joins::Both,
        });
    }

    pub(super) fn finish(mut self, hole: Option<Place>) -> Self {
        self.hole = hole.map(|hole| self.nearest(hole));
        if self.side.is_none() {
            let used = self.kept.cells().filter(|&cell| self.spot(cell).covers > 0);
            let last = used.chain(self.hole).map(|cell| cell.x.max(cell.y)).max();
            self.side = Some((last.unwrap_or(0).max(0) as u64 + 1).min(MAX_SIDE));
        }
        // The proof's colours come first, so that its tiling looks the same from any file.
        self.shade_tiles(|by_rule, taken| (taken >> by_rule & 1 == 0).then_some(by_rule));
        self.shade_tiles(|_, taken| Some(taken.trailing_ones() as u8 % 8));
        self
    }

    fn nearest(&self, place: Place) -> Cell {
        let clamp = |number: i64| number.clamp(self.kept.left.into(), (self.kept.right - 1).into());
        Cell { x: clamp(place.x) as i32, y: clamp(place.y) as i32 }
    }

    fn place(&self, cell: Cell) -> usize {
        ((cell.y + MARGIN) * (self.kept.right + MARGIN) + cell.x + MARGIN) as usize
    }

    fn spot(&self, cell: Cell) -> Spot {
        if self.kept.contains(cell) { self.spots[self.place(cell)] } else { Spot::default() }
    }

    fn spot_mut(&mut self, cell: Cell) -> &mut Spot {
        let place = self.place(cell);
        &mut self.spots[place]
    }

    fn tiles_at(&self, centre: Cell) -> impl Iterator<Item = Tile> + use<> {
        let (centres, at) =
            (self.spot(centre).centres, Square::new(centre.x as u64, centre.y as u64));
        let kinds = Kind::ALL.into_iter().filter(move |kind| centres >> kind.number() & 1 == 1);
        kinds.map(move |kind| Tile::by_the_rule(centre, kind, at))
    }

    /// Gives each tile without a shade the one that `choose` picks, given its shade by the proof's
    /// rule and a bit for each of its neighbours' shades.
    fn shade_tiles(&mut self, choose: impl Fn(u8, u8) -> Option<u8>) {
        for centre in self.kept.cells() {
            for tile in self.tiles_at(centre) {
                if self.spot(centre).shade > 0 {
                    continue;
                }
                let cells = tile.piece().cells();
                let steps = [[1, 0], [-1, 0], [0, 1], [0, -1]];
                let around =
                    cells.iter().flat_map(|cell| steps.map(|[dx, dy]| cell.shifted(dx, dy)));
                let taken = around.fold(0u16, |taken, cell| taken | 1 << self.spot(cell).shade);
                if let Some(shade) = choose(tile.shade, (taken >> 1) as u8) {
                    cells.into_iter().for_each(|cell| self.spot_mut(cell).shade = shade + 1);
                }
            }
        }
    }
}

impl fmt::Debug for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sketch").field("side", &self.side).finish_non_exhaustive()
    }
}
