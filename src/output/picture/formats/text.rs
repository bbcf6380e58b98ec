//! Box-drawing characters. A square takes four columns and two lines, and so looks square.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, RgbColor};

use super::Out;
use super::text_board::{TextBoard, Wall};
use crate::geometry::Place;
use crate::output::picture::Scene;
use crate::output::picture::figure::Figure;
use crate::output::picture::labels::{Axis, Mark, stride};
use crate::output::picture::options::Style;
use crate::output::picture::palette::{BLACK, Rgb, WHITE};

/// A square takes one column for its wall and three for its mark.
const COLUMNS_PER_SQUARE: usize = 4;

/// The character at a corner, by the sum of the walls that meet there: 1 left, 2 right, 4 up, 8
/// down.
const JOINTS: [&str; 16] =
    [" ", "╴", "╶", "─", "╵", "┘", "└", "┴", "╷", "┐", "┌", "┬", "│", "┤", "├", "┼"];

/// How a terminal is told a colour.
type Colours = fn(Rgb) -> Color;

pub fn exact(Rgb([red, green, blue]): Rgb) -> Color {
    RgbColor(red, green, blue).into()
}

/// The nearest of 256 terminal colours. Most of those form a cube, with six levels each of red,
/// green and blue.
pub fn nearest_of_256(Rgb(channels): Rgb) -> Color {
    // The cube's black has this number.
    const FIRST_OF_THE_CUBE: u8 = 16;
    // Each of red, green and blue has this many levels.
    const LEVELS: u8 = 6;
    // At each of these values, the next level becomes the nearest.
    const HALFWAY_BETWEEN_LEVELS: [u8; 5] = [48, 115, 155, 195, 235];
    let level = |channel| HALFWAY_BETWEEN_LEVELS.partition_point(|&bound| bound <= channel) as u8;
    let [red, green, blue] = channels.map(level);
    Ansi256Color(FIRST_OF_THE_CUBE + LEVELS * LEVELS * red + LEVELS * green + blue).into()
}

/// How many columns of a terminal the board takes.
pub fn columns(figure: &Figure<'_>) -> usize {
    indent(figure) + COLUMNS_PER_SQUARE * figure.scene.columns as usize + 1
}

/// The columns before the board, which hold the rows' numbers.
fn indent(figure: &Figure<'_>) -> usize {
    if figure.look.labels { Axis::of_rows(&figure.scene).digits() + 1 } else { 0 }
}

pub fn write(figure: &Figure<'_>, colours: Option<Colours>, out: &mut Out<'_>) -> io::Result<()> {
    let colours = if figure.look.style == Style::Outline { None } else { colours };
    for (step, scene) in figure.pages().iter().enumerate() {
        if step > 0 {
            writeln!(out)?;
        }
        // A caption names its step itself.
        if !figure.steps.is_empty() && !figure.look.captions {
            writeln!(out, "Step {step} of {}", figure.steps.len() - 1)?;
        }
        write_board(figure, scene, colours, out)?;
        if figure.look.labels {
            write_column_numbers(&Axis::of_columns(scene), indent(figure), out)?;
        }
        if figure.look.captions
            && let Some(explanation) = &scene.explanation
        {
            writeln!(out, "{}", explanation.caption)?;
        }
    }
    Ok(())
}

fn write_board(
    figure: &Figure<'_>,
    scene: &Scene<'_>,
    colours: Option<Colours>,
    out: &mut Out<'_>,
) -> io::Result<()> {
    let board = TextBoard::new(scene, figure.look.style);
    let indent = indent(figure);
    let numbers = if figure.look.labels { Axis::of_rows(scene).marks(1) } else { Vec::new() };
    let write_edge_below = |y: i32, out: &mut Out<'_>| {
        let mut line = Printout::new(" ".repeat(indent), colours);
        line.edge_below(&board, y);
        line.write(out)
    };

    write_edge_below(scene.rows, out)?;
    for y in (0..scene.rows).rev() {
        let mark = numbers.iter().find(|mark| mark.index == y);
        let number = mark.map_or(String::new(), |mark| format!("{} ", mark.number));
        let mut line = Printout::new(format!("{number:>indent$}"), colours);
        line.row(&board, y);
        line.write(out)?;
        write_edge_below(y, out)?;
    }
    Ok(())
}

fn write_column_numbers(columns: &Axis, indent: usize, out: &mut Out<'_>) -> io::Result<()> {
    let stride = stride((columns.digits() + 1) as f32 / COLUMNS_PER_SQUARE as f32);
    let mut pointers = String::new();
    let mut numbers = String::new();
    for Mark { index, number } in columns.marks(stride) {
        let middle = indent + COLUMNS_PER_SQUARE * index as usize + COLUMNS_PER_SQUARE / 2;
        let start = if stride == 1 { middle - number.len() / 2 } else { middle };
        pointers = format!("{pointers:middle$}^");
        numbers = format!("{numbers:start$}{number}");
    }
    if stride > 1 {
        writeln!(out, "{pointers}")?;
    }
    writeln!(out, "{numbers}")
}

/// The character at the lower-left corner of `place`.
fn joint_at(board: &TextBoard, place: Place) -> &'static str {
    let count = |wall: Option<Wall>| usize::from(wall.is_some());
    let left = count(board.wall_below(place.shifted(-1, 0)));
    let right = count(board.wall_below(place));
    let up = count(board.wall_left_of(place));
    let down = count(board.wall_left_of(place.shifted(0, -1)));
    JOINTS[left + 2 * right + 4 * up + 8 * down]
}

/// One line of the terminal. A colour code is added only where the colour changes.
struct Printout {
    text: String,
    colours: Option<Colours>,
    fill: Option<Rgb>,
}

impl Printout {
    fn new(text: String, colours: Option<Colours>) -> Self {
        Self { text, colours, fill: None }
    }

    fn row(&mut self, board: &TextBoard, y: i32) {
        for place in (0..=board.columns).map(|x| Place { x, y }) {
            let square = board.square(place);
            match board.wall_left_of(place) {
                Some(Wall::Solid) => self.push("│", None),
                Some(Wall::Dashed) => self.push("┊", None),
                None => self.push(" ", square.fill),
            }
            if place.x < board.columns {
                self.colour(square.fill);
                self.text.extend(square.mark);
            }
        }
    }

    fn edge_below(&mut self, board: &TextBoard, y: i32) {
        for place in (0..=board.columns).map(|x| Place { x, y }) {
            self.push(joint_at(board, place), None);
            match board.wall_below(place) {
                Some(Wall::Solid) => self.push("───", None),
                Some(Wall::Dashed) => self.push("┈┈┈", None),
                None if place.x < board.columns => self.push("   ", board.square(place).fill),
                None => {}
            }
        }
    }

    fn push(&mut self, text: &str, fill: Option<Rgb>) {
        self.colour(fill);
        self.text += text;
    }

    #[inline]
    fn colour(&mut self, fill: Option<Rgb>) {
        if let Some(colours) = self.colours
            && fill != self.fill
        {
            self.text += &match fill {
                Some(fill) => on(fill, colours).to_string(),
                None => anstyle::Reset.to_string(),
            };
            self.fill = fill;
        }
    }

    fn write(mut self, out: &mut Out<'_>) -> io::Result<()> {
        self.colour(None);
        writeln!(out, "{}", self.text.trim_end())
    }
}

/// Legible marks on `fill`, whatever the terminal's own colours.
fn on(fill: Rgb, colours: Colours) -> anstyle::Style {
    let ink = if fill.is_dark() { WHITE } else { BLACK };
    colours(ink).on(colours(fill))
}
