//! Turns a scene into coloured shapes, from the back to the front.

use std::cmp::Reverse;
use std::ops::Range;

use super::contour::{self, Outline};
use super::layout::Layout;
use super::marks;
use super::options::Style;
use super::palette::{FAULT, Rgb, Surroundings};
use super::scene::Scene;
use super::shapes::{Pen, Point, Segment, Shape};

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

/// Dividers that lie closer than this many pixels would hide the board.
const CLOSEST_DIVIDERS: f32 = 8.0;
/// The grid of a bare board is this many times as wide as a tile's outline.
const GRID_WIDTH: f32 = 0.5;
/// A divider is this many times as wide as a tile's outline.
const DIVIDER_WIDTH: f32 = 1.5;
/// Where a step is explained, a divider takes this share of the board's longer side.
const BOLD_SHARE_OF_THE_BOARD: f32 = 0.014;
/// A bold divider takes at most this share of the distance to the next one.
const BOLD_SHARE_OF_THE_SPACING: f32 = 0.12;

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
        if let Some(width) = self.outline_width() {
            self.outline(width, canvas);
        }
        if let Some(explanation) = &self.scene.explanation
            && self.layout.outline.is_some()
        {
            for &place in &explanation.taken {
                marks::taken(place, canvas);
            }
        }
        for &hole in &self.scene.holes {
            marks::hole(hole, self.layout.outline, canvas);
            marks::hole_ring(hole, self.scene, canvas);
        }
        // One fault's ring must not hide another fault.
        for &place in &self.scene.rings {
            marks::fault_ring(place, self.scene, canvas);
        }
        self.faults(rows, canvas);
    }

    fn ground(&self, canvas: &mut impl Canvas) {
        let bare = self.style.bare_board();
        let fill = if self.scene.unfinished { bare.squares } else { self.style.ground() };
        for area in contour::rectangles(self.scene) {
            canvas.rectangle(contour::diagonal(area), fill);
        }
        for area in self.scene.tinted() {
            canvas.rectangle(contour::diagonal(area), bare.tint);
        }

        if self.scene.unfinished
            && let Some(outline) = self.layout.outline
        {
            let pen = Pen { colour: bare.grid, width: GRID_WIDTH * outline };
            canvas.lines(&contour::grid(self.scene), pen);
        }

        if let Some(dividers) = &self.scene.dividers
            && let Some(pen) = self.divider_pen()
        {
            canvas.lines(&contour::dividers(dividers, pen.width, self.scene), pen);
        }
    }

    /// The pen for the dividers, if the scene has any and there is room for them.
    fn divider_pen(&self) -> Option<Pen> {
        let pixel = 1.0 / self.layout.square;
        let spacing = self.scene.dividers.as_ref()?.spacing() as f32;
        if spacing < CLOSEST_DIVIDERS * pixel {
            return None;
        }
        let width = self.layout.outline.map_or(pixel, |outline| DIVIDER_WIDTH * outline);
        if self.scene.explanation.is_none() {
            return Some(Pen { colour: self.style.bare_board().dividers, width });
        }
        let bold = BOLD_SHARE_OF_THE_BOARD * self.scene.longest_side() as f32;
        let bold = bold.min(BOLD_SHARE_OF_THE_SPACING * spacing);
        Some(Pen { colour: self.style.ink(), width: bold.max(width) })
    }

    /// Bold dividers need a bold outline, or the smaller boards would look open at the edge.
    fn outline_width(&self) -> Option<f32> {
        match self.divider_pen() {
            Some(pen) if self.scene.explanation.is_some() => Some(pen.width),
            _ => self.layout.outline,
        }
    }

    /// The pen for a tile's outline, if tiles have one.
    fn outline_pen(&self) -> Option<Pen> {
        self.layout.outline.map(|width| Pen { colour: self.style.ink(), width })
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
        let outline = self.outline_pen();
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

    /// Marks the faults. Where squares are too small for a mark, each is a dot.
    fn faults(&self, rows: Range<i32>, canvas: &mut impl Canvas) {
        let mut dots = Layer { fill: FAULT, shapes: Vec::new() };
        self.scene.source.faults(rows, &mut |place, fault| match self.outline_pen() {
            Some(outline) => marks::fault(place, fault, outline, self.scene, canvas),
            None => dots.shapes.push(Shape::square(place)),
        });
        dots.paint(None, canvas);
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
