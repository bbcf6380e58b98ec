//! Which columns and rows are numbered, and where their numbers go.

use std::ops::Range;

use super::glyphs::{self, DIGIT_HEIGHT, DIGIT_WIDTH};
use super::palette::BLACK;
use super::scene::Scene;
use super::shapes::{Pen, Point, Segment};

/// Room is left for the wider digits of the fonts that may replace Helvetica.
const DIGIT_ROOM: f32 = 0.64;
/// This many font sizes part the board from its numbers.
const SPACE_TO_THE_BOARD: f32 = 0.55;
/// At least this many font sizes part two numbers.
const SPACE_BETWEEN_NUMBERS: f32 = 0.8;
/// The width of a tick, in font sizes.
const TICK_WIDTH: f32 = 1.0 / 16.0;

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
        let mut marks = Vec::new();
        for (index, number) in self.indices.clone().zip(self.first..) {
            if number.is_multiple_of(stride) {
                marks.push(Mark { index, number: number.to_string() });
            }
        }
        if marks.is_empty() {
            marks.push(Mark { index: self.indices.start, number: self.first.to_string() });
        }
        marks
    }

    /// The room that the longest number needs, in pixels.
    fn length(&self, font_size: f32) -> f32 {
        self.digits() as f32 * DIGIT_ROOM * font_size
    }
}

/// The first of 1, 2, 5, 10, 20, … that spans `squares`.
pub fn stride(squares: f32) -> u64 {
    let mut power_of_ten = 1;
    loop {
        for stride in [power_of_ten, 2 * power_of_ten, 5 * power_of_ten] {
            if stride as f32 >= squares {
                return stride;
            }
        }
        power_of_ten *= 10;
    }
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

    /// The number as straight strokes of a pen.
    pub fn strokes(&self, font_size: f32) -> Vec<Segment> {
        let start = self.start(font_size);
        let placed = |Point { x: along, y: above }| match self.setting {
            Setting::Rising => Point { x: start.x - above, y: start.y + along },
            _ => Point { x: start.x + along, y: start.y + above },
        };
        let strokes = glyphs::strokes(&self.number, Point::default(), font_size).into_iter();
        strokes.map(|Segment { from, to }| Segment { from: placed(from), to: placed(to) }).collect()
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
    /// The labels for a scene whose squares have the side `square`.
    pub fn new(scene: &Scene<'_>, square: f32, font_size: f32) -> Self {
        let columns = Axis::of_columns(scene);
        let rows = Axis::of_rows(scene);
        let mut labels = Self { font_size, ..Self::default() };
        let height = labels.digit_height();
        let space = labels.space();

        // A column's number takes this breadth along the board, and this depth below it.
        let is_rising = columns.digits() > MOST_DIGITS_ACROSS;
        let breadth = if is_rising { height } else { columns.length(font_size) };
        let depth = if is_rising { columns.length(font_size) } else { height };

        let overhang = |size: f32| ((size - square) / 2.0).max(0.0);
        let margin = |needed: f32| (needed + space / 2.0).ceil();
        let needed_at_the_left = (space + rows.length(font_size)).max(overhang(breadth));
        let corner = Point { x: margin(needed_at_the_left), y: margin(space + depth) };
        labels.room_before = corner;
        labels.room_after = Point { x: margin(overhang(breadth)), y: margin(overhang(height)) };

        let stride = stride((breadth + SPACE_BETWEEN_NUMBERS * font_size) / square);
        for mark in columns.marks(stride) {
            let x = corner.x + (mark.index as f32 + 0.5) * square;
            let y = corner.y + bottom_of_column(scene, mark.index) as f32 * square;
            labels.add_below(Point { x, y }, mark.number, is_rising);
        }
        for mark in rows.marks(stride) {
            let x = corner.x + start_of_row(scene, mark.index) as f32 * square;
            let y = corner.y + (mark.index as f32 + 0.5) * square;
            labels.add_left_of(Point { x, y }, mark.number);
        }
        if stride == 1 {
            labels.ticks.clear();
        }
        labels
    }

    /// Moves the numbers and the ticks, as their board has moved.
    pub fn shift(&mut self, dx: f32, dy: f32) {
        let anchors = self.numbers.iter_mut().map(|label| &mut label.anchor);
        let ends = self.ticks.iter_mut().flat_map(|tick| [&mut tick.from, &mut tick.to]);
        for point in anchors.chain(ends) {
            point.x += dx;
            point.y += dy;
        }
    }

    pub fn tick_pen(&self) -> Pen {
        Pen { colour: BLACK, width: TICK_WIDTH * self.font_size }
    }

    fn digit_height(&self) -> f32 {
        DIGIT_HEIGHT * self.font_size
    }

    fn space(&self) -> f32 {
        (SPACE_TO_THE_BOARD * self.font_size).round()
    }

    fn add_below(&mut self, edge: Point, number: String, is_rising: bool) {
        let top = edge.y - self.space();
        let label = if is_rising {
            let anchor = Point { x: edge.x + self.digit_height() / 2.0, y: top };
            Label { number, anchor, setting: Setting::Rising }
        } else {
            let anchor = Point { x: edge.x, y: top - self.digit_height() };
            Label { number, anchor, setting: Setting::Centred }
        };
        self.numbers.push(label);
        self.ticks
            .push(Segment { from: edge, to: Point { y: edge.y - self.space() / 2.0, ..edge } });
    }

    fn add_left_of(&mut self, edge: Point, number: String) {
        let anchor = Point { x: edge.x - self.space(), y: edge.y - self.digit_height() / 2.0 };
        self.numbers.push(Label { number, anchor, setting: Setting::Ending });
        self.ticks
            .push(Segment { from: edge, to: Point { x: edge.x - self.space() / 2.0, ..edge } });
    }
}

/// A column ends at the board's edge, or at a tile that leaves the board there.
fn bottom_of_column(scene: &Scene<'_>, x: i32) -> i32 {
    let strays = scene.strays.iter().filter(|stray| stray.x == x);
    strays.map(|stray| stray.y).fold(scene.board_in_view().bottom, i32::min)
}

fn start_of_row(scene: &Scene<'_>, y: i32) -> i32 {
    let strays = scene.strays.iter().filter(|stray| stray.y == y);
    strays.map(|stray| stray.x).fold(scene.board_in_view().left, i32::min)
}
