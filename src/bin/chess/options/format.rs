//! The output format, and which options mean something for it.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ColorChoice};
use tromino::{Format, FormatName, Look, Medium, Style};

use super::names::{self, Property};
use super::values;
use crate::io::colour;
use crate::io::console::{self, list, shown};
use crate::io::destination::Destination;

fn by_extension(path: Option<&Path>) -> Result<FormatName> {
    let Some(extension) = path.and_then(Path::extension).filter(|text| !text.is_empty()) else {
        return Ok(FormatName::Ps);
    };
    FormatName::named(&extension.to_string_lossy()).ok_or_else(|| {
        anyhow!(
            "no format has the extension .{}: use {}, or keep the name and choose one of {} with -f",
            shown(extension),
            list(FormatName::all().map(|format| format!(".{}", format.extension())), "or"),
            list(FormatName::all(), "or")
        )
    })
}

/// Refuses an `option` that was `given`, unless `format` has the property that it `needs`.
pub fn allow(format: FormatName, option: &str, given: bool, needs: Property) -> Result<()> {
    ensure!(
        !given || needs(format),
        "{option} means nothing for the {format} format: leave it out, or use it with {}",
        names::formats_with(needs)
    );
    Ok(())
}

/// After PostScript has scrolled by, says how to see a picture.
pub fn advise(format: FormatName, destination: &Destination) {
    if format.is_postscript() && destination.is_terminal() {
        console::note("that was PostScript; -f text shows it here, and -o FILE saves it");
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// What to write [default: by the file's extension, else ps]
    #[arg(short, long, ignore_case = true, value_parser = names::format(|_| true))]
    format: Option<FormatName>,

    /// How to colour the tiles [default: classic]
    #[arg(long, ignore_case = true, value_parser = names::style())]
    style: Option<Style>,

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
        let format = match self.format {
            Some(format) => format,
            None => by_extension(path)?,
        };
        if format == FormatName::Grid {
            ensure!(
                matches!(self.style, None | Some(Style::Type)),
                "the grid format has one --style, which is type: use that, or leave it out"
            );
        } else {
            allow(format, "--style", self.style.is_some(), FormatName::is_a_picture)?;
        }
        allow(format, "--labels", self.labels, FormatName::is_a_picture)?;
        allow(format, "--scale", self.scale.is_some(), FormatName::has_a_scale)?;
        allow(format, "--color", self.color.is_some(), |format| format == FormatName::Text)?;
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

    pub fn look(&self) -> Look {
        Look::default().style(self.style.unwrap_or_default()).labels(self.labels).points(self.scale)
    }

    /// The `format` with the options that the library wants beside it.
    pub fn for_the_library(&self, format: FormatName, destination: &Destination) -> Result<Format> {
        ensure!(
            !(format.is_binary() && destination.is_terminal()),
            "{format} is binary, and would garble the terminal: \
             name a file such as board.{format}, pipe it to a viewer, or use -f text"
        );
        Ok(match format {
            FormatName::Png => Format::Picture(Medium::Png { scale: self.scale }),
            FormatName::Text => {
                Format::Picture(colour::text_medium(self.color.unwrap_or_default(), destination))
            }
            other => other.into(),
        })
    }
}
