//! `chess check --draw`: a picture of someone's tiling, which must never replace their work.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use tromino::check::{Checker, Sketch};
use tromino::{Error, Format, Look, Medium};

use crate::args::CheckArgs;
use crate::console::shown;
use crate::destination::Destination;
use crate::format::FormatName;
use crate::progress::Progress;

/// How much of an old file is read. No drawing of ours in a text format is longer.
const SAMPLE_BYTES: u64 = 64 << 20;

pub struct DrawRequest {
    pub to: Destination,
    format: FormatName,
    look: Look,
    medium: Medium,
}

impl DrawRequest {
    /// `None` if no drawing is asked for.
    pub fn new(args: &CheckArgs) -> Result<Option<Self>> {
        let Some(path) = &args.draw else {
            return match args.picture.first_given() {
                Some(option) => Err(anyhow!("{option} is for a drawing: add --draw FILE")),
                None => Ok(None),
            };
        };
        ensure!(
            args.files.len() == 1,
            "--draw draws one input, and there are {}: check them one at a time",
            args.files.len()
        );
        let to = Destination::new(Some(path))?;
        if let Destination::File { target, .. } = &to {
            ensure!(
                !is_same_file(&args.files[0], target),
                "--draw {} would replace the file that is being checked: choose another name",
                shown(path)
            );
            ensure!(
                may_be_replaced(target),
                "--draw {} would replace a file that is no drawing of ours: put a new name after \
                 --draw, as in `chess check mine.ps --draw faults.png`, or remove that file first",
                shown(path)
            );
        }

        let format = args.picture.format(Some(path))?;
        let Format::Picture(medium) = args.picture.for_the_library(format, &to)? else {
            bail!(
                "--draw needs a picture, and {format} is none: use ps, eps, pdf, svg, png or text"
            );
        };
        Ok(Some(Self { to, format, look: args.picture.look(), medium }))
    }

    pub fn write(&self, sketch: &Sketch) -> Result<()> {
        let picture = sketch.picture(self.look, self.medium).map_err(|error| match error {
            Error::Scale { .. } | Error::ScaleInPoints { .. } => anyhow!("cannot draw it: --{error}"),
            Error::TooManySquares { columns, rows, .. } if columns.max(rows) > Sketch::LONGEST_SIDE => anyhow!(
                "cannot draw it: in any format, --draw takes sides up to {}; try a smaller board",
                Sketch::LONGEST_SIDE
            ),
            _ => anyhow!("cannot draw it: {error}; use png"),
        })?;
        self.to.write(|out| Progress::new(None, !self.to.is_terminal()).draw(&picture, out))?;
        self.format.advise(&self.to);
        Ok(())
    }
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    matches!((input.canonicalize(), output.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// With `--draw *.ps`, the shell makes a submission the name of the drawing.
fn may_be_replaced(path: &Path) -> bool {
    let mut old = Vec::new();
    if File::open(path).and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut old)).is_err() {
        return !path.exists();
    }
    if old.is_empty() || old.starts_with(b"\x89PNG") || old.starts_with(b"%PDF-") {
        return true;
    }
    let text = String::from_utf8_lossy(&old);
    let title = text.lines().nth(1).unwrap_or_default();
    let has_our_title = ["%%Title: L-trominoes on ", "<title>L-trominoes on "]
        .iter()
        .any(|it| title.starts_with(it));
    (has_our_title || is_our_text_picture(&text))
        && Checker::default().check(Cursor::new(&old)).is_err()
}

/// Other programs draw walls too, so it takes one of our own marks, or a board that needs none.
fn is_our_text_picture(text: &str) -> bool {
    let text = anstream::adapter::strip_str(text).to_string();
    let is_wall = |character: &char| ('─'..='╿').contains(character);
    let is_ours = |it: char| is_wall(&it) || it.is_ascii_digit() || " \n(●)·░Lox#?^".contains(it);

    let walled: Vec<&str> =
        text.lines().filter(|line| line.chars().any(|it| is_wall(&it))).collect();
    let Some(top) = walled.first() else { return false };
    let squares = (top.chars().filter(is_wall).count() / 4) * (walled.len() / 2);
    let is_marked = ["(●)", "(#)", " o ", "###", "???"].iter().any(|mark| text.contains(mark));
    text.chars().all(is_ours) && (is_marked || squares.is_multiple_of(3))
}
