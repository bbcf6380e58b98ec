//! How a picture is to look, and what each medium can hold.

use super::scene::Extent;
use crate::error::Error;

/// How tiles are coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// No two neighbours alike. The proof's tiling takes three colours.
    #[default]
    Classic,
    /// By the level of the recursion that laid the tile.
    Level,
    /// By type, L1 to L4.
    Type,
    /// Black on white.
    Outline,
}

impl Style {
    /// These are all the styles.
    const ALL: [Self; 4] = [Self::Classic, Self::Level, Self::Type, Self::Outline];

    /// The style that has this name, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| text.eq_ignore_ascii_case(style.name()))
    }

    /// The name, such as `level`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Level => "level",
            Self::Type => "type",
            Self::Outline => "outline",
        }
    }
}

/// The choices that several kinds of [`Medium`] share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub(crate) style: Style,
    pub(crate) labels: bool,
    pub(crate) captions: bool,
    step_marks: bool,
    pub(crate) points: Option<u64>,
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

    /// Explains the proof's step with a sentence under the picture, and with
    /// [marks](Self::step_marks).
    #[must_use]
    pub const fn captions(self, captions: bool) -> Self {
        Self { captions, ..self }
    }

    /// Shows what the step's [caption](crate::View::caption) speaks of: bold edges around what is
    /// left to cover, a mark on the square that each quadrant lacks, and a tint on the three that
    /// are turned. An L only splits, and gets its tiles in the last step.
    #[must_use]
    pub const fn step_marks(self, step_marks: bool) -> Self {
        Self { step_marks, ..self }
    }

    pub(super) const fn explains_the_step(self) -> bool {
        self.captions || self.step_marks
    }

    /// Gives each square of a vector picture this many points. With `None` the figure has 540.
    #[must_use]
    pub const fn points(self, points: Option<u64>) -> Self {
        Self { points, ..self }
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
    /// Coloured text, for a terminal that lacks 24-bit colour.
    TextIn256Colours,
}

impl Medium {
    /// The longest side of a picture: in squares, and for PNG in pixels too.
    const LONGEST_PICTURE: u64 = 16_384;
    /// PDF allows a page of 14,400 points, and labels need some of that.
    const MOST_POINTS: u64 = 14_000;
    /// A picture in text may have this many squares a side.
    const LONGEST_TEXT: u64 = 1_024;
    /// The most tiles in a vector picture. That admits k = 10, which takes a viewer about a second.
    const MAX_VECTOR_TILES: u64 = 500_000;

    pub(super) fn is_text(self) -> bool {
        match self {
            Self::Text { .. } | Self::TextIn256Colours => true,
            Self::PostScript | Self::Eps | Self::Pdf | Self::Svg | Self::Png { .. } => false,
        }
    }

    /// Whether one file can hold several pictures.
    pub(crate) fn holds_steps(self) -> bool {
        match self {
            Self::PostScript
            | Self::Pdf
            | Self::Svg
            | Self::Text { .. }
            | Self::TextIn256Colours => true,
            Self::Eps | Self::Png { .. } => false,
        }
    }

    /// Fails if a picture of this `extent` is more than the medium can hold.
    pub(super) fn admit(self, extent: Extent, look: Look) -> Result<(), Error> {
        let side = extent.size.longer_side();
        let longest = if self.is_text() { Self::LONGEST_TEXT } else { Self::LONGEST_PICTURE };
        if side > longest {
            return Err(Error::too_many_squares(extent.size, longest));
        }
        match self {
            Self::Text { .. } | Self::TextIn256Colours | Self::Png { scale: None } => Ok(()),
            Self::Png { scale: Some(scale) } => Self::admit_pixels(side, scale),
            Self::PostScript | Self::Eps | Self::Pdf | Self::Svg => {
                Self::admit_vectors(extent, look)
            }
        }
    }

    fn admit_pixels(side: u64, scale: u64) -> Result<(), Error> {
        let most = Self::LONGEST_PICTURE / side;
        if !(1..=most).contains(&scale) {
            return Err(Error::Scale { scale, most, limit: Self::LONGEST_PICTURE, unit: "pixels" });
        }
        Ok(())
    }

    fn admit_vectors(extent: Extent, look: Look) -> Result<(), Error> {
        if extent.tiles > Self::MAX_VECTOR_TILES.into() {
            return Err(Error::TooManyTiles { most: Self::MAX_VECTOR_TILES });
        }
        let most = Self::MOST_POINTS / extent.size.longer_side();
        if let Some(scale) = look.points
            && !(1..=most).contains(&scale)
        {
            return Err(Error::Scale { scale, most, limit: Self::MOST_POINTS, unit: "points" });
        }
        Ok(())
    }
}
