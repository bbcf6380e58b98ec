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
    const ALL: [Self; 8] = [
        Self::Ps,
        Self::Eps,
        Self::Pdf,
        Self::Svg,
        Self::Png,
        Self::Text,
        Self::Grid,
        Self::Listing,
    ];

    /// The format that has this name or this extension, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        let is_meant = |format: &Self| {
            text.eq_ignore_ascii_case(format.name())
                || text.eq_ignore_ascii_case(format.extension())
        };
        Self::ALL.into_iter().find(is_meant)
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
            other => other.name(),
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
