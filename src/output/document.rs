//! Chooses the writer for a format, so that every program that uses this library writes the same
//! bytes.

use std::io::{self, Write};

use super::format::Format;
use super::grid::Grid;
use super::picture::{Look, Medium, Picture, Style};
use crate::boards::Part;
use crate::error::Error;

/// A part in a format whose limits it keeps. Only writing it can still fail.
#[derive(Debug)]
#[non_exhaustive]
pub enum Document<'a> {
    /// A listing, which has no limit of its own.
    Listing {
        /// What comes before it, which may be nothing.
        preamble: Vec<u8>,
        /// What is listed.
        part: Part<'a>,
    },
    /// Rows of labels.
    Grid(Grid<'a>),
    /// Anything that is drawn.
    Picture(Box<Picture<'a>>),
}

impl<'a> Document<'a> {
    /// `part` in this `format`.
    pub fn new(part: Part<'a>, format: Format, look: Look) -> Result<Self, Error> {
        Ok(match format {
            Format::Picture(Medium::PostScript) if Picture::is_a_listing(part, look) => {
                Self::Listing { preamble: part.preamble().into(), part }
            }
            Format::Picture(medium) => Self::Picture(Box::new(Picture::of(part, look, medium)?)),
            Format::Grid => Self::Grid(Grid::of(part)?.by_type(look.style == Style::Type)),
            Format::Listing => Self::Listing { preamble: Vec::new(), part },
        })
    }

    /// About how many bytes it has, unless it is a picture.
    pub fn bytes(&self) -> Option<f64> {
        match self {
            Self::Listing { part, .. } => Some(part.listing_bytes()),
            Self::Grid(grid) => Some(grid.bytes() as f64),
            Self::Picture(_) => None,
        }
    }

    /// How many columns of a terminal it takes, if it is a grid or a picture in text.
    pub fn text_columns(&self) -> Option<usize> {
        match self {
            Self::Listing { .. } => None,
            Self::Grid(grid) => Some(grid.columns()),
            Self::Picture(picture) => picture.text_columns(),
        }
    }

    /// Writes it. `out` needs no buffer.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        match self {
            Self::Listing { preamble, part } => {
                out.write_all(preamble)?;
                part.write_listing(out)
            }
            Self::Grid(grid) => grid.write(out),
            Self::Picture(picture) => picture.write(out),
        }
    }
}
