//! The board's own shape: its ground, its grid and its outline. All three leave out the cuts.

use super::scene::{Lattice, Scene};
use super::shapes::{Point, Segment};
use crate::geometry::{Area, Place};

pub struct Outline {
    /// The edges along the rectangle around the board.
    pub outer: Vec<Segment>,
    /// The edges along the cuts.
    pub inner: Vec<Segment>,
}

/// Rectangles that together are the squares in view.
pub fn rectangles(scene: &Scene<'_>) -> Vec<Area> {
    let without = |areas: Vec<Area>, &cut: &Area| {
        let parts = areas.into_iter().flat_map(|area| {
            let beside = Area { bottom: cut.bottom, top: cut.top, ..area };
            let (below, above) =
                (Area { top: cut.bottom, ..area }, Area { bottom: cut.top, ..area });
            let (left, right) =
                (Area { right: cut.left, ..beside }, Area { left: cut.right, ..beside });
            [below, above, left, right].map(|part| part.within(area))
        });
        parts.filter(|part| part.width() > 0 && part.height() > 0).collect()
    };
    scene.cuts.iter().fold(vec![scene.board_in_view()], without)
}

/// The edges of all squares in view.
pub fn grid(scene: &Scene<'_>) -> Vec<Segment> {
    let of = |area: Area| {
        lattice(Lattice { first: Place { x: area.left, y: area.bottom }, spacing: 1 }, area)
    };
    rectangles(scene).into_iter().flat_map(of).collect()
}

/// The board's edges. Horizontal ones run a little past their ends, so that lines of this `width`
/// fill the corners.
pub fn outline(scene: &Scene<'_>, width: f32) -> Outline {
    let level = |left: i32, right: i32, y: i32, overlap: f32| Segment {
        from: Point { x: left as f32 - overlap, y: y as f32 },
        to: Point { x: right as f32 + overlap, y: y as f32 },
    };
    let Area { left, bottom, right, top } = scene.board;
    if scene.cuts.is_empty() {
        let [lower, upper] = [bottom, top].map(|y| level(left, right, y, width));
        let [first, last] = [left, right].map(|x| segment([x, bottom], [x, top]));
        return Outline { outer: vec![lower, upper, first, last], inner: Vec::new() };
    }
    let mut outline = Outline { outer: Vec::new(), inner: Vec::new() };
    for place @ Place { x, y } in scene.board.places().filter(|&place| scene.has(place)) {
        for beyond in place.neighbours().into_iter().filter(|&beyond| !scene.has(beyond)) {
            let (edge_x, edge_y) = (x.max(beyond.x), y.max(beyond.y));
            let edge = if beyond.x == x {
                level(x, x + 1, edge_y, width / 2.0)
            } else {
                segment([edge_x, y], [edge_x, y + 1])
            };
            let edges =
                if scene.board.contains(beyond) { &mut outline.inner } else { &mut outline.outer };
            edges.push(edge);
        }
    }
    outline
}

pub fn lattice(lines: Lattice, area: Area) -> Vec<Segment> {
    let Area { left, bottom, right, top } = area;
    let spacing = lines.spacing as usize;
    let upright = (lines.first.x..=right).step_by(spacing).map(|x| segment([x, bottom], [x, top]));
    let across = (lines.first.y..=top).step_by(spacing).map(|y| segment([left, y], [right, y]));
    upright.chain(across).collect()
}

pub fn segment(from: [i32; 2], to: [i32; 2]) -> Segment {
    let [from, to] = [from, to].map(|[x, y]| Point { x: x as f32, y: y as f32 });
    Segment { from, to }
}
