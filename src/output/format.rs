//! The formats, and the names that people choose them by.

use std::fmt;

use super::picture::Medium;

/// What a [`Part`](crate::Part) can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A picture. A PostScript page holds the preamble and the listing, if those can draw it.
    Picture(Medium),
    /// Rows of labels, which are types if the look's style is [`Style::Type`](crate::Style::Type).
    Grid,
    /// The listing, without a preamble.
    Listing,
}

/// A [`Format`] without its options.
///
/// Each fact about formats is a `match` without a default arm, so the compiler asks a new format
/// for all of them. Lists and messages are made from those facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Format` and `Medium` describe the variants")]
pub enum FormatName {
    Ps,
    Eps,
    Pdf,
    Svg,
    Png,
    Text,
    Grid,
    Listing,
}

impl FormatName {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::Ps), |format| format.next())
    }

    /// The next format in every list. Unlike an array, a `match` makes the compiler ask for a new one.
    const fn next(self) -> Option<Self> {
        match self {
            Self::Ps => Some(Self::Eps),
            Self::Eps => Some(Self::Pdf),
            Self::Pdf => Some(Self::Svg),
            Self::Svg => Some(Self::Png),
            Self::Png => Some(Self::Text),
            Self::Text => Some(Self::Grid),
            Self::Grid => Some(Self::Listing),
            Self::Listing => None,
        }
    }

    /// The format that has this name or this extension, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        let is_meant = |format: &Self| {
            text.eq_ignore_ascii_case(format.name())
                || text.eq_ignore_ascii_case(format.extension())
        };
        Self::all().find(is_meant)
    }

    /// The name, such as `svg`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ps => "ps",
            Self::Eps => "eps",
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Text => "text",
            Self::Grid => "grid",
            Self::Listing => "listing",
        }
    }

    /// The extension of a file in this format, without its dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Ps
            | Self::Eps
            | Self::Pdf
            | Self::Svg
            | Self::Png
            | Self::Grid
            | Self::Listing => self.name(),
        }
    }

    /// What a menu calls it.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Ps => "PostScript",
            Self::Eps => "EPS",
            Self::Pdf => "PDF",
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Text => "Text",
            Self::Grid => "Grid of numbers",
            Self::Listing => "Listing",
        }
    }

    /// A line of help on it.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Ps => "A PostScript page",
            Self::Eps => "Encapsulated PostScript",
            Self::Pdf => "Cropped to the figure, for LaTeX and slides",
            Self::Svg => "For web pages",
            Self::Png => "Pixels, for anywhere",
            Self::Text => "Box-drawing characters, for a terminal (.txt)",
            Self::Grid => "Rows of tile numbers, or with --style type of types; the hole is 0",
            Self::Listing => "The lines from `dim D` to `showpage`, without the preamble",
        }
    }

    /// Whether it draws, and so has styles, labels and captions.
    pub fn is_a_picture(self) -> bool {
        matches!(self.into(), Format::Picture(_))
    }

    /// Whether one file can hold every step of the proof.
    pub fn holds_steps(self) -> bool {
        matches!(self.into(), Format::Picture(medium) if medium.holds_steps())
    }

    /// Whether its squares can be given a size.
    pub const fn has_a_scale(self) -> bool {
        match self {
            Self::Eps | Self::Pdf | Self::Svg | Self::Png => true,
            Self::Ps | Self::Text | Self::Grid | Self::Listing => false,
        }
    }

    /// Whether it can hold a listing of any length.
    pub const fn holds_any_listing(self) -> bool {
        match self {
            Self::Ps | Self::Listing => true,
            Self::Eps | Self::Pdf | Self::Svg | Self::Png | Self::Text | Self::Grid => false,
        }
    }

    /// Whether its bytes would garble a terminal.
    pub const fn is_binary(self) -> bool {
        match self {
            Self::Pdf | Self::Png => true,
            Self::Ps | Self::Eps | Self::Svg | Self::Text | Self::Grid | Self::Listing => false,
        }
    }

    /// Whether it is PostScript that a viewer can show.
    pub const fn is_postscript(self) -> bool {
        match self {
            Self::Ps | Self::Eps => true,
            Self::Pdf | Self::Svg | Self::Png | Self::Text | Self::Grid | Self::Listing => false,
        }
    }
}

/// Writes the [name](FormatName::name).
impl fmt::Display for FormatName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Gives a PNG the usual scale, and text no colour.
impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Ps => Self::Picture(Medium::PostScript),
            FormatName::Eps => Self::Picture(Medium::Eps),
            FormatName::Pdf => Self::Picture(Medium::Pdf),
            FormatName::Svg => Self::Picture(Medium::Svg),
            FormatName::Png => Self::Picture(Medium::Png { scale: None }),
            FormatName::Text => Self::Picture(Medium::Text { colour: false }),
            FormatName::Grid => Self::Grid,
            FormatName::Listing => Self::Listing,
        }
    }
}
