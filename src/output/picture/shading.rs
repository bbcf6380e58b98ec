//! Shades for any tiling, such that neighbours are unlike.

use crate::geometry::{Area, Place, Tile};

/// A tile has at most seven neighbours, so one of eight shades is always free.
pub const SHADES: u8 = 8;

/// The shade that each square of an area has been given so far.
pub struct Shading {
    area: Area,
    shades: Vec<Option<u8>>,
}

impl Shading {
    pub fn new(area: Area) -> Self {
        Self { area, shades: vec![None; area.count()] }
    }

    /// A shading of another area, which keeps the shades of the squares that both have.
    pub fn moved_to(&self, area: Area) -> Self {
        let mut moved = Self::new(area);
        for place in area.within(self.area).places() {
            moved.shades[area.index_of(place)] = self.at(place);
        }
        moved
    }

    pub fn at(&self, place: Place) -> Option<u8> {
        if self.area.contains(place) { self.shades[self.area.index_of(place)] } else { None }
    }

    /// The shades that no square on or beside `tile` has, lowest first.
    pub fn free_for(&self, tile: Tile) -> impl Iterator<Item = u8> + use<> {
        let mut is_taken = [false; SHADES as usize];
        for place in tile.places() {
            for neighbour in place.neighbours() {
                if let Some(shade) = self.at(neighbour) {
                    is_taken[usize::from(shade)] = true;
                }
            }
        }
        (0..SHADES).filter(move |&shade| !is_taken[usize::from(shade)])
    }

    /// Gives `tile` this shade. The tile must lie in the area.
    pub fn set(&mut self, tile: Tile, shade: u8) {
        for place in tile.places() {
            self.shades[self.area.index_of(place)] = Some(shade);
        }
    }

    /// Gives `tile` the lowest free shade. Only among tiles that overlap may there be none.
    pub fn set_lowest_free(&mut self, tile: Tile) -> u8 {
        let shade = self.free_for(tile).next().unwrap_or(0);
        self.set(tile, shade);
        shade
    }
}
