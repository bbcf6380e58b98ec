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

    /// Explains the proof's step: with a sentence under the picture, bold edges around what is left
    /// to cover, and a mark on each new hole.
    #[must_use]
    pub const fn captions(self, captions: bool) -> Self {
        Self { captions, ..self }
    }

    /// Gives each square of a vector picture so many points. With `None` the figure has 540.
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
    const LONGEST_TEXT: u64 = 1_024;
    /// The most tiles in a vector picture. That admits k = 10, which takes a viewer about a second.
    const MAX_VECTOR_TILES: u64 = 500_000;

    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Text { .. } | Self::TextIn256Colours)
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
            return Err(Error::Scale { scale, most, pixels: Self::LONGEST_PICTURE });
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
            return Err(Error::ScaleInPoints { scale, most, points: Self::MOST_POINTS });
        }
        Ok(())
    }
}
