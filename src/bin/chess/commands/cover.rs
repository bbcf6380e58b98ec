//! The main job: cover a board, and write the result.

use std::io::{self, Write};

use anyhow::{Result, anyhow, bail, ensure};
use tromino::{Document, Error, Format, FormatName, Part, Picture};

use crate::io::destination::Destination;
use crate::io::progress::Progress;
use crate::options::args::CoverArgs;
use crate::options::{format, names, preamble, values};

/// The limit without `--force`. It is a little above the listing of k = 14.
const MAX_LISTING_BYTES: f64 = 1.3e9;

pub fn run(args: &CoverArgs) -> Result<()> {
    let board = args.board.board()?;
    let format = args.picture.format(args.output.as_deref())?;
    let destination = Destination::new(args.output.as_deref())?;

    // A step that is no number is refused below, once its range is known.
    let step = args.step.as_ref().and_then(|step| step.parse().ok());
    let covering = args.board.cover(board, step)?;
    let mut part = covering.part();
    if let Some(text) = &args.step {
        part = values::step(text, part)?;
    }
    if let Some(text) = &args.window {
        part = values::window(text, part)?;
    }
    let document = document(part, format, &destination, args)?;

    args.board.announce(part.board());
    destination.write(|out| write(&document, out, !destination.is_terminal()))?;
    format::advise(format, &destination);
    let advice = "keep a part with --window W,H, or draw a picture with -o FILE.png";
    destination.note_wrapping(document.text_columns(), advice);
    Ok(())
}

fn document<'a>(
    part: Part<'a>,
    name: FormatName,
    to: &Destination,
    args: &CoverArgs,
) -> Result<Document<'a>> {
    let look = args.picture.look().captions(args.captions);
    let plain_page = name == FormatName::Ps && Picture::is_a_listing(part, look) && !args.steps;
    require_options_to_apply(name, plain_page, args)?;

    let document = match args.picture.for_the_library(name, to)? {
        Format::Picture(medium) if args.steps => {
            let picture = Picture::steps(values::proof_in(part)?, look, medium);
            picture.map(|picture| Document::Picture(Box::new(picture)))
        }
        format => Document::new(part, format, look),
    };
    let mut document = document.map_err(|error| explain(&error, args))?;
    if let Document::Listing { preamble, .. } = &mut document {
        require_modest_listing(part, args)?;
        if let Some(path) = &args.preamble {
            *preamble = preamble::read(path, part.board().size())?;
        }
    }
    Ok(document)
}

fn write(document: &Document<'_>, out: &mut dyn Write, with_bar: bool) -> io::Result<()> {
    let bytes = document.bytes().and_then(|bytes| u64::try_from(bytes as u128).ok());
    let progress = Progress::new(bytes, with_bar);
    match document {
        Document::Picture(picture) => progress.draw(picture, out),
        _ => document.write(progress.watch(out)),
    }
}

/// A `plain_page` is PostScript that holds the listing, and is no drawing.
fn require_options_to_apply(name: FormatName, plain_page: bool, args: &CoverArgs) -> Result<()> {
    ensure!(
        !args.steps || name.holds_steps(),
        "--steps needs {}: the {name} format holds one step, which you choose with --step S",
        names::formats_with(FormatName::holds_steps)
    );
    ensure!(
        !args.captions || args.steps || args.step.is_some(),
        "--captions explains the steps of the proof: add --steps, or --step S for one of them"
    );
    format::allow(name, "--captions", args.captions, FormatName::is_a_picture)?;
    format::allow(name, "--preamble", args.preamble.is_some(), |name| name == FormatName::Ps)?;
    format::allow(name, "--force", args.force, FormatName::holds_any_listing)?;

    let is_a_drawn_page = name == FormatName::Ps && !plain_page;
    for (option, given) in [("--preamble", args.preamble.is_some()), ("--force", args.force)] {
        ensure!(
            !(given && is_a_drawn_page),
            "{option} is for a page that holds the listing, and with --cut, --style, --labels, \
             --step, --steps or --window the page is a drawing: leave out {option} or those"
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
        Error::NeedsTheProof { .. } | Error::NeedsOneHole if args.captions => {
            anyhow!("{error}; leave out --captions")
        }
        Error::NeedsTheProof { .. } | Error::NeedsOneHole => {
            anyhow!("{error}; choose another --style")
        }
        Error::Scale { .. } => {
            anyhow!("--{error}; a --window allows a larger one")
        }
        _ if args.step.is_some() => anyhow!("{error}; use -f listing, or {}", smaller(args)),
        _ => anyhow!("{error}; {}", smaller(args)),
    }
}

/// The advice on how to ask for a smaller output.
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
