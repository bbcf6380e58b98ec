//! Turns a scene into coloured shapes, from the back to the front.

use std::cmp::Reverse;
use std::ops::Range;

use super::contour::{self, Outline, lattice, segment};
use super::layout::{Layout, PAPER_POINTS};
use super::options::Style;
use super::palette::{BLACK, FAULT, Rgb, Surroundings, WHITE};
use super::scene::{FaultMark, Scene};
use super::shapes::{Pen, Point, Segment, Shape};
use crate::geometry::Place;

/// What a format must be able to draw. The unit is a square, and the format clips to the scene.
pub trait Canvas {
    fn shapes(&mut self, shapes: &[Shape], fill: Rgb, outline: Option<Pen>);
    /// `diagonal` runs from the lower left to the upper right.
    fn rectangle(&mut self, diagonal: Segment, fill: Rgb);
    fn lines(&mut self, lines: &[Segment], pen: Pen);
    fn circle(&mut self, centre: Point, radius: f32, pen: Pen);
}

/// The most shapes in one path. Viewers slow down on much longer paths.
const BATCH: usize = 256;

/// On a board with a longer side than this, a single square is only a dot.
const DOTS_ABOVE: i32 = 200;

pub struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    pub layout: &'a Layout,
    pub style: Style,
}

