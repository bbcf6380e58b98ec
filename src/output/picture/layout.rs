//! How large things are and where they go, in pixels from the lower left of the figure.
//!
//! A vector picture is laid out like a PNG of the default size, and then scaled as a whole.

use super::labels::Labels;
use super::options::{Look, Medium};
use super::scene::Scene;
use super::shapes::Point;

const DEFAULT_PIXELS: f32 = 1024.0;
/// On paper, the figure's longer side is that of the preamble's board.
pub const PAPER_POINTS: f32 = 540.0;
/// The pixels to a point, for a vector picture whose squares have a set size on paper.
const PIXELS_A_POINT: f32 = 2.0;
/// The smallest square that gets outlines, in pixels. They would hide a smaller one.
const SMALLEST_OUTLINED: f32 = 5.0;
/// Viewers refuse a page of less than three points, which a window of one row could give.
const THINNEST_VECTOR: f32 = 6.0;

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
    /// Whether the squares have a set size on paper, and not the figure as a whole.
    pub is_to_scale: bool,
}

impl Layout {
    pub fn new(scene: &Scene<'_>, look: Look, medium: Medium) -> Self {
        let longest = scene.longest_side() as f32;
        let fitted = DEFAULT_PIXELS / longest;
        let points =
            look.points.filter(|_| !matches!(medium, Medium::Png { .. })).map(|it| it as f32);
        let square = match medium {
            Medium::Png { scale: Some(scale) } => scale as f32,
            Medium::Png { scale: None } => fitted.round().max(1.0),
            _ => points.map_or(fitted, |points| points * PIXELS_A_POINT),
        };
        // As in the preamble: a share of the square, but at most 2.1 points on paper.
        let outline = points.map_or(2.1 / PAPER_POINTS * longest, |points| 2.1 / points).min(0.085);
        // Boards at one scale get one size of digits too.
        let extent = if points.is_some() { DEFAULT_PIXELS / 2.0 } else { square * longest };
        let font_size = (0.45 * square).clamp(extent / 48.0, extent / 24.0).max(11.0).round();
        let labels =
            if look.labels { Labels::new(scene, square, font_size) } else { Labels::default() };
        let corner = labels.room_before;
        let least = if matches!(medium, Medium::Png { .. }) { 1.0 } else { THINNEST_VECTOR };
        Self {
            width: (corner.x + scene.columns as f32 * square + labels.room_after.x).max(least),
            height: (corner.y + scene.rows as f32 * square + labels.room_after.y).max(least),
            corner,
            square,
            outline: (square.round() >= SMALLEST_OUTLINED).then_some(outline),
            labels,
            is_to_scale: points.is_some(),
        }
    }

    pub fn points_per_pixel(&self) -> f32 {
        self.longer_side_in_points() / self.width.max(self.height)
    }

    /// The figure's upper right on paper, in points from its lower left.
    pub fn paper_size(&self) -> Point {
        let (longest, points) = (self.width.max(self.height), self.longer_side_in_points());
        Point { x: self.width / longest * points, y: self.height / longest * points }
    }

    fn longer_side_in_points(&self) -> f32 {
        if self.is_to_scale { self.width.max(self.height) / PIXELS_A_POINT } else { PAPER_POINTS }
    }
}
