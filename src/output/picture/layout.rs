//! How large things are and where they go, in pixels from the lower left of the figure.
//!
//! A vector picture is laid out like a PNG of the default size, and then scaled as a whole.

use super::caption::{CaptionBox, Line};
use super::labels::Labels;
use super::options::{Look, Medium};
use super::scene::Scene;
use super::shapes::Point;
use crate::output::paper::{BOARD_POINTS, OUTLINE_SHARE, WIDEST_OUTLINE_POINTS};

/// The board's longer side, unless a scale is set.
const DEFAULT_PIXELS: f32 = 1024.0;
/// A point has this many pixels, in a vector picture whose squares have a set size.
const PIXELS_PER_POINT: f32 = 2.0;
/// The smallest square that gets outlines, in pixels. They would hide a smaller one.
const SMALLEST_OUTLINED: f32 = 5.0;
/// Viewers refuse a page of less than three points, which a window of one row could give.
const THINNEST_VECTOR: f32 = 6.0;

/// The labels' font takes this share of a square.
const FONT_SHARE: f32 = 0.45;
/// The labels' font is small enough for this many lines to fit the board's longer side.
const FEWEST_LINES: f32 = 24.0;
/// The labels' font is large enough for this many lines to fill the board's longer side.
const MOST_LINES: f32 = 48.0;
/// A smaller font cannot be read in pixels.
const SMALLEST_FONT: f32 = 11.0;

/// A caption's font is the board's longer side divided by this, and so can be read from afar.
const CAPTION_LINES: f32 = 20.0;
/// A figure with captions is at least this many font sizes wide.
const NARROWEST_CAPTION: f32 = 18.0;
/// A larger caption could make the figure larger than its format allows.
const LARGEST_CAPTION_FONT: f32 = 100.0;

/// Where a picture has its squares, in the pixels of a PNG or the units of an SVG.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The width of the whole picture.
    pub width: f32,
    /// The height of the whole picture.
    pub height: f32,
    /// The room to the left of the squares.
    pub left: f32,
    /// The room below the squares.
    pub bottom: f32,
    /// The side of a square.
    pub square: f32,
}

pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// The scene's lower left.
    pub corner: Point,
    /// The side of a square.
    pub square: f32,
    /// The width of outlines, in squares, if there is room for them.
    pub outline: Option<f32>,
    pub labels: Labels,
    pub captions: Option<CaptionBox>,
    /// Whether the squares have a set size on paper, and not the figure as a whole.
    pub is_to_scale: bool,
}

impl Layout {
    pub fn new(scene: &Scene<'_>, look: Look, medium: Medium) -> Self {
        let side = scene.longest_side() as f32;
        let is_png = matches!(medium, Medium::Png { .. });
        let points_per_square = if is_png { None } else { look.points.map(|points| points as f32) };

        let square = match (medium, points_per_square) {
            (Medium::Png { scale: Some(scale) }, _) => scale as f32,
            (Medium::Png { scale: None }, _) => (DEFAULT_PIXELS / side).round().max(1.0),
            (_, Some(points)) => points * PIXELS_PER_POINT,
            (_, None) => DEFAULT_PIXELS / side,
        };
        let has_outlines = square.round() >= SMALLEST_OUTLINED;
        let is_to_scale = points_per_square.is_some();
        let labels = if look.labels {
            Labels::new(scene, square, font_size(square, side, is_to_scale))
        } else {
            Labels::default()
        };

        let corner = labels.room_before;
        let width = corner.x + scene.columns as f32 * square + labels.room_after.x;
        let height = corner.y + scene.rows as f32 * square + labels.room_after.y;
        let thinnest = if is_png { 1.0 } else { THINNEST_VECTOR };
        let mut layout = Self {
            width: width.max(thinnest),
            height: height.max(thinnest),
            corner,
            square,
            outline: has_outlines.then(|| outline_width(side, points_per_square)),
            labels,
            captions: None,
            is_to_scale,
        };
        if look.captions
            && let Some(explanation) = &scene.explanation
        {
            layout.make_room_for(&explanation.all_captions, square * side);
        }
        layout
    }

    /// Moves the board up, and to the middle if the captions need a wider figure.
    fn make_room_for(&mut self, captions: &[String], longer_side: f32) {
        let font_size = (longer_side / CAPTION_LINES).clamp(SMALLEST_FONT, LARGEST_CAPTION_FONT);
        let font_size = font_size.round();
        let margin = ((NARROWEST_CAPTION * font_size - self.width) / 2.0).max(0.0).ceil();
        self.width += 2.0 * margin;
        let room = CaptionBox::new(captions, font_size, self.width);
        self.height += room.height;
        self.corner.x += margin;
        self.corner.y += room.height;
        self.labels.shift(margin, room.height);
        self.captions = Some(room);
    }

    /// The lines of the caption of `scene`, if it has one.
    pub fn caption_of(&self, scene: &Scene<'_>) -> Vec<Line> {
        match (self.captions, &scene.explanation) {
            (Some(room), Some(explanation)) => room.lines(&explanation.caption),
            _ => Vec::new(),
        }
    }

    pub fn placement(&self) -> Placement {
        let Self { width, height, corner, square, .. } = *self;
        Placement { width, height, left: corner.x, bottom: corner.y, square }
    }

    pub fn points_per_pixel(&self) -> f32 {
        self.longer_side_in_points() / self.width.max(self.height)
    }

    /// The figure's upper right on paper, in points from its lower left.
    pub fn paper_size(&self) -> Point {
        let longest = self.width.max(self.height);
        let points = self.longer_side_in_points();
        Point { x: self.width / longest * points, y: self.height / longest * points }
    }

    fn longer_side_in_points(&self) -> f32 {
        if self.is_to_scale { self.width.max(self.height) / PIXELS_PER_POINT } else { BOARD_POINTS }
    }
}

/// The width of outlines as the preamble has it, in squares.
fn outline_width(side: f32, points_per_square: Option<f32>) -> f32 {
    let widest = match points_per_square {
        Some(points) => WIDEST_OUTLINE_POINTS / points,
        None => WIDEST_OUTLINE_POINTS / BOARD_POINTS * side,
    };
    widest.min(OUTLINE_SHARE)
}

fn font_size(square: f32, side: f32, is_to_scale: bool) -> f32 {
    // Boards at one scale get one size of digits too, so their own side must not count.
    let board = if is_to_scale { DEFAULT_PIXELS / 2.0 } else { square * side };
    let size = (FONT_SHARE * square).clamp(board / MOST_LINES, board / FEWEST_LINES);
    size.max(SMALLEST_FONT).round()
}
