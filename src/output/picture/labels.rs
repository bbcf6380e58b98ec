//! Which columns and rows are numbered, and where their numbers go.

use std::ops::Range;

use super::palette::BLACK;
use super::scene::Scene;
use super::shapes::{Pen, Point, Segment};

/// The width and the height of a digit in Helvetica, in font sizes.
pub const DIGIT_WIDTH: f32 = 0.556;
pub const DIGIT_HEIGHT: f32 = 0.7;
/// Room is left for the wider digits of the fonts that may replace Helvetica.
const DIGIT_ROOM: f32 = 0.64;
/// Longer column numbers read upward, so that more of them fit.
const MOST_DIGITS_ACROSS: usize = 5;

/// The numbered columns, or rows, of a scene.
pub struct Axis {
    indices: Range<i32>,
    first: u64,
}

pub struct Mark {
    /// The scene's column or row.
    pub index: i32,
    pub number: String,
}

impl Axis {
    pub fn of_columns(scene: &Scene<'_>) -> Self {
        let board = scene.board_in_view();
        Self { indices: board.left..board.right, first: scene.origin.x }
    }

    pub fn of_rows(scene: &Scene<'_>) -> Self {
        let board = scene.board_in_view();
        Self { indices: board.bottom..board.top, first: scene.origin.y }
    }

    /// How many digits the longest number has.
    pub fn digits(&self) -> usize {
        (self.first + self.indices.len() as u64 - 1).to_string().len()
    }

    /// The multiples of `stride`, or else the first number.
    pub fn marks(&self, stride: u64) -> Vec<Mark> {
        let mark = |(index, number): (i32, u64)| Mark { index, number: number.to_string() };
        let all = self.indices.clone().zip(self.first..);
        let marks: Vec<Mark> = all.filter(|(_, number)| number % stride == 0).map(mark).collect();
        if marks.is_empty() { vec![mark((self.indices.start, self.first))] } else { marks }
    }
}

/// The first of 1, 2, 5, 10, 20, … that spans `squares`.
pub fn stride(squares: f32) -> u64 {
    let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    strides.find(|&stride| stride as f32 >= squares).unwrap_or(u64::MAX)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// Reads across, centred on its anchor.
    Centred,
    /// Reads across, and ends at its anchor.
    Ending,
    /// Reads upward, and ends at its anchor.
    Rising,
}

pub struct Label {
    pub number: String,
    /// A point on the number's baseline.
    pub anchor: Point,
    pub setting: Setting,
}

impl Label {
    /// Where the baseline starts.
    pub fn start(&self, font_size: f32) -> Point {
        let length = self.number.len() as f32 * DIGIT_WIDTH * font_size;
        let Point { x, y } = self.anchor;
        match self.setting {
            Setting::Centred => Point { x: x - length / 2.0, y },
            Setting::Ending => Point { x: x - length, y },
            Setting::Rising => Point { x, y: y - length },
        }
    }
}

/// The numbers below and left of a scene, in the pixels of its layout.
#[derive(Default)]
pub struct Labels {
    pub font_size: f32,
    pub numbers: Vec<Label>,
    /// Short lines that point at the numbered squares, if not all squares are numbered.
    pub ticks: Vec<Segment>,
    /// The margins at the left and the bottom.
    pub room_before: Point,
    /// The margins at the right and the top.
    pub room_after: Point,
}

impl Labels {
    pub fn new(scene: &Scene<'_>, square: f32, font_size: f32) -> Self {
        let (height, gap) = (DIGIT_HEIGHT * font_size, (0.55 * font_size).round());

        let (columns, rows) = (Axis::of_columns(scene), Axis::of_rows(scene));
        let length = |axis: &Axis| axis.digits() as f32 * DIGIT_ROOM * font_size;
        let rising = columns.digits() > MOST_DIGITS_ACROSS;
        let [breadth, depth] =
            if rising { [height, length(&columns)] } else { [length(&columns), height] };
        let stride = stride((breadth + 0.8 * font_size) / square);

        let overhang = |size: f32| ((size - square) / 2.0).max(0.0);
        let margin = |needed: f32| (needed + gap / 2.0).ceil();
        let corner = Point {
            x: margin((gap + length(&rows)).max(overhang(breadth))),
            y: margin(gap + depth),
        };
        let mut labels = Self {
            font_size,
            room_before: corner,
            room_after: Point { x: margin(overhang(breadth)), y: margin(overhang(height)) },
            ..Self::default()
        };

        let middle = |index: i32| (index as f32 + 0.5) * square;
        // A number stands next to the board, or next to a tile that leaves it there.
        let (board, strays) = (scene.board_in_view(), || scene.strays.iter());
        for Mark { index, number } in columns.marks(stride) {
            let lowest =
                strays().filter(|it| it.x == index).map(|it| it.y).fold(board.bottom, i32::min);
            let (x, y) = (corner.x + middle(index), corner.y + lowest as f32 * square);
            let (anchor, setting) = if rising {
                (Point { x: x + height / 2.0, y: y - gap }, Setting::Rising)
            } else {
                (Point { x, y: y - gap - height }, Setting::Centred)
            };
            labels.numbers.push(Label { number, anchor, setting });
            labels.ticks.push(Segment { from: Point { x, y }, to: Point { x, y: y - gap / 2.0 } });
        }
        for Mark { index, number } in rows.marks(stride) {
            let leftmost =
                strays().filter(|it| it.y == index).map(|it| it.x).fold(board.left, i32::min);
            let (x, y) = (corner.x + leftmost as f32 * square, corner.y + middle(index));
            let anchor = Point { x: x - gap, y: y - height / 2.0 };
            labels.numbers.push(Label { number, anchor, setting: Setting::Ending });
            labels.ticks.push(Segment { from: Point { x, y }, to: Point { x: x - gap / 2.0, y } });
        }
        if stride == 1 {
            labels.ticks.clear();
        }
        labels
    }

    pub fn tick_pen(&self) -> Pen {
        Pen { colour: BLACK, width: self.font_size / 16.0 }
    }
}
