//! The characters of labels and captions, as strokes of a pen, so that a PNG needs no font on the
//! machine. Each takes the room that it has in Helvetica, which the other formats use.

use super::shapes::{Point, Segment};
use PenMove::To;

/// A digit of Helvetica is this many font sizes wide.
pub const DIGIT_WIDTH: f32 = 0.556;
/// A digit of Helvetica is this many font sizes high.
pub const DIGIT_HEIGHT: f32 = 0.7;

/// The pen's width, in font sizes.
pub const WEIGHT: f32 = 0.085;

/// A character is drawn around the middle of a box of this width.
const BOX_WIDTH: f32 = 4.0;
/// A character's box has this height. A digit fills it, and a small letter is 5 high.
const BOX_HEIGHT: f32 = 7.0;
/// An arc is drawn as straight strokes of this many degrees.
const DEGREES_PER_STROKE: i16 = 10;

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

/// These strokes draw 0 to 9.
static DIGITS: [Stroke; 10] = [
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

/// The pen is lifted between two strokes.
type Stroke = &'static [PenMove];

/// This is the round part of `b`, `d` and `o`.
const BOWL: Stroke = &[arc([2.0, 2.5], [2.0, 2.6], 0, 360)];
/// This is the upright of `n`.
const LEFT_STEM: Stroke = &[To(0.1, 5.0), To(0.1, 0.0)];
/// This is the upright of `b` and `h`.
const TALL_STEM: Stroke = &[To(0.1, 7.2), To(0.1, 0.0)];
/// This is the bow of `h` and `n`.
const ARCH: Stroke = &[arc([2.0, 3.3], [1.9, 1.8], 180, 0), To(3.9, 0.0)];
/// This is the dot that `.`, `:` and `,` share.
const FULL_STOP: Stroke = &[arc([2.0, 0.15], [0.15, 0.15], 0, 360)];

/// The strokes of each character that a caption has. A test draws every caption.
#[rustfmt::skip]
const LETTERS: [(char, &[Stroke]); 33] = [
    ('a', &[&[arc([2.0, 3.6], [1.8, 1.5], 170, 0), To(3.8, 0.0)],
            &[To(3.8, 3.0), arc([1.7, 1.3], [1.7, 1.4], 100, 320), To(3.8, 1.3)]]),
    ('b', &[TALL_STEM, BOWL]),
    ('c', &[&[arc([2.1, 2.5], [2.0, 2.6], 40, 320)]]),
    ('d', &[BOWL, &[To(3.9, 7.2), To(3.9, 0.0)]]),
    ('e', &[&[To(0.0, 2.6), arc([2.0, 2.5], [2.0, 2.6], 0, 320)]]),
    ('f', &[&[arc([3.0, 6.0], [1.2, 1.2], 80, 180), To(1.8, 0.0)], &[To(0.9, 5.0), To(3.1, 5.0)]]),
    ('g', &[BOWL, &[To(3.9, 5.0), arc([2.0, -0.5], [1.9, 1.6], 0, -160)]]),
    ('h', &[TALL_STEM, ARCH]),
    ('i', &[&[To(2.0, 5.0), To(2.0, 0.0)], &[arc([2.0, 7.0], [0.1, 0.1], 0, 360)]]),
    ('k', &[&[To(0.4, 7.2), To(0.4, 0.0)], &[To(3.6, 5.0), To(0.4, 1.9)],
            &[To(1.7, 3.1), To(3.9, 0.0)]]),
    ('l', &[&[To(2.0, 7.2), To(2.0, 0.0)]]),
    ('m', &[&[To(-1.4, 5.0), To(-1.4, 0.0)], &[arc([0.3, 3.4], [1.7, 1.7], 180, 0), To(2.0, 0.0)],
            &[arc([3.7, 3.4], [1.7, 1.7], 180, 0), To(5.4, 0.0)]]),
    ('n', &[LEFT_STEM, ARCH]),
    ('o', &[BOWL]),
    ('p', &[&[To(0.1, 5.0), To(0.1, -2.1)], BOWL]),
    ('q', &[BOWL, &[To(3.9, 5.0), To(3.9, -2.1)]]),
    ('r', &[&[To(1.2, 5.0), To(1.2, 0.0)], &[arc([3.2, 3.0], [2.0, 2.0], 180, 90)]]),
    ('s', &[&[arc([2.0, 3.85], [1.65, 1.25], 20, 250), arc([2.0, 1.2], [1.8, 1.3], 70, -170)]]),
    ('t', &[&[To(1.8, 6.5), arc([2.7, 0.9], [0.9, 0.9], 180, 290)], &[To(0.9, 5.0), To(3.0, 5.0)]]),
    ('u', &[&[To(0.1, 5.0), arc([2.0, 1.7], [1.9, 1.8], 180, 360)], &[To(3.9, 5.0), To(3.9, 0.0)]]),
    ('v', &[&[To(0.0, 5.0), To(2.0, 0.0), To(4.0, 5.0)]]),
    ('w', &[&[To(-1.3, 5.0), To(0.4, 0.0), To(2.0, 4.8), To(3.6, 0.0), To(5.3, 5.0)]]),
    ('y', &[&[To(0.0, 5.0), To(2.0, 0.0)], &[To(4.0, 5.0), To(1.3, -2.0), To(0.4, -2.0)]]),
    ('L', &[&[To(0.2, 7.0), To(0.2, 0.0), To(4.2, 0.0)]]),
    ('S', &[&[arc([2.0, 5.35], [2.3, 1.75], 10, 250), arc([2.0, 1.75], [2.5, 1.85], 70, -180)]]),
    ('T', &[&[To(-0.7, 7.0), To(4.7, 7.0)], &[To(2.0, 7.0), To(2.0, 0.0)]]),
    ('.', &[FULL_STOP]),
    (':', &[FULL_STOP, &[arc([2.0, 4.85], [0.15, 0.15], 0, 360)]]),
    (',', &[FULL_STOP, &[To(2.2, 0.0), To(1.7, -1.3)]]),
    ('-', &[&[To(1.0, 2.7), To(3.0, 2.7)]]),
    ('×', &[&[To(0.3, 0.8), To(3.7, 4.2)], &[To(0.3, 4.2), To(3.7, 0.8)]]),
    ('^', &[&[To(0.5, 3.8), To(2.0, 7.0), To(3.5, 3.8)]]),
    (' ', &[]),
];

impl PenMove {
    fn points(&self) -> Vec<Point> {
        match *self {
            To(x, y) => vec![Point { x, y }],
            Self::Arc { centre: [x, y], radii: [across, up], from, to } => {
                let steps = (to - from).abs() / DEGREES_PER_STROKE;
                let direction = (to - from).signum();
                let at = |step: i16| {
                    let degrees = f32::from(from + direction * step * DEGREES_PER_STROKE);
                    let (sin, cos) = degrees.to_radians().sin_cos();
                    Point { x: x + across * cos, y: y + up * sin }
                };
                (0..=steps).map(at).collect()
            }
        }
    }
}

/// The room that `character` takes in Helvetica, in font sizes.
fn advance(character: char) -> f32 {
    match character {
        'i' | 'l' => 0.222,
        'f' | 't' | ' ' | '.' | ',' | ':' => 0.278,
        'r' | '-' => 0.333,
        '^' => 0.469,
        'c' | 'k' | 's' | 'v' | 'y' => 0.5,
        '×' => 0.584,
        'T' => 0.611,
        'S' => 0.667,
        'w' => 0.722,
        'm' => 0.833,
        _ => DIGIT_WIDTH,
    }
}

/// The length of `text`, in font sizes.
pub fn width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

fn strokes_of(character: char) -> &'static [Stroke] {
    if let Some(digit) = character.to_digit(10) {
        return std::slice::from_ref(&DIGITS[digit as usize]);
    }
    let found = LETTERS.iter().find(|(letter, _)| *letter == character);
    found.expect("we write every text ourselves, from these characters").1
}

/// The straight strokes of `text`, whose baseline begins at `start`.
pub fn strokes(text: &str, start: Point, font_size: f32) -> Vec<Segment> {
    let unit = (DIGIT_HEIGHT - WEIGHT) / BOX_HEIGHT;
    let mut strokes = Vec::new();
    // The sum of the widths is exact in 64 bits, so a long number does not drift.
    let mut before: f64 = 0.0;
    for character in text.chars() {
        let room = f64::from(advance(character));
        let middle = (before + room / 2.0) as f32;
        let position = |Point { x, y }: Point| Point {
            x: start.x + (middle + (x - BOX_WIDTH / 2.0) * unit) * font_size,
            y: start.y + (WEIGHT / 2.0 + y * unit) * font_size,
        };
        for moves in strokes_of(character) {
            let points: Vec<Point> = moves.iter().flat_map(PenMove::points).map(position).collect();
            strokes.extend(points.windows(2).map(|pair| Segment { from: pair[0], to: pair[1] }));
        }
        before += room;
    }
    strokes
}
