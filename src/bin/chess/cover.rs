//! The main job: cover a board, and write the result.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tromino::{Error, Grid, Look, PREAMBLE, Picture, Tiling, View};

use crate::args::CoverArgs;
use crate::console::shown;
use crate::destination::Destination;
use crate::format::Format;
use crate::progress::Progress;
use crate::values;

/// A little above the listing of k = 14.
const MAX_LISTING_BYTES: f64 = 1.3e9;
const MAX_PREAMBLE_BYTES: u64 = 64 << 20;

/// A request that has passed every check. Only writing it can still fail.
enum Job<'a> {
    Listing { preamble: Vec<u8>, view: View<'a> },
    Grid(Grid<'a>),
    Picture(Box<Picture<'a>>),
}

pub fn run(args: &CoverArgs) -> Result<()> {
    let tiling = Tiling::new(args.board.board()?);
    let view = narrow(tiling.view(), args)?;
    let format = args.picture.format(args.output.as_deref())?;
    let destination = Destination::new(args.output.as_deref())?;
    let job = Job::new(view, format, &destination, args)?;

    args.board.announce(tiling.board());
    destination.write(|out| job.write(out, !destination.is_terminal()))?;
    format.advise(&destination);
    Ok(())
}

fn narrow<'a>(mut view: View<'a>, args: &CoverArgs) -> Result<View<'a>> {
    if let Some(text) = &args.step {
        view = view.at_step(values::step(text, view.board().order())?)?;
    }
    match &args.window {
        Some(text) => values::window(text, view),
        None => Ok(view),
    }
}

impl<'a> Job<'a> {
    fn new(view: View<'a>, format: Format, to: &Destination, args: &CoverArgs) -> Result<Self> {
        let look = args.picture.look();
        let plain_page = format == Format::Ps && view.is_whole() && look == Look::default();
        let plain_page = plain_page && !args.steps;
        require_options_to_apply(format, plain_page, args)?;

        let too_large = |error| explain(&error, args);
        Ok(match args.picture.medium(format, to)? {
            Some(medium) if !plain_page => {
                let draw = if args.steps { Picture::steps } else { Picture::new };
                Self::Picture(Box::new(draw(view, look, medium).map_err(too_large)?))
            }
            None if format == Format::Grid => {
                Self::Grid(Grid::new(view).map_err(too_large)?.by_type(args.picture.is_by_type()))
            }
            _ => {
                require_modest_listing(view, args)?;
                let preamble = match &args.preamble {
                    Some(path) => read_preamble(path)?,
                    None if plain_page => PREAMBLE.into(),
                    None => Vec::new(),
                };
                Self::Listing { preamble, view }
            }
        })
    }

    fn write(&self, out: &mut dyn Write, with_bar: bool) -> io::Result<()> {
        match self {
            Self::Listing { preamble, view } => {
                let bytes = u64::try_from(view.listing_bytes() as u128).ok();
                out.write_all(preamble)?;
                view.write_listing(Progress::new(bytes, with_bar).watch(out))
            }
            Self::Grid(grid) => grid.write(Progress::new(Some(grid.bytes()), with_bar).watch(out)),
            Self::Picture(picture) => Progress::new(None, with_bar).draw(picture, out),
        }
    }
}

fn require_options_to_apply(format: Format, plain_page: bool, args: &CoverArgs) -> Result<()> {
    ensure!(
        !args.steps || matches!(format, Format::Ps | Format::Pdf | Format::Svg | Format::Text),
        "--steps needs ps, pdf, svg or text: the {format} format holds one step, \
         which you choose with --step S"
    );
    format.allow("--preamble", args.preamble.is_some(), &[Format::Ps])?;
    format.allow("--force", args.force, &[Format::Ps, Format::Listing])?;
    for (option, given) in [("--preamble", args.preamble.is_some()), ("--force", args.force)] {
        ensure!(
            !given || format != Format::Ps || plain_page,
            "{option} is for a page that holds the listing, and with --style, --labels, --step, \
             --steps or --window the page is a drawing: leave out {option} or those"
        );
    }
    Ok(())
}

fn require_modest_listing(view: View<'_>, args: &CoverArgs) -> Result<()> {
    let bytes = view.listing_bytes();
    if bytes > MAX_LISTING_BYTES && !args.force {
        bail!(
            "the listing would take {}, and the limit is that of k = 14, 1.2 GB: \
             add --force to write it all the same, or {}",
            size(bytes),
            smaller(args)
        );
    }
    Ok(())
}

fn explain(error: &Error, args: &CoverArgs) -> anyhow::Error {
    match error {
        Error::TooManyTiles { .. } => anyhow!("{error}; use png, or {}", smaller(args)),
        Error::Scale { .. } => anyhow!("--{error}; a --window allows a larger one"),
        _ if args.step.is_some() => anyhow!("{error}; use -f listing, or {}", smaller(args)),
        _ => anyhow!("{error}; {}", smaller(args)),
    }
}

/// How to ask for less.
fn smaller(args: &CoverArgs) -> String {
    if args.window.is_some() {
        return "choose a smaller --window".to_owned();
    }
    let advice = "keep a part with --window W,H";
    match args.board.order {
        Some(side) if side.is_power_of_two() => {
            format!("{advice}. If you meant a {side}×{side} board, use --size {side}")
        }
        _ => advice.to_owned(),
    }
}

fn size(bytes: f64) -> String {
    let units = [(1e9, "GB"), (1e12, "TB"), (1e15, "PB"), (1e18, "EB")];
    match units.into_iter().find(|(unit, _)| bytes < 1000.0 * unit) {
        Some((unit, name)) => format!("{:.1} {name}", bytes / unit),
        None => format!("{bytes:.1e} bytes"),
    }
}

fn read_preamble(path: &Path) -> Result<Vec<u8>> {
    let mut preamble = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_PREAMBLE_BYTES + 1).read_to_end(&mut preamble))
        .with_context(|| format!("cannot read the --preamble {}", shown(path)))?;
    ensure!(
        preamble.len() as u64 <= MAX_PREAMBLE_BYTES,
        "the --preamble {} is over {} MiB: name the file that defines D, L1 to L4 and H",
        shown(path),
        MAX_PREAMBLE_BYTES >> 20
    );
    if preamble.last().is_some_and(|&last| last != b'\n') {
        preamble.push(b'\n');
    }
    Ok(preamble)
}
