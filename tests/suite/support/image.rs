//! Reads squares back from a picture's pixels.

use std::io::Cursor;

use tromino::{Square, Window};

use super::reference::{Tile, owners, square_at};

pub type Colour = [u8; 3];

pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];
pub const BARE: Colour = [238; 3];
/// The preamble's, in the order of the three-colour rule.
pub const CLASSIC: [Colour; 3] = [[58, 124, 184], [214, 232, 244], [245, 170, 56]];

pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

/// Where the squares are in an image, in pixels from its upper left.
#[derive(Clone, Copy)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub square: f64,
}

impl Image {
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut samples).unwrap();
        let pixels = samples.chunks(info.color_type.samples()).map(|it| [it[0], it[1], it[2]]);
        Self { width: info.width as usize, height: info.height as usize, pixels: pixels.collect() }
    }

    pub fn at(&self, x: f64, y: f64) -> Colour {
        self.pixels[y as usize * self.width + x as usize]
    }

    /// For an image that is cropped to `window`.
    pub fn frame(&self, window: Window) -> Frame {
        Frame { left: 0.0, top: 0.0, square: self.width as f64 / window.width as f64 }
    }

    /// The colour in the middle of each square, top row first.
    pub fn squares(&self, frame: Frame, window: Window) -> Vec<Vec<Colour>> {
        let middle = |start: f64, index: u64| start + (index as f64 + 0.5) * frame.square;
        let colour = |x, y| self.at(middle(frame.left, x), middle(frame.top, y));
        (0..window.height).map(|y| (0..window.width).map(|x| colour(x, y)).collect()).collect()
    }

    /// Requires the classic colour on every tile, a black hole, and bare squares elsewhere.
    pub fn assert_shows(&self, frame: Frame, window: Window, tiles: &[Tile], hole: Square) {
        let seen = self.squares(frame, window);
        for (row, owners) in owners(tiles, window).into_iter().enumerate() {
            for (column, owner) in owners.into_iter().enumerate() {
                let square = square_at(window, column, row);
                let uncovered = if square == hole { BLACK } else { BARE };
                let expected = owner.map_or(uncovered, |index| CLASSIC[tiles[index].colour()]);
                let seen = seen[row][column];
                assert!(alike(seen, expected), "{square} is {seen:?}, not {expected:?}");
            }
        }
    }

    /// Requires a dark line between neighbouring squares exactly where their tiles differ.
    pub fn assert_outlines(&self, frame: Frame, window: Window, tiles: &[Tile]) {
        let is_dark = |x: f64, y: f64| {
            let (x, y) = (frame.left + x * frame.square, frame.top + y * frame.square);
            let near = [-0.6, 0.0, 0.6].map(|shift| self.at(x + shift, y + shift));
            near.iter().any(|colour| colour.iter().all(|&channel| channel < 100))
        };
        let owners = owners(tiles, window);
        for (y, row) in owners.iter().enumerate() {
            for (x, owner) in row.iter().enumerate() {
                if let Some(right) = row.get(x + 1) {
                    assert_eq!(is_dark(x as f64 + 1.0, y as f64 + 0.5), owner != right, "{x} {y}");
                }
                if let Some(below) = owners.get(y + 1).map(|row| &row[x]) {
                    assert_eq!(is_dark(x as f64 + 0.5, y as f64 + 1.0), owner != below, "{x} {y}");
                }
            }
        }
    }
}

/// Viewers round colours their own way.
pub fn alike(one: Colour, other: Colour) -> bool {
    one.into_iter().zip(other).all(|(a, b)| a.abs_diff(b) <= 2)
}

impl Image {
    /// Requires one colour on each tile, and another on each of its neighbours.
    pub fn assert_unlike_neighbours(&self, frame: Frame, window: Window, tiles: &[Tile]) {
        let (seen, owners) = (self.squares(frame, window).concat(), owners(tiles, window).concat());
        let (width, count) = (window.width as usize, seen.len());
        let across = (0..count).filter(|at| at % width > 0).map(|at| (at, at - 1));
        for (one, other) in across.chain((width..count).map(|at| (at, at - width))) {
            assert_eq!(alike(seen[one], seen[other]), owners[one] == owners[other], "at {one}");
        }
    }
}
