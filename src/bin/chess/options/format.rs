//! The output format, and which options mean something for it.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ColorChoice};
use tromino::{Format, FormatName, Look, Medium, Style};

use super::{names, values};
use crate::io::colour;
use crate::io::console::{self, shown};
use crate::io::destination::Destination;

/// The formats that draw.
pub const PICTURES: [FormatName; 6] = [
    FormatName::Ps,
    FormatName::Eps,
    FormatName::Pdf,
    FormatName::Svg,
    FormatName::Png,
    FormatName::Text,
];

/// The formats whose squares have a size.
const SCALED: [FormatName; 4] =
    [FormatName::Eps, FormatName::Pdf, FormatName::Svg, FormatName::Png];

fn by_extension(path: Option<&Path>) -> Result<FormatName> {
    let Some(extension) = path.and_then(Path::extension).filter(|text| !text.is_empty()) else {
        return Ok(FormatName::Ps);
    };
    FormatName::named(&extension.to_string_lossy()).ok_or_else(|| {
        let formats = names::all_formats();
        anyhow!(
            "no format has the extension .{}: use {}, or keep the name and choose one of {} with -f",
            shown(extension),
            list(&formats.map(|format| format!(".{}", format.extension()))),
            list(&formats)
        )
    })
}

/// Refuses an `option` that was `given`, unless `format` is among its `users`.
pub fn allow(format: FormatName, option: &str, given: bool, users: &[FormatName]) -> Result<()> {
    ensure!(
        !given || users.contains(&format),
        "{option} means nothing for the {format} format: leave it out, or use it with {}",
        list(users)
    );
    Ok(())
}

/// After PostScript has scrolled by, says how to see a picture.
pub fn advise(format: FormatName, destination: &Destination) {
    if matches!(format, FormatName::Ps | FormatName::Eps) && destination.is_terminal() {
        console::note("that was PostScript; -f text shows it here, and -o FILE saves it");
    }
}

/// A list such as `ps, pdf or svg`.
fn list(items: &[impl ToString]) -> String {
    let names: Vec<String> = items.iter().map(ToString::to_string).collect();
    match names.as_slice() {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// What to write [default: by the file's extension, else ps]
    #[arg(short, long, ignore_case = true, value_parser = names::format(&names::all_formats()))]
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
            allow(format, "--style", self.style.is_some(), &PICTURES)?;
        }
        allow(format, "--labels", self.labels, &PICTURES)?;
        allow(format, "--scale", self.scale.is_some(), &SCALED)?;
        allow(format, "--color", self.color.is_some(), &[FormatName::Text])?;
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
        let is_binary = matches!(format, FormatName::Pdf | FormatName::Png);
        ensure!(
            !(is_binary && destination.is_terminal()),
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
