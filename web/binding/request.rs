//! What the page asks for, and the library's types for it. `src/protocol.ts` has the same shapes.

use serde::{Deserialize, Serialize};
use tromino::check::Checker;
use tromino::{Format, Kind, Look, Medium, Numbering, Rectangle, Region, Size, Square, Style};
use tromino::{Tromino, Window};
use wasm_bindgen::JsError;

const KINDS: [Kind; 4] = [Kind::L1, Kind::L2, Kind::L3, Kind::L4];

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
        Ok(Rectangle::new(self.size.into(), self.hole.map(|it| it.0))?.into())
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
        let style = match self.style.as_str() {
            "level" => Style::Level,
            "type" => Style::Type,
            "outline" => Style::Outline,
            _ => Style::Classic,
        };
        Look::default().style(style).labels(self.labels)
    }
}

pub fn format(name: &str) -> Format {
    Format::Picture(match name {
        "grid" => return Format::Grid,
        "listing" => return Format::Listing,
        "ps" => Medium::PostScript,
        "eps" => Medium::Eps,
        "pdf" => Medium::Pdf,
        "png" => Medium::Png { scale: None },
        "txt" => Medium::Text { colour: false },
        _ => Medium::Svg,
    })
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Tile {
    centre: Point,
    /// From 1 to 4.
    kind: u8,
}

impl From<Tile> for Tromino {
    fn from(Tile { centre, kind }: Tile) -> Self {
        Self::new(centre.0, KINDS[usize::from(kind.clamp(1, 4)) - 1])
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
        let numbering = Numbering::ALL.into_iter().find(|it| it.to_string() == self.numbering);
        let checker = Checker::default().size(self.size.map(Size::from));
        checker.hole(self.hole.map(|it| it.0)).hole_as(numbering.unwrap_or_default())
    }
}
