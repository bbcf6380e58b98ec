//! Makes a scene of a part of our own covering.

use std::ops::Range;

use super::nearby::near_area;
use super::options::Look;
use super::scene::{Emphasis, Scene, ShownTile, Source};
use super::shaded_bands::ShadedBands;
use super::step;
use crate::boards::Part;
use crate::error::Error;
use crate::geometry::{Area, Place, Tile, Window};
use crate::output::paper::{THIN_RING_ABOVE, THIN_RING_ABOVE_IN_OTHER_TILINGS};
use crate::proof::{Middle, View};

/// The board is cut off this many squares beyond the scene, where no outline of it can show.
const MARGIN: i32 = 2;
/// On a longer side than this, the hole needs a ring to be found among a step's marks and edges.
const THIN_RING_ABOVE_AMONG_MARKS: i32 = 16;

pub fn scene(part: Part<'_>, look: Look) -> Scene<'_> {
    frame(part, look, false)
}

/// A scene for each step up to that of `view`.
pub fn steps(view: View<'_>, look: Look) -> Result<Vec<Scene<'_>>, Error> {
    let mut scenes = Vec::new();
    for step in 0..=view.step() {
        scenes.push(frame(view.at_step(step)?.into(), look, true));
    }
    Ok(scenes)
}

fn frame(part: Part<'_>, look: Look, is_in_series: bool) -> Scene<'_> {
    let window = part.window();
    let board = near_area(Window::whole(part.board().size()), window);
    let origin = window.origin;
    let holes = part.holes().into_iter().filter(|&hole| window.contains(hole));
    let mut scene = Scene {
        title: title(part, is_in_series),
        columns: window.width as i32,
        rows: window.height as i32,
        board: board.within(Area::whole(window.size()).grown(MARGIN)),
        origin,
        holes: holes.map(|hole| Place::counted_from(origin, hole)).collect(),
        cuts: part.cuts().iter().map(|&cut| near_area(cut, window)).collect(),
        unfinished: part.is_unfinished(),
        dividers: None,
        explanation: None,
        rings: Vec::new(),
        strays: Vec::new(),
        thin_ring_above: THIN_RING_ABOVE_IN_OTHER_TILINGS,
        source: Box::new(ShadedBands::new(part)),
    };
    if let Some(view) = part.view() {
        scene.dividers = step::dividers(view);
        scene.explanation = look.explains_the_step().then(|| step::explanation(view));
        scene.thin_ring_above =
            if look.explains_the_step() { THIN_RING_ABOVE_AMONG_MARKS } else { THIN_RING_ABOVE };
        scene.source = Box::new(tiles_of_the_step(view, look, is_in_series));
    }
    scene
}

/// The proof for an L lays no tile on its way. It splits the Ls until each is one tile.
fn tiles_of_the_step(view: View<'_>, look: Look, is_in_series: bool) -> ByTheProof<'_> {
    let only_splits = look.explains_the_step() && view.cut().is_some();
    if !only_splits {
        return ByTheProof { view, stresses_the_newest: is_in_series };
    }
    let bare = view.at_step(0).expect("every board has a step 0");
    let view = if view.is_at_the_last_step() { view } else { bare };
    ByTheProof { view, stresses_the_newest: false }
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

/// The proof's tiles, which have a level and a shade of their own.
struct ByTheProof<'a> {
    view: View<'a>,
    stresses_the_newest: bool,
}

impl ByTheProof<'_> {
    fn emphasis(&self, level: u8) -> Emphasis {
        if !self.stresses_the_newest {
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
