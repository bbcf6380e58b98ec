//! Paints shapes onto pixels. Edges along the grid fall between pixels, so they stay crisp.

use std::ops::Range;

use super::digits;
use crate::geometry::{Area, Place};
use crate::output::picture::paint::{Canvas, Painter};
use crate::output::picture::palette::{BLACK, Rgb};
use crate::output::picture::shapes::{Corner, Pen, Point, Segment, Shape};

/// A position in the palette, which starts with the greys from black to white.
type Index = u8;
const BLACK_INDEX: Index = 0;
const WHITE_INDEX: Index = 15;

/// A pixel, counted from the picture's lower left.
#[derive(Clone, Copy)]
struct Pixel {
    x: i32,
    y: i32,
}

/// Some rows of a picture. Its areas count pixels.
pub struct Band<'a> {
    pixels: Vec<Index>,
    area: Area,
    clip: Area,
    palette: &'a [Rgb],
    /// Shapes count from here, in units of `scale` pixels.
    origin: Pixel,
    scale: i32,
}

impl<'a> Band<'a> {
    /// The pixels of `rows`, top row first.
    pub fn paint(painter: &Painter<'_>, palette: &'a [Rgb], rows: Range<i32>) -> Vec<Index> {
        let Painter { scene, layout, .. } = painter;
        let area = Area { left: 0, bottom: rows.start, right: layout.width as i32, top: rows.end };
        let pixels = vec![WHITE_INDEX; rows.len() * area.right as usize];
        let origin = Pixel { x: 0, y: 0 };
        let mut band = Self { pixels, area, clip: area, palette, origin, scale: 1 };

        let labels = &layout.labels;
        band.lines(&labels.ticks, labels.tick_pen());
        for label in &labels.numbers {
            for stroke in digits::strokes(label, labels.font_size) {
                band.slant(stroke, Pen { colour: BLACK, width: digits::WEIGHT * labels.font_size });
            }
        }

        band.origin = Pixel { x: layout.corner.x as i32, y: layout.corner.y as i32 };
        band.scale = layout.square as i32;
        let far = band.pixel_at(Corner { x: scene.columns, y: scene.rows });
        band.clip = spanning(band.origin, far).within(area);
        // One more row is painted on each side, since outlines reach past their tiles.
        let [low, high] =
            [rows.start, rows.end].map(|y| (y - band.origin.y).div_euclid(band.scale));
        let squares = (low - 1).max(0)..(high + 2).min(scene.rows);
        if !squares.is_empty() {
            painter.paint_rows(squares, &mut band);
        }
        band.pixels
    }

    fn index(&self, colour: Rgb) -> Index {
        let position = self.palette.iter().position(|&entry| entry == colour);
        position.expect("the palette has every colour of a still picture") as Index
    }

    fn pixel_at(&self, Corner { x, y }: Corner) -> Pixel {
        Pixel { x: self.origin.x + x * self.scale, y: self.origin.y + y * self.scale }
    }

    fn point(&self, Point { x, y }: Point) -> Point {
        let scale = self.scale as f32;
        Point { x: self.origin.x as f32 + x * scale, y: self.origin.y as f32 + y * scale }
    }

    fn nearest_pixel(&self, point: Point) -> Pixel {
        let Point { x, y } = self.point(point);
        Pixel { x: x.round() as i32, y: y.round() as i32 }
    }

    fn thickness(&self, pen: Pen) -> i32 {
        (pen.width * self.scale as f32).round().max(1.0) as i32
    }

    fn offset(&self, pixel: Pixel) -> usize {
        ((self.area.top - 1 - pixel.y) * self.area.right + pixel.x) as usize
    }

    fn fill(&mut self, area: Area, index: Index) {
        let Area { left, bottom, right, top } = area.within(self.clip);
        if left < right {
            for y in bottom..top {
                let start = self.offset(Pixel { x: left, y });
                self.pixels[start..][..(right - left) as usize].fill(index);
            }
        }
    }

    fn fill_square(&mut self, place: Place, index: Index) {
        let first @ Pixel { x, y } = self.pixel_at(Corner::lower_left_of(place));
        let Area { left, bottom, right, top } = self.clip;
        if self.scale > 1 {
            self.fill(spanning(first, Pixel { x: x + self.scale, y: y + self.scale }), index);
        } else if (left..right).contains(&x) && (bottom..top).contains(&y) {
            // The largest boards are drawn this way, so it pays to spare them the general case.
            let offset = self.offset(first);
            self.pixels[offset] = index;
        }
    }

