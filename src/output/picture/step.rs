//! What a scene shows of the proof's step, beside its tiles.

use super::nearby::{near, near_area};
use super::scene::{Dividers, Explanation, Lattice};
use crate::geometry::{Area, Place, Tile};
use crate::proof::View;

/// On a longer side than this, a square is too small for a mark.
const LONGEST_WITH_MARKS: u64 = 64;
/// With more parts of Ls than this along a side, their edges would hide the board.
const MOST_PARTS_PER_SIDE: u64 = 256;

pub fn dividers(view: View<'_>) -> Option<Dividers> {
    let window = view.window();
    let open_side = view.board().side() >> view.step();
    if open_side == 1 {
        return None;
    }
    if view.cut().is_none() {
        let to_divider = |from: u64| near(from.next_multiple_of(open_side) - from);
        let first = Place { x: to_divider(window.origin.x), y: to_divider(window.origin.y) };
        return Some(Dividers::Squares(Lattice { first, spacing: near(open_side) }));
    }

    let part_side = open_side / 2;
    if window.size().longer_side() / part_side > MOST_PARTS_PER_SIDE {
        return None;
    }
    let in_the_scene = |parts: [_; 3]| -> [Area; 3] { parts.map(|part| near_area(part, window)) };
    let parts = view.smaller_ls().into_iter().map(in_the_scene).collect();
    Some(Dividers::Ls { parts, part_side: near(part_side) })
}

pub fn explanation(view: View<'_>) -> Explanation {
    let steps = (0..=view.board().order()).flat_map(|step| view.at_step(step));
    let in_the_scene = |quadrant| near_area(quadrant, view.window());
    Explanation {
        caption: view.caption(),
        all_captions: steps.map(View::caption).collect(),
        taken: taken_squares(view),
        tinted: view.turned_quadrants().into_iter().map(in_the_scene).collect(),
    }
}

/// Each square of each tile is the one that its quadrant lacks. The last step leaves no quadrants
/// to cover, and the proof for an L needs no holes.
fn taken_squares(view: View<'_>) -> Vec<Place> {
    let window = view.window();
    let is_too_large = window.size().longer_side() > LONGEST_WITH_MARKS;
    if view.is_at_the_last_step() || is_too_large || view.cut().is_some() {
        return Vec::new();
    }
    view.tiles().flat_map(|tile| Tile::counted_from(window.origin, tile).places()).collect()
}
