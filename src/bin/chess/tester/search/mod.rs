//! The second step: finds out how a program takes its input, and which sizes. This gives no verdict,
//! and no trial is ever shown.
//!
//! Read this file first. `trying` runs a few `trials` for each of the `guesses`, and those give its
//! `evidence`. Then `sizes` asks which sizes the program takes in the best way.

mod evidence;
mod guesses;
mod sizes;
mod trials;
mod trying;

use std::cmp::Reverse;

use anyhow::Result;
use tromino::Size;

use super::case::{Case, ORDERS_DUE};
use super::policy::Given;
use super::run::Runner;
use super::way::{Counting, Holes, Sizes, Way};
use crate::io::process::Ending;
use evidence::Evidence;
pub use evidence::Telling;
use guesses::guesses;
use trials::Trials;
use trying::{holes_of, try_each};

/// Some programs take only the sizes that the assignment asks for. The hole's numbers suit every
/// counting and tell all sixteen apart, and neither is the order.
const LARGE_BOARDS: [Case; 2] = [Case::trial(5, 1, 3), Case::trial(6, 4, 2)];
/// Many wrong programs are right at k = 1, and some right ones have small arrays.
const SMALL_BOARDS: [Case; 4] =
    [Case::trial(1, 1, 1), Case::trial(2, 1, 3), Case::trial(3, 1, 5), Case::trial(4, 6, 3)];

pub struct Found {
    pub way: Way,
    /// What the trials showed, if the program follows no way. Then a failure may be our guess's fault.
    pub unfollowed: Option<Telling>,
    /// Whether options alone can give this way, without `--adapt`.
    pub can_be_given: bool,
    /// Whether the program gave a wrong tiling in this way. If it picks its own hole, the cases may
    /// not meet that board again.
    pub gave_a_wrong_tiling: bool,
}

impl Found {
    pub const fn is_followed(&self) -> bool {
        self.unfollowed.is_none()
    }
}

pub fn find_the_way(runner: Runner<'_>) -> Result<Found> {
    let given = &runner.policy.given;
    if !runner.policy.searches {
        let way = Way::without_a_search(given);
        return Ok(Found { way, unfollowed: None, can_be_given: true, gave_a_wrong_tiling: false });
    }
    let mut trials = Trials::new(runner);
    let all = try_all_guesses(&mut trials)?;
    Ok(best_of(&all, &mut trials)?.unwrap_or_else(|| not_followed(&all, given)))
}

fn try_all_guesses(trials: &mut Trials<'_>) -> Result<Vec<Evidence>> {
    let policy = trials.runner.policy;
    let every_way = guesses(&policy.given);
    // A program that takes k is told a side of 32 only when all else has failed.
    let (with_the_side, with_k): (Vec<Way>, Vec<Way>) =
        every_way.iter().cloned().partition(|way| way.has("{n}"));
    let mut rounds = [(with_k, &LARGE_BOARDS[..]), (every_way, &SMALL_BOARDS[..])];
    if policy.highest_order < ORDERS_DUE[0] {
        rounds.reverse();
    }

    let mut all: Vec<Evidence> = Vec::new();
    for (mut ways, boards) in rounds {
        let followed = || all.iter().filter(|evidence| evidence.is_followed());
        if followed().next().is_some() {
            ways = followed().map(|evidence| evidence.way.clone()).collect();
        }
        all.extend(try_each(trials, ways, boards)?);
        if all.iter().any(Evidence::is_settled) {
            return Ok(all);
        }
        // A program with a size of its own may still read a hole, and wait for it in other trials.
        let without_a_size = try_without_a_size(trials, &all)?;
        let needs_no_size = |evidence: &Evidence| {
            evidence.counting().is_some() && !evidence.way.has("{k}") && !evidence.way.has("{n}")
        };
        if without_a_size.iter().any(needs_no_size) {
            return Ok(without_a_size);
        }
    }

    let follows_k = |evidence: &Evidence| evidence.telling() == Telling::HasItsRows;
    if !all.iter().any(|evidence| evidence.is_followed() || follows_k(evidence)) {
        all.extend(try_each(trials, with_the_side, &LARGE_BOARDS)?);
    }
    let without_a_size = try_without_a_size(trials, &all)?;
    all.extend(without_a_size);
    Ok(all)
}

