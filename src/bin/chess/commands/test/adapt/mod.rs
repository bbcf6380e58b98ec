//! `--adapt`: finds out how a program takes its input, by running it and looking at the board that
//! comes out.
//!
//! Read `search.rs` first. It goes through the `guesses`, and makes `trials` of each.

mod evidence;
mod guesses;
mod search;
mod trials;

use std::path::Path;

use anyhow::Result;

use super::folder::PREAMBLE_NAME;
use super::runner::{Run, Runner};
use super::way::{Preamble, Way};

/// A preamble that fits any buffer, and has no `%` for `printf` to stumble over. It draws nothing.
const SHORT_PREAMBLE: &str = "/D {pop} def /H {pop pop} def\n\
                              /L1 {pop pop} def /L2 {pop pop} def\n\
                              /L3 {pop pop} def /L4 {pop pop} def\n";

pub enum Adapted {
    Found {
        way: Way,
        /// A wrong tiling that the program gave in this way.
        wrong_trial: Option<Run>,
    },
    NotFound {
        why: String,
        /// The trial that says most, and its way.
        way: Way,
        run: Run,
    },
}

/// Keeps what is `given`, and searches for the rest.
pub fn find_a_way(runner: &Runner<'_>, given: Way) -> Result<Adapted> {
    let with_our_preamble = search::search(runner, &given)?;
    let may_be_our_preamble = match &with_our_preamble {
        Adapted::Found { way, wrong_trial } => {
            wrong_trial.as_ref().is_some_and(|run| run.bytes_of_a_cut_preamble(way).is_some())
        }
        Adapted::NotFound { run, .. } => !run.reached_a_limit(),
    };
    if !may_be_our_preamble || runner.args.preamble.is_some() {
        return Ok(with_our_preamble);
    }
    // The program was written for another preamble, so that ours is too much is not its fault.
    match search::search(runner, &with_another_preamble(given)?)? {
        Adapted::NotFound { .. } => Ok(with_our_preamble),
        found => Ok(found),
    }
}

/// The user's own preamble, if one lies here and is not ours, or else a short one.
fn with_another_preamble(mut way: Way) -> Result<Way> {
    if Path::new(PREAMBLE_NAME).is_file() {
        let own = Preamble::read(PREAMBLE_NAME.into())?;
        if own.bytes != way.preamble.bytes {
            return Ok(Way { preamble: own, ..way });
        }
    }
    way.preamble = Preamble::of_ours(SHORT_PREAMBLE);
    way.needs_adapt = true;
    way.warnings.push("it cannot copy our preamble whole, so it was given a short one".to_owned());
    Ok(way)
}
