//! Pictures. Each is decided once, and a format only spells it:
//!
//! `scene` (what is where) → `layout` (sizes and labels) → `paint` (shapes and colours) → `formats`

mod formats;
mod labels;
mod layout;
mod paint;
mod palette;
mod proof;
pub(crate) mod scene;

use std::fmt;
use std::io::{self, BufWriter, Write};

use crate::{Error, View};
use formats::{pdf, png, postscript, svg, text};
use layout::Layout;
use scene::{Extent, Scene};

/// How tiles are coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Three colours, no two neighbours alike.
    #[default]
    Classic,
    /// By the level of the recursion that laid the tile.
    Level,
    /// By type, L1 to L4.
    Type,
    /// Black on white.
    Outline,
}

/// The choices that mean the same in every [`Medium`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    style: Style,
    labels: bool,
}

impl Look {
    /// Colours the tiles in `style`.
    #[must_use]
    pub const fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Numbers the columns and rows along the edges.
    #[must_use]
    pub const fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }
}

/// A picture's file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// A page that fits A4 and Letter.
    PostScript,
    /// Encapsulated PostScript. A whole tiling in the default look holds its listing.
    Eps,
    /// PDF, cropped to the figure.
    Pdf,
    /// SVG.
    Svg,
    /// PNG.
    Png {
        /// Pixels a square. `None` gives a board of about 1,000 pixels.
        scale: Option<u64>,
    },
    /// Box-drawing characters.
    Text {
        /// Whether to add a terminal's colour codes.
        colour: bool,
    },
}

impl Medium {
    /// In squares, and for PNG in pixels too.
    const MAX_SIDE: u64 = 16_384;
    const MAX_TEXT_SIDE: u64 = 1_024;
    /// A little over k = 10, for which viewers already need about a second.
    const MAX_VECTOR_TILES: u64 = 500_000;

    fn admit(self, extent: Extent) -> Result<(), Error> {
        let Extent { columns, rows, tiles } = extent;
        let longest = columns.max(rows);
        let most = match self {
            Self::Text { .. } => Self::MAX_TEXT_SIDE,
            _ => Self::MAX_SIDE,
        };
        match self {
            _ if longest > most => Err(Error::TooManySquares { columns, rows, most }),
            Self::Png { scale: Some(scale) } if !(1..=most / longest).contains(&scale) => {
                Err(Error::Scale { scale, most: most / longest, pixels: most })
            }
            Self::Png { .. } | Self::Text { .. } => Ok(()),
            _ if tiles > Self::MAX_VECTOR_TILES.into() => {
                Err(Error::TooManyTiles { most: Self::MAX_VECTOR_TILES })
            }
            _ => Ok(()),
        }
    }
}

/// A picture that is within its medium's limits, ready to be written.
///
/// ```
/// use tromino::{Board, Look, Medium, Picture, Style, Tiling};
///
/// let tiling = Tiling::new(Board::seeded(63, 1)?);
/// let view = tiling.view().around_hole(16, 9)?;
/// let mut svg = Vec::new();
/// Picture::new(view, Look::default().style(Style::Level), Medium::Svg)?.write(&mut svg)?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Picture<'a> {
    /// What a still picture shows.
    scene: Scene<'a>,
    /// The frames that lead up to it, if they are wanted.
    steps: Vec<Scene<'a>>,
    /// The view, if the preamble can draw all that is asked for.
    listed: Option<View<'a>>,
    look: Look,
    medium: Medium,
}

impl<'a> Picture<'a> {
    /// A picture of `view`.
    pub fn new(view: View<'a>, look: Look, medium: Medium) -> Result<Self, Error> {
        let picture = Self::of(proof::extent(view), || proof::scene(view), look, medium)?;
        let listed = (view.is_whole() && look == Look::default()).then_some(view);
        Ok(Self { listed, ..picture })
    }

    /// Every step of the proof up to `view`'s: as pages, as an SVG animation or as frames of text.
    pub fn steps(view: View<'a>, look: Look, medium: Medium) -> Result<Self, Error> {
        if matches!(medium, Medium::Eps | Medium::Png { .. }) {
            return Err(Error::OneFrame);
        }
        let picture = Self::new(view, look, medium)?;
        Ok(Self { steps: proof::steps(view)?, ..picture })
    }

    /// `scene` is called only for an `extent` that is small enough to draw.
    pub(crate) fn of(
        extent: Extent,
        scene: impl FnOnce() -> Scene<'a>,
        look: Look,
        medium: Medium,
    ) -> Result<Self, Error> {
        medium.admit(extent)?;
        Ok(Self { scene: scene(), steps: Vec::new(), listed: None, look, medium })
    }

    /// Writes the picture. `out` needs no buffer.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_with_progress(out, |_| ())
    }

    /// Like [`write`](Self::write). A PNG, which may take seconds, also tells `progress` now and
    /// then what share of it is done, from 0 to 1.
    pub fn write_with_progress(
        &self,
        mut out: impl Write,
        mut progress: impl FnMut(f64),
    ) -> io::Result<()> {
        let mut buffered = BufWriter::with_capacity(1 << 16, &mut out as &mut dyn Write);
        let out = &mut buffered;
        match (self.medium, self.listed) {
            (Medium::PostScript, _) => postscript::write_pages(self, out)?,
            (Medium::Eps, Some(view)) => view.write_eps(out)?,
            (Medium::Eps, None) => postscript::write_figure(self, out)?,
            (Medium::Pdf, _) => pdf::write(self, out)?,
            (Medium::Svg, _) => svg::write(self, out)?,
            (Medium::Png { .. }, _) => png::write(self, out, &mut progress)?,
            (Medium::Text { colour }, _) => text::write(self, colour, out)?,
        }
        buffered.flush()
    }

    fn pages(&self) -> &[Scene<'a>] {
        if self.steps.is_empty() { std::slice::from_ref(&self.scene) } else { &self.steps }
    }

    fn layout(&self) -> Layout {
        Layout::new(&self.scene, self.look, self.medium)
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("title", &self.scene.title).finish_non_exhaustive()
    }
}
