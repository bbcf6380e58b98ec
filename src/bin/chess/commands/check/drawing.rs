//! `chess check --draw`: a picture of someone's tiling, which must never replace their work.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use tromino::check::Sketch;
use tromino::{Error, Format, FormatName, Look, Medium};

use super::old_drawing::may_be_replaced;
use crate::io::console::shown;
use crate::io::destination::Destination;
use crate::io::progress::Progress;
use crate::options::args::CheckArgs;
use crate::options::{format, names};

pub struct DrawRequest {
    to: Destination,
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
            require_no_loss(&args.files[0], path, target)?;
        }

        let format = args.picture.format(Some(path))?;
        let Format::Picture(medium) = args.picture.for_the_library(format, &to)? else {
            bail!(
                "--draw needs a picture, and {format} is none: use {}",
                names::formats_with(FormatName::is_a_picture)
            );
        };
        Ok(Some(Self { to, format, look: args.picture.look(), medium }))
    }

    pub fn is_to_stdout(&self) -> bool {
        matches!(self.to, Destination::Stdout)
    }

    pub fn write(&self, sketch: &Sketch) -> Result<()> {
        let picture = sketch.picture(self.look, self.medium).map_err(explain)?;
        self.to.write(|out| {
            Progress::new(None, !self.to.is_terminal()).draw(&picture, out)?;
            // Text has no place for a title, and only a title lets us replace the file later.
            if self.format == FormatName::Text && matches!(self.to, Destination::File { .. }) {
                writeln!(out, "{}", picture.title())?;
            }
            Ok(())
        })?;
        format::advise(self.format, &self.to);
        self.to.note_wrapping(picture.text_columns(), "draw a picture with --draw FILE.png");
        Ok(())
    }
}

/// `target` is the file that the drawing's `name` leads to.
fn require_no_loss(input: &Path, name: &Path, target: &Path) -> Result<()> {
    ensure!(
        !is_same_file(input, target),
        "--draw {} would replace the file that is being checked: choose another name",
        shown(name)
    );
    ensure!(
        may_be_replaced(target),
        "--draw {} would replace a file that may be more than a drawing of ours: put a new name \
         after --draw, as in `chess check mine.ps --draw faults.png`, or remove that file first",
        shown(name)
    );
    Ok(())
}

fn explain(error: Error) -> anyhow::Error {
    let longest = Sketch::LONGEST_SIDE;
    match error {
        Error::Scale { .. } => anyhow!("cannot draw it: --{error}"),
        Error::TooManySquares { columns, rows, .. } if columns.max(rows) > longest => anyhow!(
            "cannot draw it: in any format, --draw takes sides up to {longest}; try a smaller board"
        ),
        _ => anyhow!("cannot draw it: {error}; use png"),
    }
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    matches!((input.canonicalize(), output.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
