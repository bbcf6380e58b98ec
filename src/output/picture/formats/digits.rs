//! Ten digits, each one stroke of a pen, so that a PNG's labels need no font on the machine.

use crate::output::picture::labels::{DIGIT_HEIGHT, DIGIT_WIDTH, Label, Setting};
use crate::output::picture::shapes::{Point, Segment};
use PenMove::To;

/// The pen's width, in font sizes.
pub const WEIGHT: f32 = 0.085;

/// A digit is drawn in a box of this size.
const BOX_WIDTH: f32 = 4.0;
const BOX_HEIGHT: f32 = 7.0;
/// An arc is drawn as straight strokes of so many degrees.
const DEGREES_A_STROKE: i16 = 10;

/// Where the pen goes next in that box.
enum PenMove {
    To(f32, f32),
    /// The pen goes along an ellipse, between two angles in degrees.
    Arc {
        centre: [f32; 2],
        radii: [f32; 2],
        from: i16,
        to: i16,
    },
}

const fn arc(centre: [f32; 2], radii: [f32; 2], from: i16, to: i16) -> PenMove {
    PenMove::Arc { centre, radii, from, to }
}

const DIGITS: [&[PenMove]; 10] = [
    &[arc([2.0, 4.4], [2.0, 2.6], 0, 180), arc([2.0, 2.6], [2.0, 2.6], 180, 360), To(4.0, 4.4)],
    &[To(0.7, 5.5), To(2.5, 7.0), To(2.5, 0.0)],
    &[arc([2.0, 5.1], [1.9, 1.9], 170, -40), To(0.0, 0.0), To(4.0, 0.0)],
    &[arc([2.0, 5.35], [1.8, 1.65], 160, -100), arc([2.0, 1.85], [2.0, 1.85], 100, -170)],
    &[To(3.0, 0.0), To(3.0, 7.0), To(-0.1, 1.9), To(4.2, 1.9)],
    &[To(3.7, 7.0), To(0.7, 7.0), arc([1.95, 2.25], [2.05, 2.25], 140, -150)],
    &[arc([2.2, 4.2], [2.2, 2.8], 50, 180), arc([2.0, 2.2], [2.0, 2.2], 180, 540)],
    &[To(0.0, 7.0), To(4.0, 7.0), To(1.3, 0.0)],
    &[arc([2.0, 5.4], [1.7, 1.6], -90, 270), arc([2.0, 1.9], [2.0, 1.9], 90, 450)],
    &[arc([1.8, 2.8], [2.2, 2.8], 230, 360), arc([2.0, 4.8], [2.0, 2.2], 0, 360)],
];

impl PenMove {
    fn points(&self) -> Vec<Point> {
        match *self {
            To(x, y) => vec![Point { x, y }],
            Self::Arc { centre: [x, y], radii: [across, up], from, to } => {
                let steps = (to - from).abs() / DEGREES_A_STROKE;
                let direction = (to - from).signum();
                let at = |step: i16| {
                    let degrees = f32::from(from + direction * step * DEGREES_A_STROKE);
                    let (sin, cos) = degrees.to_radians().sin_cos();
                    Point { x: x + across * cos, y: y + up * sin }
                };
                (0..=steps).map(at).collect()
            }
        }
    }
}

/// The straight strokes of a label's digits, which take the room that Helvetica's would.
pub fn strokes(label: &Label, font_size: f32) -> Vec<Segment> {
    let start = label.start(font_size);
    let unit = (DIGIT_HEIGHT - WEIGHT) / BOX_HEIGHT;
    let mut strokes = Vec::new();
    for (index, digit) in label.number.bytes().enumerate() {
        let position = |Point { x, y }: Point| {
            let middle_of_the_digit = (index as f32 + 0.5) * DIGIT_WIDTH;
            let along = (middle_of_the_digit + (x - BOX_WIDTH / 2.0) * unit) * font_size;
            let above = (WEIGHT / 2.0 + y * unit) * font_size;
            match label.setting {
                Setting::Rising => Point { x: start.x - above, y: start.y + along },
                _ => Point { x: start.x + along, y: start.y + above },
            }
        };
        let moves = DIGITS[usize::from(digit - b'0')];
        let points: Vec<Point> = moves.iter().flat_map(PenMove::points).map(position).collect();
        strokes.extend(points.windows(2).map(|pair| Segment { from: pair[0], to: pair[1] }));
    }
    strokes
}
