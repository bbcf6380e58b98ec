//! Makes a scene of a part of our own covering.

use std::ops::Range;

use super::scene::{Emphasis, Lattice, Scene, ShownTile, Source};
use super::shaded_bands::ShadedBands;
use crate::boards::Part;
use crate::error::Error;
use crate::geometry::{Area, Place, Tile};
use crate::output::paper::{THIN_RING_ABOVE, THIN_RING_ABOVE_IN_OTHER_TILINGS};
use crate::proof::{Middle, View};

/// A distance that is beyond the edge of any scene.
const FAR: u64 = 1 << 20;
/// The board is cut off so many squares beyond the scene, where no outline of it can show.
const MARGIN: i32 = 2;

pub fn scene(part: Part<'_>) -> Scene<'_> {
    frame(part, false)
}

/// A scene for each step up to that of `view`.
pub fn steps(view: View<'_>) -> Result<Vec<Scene<'_>>, Error> {
    let mut scenes = Vec::new();
    for step in 0..=view.step() {
        scenes.push(frame(view.at_step(step)?.into(), true));
    }
    Ok(scenes)
}

fn frame(part: Part<'_>, is_in_series: bool) -> Scene<'_> {
    let window = part.window();
    let origin = window.origin;
    let holes = part.holes().into_iter().filter(|&hole| window.contains(hole));
    let mut scene = Scene {
        title: title(part, is_in_series),
        columns: window.width as i32,
        rows: window.height as i32,
        board: board_near_the_window(part),
        origin,
        holes: holes.map(|hole| Place::counted_from(origin, hole)).collect(),
        cuts: part.cuts().iter().map(|&cut| Area::of(cut, origin)).collect(),
        unfinished: part.is_unfinished(),
        dividers: None,
        rings: Vec::new(),
        strays: Vec::new(),
        thin_ring_above: THIN_RING_ABOVE_IN_OTHER_TILINGS,
        source: Box::new(ShadedBands::new(part)),
    };
    if let Some(view) = part.view() {
        scene.dividers = part.is_unfinished().then(|| dividers(view));
        scene.thin_ring_above = THIN_RING_ABOVE;
        scene.source = Box::new(ByTheProof { view, is_in_series });
    }
    scene
}

fn board_near_the_window(part: Part<'_>) -> Area {
    let size = part.board().size();
    let window = part.window();
    let board = Area {
        left: -near(window.origin.x),
        bottom: -near(window.origin.y),
        right: near(size.width - window.origin.x),
        top: near(size.height - window.origin.y),
    };
    board.within(Area::whole(window.size()).grown(MARGIN))
}

/// The lines between the sub-boards that are still to be tiled.
fn dividers(view: View<'_>) -> Lattice {
    let origin = view.window().origin;
    let open_side = view.board().side() >> view.step();
    let to_divider = |from: u64| near(from.next_multiple_of(open_side) - from);
    Lattice {
        first: Place { x: to_divider(origin.x), y: to_divider(origin.y) },
        spacing: near(open_side),
    }
}

fn title(part: Part<'_>, is_in_series: bool) -> String {
    let size = part.board().size();
    let window = part.window();
    let cut = if part.cuts().is_empty() { "" } else { "part of " };
    let mut title = format!("L-trominoes on {cut}the {} x {} board", size.width, size.height);
    match part.holes().as_slice() {
        [] => {}
        [hole] => title += &format!(" with hole {hole}"),
        holes => title += &format!(" with {} holes", holes.len()),
    }
    if window.size() != size {
        title += &format!(", {} x {} squares from {}", window.width, window.height, window.origin);
    }
    if let Some(view) = part.view()
        && (is_in_series || part.is_unfinished())
    {
        title += &format!(", step {} of {}", view.step(), view.board().order());
    }
    title
}

fn near(distance: u64) -> i32 {
    distance.min(FAR) as i32
}

/// The proof's tiles, which have a level and a shade of their own.
struct ByTheProof<'a> {
    view: View<'a>,
    is_in_series: bool,
}

impl ByTheProof<'_> {
    fn emphasis(&self, level: u8) -> Emphasis {
        if !self.is_in_series {
            Emphasis::None
        } else if u32::from(level) == self.view.lowest_level() {
            Emphasis::Newest
        } else {
            Emphasis::Older
        }
    }
}

impl Source for ByTheProof<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        let origin = self.view.window().origin;
        for tromino in self.view.band(rows.start as u64..rows.end as u64).tiles() {
            let middle = Middle::of(tromino);
            visit(ShownTile {
                tile: Tile::counted_from(origin, tromino),
                level: Some(middle.level()),
                shade: middle.shade(),
                emphasis: self.emphasis(middle.level()),
            });
        }
    }
}
