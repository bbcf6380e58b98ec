//! Pictures. Each is laid out and painted once, and a format only writes it down:
//!
//! `scene` (what is where) → `layout` (sizes and labels) → `paint` (shapes and colours) → `formats`
//!
//! Read `scene.rs` first. `part_scene` makes a scene of our own tiles, and `sketch` of anyone's.
//! `step` adds what shows a step of the proof.

mod caption;
mod contour;
mod figure;
mod formats;
mod glyphs;
mod labels;
mod layout;
mod marks;
mod nearby;
mod options;
mod paint;
mod palette;
mod part_scene;
mod scene;
mod shaded_bands;
mod shading;
mod shapes;
mod sketch;
mod step;

use std::fmt;
use std::io::{self, BufWriter, Write};

use super::BUFFER_BYTES;
use crate::boards::Part;
use crate::error::Error;
use crate::proof::View;
use figure::Figure;
use formats::{pdf, png, postscript, svg, text};
use scene::{Extent, Scene};

pub use layout::Placement;
pub use options::{Look, Medium, Style};
pub use sketch::{Joins, Sketch, SketchSquares};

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
    figure: Figure<'a>,
    /// The part, if the preamble can draw all that is asked for.
    listed: Option<Part<'a>>,
    medium: Medium,
}

impl<'a> Picture<'a> {
    /// A picture of `view`.
    pub fn new(view: View<'a>, look: Look, medium: Medium) -> Result<Self, Error> {
        Self::of(view.into(), look, medium)
    }

    /// A picture of a part of any board.
    pub fn of(part: Part<'a>, look: Look, medium: Medium) -> Result<Self, Error> {
        if look.style == Style::Level || look.explains_the_step() {
            part.require_view()?;
        }
        let extent = Extent { size: part.window().size(), tiles: part.tiles_at_most() };
        let mut picture = Self::of_scene(extent, || part_scene::scene(part, look), look, medium)?;
        if Self::is_a_listing(part, look) {
            picture.listed = Some(part);
        }
        Ok(picture)
    }

    /// Whether the preamble draws just this picture from `part`'s listing, so that a page can hold
    /// that.
    pub fn is_a_listing(part: Part<'_>, look: Look) -> bool {
        part.is_whole() && part.cuts().is_empty() && look == Look::default()
    }

    /// Every step of the proof up to `view`'s: as pages, as an SVG animation or as frames of text.
    pub fn steps(view: View<'a>, look: Look, medium: Medium) -> Result<Self, Error> {
        if !medium.holds_steps() {
            return Err(Error::OneFrame);
        }
        let mut picture = Self::new(view, look, medium)?;
        picture.figure.steps = part_scene::steps(view, look)?;
        Ok(picture)
    }

    /// `scene` is called only for an `extent` that is small enough to draw.
    fn of_scene(
        extent: Extent,
        scene: impl FnOnce() -> Scene<'a>,
        look: Look,
        medium: Medium,
    ) -> Result<Self, Error> {
        medium.admit(extent, look)?;
        Ok(Self { figure: Figure::new(scene(), look, medium), listed: None, medium })
    }

    /// What it shows, such as `L-trominoes on the 8 x 8 board with hole 4,6`.
    pub fn title(&self) -> &str {
        &self.figure.scene.title
    }

    /// Where the squares lie, for a program that draws on top of the picture.
    pub fn placement(&self) -> Placement {
        self.figure.layout.placement()
    }

    /// How many columns of a terminal it takes, if it is text.
    pub fn text_columns(&self) -> Option<usize> {
        self.medium.is_text().then(|| text::columns(&self.figure))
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
        let mut buffered = BufWriter::with_capacity(BUFFER_BYTES, &mut out as &mut dyn Write);
        let figure = &self.figure;
        let out = &mut buffered;
        match (self.medium, self.listed) {
            (Medium::PostScript, _) => postscript::write_pages(figure, out)?,
            (Medium::Eps, Some(part)) => part.write_eps(out)?,
            (Medium::Eps, None) => postscript::write_figure(figure, out)?,
            (Medium::Pdf, _) => pdf::write(figure, out)?,
            (Medium::Svg, _) => svg::write(figure, out)?,
            (Medium::Png { .. }, _) => png::write(figure, out, &mut progress)?,
            (Medium::Text { colour: false }, _) => text::write(figure, None, out)?,
            (Medium::Text { colour: true }, _) => text::write(figure, Some(text::exact), out)?,
            (Medium::TextIn256Colours, _) => text::write(figure, Some(text::nearest_of_256), out)?,
        }
        buffered.flush()
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("title", &self.figure.scene.title).finish_non_exhaustive()
    }
}
