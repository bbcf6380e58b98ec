//! Paints shapes onto pixels. Edges along the grid fall between pixels, so they stay crisp.

use std::ops::Range;

use crate::geometry::{Area, Place};
use crate::output::picture::glyphs;
use crate::output::picture::labels::Labels;
use crate::output::picture::paint::{Canvas, Painter};
use crate::output::picture::palette::{BLACK, Rgb, WHITE_STEP};
use crate::output::picture::shapes::{Corner, Pen, Point, Segment, Shape};

/// A position in the palette, which starts with the greys from black to white.
type Index = u8;
/// The palette starts with black.
const BLACK_INDEX: Index = 0;
/// White is the last of the palette's greys.
const WHITE_INDEX: Index = WHITE_STEP;

/// A line with a shorter squared length counts as this long, so that nothing is divided by 0.
const TINY: f32 = 1e-9;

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

        band.labels(&layout.labels);
        for line in layout.caption_of(scene) {
            band.text(&glyphs::strokes(&line.text, line.start(), line.font_size), line.font_size);
        }

        band.origin = Pixel { x: layout.corner.x as i32, y: layout.corner.y as i32 };
        band.scale = layout.square as i32;
        let far = band.pixel_at(Corner { x: scene.columns, y: scene.rows });
        band.clip = spanning(band.origin, far).within(area);
        // One more row is painted on each side, since outlines reach past their tiles.
        let lowest = band.row_of_squares(rows.start) - 1;
        let highest = band.row_of_squares(rows.end) + 1;
        let squares = lowest.max(0)..(highest + 1).min(scene.rows);
        if !squares.is_empty() {
            painter.paint_rows(squares, &mut band);
        }
        band.pixels
    }

    fn labels(&mut self, labels: &Labels) {
        self.lines(&labels.ticks, labels.tick_pen());
        for label in &labels.numbers {
            self.text(&label.strokes(labels.font_size), labels.font_size);
        }
    }

    fn text(&mut self, strokes: &[Segment], font_size: f32) {
        let pen = Pen { colour: BLACK, width: glyphs::WEIGHT * font_size };
        for &stroke in strokes {
            self.slant(stroke, pen);
        }
    }

    /// The row of squares that has the row of pixels `y`.
    fn row_of_squares(&self, y: i32) -> i32 {
        (y - self.origin.y).div_euclid(self.scale)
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
        let rows_above = self.area.top - 1 - pixel.y;
        (rows_above * self.area.right + pixel.x) as usize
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
        let first = self.pixel_at(Corner::lower_left_of(place));
        let Pixel { x, y } = first;
        if self.scale > 1 {
            self.fill(spanning(first, Pixel { x: x + self.scale, y: y + self.scale }), index);
        } else if self.clip.contains(Place { x, y }) {
            // The largest boards are drawn this way, so it pays to spare them the general case.
            let offset = self.offset(first);
            self.pixels[offset] = index;
        }
    }

    /// Paints the pixels near `around` that are within half the pen's width of some curve.
    fn trace(&mut self, around: Segment, pen: Pen, distance: impl Fn(Point) -> f32) {
        // Rounding may lose a pixel, and smoothing reaches one further.
        const SPARE_PIXELS: i32 = 2;
        let ink = self.index(pen.colour);
        let reach = pen.width * self.scale as f32 / 2.0;
        let near = self.span_of(around).grown(reach as i32 + SPARE_PIXELS).within(self.clip);
        for Place { x, y } in near.places() {
            let middle = Point { x: x as f32 + 0.5, y: y as f32 + 0.5 };
            let share = (reach + 0.5 - distance(middle)).clamp(0.0, 1.0);
            let offset = self.offset(Pixel { x, y });
            self.pixels[offset] = blended(self.pixels[offset], ink, share);
        }
    }

    /// The pixels between the two ends of `line`.
    fn span_of(&self, line: Segment) -> Area {
        spanning(self.nearest_pixel(line.from), self.nearest_pixel(line.to))
    }

    fn slant(&mut self, line: Segment, pen: Pen) {
        let from = self.point(line.from);
        let to = self.point(line.to);
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        let length_squared = (dx * dx + dy * dy).max(TINY);
        self.trace(line, pen, |point| {
            let x = point.x - from.x;
            let y = point.y - from.y;
            // The nearest point of the line lies this share of the way along it.
            let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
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
        let ink = self.index(pen.colour);
        let thickness = self.thickness(pen);
        for shape in shapes {
            let next_corners = shape.corners().cycle().skip(1);
            for (from, to) in shape.corners().zip(next_corners) {
                let edge = spanning(self.pixel_at(from), self.pixel_at(to));
                self.fill(widened(edge, thickness), ink);
            }
        }
    }

    fn rectangle(&mut self, diagonal: Segment, fill: Rgb) {
        self.fill(self.span_of(diagonal), self.index(fill));
    }

    fn lines(&mut self, lines: &[Segment], pen: Pen) {
        for &line in lines {
            // A line is widened only sideways, so it ends where it is told to, as in other formats.
            let span = self.span_of(line);
            let wide = widened(span, self.thickness(pen));
            if line.from.x == line.to.x {
                self.fill(
                    Area { left: wide.left, right: wide.right, ..span },
                    self.index(pen.colour),
                );
            } else if line.from.y == line.to.y {
                self.fill(
                    Area { bottom: wide.bottom, top: wide.top, ..span },
                    self.index(pen.colour),
                );
            } else {
                self.slant(line, pen);
            }
        }
    }

    fn circle(&mut self, centre: Point, radius: f32, pen: Pen) {
        let around = Segment {
            from: Point { x: centre.x - radius, y: centre.y - radius },
            to: Point { x: centre.x + radius, y: centre.y + radius },
        };
        let centre = self.point(centre);
        let radius = radius * self.scale as f32;
        self.trace(around, pen, |point| (point.distance_to(centre) - radius).abs());
    }
}

/// A pixel of the colour `old`, once `ink` covers this `share` of it. The palette has shades
/// between black and white only, so only those are smoothed.
fn blended(old: Index, ink: Index, share: f32) -> Index {
    let steps = (share * f32::from(WHITE_INDEX)).round() as Index;
    let is_grey = old <= WHITE_INDEX;
    match ink {
        BLACK_INDEX if is_grey => old.min(WHITE_INDEX - steps),
        WHITE_INDEX if is_grey => old.max(steps),
        _ if share >= 0.5 => ink,
        _ => old,
    }
}

fn spanning(a: Pixel, b: Pixel) -> Area {
    Area { left: a.x.min(b.x), bottom: a.y.min(b.y), right: a.x.max(b.x), top: a.y.max(b.y) }
}

/// Wider and taller by `pixels`.
fn widened(area: Area, pixels: i32) -> Area {
    let after = pixels / 2;
    let before = pixels - after;
    Area {
        left: area.left - before,
        bottom: area.bottom - before,
        right: area.right + after,
        top: area.top + after,
    }
}
