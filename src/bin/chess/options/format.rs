//! The output format, and which options mean something for it.

use std::fmt;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum};
use tromino::{Format, Look, Medium, Style};

use super::values;
use crate::io::colour;
use crate::io::console::{self, shown};
use crate::io::destination::Destination;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatName {
    /// A PostScript page
    Ps,
    /// Encapsulated PostScript
    Eps,
    /// Cropped to the figure, for LaTeX and slides
    Pdf,
    /// For web pages
    Svg,
    /// Pixels, for anywhere
    Png,
    /// Box-drawing characters, for a terminal (.txt)
    #[value(alias = "txt")]
    Text,
    /// Rows of tile numbers, or with --style type of types; the hole is 0
    Grid,
    /// The lines from `dim D` to `showpage`, without the preamble
    Listing,
}

impl FormatName {
    pub const PICTURES: [Self; 6] =
        [Self::Ps, Self::Eps, Self::Pdf, Self::Svg, Self::Png, Self::Text];

    /// The parser of `--format` for `check`, which writes only pictures.
    pub fn picture_parser() -> impl TypedValueParser<Value = Self> {
        let names = Self::PICTURES.iter().filter_map(Self::to_possible_value);
        PossibleValuesParser::new(names).try_map(|name| Self::from_str(&name, true))
    }

    fn of(path: Option<&Path>) -> Result<Self> {
        let Some(extension) = path.and_then(Path::extension).filter(|text| !text.is_empty()) else {
            return Ok(Self::Ps);
        };
        Self::from_str(&extension.to_string_lossy(), true).map_err(|_| {
            anyhow!(
                "no format has the extension .{}: use .ps, .eps, .pdf, .svg, .png, .txt, .grid or \
                 .listing, or keep the name and choose one of {} with -f",
                shown(extension),
                list(Self::value_variants())
            )
        })
    }

    /// Refuses an `option` that was `given`, unless this format is among its `users`.
    pub fn allow(self, option: &str, given: bool, users: &[Self]) -> Result<()> {
        ensure!(
            !given || users.contains(&self),
            "{option} means nothing for the {self} format: leave it out, or use it with {}",
            list(users)
        );
        Ok(())
    }

    /// After PostScript has scrolled by, says how to see a picture.
    pub fn advise(self, destination: &Destination) {
        if matches!(self, Self::Ps | Self::Eps) && destination.is_terminal() {
            console::note("that was PostScript; -f text shows it here, and -o FILE saves it");
        }
    }
}

impl fmt::Display for FormatName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

fn list(formats: &[FormatName]) -> String {
    let names: Vec<String> = formats.iter().map(FormatName::to_string).collect();
    match names.as_slice() {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    /// Few colours, no two neighbours alike
    Classic,
    /// By level of the recursion, which shows the proof
    Level,
    /// By type, L1 to L4
    Type,
    /// Black on white, for print
    Outline,
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// What to write [default: by the file's extension, else ps]
    #[arg(short, long, ignore_case = true)]
    format: Option<FormatName>,

    /// How to colour the tiles [default: classic]
    #[arg(long, ignore_case = true)]
    style: Option<StyleName>,

    /// Number the columns and rows
    #[arg(long)]
    labels: bool,

    /// The side of a square: pixels in png, points in pdf, svg and eps [default: what gives a board
    /// of about 1,000 pixels, or 540 points]
    #[arg(long, value_name = "SIZE", value_parser = values::scale, allow_negative_numbers = true)]
    scale: Option<u64>,

    /// Whether to colour text [default: auto, which heeds NO_COLOR, CLICOLOR and CLICOLOR_FORCE]
    #[arg(long, value_name = "WHEN")]
    color: Option<ColorChoice>,
}

impl PictureArgs {
    /// The format for `path`, once it is clear that every option suits it.
    pub fn format(&self, path: Option<&Path>) -> Result<FormatName> {
        let format = self.format.map_or_else(|| FormatName::of(path), Ok)?;
        ensure!(
            format != FormatName::Grid || self.style.is_none() || self.is_by_type(),
            "the grid format has one --style, which is type: use that, or leave it out"
        );
        let styles_a_picture = self.style.is_some() && format != FormatName::Grid;
        format.allow("--style", styles_a_picture, &FormatName::PICTURES)?;
        format.allow("--labels", self.labels, &FormatName::PICTURES)?;
        format.allow(
            "--scale",
            self.scale.is_some(),
            &[FormatName::Eps, FormatName::Pdf, FormatName::Svg, FormatName::Png],
        )?;
        format.allow("--color", self.color.is_some(), &[FormatName::Text])?;
        Ok(format)
    }

    pub fn first_given(&self) -> Option<&'static str> {
        let options = [
            self.format.map(|_| "--format"),
            self.style.map(|_| "--style"),
            self.labels.then_some("--labels"),
            self.scale.map(|_| "--scale"),
            self.color.map(|_| "--color"),
        ];
        options.into_iter().flatten().next()
    }

    fn is_by_type(&self) -> bool {
        matches!(self.style, Some(StyleName::Type))
    }

    pub fn look(&self) -> Look {
        let style = match self.style {
            None | Some(StyleName::Classic) => Style::Classic,
            Some(StyleName::Level) => Style::Level,
            Some(StyleName::Type) => Style::Type,
            Some(StyleName::Outline) => Style::Outline,
        };
        Look::default().style(style).labels(self.labels).points(self.scale)
    }

    /// The `format` with the options that the library wants beside it.
    pub fn for_the_library(&self, format: FormatName, destination: &Destination) -> Result<Format> {
        ensure!(
            !(matches!(format, FormatName::Pdf | FormatName::Png) && destination.is_terminal()),
            "{format} is binary, and would garble the terminal: \
             name a file such as board.{format}, pipe it to a viewer, or use -f text"
        );
        Ok(match format {
            FormatName::Ps => Format::Picture(Medium::PostScript),
            FormatName::Eps => Format::Picture(Medium::Eps),
            FormatName::Pdf => Format::Picture(Medium::Pdf),
            FormatName::Svg => Format::Picture(Medium::Svg),
            FormatName::Png => Format::Picture(Medium::Png { scale: self.scale }),
            FormatName::Text => {
                Format::Picture(colour::text_medium(self.color.unwrap_or_default(), destination))
            }
            FormatName::Grid => Format::Grid,
            FormatName::Listing => Format::Listing,
        })
    }
}
