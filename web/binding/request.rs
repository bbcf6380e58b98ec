//! What the page asks for, and the library's types for it. `src/protocol.ts` has the same shapes.

use serde::{Deserialize, Serialize};
use tromino::check::Checker;
use tromino::{Kind, Look, Numbering, Rectangle, Region, Size, Square, Style};
use tromino::{Tromino, Window};
use wasm_bindgen::JsError;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(remote = "Square")]
struct SquareFields {
    x: u64,
    y: u64,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Point(#[serde(with = "SquareFields")] pub Square);

#[derive(Clone, Copy, Deserialize)]
pub struct Extent {
    width: u64,
    height: u64,
}

impl From<Extent> for Size {
    fn from(Extent { width, height }: Extent) -> Self {
        Self::new(width, height)
    }
}

#[derive(Deserialize)]
pub struct Board {
    size: Extent,
    hole: Option<Point>,
}

impl Board {
    pub fn region(&self) -> Result<Region, JsError> {
        Ok(Rectangle::new(self.size.into(), self.hole.map(|Point(hole)| hole))?.into())
    }
}

#[derive(Deserialize)]
struct Frame {
    origin: Point,
    size: Extent,
}

/// The options of one `chess` command.
#[derive(Deserialize)]
pub struct Figure {
    pub board: Board,
    pub step: Option<u32>,
    window: Option<Frame>,
    style: String,
    labels: bool,
}

impl Figure {
    pub fn window(&self) -> Option<Window> {
        let Frame { origin, size: Extent { width, height } } = *self.window.as_ref()?;
        Some(Window { origin: origin.0, width, height })
    }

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

/// The options of `chess check`.
#[derive(Deserialize)]
pub struct Task {
    size: Option<Extent>,
    hole: Option<Point>,
    numbering: String,
}

impl Task {
    pub fn checker(&self) -> Checker {
        Checker::default()
            .size(self.size.map(Size::from))
            .hole(self.hole.map(|Point(hole)| hole))
            .hole_as(Numbering::named(&self.numbering).unwrap_or_default())
    }
}