impl Painter<'_> {
    pub fn paint(&self, canvas: &mut impl Canvas) {
        self.paint_rows(0..self.scene.rows, canvas);
    }

    /// Paints at least what lies in `rows`.
    pub fn paint_rows(&self, rows: Range<i32>, canvas: &mut impl Canvas) {
        self.ground(canvas);
        self.tiles(rows.clone(), canvas);
        if let Some(width) = self.layout.outline {
            self.outline(width, canvas);
        }
        self.scene.holes.iter().for_each(|&hole| self.hole(hole, canvas));
        self.faults(rows, canvas);
        for &place in &self.scene.rings {
            self.ring(place, FAULT, canvas);
        }
    }

    fn ground(&self, canvas: &mut impl Canvas) {
        let board = self.scene.board_in_view();
        let bare = self.style.bare_board();
        let fill = if self.scene.unfinished { bare.squares } else { self.style.ground() };
        for area in contour::rectangles(self.scene) {
            canvas.rectangle(segment([area.left, area.bottom], [area.right, area.top]), fill);
        }

        let pixel = 1.0 / self.layout.square;
        if let Some(width) = self.layout.outline.filter(|_| self.scene.unfinished) {
            canvas.lines(&contour::grid(self.scene), Pen { colour: bare.grid, width: width / 2.0 });
        }
        if let Some(dividers) =
            self.scene.dividers.filter(|dividers| dividers.spacing as f32 >= 8.0 * pixel)
        {
            let width = self.layout.outline.map_or(pixel, |outline| 1.5 * outline);
            canvas.lines(&lattice(dividers, board), Pen { colour: bare.dividers, width });
        }
    }

    fn outline(&self, width: f32, canvas: &mut impl Canvas) {
        let Outline { outer, inner } = contour::outline(self.scene, width);
        // Half of an outer edge is clipped away, so it is drawn twice as wide.
        canvas.lines(&outer, Pen { colour: self.style.ink(), width: 2.0 * width });
        if !inner.is_empty() {
            canvas.lines(&inner, Pen { colour: self.style.ink(), width });
        }
    }

    fn tiles(&self, rows: Range<i32>, canvas: &mut impl Canvas) {
        let outline = self.layout.outline.map(|width| Pen { colour: self.style.ink(), width });
        let around = Surroundings {
            has_outlines: outline.is_some(),
            has_bare_squares: self.scene.unfinished,
        };
        let mut layers: Vec<Layer> = Vec::new();
        self.scene.source.tiles(rows, &mut |shown| {
            let fill = self.style.fill(shown, around);
            match layers.iter_mut().find(|layer| layer.fill == fill) {
                Some(layer) => layer.shapes.push(shown.tile.into()),
                None => layers.push(Layer { fill, shapes: vec![shown.tile.into()] }),
            }
        });
        // Where tiles share a pixel, viewers favour the later one. One order for the whole board
        // keeps that from showing as blotches, and this order keeps rare colours visible.
        layers.sort_by_key(|layer| Reverse(layer.shapes.len()));
        for layer in layers {
            layer.paint(outline, canvas);
        }
    }

    /// Marks the faults. Each kind has its own shape, for readers who cannot see red.
    fn faults(&self, rows: Range<i32>, canvas: &mut impl Canvas) {
        let outline = self.layout.outline.map(|width| Pen { colour: self.style.ink(), width });
        let mut dots = Layer { fill: FAULT, shapes: Vec::new() };
        self.scene.source.faults(rows, &mut |place, fault| {
            let line = |[x, y]: [f32; 2], [to_x, to_y]: [f32; 2]| Segment {
                from: inside(place, x, y),
                to: inside(place, to_x, to_y),
            };
            let cross = [line([0.3, 0.3], [0.7, 0.7]), line([0.3, 0.7], [0.7, 0.3])];
            let block = line([0.15, 0.15], [0.85, 0.85]);
            match fault {
                _ if outline.is_none() => {
                    dots.shapes.push(Shape::square(place));
                }
                FaultMark::Bare => {
                    canvas.circle(
                        inside(place, 0.5, 0.5),
                        0.24,
                        Pen { colour: FAULT, width: 0.14 },
                    );
                }
                FaultMark::Overlap => {
                    // A covered hole keeps its black rim. Any other rim would be slivers of tiles.
                    if self.scene.holes.contains(&place) {
                        canvas.rectangle(block, FAULT);
                    } else {
                        canvas.shapes(&[Shape::square(place)], FAULT, outline);
                    }
                    canvas.lines(&cross, Pen { colour: WHITE, width: 0.1 });
                }
                FaultMark::OffBoard => {
                    canvas.rectangle(block, WHITE);
                    canvas.lines(&cross, Pen { colour: FAULT, width: 0.14 });
                }
                FaultMark::Misshapen { joins_left, joins_below, fills_corner } => {
                    if fills_corner {
                        canvas.rectangle(line([-0.5, -0.5], [0.5, 0.5]), FAULT);
                    }
                    let start = |joins| if joins { -0.5 } else { 0.15 };
                    canvas.rectangle(line([start(joins_left), 0.15], [0.85, 0.85]), FAULT);
                    canvas.rectangle(line([0.15, start(joins_below)], [0.85, 0.85]), FAULT);
                }
            }
        });
        dots.paint(None, canvas);
    }

    /// Draws a hole as the preamble does.
    fn hole(&self, hole: Place, canvas: &mut impl Canvas) {
        let outline = self.layout.outline.map(|width| Pen { colour: BLACK, width });
        canvas.shapes(&[Shape::square(hole)], BLACK, outline);
        if outline.is_some() {
            canvas.circle(inside(hole, 0.5, 0.5), 0.25, Pen { colour: WHITE, width: 0.06 });
        }
        self.ring(hole, BLACK, canvas);
    }

    /// Leads the eye to a square, if it is too small to be found without help.
    fn ring(&self, place: Place, colour: Rgb, canvas: &mut impl Canvas) {
        let (centre, side) = (inside(place, 0.5, 0.5), self.scene.longest_side());
        if side > DOTS_ABOVE {
            let point = side as f32 / PAPER_POINTS;
            canvas.circle(centre, 13.0 * point, Pen { colour: WHITE, width: 7.0 * point });
            canvas.circle(centre, 13.0 * point, Pen { colour, width: 3.0 * point });
        } else if side > self.scene.thin_ring_above {
            // The thin ring passes between the middles of squares, and so hides none.
            canvas.circle(centre, 2.53, Pen { colour, width: 0.4 });
        }
    }
}

/// All the shapes of one colour.
struct Layer {
    fill: Rgb,
    shapes: Vec<Shape>,
}

impl Layer {
    fn paint(&self, outline: Option<Pen>, canvas: &mut impl Canvas) {
        for batch in self.shapes.chunks(BATCH) {
            canvas.shapes(batch, self.fill, outline);
        }
    }
}

fn inside(place: Place, dx: f32, dy: f32) -> Point {
    Point { x: place.x as f32 + dx, y: place.y as f32 + dy }
}