    /// Paints the pixels near `around` that are within half the pen's width of some curve.
    fn trace(&mut self, around: Segment, pen: Pen, distance: impl Fn(Point) -> f32) {
        let (index, reach) = (self.index(pen.colour), pen.width * self.scale as f32 / 2.0);
        let tight = spanning(self.nearest_pixel(around.from), self.nearest_pixel(around.to));
        let Area { left, bottom, right, top } = tight.grown(reach as i32 + 2).within(self.clip);
        for pixel in (bottom..top).flat_map(|y| (left..right).map(move |x| Pixel { x, y })) {
            let middle = Point { x: pixel.x as f32 + 0.5, y: pixel.y as f32 + 0.5 };
            let cover = (reach + 0.5 - distance(middle)).clamp(0.0, 1.0);
            let grey = (cover * f32::from(WHITE_INDEX)).round() as Index;
            let offset = self.offset(pixel);
            let old = self.pixels[offset];
            // The palette has shades between black and white only, so only those are smoothed.
            self.pixels[offset] = match index {
                BLACK_INDEX if old <= WHITE_INDEX => old.min(WHITE_INDEX - grey),
                WHITE_INDEX if old <= WHITE_INDEX => old.max(grey),
                _ if cover >= 0.5 => index,
                _ => old,
            };
        }
    }

    fn slant(&mut self, line: Segment, pen: Pen) {
        let (from, to) = (self.point(line.from), self.point(line.to));
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        self.trace(line, pen, |point| {
            let (x, y) = (point.x - from.x, point.y - from.y);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
            (x - along * dx).hypot(y - along * dy)
        });
    }
}

impl Canvas for Band<'_> {
    fn shapes(&mut self, shapes: &[Shape], fill: Rgb, outline: Option<Pen>) {
        let index = self.index(fill);
        for shape in shapes {
            for square in shape.places() {
                self.fill_square(square, index);
            }
        }
        let Some(pen) = outline else { return };
        let (index, thickness) = (self.index(pen.colour), self.thickness(pen));
        for shape in shapes {
            for (from, to) in shape.corners().zip(shape.corners().cycle().skip(1)) {
                self.fill(
                    widened(spanning(self.pixel_at(from), self.pixel_at(to)), thickness),
                    index,
                );
            }
        }
    }

    fn rectangle(&mut self, Segment { from, to }: Segment, fill: Rgb) {
        self.fill(spanning(self.nearest_pixel(from), self.nearest_pixel(to)), self.index(fill));
    }

    fn lines(&mut self, lines: &[Segment], pen: Pen) {
        for &line @ Segment { from, to } in lines {
            if from.x == to.x || from.y == to.y {
                let span = spanning(self.nearest_pixel(from), self.nearest_pixel(to));
                let mut area = widened(span, self.thickness(pen));
                // Lines end where they are told to, as in the other formats.
                if from.x == to.x {
                    (area.bottom, area.top) = (span.bottom, span.top);
                } else {
                    (area.left, area.right) = (span.left, span.right);
                }
                self.fill(area, self.index(pen.colour));
            } else {
                self.slant(line, pen);
            }
        }
    }

    fn circle(&mut self, centre: Point, radius: f32, pen: Pen) {
        let [from, to] = [-radius, radius].map(|by| Point { x: centre.x + by, y: centre.y + by });
        let (Point { x, y }, radius) = (self.point(centre), radius * self.scale as f32);
        let distance = |point: Point| ((point.x - x).hypot(point.y - y) - radius).abs();
        self.trace(Segment { from, to }, pen, distance);
    }
}

fn spanning(a: Pixel, b: Pixel) -> Area {
    Area { left: a.x.min(b.x), bottom: a.y.min(b.y), right: a.x.max(b.x), top: a.y.max(b.y) }
}

/// Wider and taller by `pixels`.
fn widened(area: Area, pixels: i32) -> Area {
    let (after, before) = (pixels / 2, pixels - pixels / 2);
    Area {
        left: area.left - before,
        bottom: area.bottom - before,
        right: area.right + after,
        top: area.top + after,
    }
}
