//! Checks the assignment's format: `preamble` finds the listing, `parse` reads it, `judge` lays
//! its tiles, and after a fault `slips` looks for the cause.

mod coverage;
mod judge;
mod parse;
mod preamble;
mod review;
mod slips;
mod word;

use std::ops::ControlFlow;

use super::scanner::{Encoding, Scanner};
use super::{Checker, Unjudged};
use judge::Judge;

/// The first reading.
pub fn judge<'a>(checker: &'a Checker, mut scanner: Scanner<'_>) -> Result<Judge<'a>, Unjudged> {
    let mut judge = Judge::new(checker);
    judge.warnings.extend(obstacle_to_viewers(&mut scanner).map(str::to_owned));

    let outcome = parse::read(&mut scanner, |entry| judge.hear(entry));
    scanner.finish()?;
    match outcome? {
        ControlFlow::Break(unjudged) => Err(unjudged),
        ControlFlow::Continue(remark) => {
            judge.warnings.extend(remark);
            Ok(judge)
        }
    }
}

fn obstacle_to_viewers(scanner: &mut Scanner<'_>) -> Option<&'static str> {
    let encoding = scanner.encoding;
    let head = scanner.ahead();
    match encoding {
        Encoding::Utf16 => Some(
            "the file is UTF-16, as PowerShell's `>` writes it, and PostScript viewers stop at \
             that; save it as ASCII",
        ),
        Encoding::MarkedUtf8 => Some(
            "the file starts with a byte-order mark (BOM), and PostScript viewers stop at that; \
             save it without one",
        ),
        Encoding::Plain if !head.starts_with(b"%!") && head.trim_ascii().starts_with(b"%!") => {
            Some(
                "blank space comes before `%!`, and some PostScript viewers do not open such a \
                 file; remove it",
            )
        }
        Encoding::Plain => None,
    }
}