/// Tries the ways that tell no size, if `all` the evidence shows only boards of the program's choice.
fn try_without_a_size(trials: &mut Trials<'_>, all: &[Evidence]) -> Result<Vec<Evidence>> {
    let given = &trials.runner.policy.given;
    if given.places_the_size || given.places_the_hole || all.iter().any(Evidence::is_followed) {
        return Ok(Vec::new());
    }
    let Some((size, seen_in)) =
        all.iter().find_map(|evidence| Some((evidence.fixed_size()?, &evidence.way)))
    else {
        return Ok(Vec::new());
    };
    // The program may need a line for the size, though it does not heed it.
    let mut ways = guesses(&Given { places_the_size: true, ..given.clone() });
    ways.push(seen_in.clone());
    for way in &mut ways {
        way.sizes = Sizes::ItsOwn(size);
    }
    try_each(trials, ways, &boards_of(size))
}

fn boards_of(size: Size) -> [Case; 2] {
    let order = size.width.ilog2();
    [Case::trial(order, 1, 3), Case::trial(order, 2, 1)].map(|case| Case { size, ..case })
}

/// The way that the program follows best, if it follows any.
fn best_of(all: &[Evidence], trials: &mut Trials<'_>) -> Result<Option<Found>> {
    let merit = |evidence: &Evidence| {
        (evidence.is_conclusive(), evidence.counting().is_some(), evidence.orders_followed().len())
    };
    let followed = || all.iter().filter(|evidence| evidence.is_followed());
    let Some(best) = followed().min_by_key(|evidence| Reverse(merit(evidence))) else {
        return Ok(None);
    };
    let holes = holes_of(trials, best)?;
    // Numbers that change nothing are left out, if the program does without them.
    let does_without = |other: &&Evidence| {
        holes == Holes::ItsOwn
            && other.way.holes == holes
            && other.orders_followed() == best.orders_followed()
    };
    let chosen = followed().find(does_without).unwrap_or(best);
    let is_wrong =
        |evidence: &Evidence| evidence.has_a_wrong_board_up_to(trials.runner.policy.highest_order);
    let gave_a_wrong_tiling = holes == Holes::ItsOwn && (is_wrong(best) || is_wrong(chosen));

    let file = chosen.file();
    let has_options = match holes {
        Holes::Counted(counting) => !counting.is_mirrored,
        Holes::NotKnown => false,
        Holes::ItsOwn => true,
    };
    let ends_well =
        chosen.runs.iter().all(|run| !run.has_its_size() || run.ending == Ending::Success);
    let is_plain = !chosen.way.is_line_by_line && has_options && file.is_some() && ends_well;

    let mut way =
        Way { holes, file: file.unwrap_or(chosen.way.file.clone()), ..chosen.way.clone() };
    if !way.picks_its_size() {
        let largest = chosen.orders_followed().pop().expect("it is followed");
        way.sizes = sizes::taken(trials, &way, largest)?;
    }
    Ok(Some(Found {
        can_be_given: is_plain && way.sizes == Sizes::All,
        way,
        unfollowed: None,
        gave_a_wrong_tiling,
    }))
}

/// The likeliest of the ways that tell the user most. What the user gave is no guess of ours.
fn not_followed(all: &[Evidence], given: &Given) -> Found {
    let best =
        all.iter().min_by_key(|evidence| Reverse(evidence.telling())).expect("a guess was tried");
    let has_a_board = best.runs.iter().any(|run| run.verdict().is_some());
    let mut way = best.way.clone();
    if given.has_a_hole() {
        way.holes = Holes::Counted(Counting::as_given(given));
    }
    let is_followed = given.places_the_size && (given.places_the_hole || has_a_board);
    let unfollowed = if is_followed { None } else { Some(best.telling()) };
    Found { way, unfollowed, can_be_given: false, gave_a_wrong_tiling: false }
}
