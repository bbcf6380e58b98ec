//! The fourth step: runs a few cases again, to see what the output does not show.
//!
//! Read this file first. The `memory` of a program in C or C++ is watched by a `sanitizer`, which also
//! reports what is `undefined`. The `calls` of such a program or of one in Python are found by
//! `counting`, and `symbols` names the functions of the first kind. Another board tests the
//! `likely_cause` of a wrong one, and `page` compares a program's tiles with those that are handed in.

mod calls;
mod counting;
mod likely_cause;
mod memory;
mod page;
mod sanitizer;
mod symbols;
mod undefined;

use anyhow::Result;

use super::build::Rebuilder;
use super::handed_in::Page;
use super::run::{MOST_MEBIBYTES, Runner};
use super::search::Found;
use super::series::Series;
use crate::io::process::Limits;
pub use calls::{CALLS_ALLOWED, Calls};
pub use memory::{Memory, OutOfBounds};
pub use sanitizer::Finding;

/// A program that has failed may not end, so its runs get `--timeout` divided by this.
const RUNS_PER_TIMEOUT: u32 = 4;

#[derive(Default)]
pub struct Examination {
    pub memory: Memory,
    pub calls: Option<Calls>,
    /// Whether the program makes the page that came with it, if that could be found out.
    pub makes_the_page: Option<bool>,
}

/// A program in C or C++ has a `rebuilder`. The likely cause of the `series`' failure may be corrected.
pub fn examine(
    runner: Runner<'_>,
    rebuilder: Option<&Rebuilder>,
    found: &Found,
    series: &mut Series,
    page: Option<&Page>,
) -> Result<Examination> {
    let timeout = runner.policy.timeout;
    let time = if series.failed.is_some() { timeout / RUNS_PER_TIMEOUT } else { timeout };
    let limits = Limits::new(time, MOST_MEBIBYTES);
    let way = &found.way;

    let mut examination = Examination::default();
    if let Some(rebuilder) = rebuilder {
        examination.memory = memory::examine(runner, rebuilder, limits, way, series)?;
    }
    if !found.is_sure() {
        return Ok(examination);
    }
    examination.calls = counting::count(runner, rebuilder, limits, way, series)?;
    if let Some(flawed) = &mut series.failed {
        likely_cause::correct(runner, way, flawed)?;
    }
    if let Some(page) = page {
        examination.makes_the_page = page::is_made(runner, rebuilder, way, page)?;
    }
    Ok(examination)
}
