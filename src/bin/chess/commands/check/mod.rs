//! `chess check`: judges each file, adds up the `totals`, and perhaps makes a `drawing` of one.
//!
//! Read this file first. `old_drawing` keeps a drawing from replacing someone's work.

mod drawing;
mod old_drawing;
mod totals;

use std::fs;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use anyhow::Result;
use tromino::check::{Record, Unjudged, Unseekable, Verdict};

use crate::io::console::{self, shown};
use crate::io::destination::print;
use crate::io::json::json;
use crate::io::progress::Progress;
use crate::io::system;
use crate::options::args::CheckArgs;
use crate::options::set_board::SetBoard;
use crate::sources::Language;
use crate::status::Status;
use drawing::DrawRequest;
use totals::Totals;

pub fn run(args: &CheckArgs) -> Result<Status> {
    let mut board = SetBoard::new(args)?;
    let drawing = DrawRequest::new(args)?;
    board.checker = board.checker.sketches(drawing.is_some());
    let printer = Printer {
        as_json: args.json,
        has_many_files: args.files.len() > 1,
        is_beside_a_drawing: drawing.as_ref().is_some_and(DrawRequest::is_to_stdout),
    };

    let progress = progress(args);
    let mut totals = Totals::default();
    let mut sketch = None;
    for path in &args.files {
        let outcome = judge(&board, path, &progress);
        totals.add(&outcome);
        progress.suspend(|| printer.outcome(path, &outcome))?;
        sketch = outcome.ok().and_then(|verdict| verdict.sketch);
    }
    drop(progress);

    printer.totals(&totals)?;
    if let (Some(drawing), Some(sketch)) = (&drawing, sketch) {
        drawing.write(&sketch)?;
    }
    Ok(totals.status(args.strict))
}

struct Printer {
    as_json: bool,
    has_many_files: bool,
    /// A drawing on standard output leaves no room there for the verdict.
    is_beside_a_drawing: bool,
}

impl Printer {
    fn outcome(&self, path: &Path, outcome: &Result<Verdict, Unjudged>) -> Result<()> {
        if self.as_json {
            return self.say(&json(&Record::new(&path.to_string_lossy(), outcome))?);
        }
        let name = shown(path);
        match outcome {
            Ok(verdict) => self.say(&verdict.report(&name).to_string())?,
            Err(why) => {
                let reason = match Language::of(path) {
                    Some(_) => {
                        format!("it is source code; to build and test it, type `chess test {name}`")
                    }
                    None => why.reason(),
                };
                console::note(format_args!("error: cannot judge {name}: {reason}"));
                if self.has_many_files {
                    self.say(&format!("{name}: not judged\n"))?;
                }
            }
        }
        Ok(())
    }

    fn totals(&self, totals: &Totals) -> Result<()> {
        if self.has_many_files && !self.as_json {
            self.say(&format!("{totals}\n"))?;
        }
        Ok(())
    }

    fn say(&self, text: &str) -> Result<()> {
        if self.is_beside_a_drawing {
            console::note(text.trim_end());
            return Ok(());
        }
        // Checking goes on after a closed pipe, since the exit status still counts.
        print(text.as_bytes())
    }
}

fn judge(board: &SetBoard, path: &Path, progress: &Progress) -> Result<Verdict, Unjudged> {
    let name = path.to_string_lossy();
    let check = |input: &mut dyn ReadAndSeek| match &board.region {
        Some(region) => board.checker.check_region(region, &name, input),
        None => board.checker.check_file(&name, input),
    };
    if is_stdin(path) && io::stdin().is_terminal() {
        return check(&mut Unseekable(io::stdin()));
    }
    let file = if is_stdin(path) { system::as_file(io::stdin())? } else { system::open(path)? };
    if system::can_seek(&file) {
        check(&mut progress.watch(file))
    } else {
        check(&mut Unseekable(progress.watch(file)))
    }
}

trait ReadAndSeek: Read + Seek {}

impl<T: Read + Seek> ReadAndSeek for T {}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn progress(args: &CheckArgs) -> Progress {
    let is_typed = args.files.iter().any(|path| is_stdin(path)) && io::stdin().is_terminal();
    if is_typed || !io::stderr().is_terminal() {
        return Progress::new(None, false);
    }
    let total = args.files.iter().map(|path| bytes_to_read(path)).sum();
    Progress::new(total, true)
}

/// How long the input is, if that is known before it is read.
fn bytes_to_read(path: &Path) -> Option<u64> {
    if is_stdin(path) {
        return None;
    }
    match fs::metadata(path) {
        Ok(metadata) => metadata.is_file().then_some(metadata.len()),
        Err(_) => Some(0),
    }
}
