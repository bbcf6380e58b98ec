//! The board's own shape: its ground, its grid and its outline. All three leave out the cuts.

use std::ops::Range;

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
    let mut areas = vec![scene.board_in_view()];
    for &cut in &scene.cuts {
        areas = areas.into_iter().flat_map(|area| without(area, cut)).collect();
    }
    areas
}

/// What is left of `area` below, above, left and right of `cut`.
fn without(area: Area, cut: Area) -> impl Iterator<Item = Area> {
    let below = Area { top: cut.bottom, ..area };
    let above = Area { bottom: cut.top, ..area };
    let left = Area { left: area.left, right: cut.left, ..cut };
    let right = Area { left: cut.right, right: area.right, ..cut };
    let parts = [below, above, left, right].map(|part| part.within(area));
    parts.into_iter().filter(|part| !part.is_empty())
}

/// The edges of all squares in view.
pub fn grid(scene: &Scene<'_>) -> Vec<Segment> {
    let edges_in = |area: Area| lattice(Lattice { first: area.lower_left(), spacing: 1 }, area);
    rectangles(scene).into_iter().flat_map(edges_in).collect()
}

/// The board's edges. Horizontal ones run a little past their ends, so that lines of this `width`
/// fill the corners.
pub fn outline(scene: &Scene<'_>, width: f32) -> Outline {
    if !scene.cuts.is_empty() {
        return outline_with_cuts(scene, width);
    }
    let Area { left, bottom, right, top } = scene.board;
    let outer = vec![
        across(left..right, bottom, width),
        across(left..right, top, width),
        upright(left, bottom..top),
        upright(right, bottom..top),
    ];
    Outline { outer, inner: Vec::new() }
}

/// Finds the edges one by one: each lies between a square that the board has and one that it lacks.
fn outline_with_cuts(scene: &Scene<'_>, width: f32) -> Outline {
    let mut outline = Outline { outer: Vec::new(), inner: Vec::new() };
    for place in scene.board.places().filter(|&place| scene.has(place)) {
        for beyond in place.neighbours().into_iter().filter(|&beyond| !scene.has(beyond)) {
            let Place { x, y } = place;
            let edge = if beyond.x == x {
                across(x..x + 1, y.max(beyond.y), width / 2.0)
            } else {
                upright(x.max(beyond.x), y..y + 1)
            };
            if scene.board.contains(beyond) {
                outline.inner.push(edge);
            } else {
                outline.outer.push(edge);
            }
        }
    }
    outline
}

/// The `lines` that cross `area`.
pub fn lattice(lines: Lattice, area: Area) -> Vec<Segment> {
    let spacing = lines.spacing as usize;
    let mut segments = Vec::new();
    for x in (lines.first.x..=area.right).step_by(spacing) {
        segments.push(upright(x, area.bottom..area.top));
    }
    for y in (lines.first.y..=area.top).step_by(spacing) {
        segments.push(across(area.left..area.right, y, 0.0));
    }
    segments
}

/// The line from the lower left of `area` to its upper right.
pub fn diagonal(area: Area) -> Segment {
    Segment {
        from: Point { x: area.left as f32, y: area.bottom as f32 },
        to: Point { x: area.right as f32, y: area.top as f32 },
    }
}

fn upright(x: i32, rows: Range<i32>) -> Segment {
    diagonal(Area { left: x, bottom: rows.start, right: x, top: rows.end })
}

/// A horizontal line that runs past both its ends by `overlap`.
fn across(columns: Range<i32>, y: i32, overlap: f32) -> Segment {
    Segment {
        from: Point { x: columns.start as f32 - overlap, y: y as f32 },
        to: Point { x: columns.end as f32 + overlap, y: y as f32 },
    }
}
