//! The page's objects, and the library's types for them. `src/library/types.ts` has the same
//! shapes.

use serde::{Deserialize, Serialize};
use tromino::{
    Error, Kind, Look, Medium, Part, Picture, Placement, Rectangle, Size, Square, Style, Tromino,
    Window,
};

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(remote = "Square")]
struct SquareFields {
    x: u64,
    y: u64,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Point(#[serde(with = "SquareFields")] pub Square);

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Extent {
    width: u64,
    height: u64,
}

impl From<Extent> for Size {
    fn from(Extent { width, height }: Extent) -> Self {
        Self::new(width, height)
    }
}

impl From<Size> for Extent {
    fn from(Size { width, height }: Size) -> Self {
        Self { width, height }
    }
}

#[derive(Deserialize)]
pub struct Board {
    size: Extent,
    hole: Option<Point>,
}

impl Board {
    pub fn rectangle(&self) -> Result<Rectangle, Error> {
        Rectangle::new(self.size.into(), self.hole.map(|Point(hole)| hole))
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Frame {
    origin: Point,
    size: Extent,
}

impl From<Frame> for Window {
    fn from(Frame { origin, size }: Frame) -> Self {
        Self { origin: origin.0, width: size.width, height: size.height }
    }
}

impl From<Window> for Frame {
    fn from(Window { origin, width, height }: Window) -> Self {
        Self { origin: Point(origin), size: Extent { width, height } }
    }
}

/// The options of one `chess` command.
#[derive(Deserialize)]
pub struct Figure {
    pub board: Board,
    pub step: Option<u32>,
    pub window: Option<Frame>,
    style: String,
    labels: bool,
}

impl Figure {
    pub fn look(&self) -> Look {
        let style = Style::named(&self.style).unwrap_or_default();
        Look::default().style(style).labels(self.labels)
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Tile {
    centre: Point,
    /// From 1 to 4.
    kind: u8,
}

impl From<Tile> for Tromino {
    fn from(Tile { centre, kind }: Tile) -> Self {
        Self::new(centre.0, Kind::ALL[usize::from(kind.clamp(1, 4)) - 1])
    }
}

impl From<Tromino> for Tile {
    fn from(tile: Tromino) -> Self {
        Self { centre: Point(tile.centre()), kind: tile.kind().number() }
    }
}

/// An SVG of a board. Within its `view_box`, the `transform` makes a square the unit.
#[derive(Serialize)]
pub struct Drawing {
    svg: String,
    view_box: String,
    transform: String,
}

impl Drawing {
    pub fn of(part: Part<'_>, look: Look) -> crate::Result<Self> {
        let picture = Picture::of(part, look, Medium::Svg)?;
        let mut svg = Vec::new();
        picture.write(&mut svg)?;
        let Placement { width, height, left, bottom, square, .. } = picture.placement();
        Ok(Self {
            svg: String::from_utf8(svg)?,
            view_box: format!("0 0 {width} {height}"),
            // The y of an SVG runs down, and that of a board up.
            transform: format!("translate({left} {}) scale({square} -{square})", height - bottom),
        })
    }
}
