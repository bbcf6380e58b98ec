//! The main job: cover a board, and write the result.

use std::io::{self, Write};

use anyhow::{Result, anyhow, bail, ensure};
use tromino::{Error, Grid, Part, Picture};

use crate::args::CoverArgs;
use crate::destination::Destination;
use crate::format::Format;
use crate::progress::Progress;
use crate::{preamble, values};

/// A little above the listing of k = 14.
const MAX_LISTING_BYTES: f64 = 1.3e9;

/// A request that has passed every check. Only writing it can still fail.
enum Job<'a> {
    Listing { preamble: Vec<u8>, part: Part<'a> },
    Grid(Grid<'a>),
    Picture(Box<Picture<'a>>),
}

pub fn run(args: &CoverArgs) -> Result<()> {
    let board = args.board.board()?;
    let format = args.picture.format(args.output.as_deref())?;
    let destination = Destination::new(args.output.as_deref())?;

    let covering =
        args.board.cover(board, args.step.as_ref().and_then(|step| step.parse().ok()))?;
    let part = args
        .step
        .as_ref()
        .map_or(Ok(covering.part()), |text| values::step(text, covering.part()))?;
    let part = args.window.as_ref().map_or(Ok(part), |text| values::window(text, part))?;
    let job = Job::new(part, format, &destination, args)?;

    args.board.announce(part.board());
    destination.write(|out| job.write(out, !destination.is_terminal()))?;
    format.advise(&destination);
    Ok(())
}

impl<'a> Job<'a> {
    fn new(part: Part<'a>, format: Format, to: &Destination, args: &CoverArgs) -> Result<Self> {
        let look = args.picture.look();
        let plain_page = format == Format::Ps && Picture::is_a_listing(part, look) && !args.steps;
        require_options_to_apply(format, plain_page, args)?;

        let too_large = |error| explain(&error, args);
        Ok(match args.picture.medium(format, to)? {
            Some(medium) if !plain_page => {
                let picture = if args.steps {
                    Picture::steps(values::proof_in(part)?, look, medium)
                } else {
                    Picture::of(part, look, medium)
                };
                Self::Picture(Box::new(picture.map_err(too_large)?))
            }
            None if format == Format::Grid => {
                Self::Grid(Grid::of(part).map_err(too_large)?.by_type(args.picture.is_by_type()))
            }
            _ => {
                require_modest_listing(part, args)?;
                let preamble = match &args.preamble {
                    Some(path) => preamble::read(path, part.board().size())?,
                    None if plain_page => part.preamble().into(),
                    None => Vec::new(),
                };
                Self::Listing { preamble, part }
            }
        })
    }

    fn write(&self, out: &mut dyn Write, with_bar: bool) -> io::Result<()> {
        match self {
            Self::Listing { preamble, part } => {
                let bytes = u64::try_from(part.listing_bytes() as u128).ok();
                out.write_all(preamble)?;
                part.write_listing(Progress::new(bytes, with_bar).watch(out))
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
            "{option} is for a page that holds the listing, and with --cut, --style, --labels, --step, \
             --steps or --window the page is a drawing: leave out {option} or those"
        );
    }
    Ok(())
}

fn require_modest_listing(part: Part<'_>, args: &CoverArgs) -> Result<()> {
    let bytes = part.listing_bytes();
    if bytes > MAX_LISTING_BYTES && !args.force {
        bail!(
            "the listing would take {}, and the limit is {}: \
             add --force to write it all the same, or {}",
            size(bytes),
            size(MAX_LISTING_BYTES),
            smaller(args)
        );
    }
    Ok(())
}

fn explain(error: &Error, args: &CoverArgs) -> anyhow::Error {
    match error {
        Error::TooManyTiles { .. } => anyhow!("{error}; use png, or {}", smaller(args)),
        Error::NeedsTheProof { .. } | Error::NeedsOneHole => {
            anyhow!("{error}; choose another --style")
        }
        Error::Scale { .. } | Error::ScaleInPoints { .. } => {
            anyhow!("--{error}; a --window allows a larger one")
        }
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
    match args.board.size.order {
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
