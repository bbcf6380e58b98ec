//! `chess check`: judge each file, and perhaps draw one.

mod drawing;
mod old_drawing;
pub mod totals;

use std::fs;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use anyhow::{Result, bail};
use tromino::check::{Checker, MAX_SIDE, Record, Unseekable};
use tromino::{Rectangle, Region, Size};

use crate::io::console::{self, shown};
use crate::io::destination::{Destination, print};
use crate::io::progress::Progress;
use crate::io::system;
use crate::options::args::CheckArgs;
use crate::status::Status;
use drawing::DrawRequest;
use totals::{Outcome, Totals};

pub fn run(args: &CheckArgs) -> Result<Status> {
    let size = args.size.size();
    if let Some(order) = args.size.order.filter(|&order| order > MAX_SIDE.ilog2()) {
        bail!(
            "-k {order} is too large to check: the limit is -k {}; \
             for a {order}×{order} board, use --size {order}",
            MAX_SIDE.ilog2()
        );
    }
    if let Some(size) = size.filter(|size| size.width.max(size.height) > MAX_SIDE) {
        bail!("the {size} board is too large to check: sides run from 1 to {MAX_SIDE}");
    }
    let region = match (args.hole.name_a_region(), size) {
        (true, None) => {
            bail!("--cut, --hole none and several holes need the board's size: add -k or -n")
        }
        (true, Some(size)) => Some(args.hole.region(size)?),
        (false, _) => None,
    };
    let hole = match (args.hole.seed, size) {
        _ if region.is_some() => None,
        (Some(_), None) => bail!("--seed needs the board's size: add -k or -n"),
        (Some(seed), Some(size)) => Rectangle::seeded(size, seed)?.hole(),
        (None, _) => args.hole.first_as_written(size.unwrap_or(Size::square(MAX_SIDE)))?,
    };
    let drawing = DrawRequest::new(args)?;
    let checker = Checker::default()
        .size(size)
        .hole(hole)
        .hole_as(args.hole.numbering())
        .sketches(drawing.is_some());

    // A drawing on standard output leaves no room there for the verdict.
    let beside_drawing = drawing.as_ref().is_some_and(|it| matches!(it.to, Destination::Stdout));
    let say = |text: &str| {
        if beside_drawing {
            console::note(text.trim_end());
            return Ok(());
        }
        // Checking goes on after a closed pipe, since the exit status still counts.
        print(text.as_bytes())
    };

    let progress = progress(args);
    let (mut totals, many) = (Totals::default(), args.files.len() > 1);
    let mut sketch = None;
    for path in &args.files {
        let outcome = judge(&checker, region.as_ref(), path, &progress);
        totals.add(&outcome);
        progress.suspend(|| match &outcome {
            _ if args.json => say(&totals::json(&Record::new(&path.to_string_lossy(), &outcome))?),
            Ok(verdict) => say(&verdict.report(&shown(path)).to_string()),
            Err(why) => {
                console::note(format_args!(
                    "error: cannot judge {}: {}",
                    shown(path),
                    why.reason()
                ));
                if many { say(&format!("{}: not judged\n", shown(path))) } else { Ok(()) }
            }
        })?;
        sketch = outcome.ok().and_then(|verdict| verdict.sketch);
    }
    drop(progress);

    if many && !args.json {
        say(&format!("{totals}\n"))?;
    }
    if let (Some(drawing), Some(sketch)) = (&drawing, sketch) {
        drawing.write(&sketch)?;
    }
    Ok(totals.status(args.strict))
}

fn judge(checker: &Checker, region: Option<&Region>, path: &Path, progress: &Progress) -> Outcome {
    let name = path.to_string_lossy();
    let check = |input: &mut dyn ReadAndSeek| match region {
        Some(region) => checker.check_region(region, &name, input),
        None => checker.check_file(&name, input),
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
    let wanted = io::stderr().is_terminal() && !is_typed;
    let size = |path: &Path| match fs::metadata(path) {
        _ if is_stdin(path) => None,
        Ok(metadata) => metadata.is_file().then_some(metadata.len()),
        Err(_) => Some(0),
    };
    let total = wanted.then(|| args.files.iter().map(|path| size(path)).sum()).flatten();
    Progress::new(total, wanted)
}
