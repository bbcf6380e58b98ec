//! Scenes of our own tilings.

use std::cell::RefCell;
use std::ops::Range;

use super::scene::{Emphasis, Extent, Lattice, Scene, ShownTile, Source, THIN_RING_ABOVE};
use super::shading::Shading;
use crate::boards::Part;
use crate::error::Error;
use crate::geometry::{Area, Place, Size, Square, Tile, Tromino, Window};
use crate::proof::{Middle, View};

/// A distance that is beyond the edge of any scene.
const FAR: u64 = 1 << 20;

pub fn extent(part: Part<'_>) -> Extent {
    let Window { width, height, .. } = part.window();
    Extent { columns: width, rows: height, tiles: part.tiles_at_most() }
}

pub fn scene(part: Part<'_>) -> Scene<'_> {
    frame(part, false)
}

pub fn steps(view: View<'_>) -> Result<Vec<Scene<'_>>, Error> {
    (0..=view.step()).map(|step| Ok(frame(view.at_step(step)?.into(), true))).collect()
}

fn frame(part: Part<'_>, is_in_series: bool) -> Scene<'_> {
    let (size, window) = (part.board().size(), part.window());
    let (origin, columns, rows) = (window.origin, window.width as i32, window.height as i32);
    let dividers = |view: View<'_>| {
        let open_side = view.board().side() >> view.step();
        let to_divider = |from: u64| near(from.next_multiple_of(open_side) - from);
        Lattice {
            first: Place { x: to_divider(origin.x), y: to_divider(origin.y) },
            spacing: near(open_side),
        }
    };
    let board = Area {
        left: -near(origin.x),
        bottom: -near(origin.y),
        right: near(size.width - origin.x),
        top: near(size.height - origin.y),
    };
    let holes = part.holes().into_iter().filter(|&hole| window.contains(hole));
    Scene {
        title: title(part, is_in_series),
        columns,
        rows,
        board: board.within(Area::from_origin(columns, rows).grown(2)),
        origin,
        holes: holes.map(|hole| place(hole, origin)).collect(),
        cuts: part.cuts().iter().map(|&cut| Area::of(cut, origin)).collect(),
        unfinished: part.is_unfinished(),
        dividers: part.view().filter(|_| part.is_unfinished()).map(dividers),
        rings: Vec::new(),
        strays: Vec::new(),
        // Other tilings have more colours than the proof's, so their hole is harder to find.
        thin_ring_above: if part.view().is_some() { THIN_RING_ABOVE } else { 50 },
        source: match part.view() {
            Some(view) => Box::new(ByTheProof { view, is_in_series }),
            None => Box::new(InReadingOrder { part, seams: RefCell::default() }),
        },
    }
}

fn title(part: Part<'_>, is_in_series: bool) -> String {
    let (size @ Size { width, height }, window) = (part.board().size(), part.window());
    let holes = match part.holes().as_slice() {
        [] => String::new(),
        [hole] => format!(" with hole {hole}"),
        holes => format!(" with {} holes", holes.len()),
    };
    let cut = if part.cuts().is_empty() { "" } else { "part of " };
    let mut title = format!("L-trominoes on {cut}the {width} x {height} board{holes}");
    if Size::new(window.width, window.height) != size {
        title += &format!(", {} x {} squares from {}", window.width, window.height, window.origin);
    }
    if let Some(view) = part.view().filter(|_| is_in_series || part.is_unfinished()) {
        title += &format!(", step {} of {}", view.step(), view.board().order());
    }
    title
}

fn near(distance: u64) -> i32 {
    distance.min(FAR) as i32
}

/// A tile's centre may lie one square outside the window, so the difference may be −1.
fn place(square: Square, origin: Square) -> Place {
    Place { x: square.x.wrapping_sub(origin.x) as i32, y: square.y.wrapping_sub(origin.y) as i32 }
}

fn tile(tromino: Tromino, window: Window) -> Tile {
    Tile { centre: place(tromino.centre(), window.origin), kind: tromino.kind() }
}

/// The proof's tiles, which have a level and a shade of their own.
struct ByTheProof<'a> {
    view: View<'a>,
    is_in_series: bool,
}

impl Source for ByTheProof<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        let (window, newest) = (self.view.window(), self.view.lowest_level());
        for tromino in self.view.band(rows.start as u64..rows.end as u64).tiles() {
            let middle = Middle::of(tromino);
            let emphasis = match u32::from(middle.level()) == newest {
                _ if !self.is_in_series => Emphasis::None,
                true => Emphasis::Newest,
                false => Emphasis::Older,
            };
            let (level, shade) = (Some(middle.level()), middle.shade());
            visit(ShownTile { tile: tile(tromino, window), level, shade, emphasis });
        }
    }
}

/// Other tiles, which each take the lowest free shade, as they do under the preamble.
struct InReadingOrder<'a> {
    part: Part<'a>,
    /// A shade depends on all the tiles above. Keeping the shades along the top of each band lets
    /// any band be shaded again, in far less memory than all shades would take.
    seams: RefCell<Vec<Shading>>,
}

const BAND_ROWS: i32 = 32;

impl Source for InReadingOrder<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        let window = self.part.window();
        let (columns, height) = (window.width as i32, window.height as i32);
        let rows_from = |bottom, top| Area { left: -1, bottom, right: columns + 1, top };
        let band_of = |upper_row: i32| ((height - upper_row) / BAND_ROWS) as usize;

        let mut seams = self.seams.borrow_mut();
        if seams.is_empty() {
            seams.push(Shading::new(rows_from(0, 0)));
        }
        for band in band_of(rows.end).min(seams.len() - 1)..=band_of(rows.start) {
            // The band has the tiles whose upper row is from `highest` down to `lowest`.
            let highest = height - band as i32 * BAND_ROWS;
            let lowest = highest - BAND_ROWS + 1;
            let mut shading = seams[band].moved_to(rows_from(lowest - 1, highest + 2));
            let reach =
                self.part.band((lowest - 1).max(0) as u64..(highest + 1).min(height) as u64);
            reach.tiles().map(|tromino| tile(tromino, window)).for_each(|tile| {
                let upper_row = tile.centre.y.max(tile.places()[2].y);
                if (lowest..=highest).contains(&upper_row) {
                    let shade = shading.set_lowest_free(tile);
                    visit(ShownTile { tile, level: None, shade, emphasis: Emphasis::None });
                }
            });
            if seams.len() == band + 1 {
                seams.push(shading.moved_to(rows_from(lowest - 1, lowest + 1)));
            }
        }
    }
}
