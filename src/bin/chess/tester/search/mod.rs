//! The second step: finds out how a program takes its input, and which sizes. This gives no verdict.
//!
//! Read this file first. Each of the `guesses` gets a few `trials`, until one has its `proof`. Then
//! `sizes` asks which sizes the program takes in that way. Without a proof, there is only the
//! `best_trial`.

mod best_trial;
mod guesses;
mod proof;
mod sizes;
mod trials;

use anyhow::Result;

use super::case::{Case, ORDERS_DUE};
use super::policy::{Given, Policy};
use super::run::{Run, Runner};
use super::way::{Counting, Holes, Sizes, Way};
use crate::io::process::Ending;
pub use guesses::FILLER;
use proof::Proof;
use trials::Trials;

pub struct Found {
    pub way: Way,
    /// If the way is neither proved nor stated, it is only that of this trial, which came closest.
    pub best_trial: Option<Case>,
    /// Whether options alone can give this way, without `--adapt`.
    pub can_be_given: bool,
    /// Whether the program picks its own hole, and gave a wrong tiling during the proof. The cases
    /// may not meet that board again.
    pub gave_a_wrong_tiling: bool,
}

impl Found {
    fn stated(way: Way, can_be_given: bool) -> Self {
        Self { way, best_trial: None, can_be_given, gave_a_wrong_tiling: false }
    }

    /// Whether the way is proved or stated, so that a run in it may be blamed.
    pub const fn is_sure(&self) -> bool {
        self.best_trial.is_none()
    }
}

/// Each of the `ways` is tried from a board of each of the `orders`.
struct Round {
    ways: Vec<Way>,
    orders: Vec<u32>,
}

pub fn find_the_way(runner: Runner<'_>) -> Result<Found> {
    let given = &runner.policy.given;
    if !runner.policy.searches {
        return Ok(Found::stated(Way::without_a_search(given), true));
    }
    let mut trials = Trials::new(runner);
    for round in rounds(runner.policy) {
        if let Some(proof) = first_proof(&mut trials, round)? {
            return with_its_sizes(&mut trials, proof);
        }
    }
    if let Some(round) = round_without_a_size(&trials)
        && let Some(proof) = first_proof(&mut trials, round)?
    {
        return with_its_sizes(&mut trials, proof);
    }

    let best = trials.best();
    if given.places_the_size && (given.places_the_hole || best.has_a_board()) {
        return Ok(Found::stated(Way::of_the_options(given), false));
    }
    Ok(Found { best_trial: Some(best.case), ..Found::stated(best.way.clone(), false) })
}

/// Some programs take only the sizes that are due, and some wrong ones cover only the smallest board.
/// A program that takes k is told a side of 32 only when all else has failed.
fn rounds(policy: &Policy) -> Vec<Round> {
    let plain = |sizes: &[&str]| guesses::plain(&policy.given, sizes);
    let with_filler = |sizes: &[&str]| guesses::with_filler(&policy.given, sizes);
    let mut rounds = vec![
        Round { ways: plain(&["{k}"]), orders: vec![5] },
        Round { ways: plain(&["{k}", "{n}"]), orders: vec![3, 2, 1] },
        Round { ways: with_filler(&["{k}"]), orders: vec![5, 6] },
        Round { ways: plain(&["{k}"]), orders: vec![6] },
        Round { ways: with_filler(&["{k}", "{n}"]), orders: vec![3, 1] },
        Round { ways: plain(&["{n}"]), orders: vec![5, 6] },
        Round { ways: with_filler(&["{n}"]), orders: vec![5] },
    ];
    if policy.highest_order < ORDERS_DUE[0] {
        rounds.swap(0, 1);
    }
    rounds
}

/// The ways of a program that picks its own size, if it has shown one.
fn round_without_a_size(trials: &Trials<'_>) -> Option<Round> {
    let given = &trials.runner.policy.given;
    if given.places_the_size {
        return None;
    }
    let size = trials.best().size_shown()?;
    let mut ways = guesses::plain(&Given { places_the_size: true, ..given.clone() }, &[""]);
    // All cases of such a program have one order, so here that is filler.
    ways.extend(guesses::plain(given, &["{k}"]));
    for way in &mut ways {
        way.sizes = Sizes::ItsOwn(size);
    }
    Some(Round { ways, orders: vec![size.width.ilog2()] })
}

fn first_proof(trials: &mut Trials<'_>, round: Round) -> Result<Option<Proof>> {
    for way in round.ways {
        for &order in &round.orders {
            if trials.are_over() {
                return Ok(None);
            }
            if let Some(proof) = proof::prove(trials, way.clone(), order)? {
                return Ok(Some(proof));
            }
        }
    }
    Ok(None)
}

fn with_its_sizes(trials: &mut Trials<'_>, Proof { mut way, runs }: Proof) -> Result<Found> {
    let policy = trials.runner.policy;
    let file = pattern_of_the_file(&runs, &way);
    let is_plain = file.is_some()
        && !way.is_line_by_line
        && !way.counting().is_mirrored
        && runs.iter().all(|run| run.ending == Ending::Success);
    way.file = file.unwrap_or(way.file);
    if !way.picks_its_size() {
        way.sizes = sizes::taken(trials, &way, runs[0].case.order)?;
    }

    let is_wrong = |run: &Run| run.has_a_whole_board() && !run.is_right();
    let gave_a_wrong_tiling = way.holes == Holes::ItsOwn
        && runs.iter().any(|run| run.case.order <= policy.highest_order && is_wrong(run));
    // What `--hole-as` says counts, even if the program has been seen to do otherwise.
    if policy.given.numbering.is_some() {
        if way.picks_its_hole() {
            way = way.followed_by("{x} {y}\n");
        }
        way.holes = Holes::Counted(Counting::as_given(&policy.given));
    }
    let can_be_given = is_plain && way.sizes == Sizes::All;
    Ok(Found { way, best_trial: None, can_be_given, gave_a_wrong_tiling })
}

/// A value for `--file` that names the file of all these `runs`, such as `chess{k}.ps`.
fn pattern_of_the_file(runs: &[Run], way: &Way) -> Option<String> {
    let first = &runs[0];
    let Some(name) = first.file() else { return Some(way.file.clone()) };
    let patterns = [
        name.to_owned(),
        name.replace(&first.case.order.to_string(), "{k}"),
        name.replace(&first.case.size.width.to_string(), "{n}"),
    ];
    patterns
        .into_iter()
        .find(|pattern| runs.iter().all(|run| run.file() == Some(&run.case.fill(pattern))))
}
