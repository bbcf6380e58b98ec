//! Shades the tiles of a board that is not the proof's. As under the preamble, each tile takes the
//! lowest shade that its earlier neighbours leave free, in reading order.
//!
//! So a tile's shade depends on all the tiles above it. But a PNG asks for a few rows at a time,
//! and to keep every shade would take a byte a square. So the rows are cut into bands, and only the
//! shades along the *seam* above each band are kept. From its seam, any band can be shaded again.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use super::scene::{Emphasis, ShownTile, Source};
use super::shading::Shading;
use crate::boards::Part;
use crate::geometry::{Area, Tile};

/// This many rows are shaded at a time.
const BAND_ROWS: i32 = 32;

pub struct ShadedBands<'a> {
    part: Part<'a>,
    /// The seam above each band, from the top down, as far as the bands have been shaded.
    seams: RefCell<Vec<Shading>>,
}

impl<'a> ShadedBands<'a> {
    pub fn new(part: Part<'a>) -> Self {
        let above_the_first_band = Shading::new(Area::from_origin(0, 0));
        Self { part, seams: RefCell::new(vec![above_the_first_band]) }
    }

    fn height(&self) -> i32 {
        self.part.window().height as i32
    }

    /// The band of the tiles that have this upper row. The first band starts just above the scene.
    fn band_of(&self, upper_row: i32) -> usize {
        ((self.height() - upper_row) / BAND_ROWS) as usize
    }

    fn upper_rows_of(&self, band: usize) -> RangeInclusive<i32> {
        let highest = self.height() - band as i32 * BAND_ROWS;
        highest - BAND_ROWS + 1..=highest
    }

    /// These `rows`, with a column on each side for the tiles that the window cuts.
    fn area_of(&self, rows: Range<i32>) -> Area {
        let columns = self.part.window().width as i32;
        Area { left: -1, bottom: rows.start, right: columns + 1, top: rows.end }
    }

    /// Visits the tiles of `band`, and returns the seam below it.
    fn shade(&self, band: usize, seam: &Shading, visit: &mut dyn FnMut(ShownTile)) -> Shading {
        let upper_rows = self.upper_rows_of(band);
        // The band's tiles reach one row further down, and have neighbours one row further up.
        let bottom = upper_rows.start() - 1;
        let top = upper_rows.end() + 1;
        let mut shading = seam.moved_to(self.area_of(bottom..top + 1));

        let origin = self.part.window().origin;
        let rows_in_view = bottom.max(0) as u64..top.min(self.height()) as u64;
        for tromino in self.part.band(rows_in_view).tiles() {
            let tile = Tile::counted_from(origin, tromino);
            if upper_rows.contains(&tile.upper_row()) {
                let shade = shading.set_lowest_free(tile);
                visit(ShownTile { tile, level: None, shade, emphasis: Emphasis::None });
            }
        }
        shading.moved_to(self.area_of(bottom..bottom + 2))
    }
}

impl Source for ShadedBands<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        let mut seams = self.seams.borrow_mut();
        // If the seam of the first band is not known yet, the work starts at the last that is.
        let first_band = self.band_of(rows.end).min(seams.len() - 1);
        for band in first_band..=self.band_of(rows.start) {
            let seam_below = self.shade(band, &seams[band], visit);
            if seams.len() == band + 1 {
                seams.push(seam_below);
            }
        }
    }
}
