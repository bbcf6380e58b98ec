//! The board's own shape: its ground, its grid and its outline. All three leave out the cuts.

use std::ops::Range;

use super::scene::{Dividers, Lattice, Scene};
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

/// Each edge lies between a square that the board has and one that it lacks.
fn outline_with_cuts(scene: &Scene<'_>, width: f32) -> Outline {
    let mut outline = Outline { outer: Vec::new(), inner: Vec::new() };
    for place in beside_an_edge(scene).into_iter().filter(|&place| scene.has(place)) {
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

/// The squares in a column or a row that lies beside an edge of the board or of a cut. An L may
/// have millions of others.
fn beside_an_edge(scene: &Scene<'_>) -> Vec<Place> {
    let board = scene.board;
    let mut columns = vec![board.left, board.right - 1];
    let mut rows = vec![board.bottom, board.top - 1];
    for cut in &scene.cuts {
        columns.extend([cut.left - 1, cut.right]);
        rows.extend([cut.bottom - 1, cut.top]);
    }
    let columns: Vec<i32> = (board.left..board.right).filter(|x| columns.contains(x)).collect();

    let mut places = Vec::new();
    for y in board.bottom..board.top {
        if rows.contains(&y) {
            places.extend((board.left..board.right).map(|x| Place { x, y }));
        } else {
            places.extend(columns.iter().map(|&x| Place { x, y }));
        }
    }
    places
}

/// The `dividers` as lines of this `width`.
pub fn dividers(dividers: &Dividers, width: f32, scene: &Scene<'_>) -> Vec<Segment> {
    match dividers {
        Dividers::Squares(lines) => lattice(*lines, scene.board_in_view()),
        Dividers::Ls { parts, .. } => {
            parts.iter().flat_map(|parts| inner_edges(parts, width, scene)).collect()
        }
    }
}

/// The edges that an L shares with the Ls to its right and above it.
fn inner_edges(parts: &[Area; 3], width: f32, scene: &Scene<'_>) -> Vec<Segment> {
    let is_in_another_l =
        |place: Place| scene.has(place) && !parts.iter().any(|part| part.contains(place));
    let mut edges = Vec::new();
    for part in parts.map(|part| part.within(scene.board)) {
        if part.is_empty() {
            continue;
        }
        if is_in_another_l(Place { x: part.right, y: part.bottom }) {
            edges.push(upright(part.right, part.bottom..part.top));
        }
        if is_in_another_l(Place { x: part.left, y: part.top }) {
            // The line runs on to fill a corner, but not into the cut.
            let mut edge = across(part.left..part.right, part.top, width / 2.0);
            let goes_on = |x| scene.has(Place { x, y: part.top });
            if !goes_on(part.left - 1) {
                edge.from.x = part.left as f32;
            }
            if !goes_on(part.right) {
                edge.to.x = part.right as f32;
            }
            edges.push(edge);
        }
    }
    edges
}

/// The `lines` that cross `area`.
fn lattice(lines: Lattice, area: Area) -> Vec<Segment> {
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
