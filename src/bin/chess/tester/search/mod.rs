//! The second step: finds out how a program takes its input. This gives no verdict, and no trial is
//! ever shown.
//!
//! Read this file first. Each of the `guesses` gets a few `trials`, on boards from 2×2 up, and those
//! give its `evidence`.

mod evidence;
mod guesses;
mod trials;

use std::cmp::Reverse;

use anyhow::Result;

use super::case::Case;
use super::policy::Given;
use super::run::{Run, Runner};
use super::way::{Counting, Holes, Way};
use crate::io::process::{Ending, Limit};
use evidence::{Evidence, are_alike, has_its_size, have_one_hole};
use guesses::guesses;
use trials::Trials;

/// The trials of each guess. Many wrong programs are right at k = 1, and some right ones have small
/// arrays. The numbers suit every counting, and those of k = 3 and 4 tell all sixteen apart.
const SMALL_BOARDS: [Case; 4] =
    [Case::trial(1, 1, 1), Case::trial(2, 1, 3), Case::trial(3, 1, 5), Case::trial(4, 11, 2)];
/// Some programs take only k = 5 and 6, which the assignment asks for.
const BOARDS_OF_THE_ASSIGNMENT: [Case; 2] = [Case::trial(5, 1, 5), Case::trial(6, 11, 2)];

pub struct Found {
    pub way: Way,
    /// Whether the program is known to take this way. Otherwise a failure may be our guess's fault.
    pub is_followed: bool,
    /// Whether options alone can give this way, without `--adapt`.
    pub can_be_given: bool,
    /// Whether the program gave a wrong tiling in this way. If it picks its own hole, the cases may
    /// not meet that board again.
    pub gave_a_wrong_tiling: bool,
}

pub fn find_the_way(runner: Runner<'_>) -> Result<Found> {
    let given = &runner.policy.given;
    if !runner.policy.searches {
        let way = Way::without_a_search(given);
        return Ok(Found {
            way,
            is_followed: true,
            can_be_given: true,
            gave_a_wrong_tiling: false,
        });
    }
    let mut trials = Trials::new(runner);
    let mut all = try_each(&mut trials, guesses(given), &SMALL_BOARDS)?;
    if !all.iter().any(Evidence::is_followed) {
        // A program that takes k must not be told a side of 32.
        let mut with_k = guesses(given);
        with_k.retain(|way| {
            !way.input.contains("{n}") && !way.more_arguments.concat().contains("{n}")
        });
        let larger = try_each(&mut trials, with_k, &BOARDS_OF_THE_ASSIGNMENT)?;
        all.extend(larger.into_iter().filter(Evidence::is_followed));
    }

    let most_followed = |evidence: &Evidence| {
        (evidence.is_conclusive(), evidence.counting().is_some(), evidence.orders_followed().len())
    };
    let followed = all.iter().filter(|evidence| evidence.is_followed());
    let found = if let Some(best) = followed.min_by_key(|evidence| Reverse(most_followed(evidence)))
    {
        let holes = holes_of(&mut trials, best, given)?;
        // Numbers that change nothing are left out, if the program does without them.
        let does_without = |other: &&Evidence| {
            holes == Holes::ItsOwn
                && other.way.holes == holes
                && other.orders_followed() == best.orders_followed()
        };
        let chosen = all.iter().find(does_without).unwrap_or(best);
        let is_wrong =
            |evidence: &Evidence| evidence.has_a_wrong_board_up_to(runner.policy.highest_order);
        followed_in(chosen, holes, holes == Holes::ItsOwn && (is_wrong(best) || is_wrong(chosen)))
    } else if let Some(found) = fixed_board(&all, runner) {
        found
    } else {
        not_followed(&all, given)
    };
    Ok(found)
}

/// Tries the `ways` in turn, until the evidence for one is conclusive.
fn try_each(trials: &mut Trials<'_>, ways: Vec<Way>, boards: &[Case]) -> Result<Vec<Evidence>> {
    let mut all = Vec::new();
    for way in ways {
        if trials.are_over() || all.last().is_some_and(Evidence::is_conclusive) {
            break;
        }
        let has_a_rival = all.iter().any(Evidence::is_followed);
        all.push(try_one(trials, way, boards, has_a_rival)?);
    }
    Ok(all)
}

/// A guess that `has_a_rival` is given up as soon as it cannot be the better one.
fn try_one(
    trials: &mut Trials<'_>,
    way: Way,
    boards: &[Case],
    has_a_rival: bool,
) -> Result<Evidence> {
    let mut evidence = Evidence { way, runs: Vec::new(), is_chance: false };
    for (index, &case) in boards.iter().enumerate() {
        // A program that takes these numbers in another order would start on a huge board.
        let is_the_largest = index + 1 == boards.len();
        if is_the_largest && !evidence.runs.last().is_some_and(has_its_size) {
            break;
        }
        let has_a_board = evidence.runs.iter().any(|run| run.verdict().is_some());
        let run = if has_a_board {
            trials.run(&evidence.way, case)?
        } else {
            trials.run_to_its_end(&mut evidence.way, case)?
        };
        let is_costly = matches!(run.ending, Ending::Reached(Limit::Time | Limit::Memory));
        evidence.runs.push(run);
        if has_a_rival && evidence.is_refuted() {
            return Ok(evidence);
        }
        if is_costly {
            break;
        }
    }

    let shows_one_counting = evidence.counting().is_some() && evidence.countings().len() == 1;
    if evidence.way.holes != Holes::ItsOwn && !shows_one_counting {
        for order in evidence.orders_followed() {
            let likeliest = evidence.countings().first().copied().unwrap_or_default();
            evidence.runs.push(trials.run(&evidence.way, with_another_hole(order, likeliest))?);
        }
    }
    if evidence.may_be_chance() {
        evidence.is_chance = differs_when_repeated(trials, &evidence, have_one_hole)?;
    }
    Ok(evidence)
}

/// A second trial of this `order`. On 2×2, no other numbers suit every counting.
fn with_another_hole(order: u32, likeliest: Counting) -> Case {
    let first = likeliest.numbering.first();
    match order {
        1 => Case::trial(order, first, first + 1),
        2 => Case::trial(order, 1, 1),
        _ => Case::trial(order, 6, 3),
    }
}

fn holes_of(trials: &mut Trials<'_>, evidence: &Evidence, given: &Given) -> Result<Holes> {
    let as_given = Counting::as_given(given);
    if evidence.way.holes == Holes::ItsOwn {
        return Ok(Holes::ItsOwn);
    }
    if given.numbering.is_some() {
        return Ok(Holes::Counted(as_given));
    }
    if let Some(counting) = evidence.counting() {
        return Ok(Holes::Counted(counting));
    }
    // The hole of a wrong grid may fit the wrong counting, but a listing has axes.
    if evidence.lists_the_numbers() {
        return Ok(Holes::Counted(as_given));
    }
    let follows_the_numbers = evidence.boards_differ()
        && !evidence.is_chance
        && !differs_when_repeated(trials, evidence, are_alike)?;
    if !evidence.shows_a_hole() || follows_the_numbers {
        return Ok(Holes::NotKnown);
    }
    Ok(if given.has_a_hole() { Holes::Counted(as_given) } else { Holes::ItsOwn })
}

/// Whether the same numbers give a run that is not `alike`.
fn differs_when_repeated(
    trials: &mut Trials<'_>,
    evidence: &Evidence,
    alike: fn(&Run, &Run) -> bool,
) -> Result<bool> {
    for earlier in evidence.runs.iter().filter(|run| has_its_size(run)) {
        if !alike(earlier, &trials.run(&evidence.way, earlier.case)?) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn followed_in(evidence: &Evidence, holes: Holes, gave_a_wrong_tiling: bool) -> Found {
    let file = evidence.file();
    let with_a_board = || evidence.runs.iter().filter(|run| has_its_size(run));
    let has_options = match holes {
        Holes::Counted(counting) => !counting.is_mirrored,
        Holes::NotKnown => false,
        Holes::ItsOwn => true,
    };
    Found {
        can_be_given: !evidence.way.is_line_by_line
            && has_options
            && file.is_some()
            && with_a_board().all(|run| run.ending == Ending::Success),
        way: Way { holes, file: file.unwrap_or(evidence.way.file.clone()), ..evidence.way.clone() },
        is_followed: true,
        gave_a_wrong_tiling,
    }
}

/// The way for a program that covers one board whatever it is told.
fn fixed_board(all: &[Evidence], runner: Runner<'_>) -> Option<Found> {
    let given = &runner.policy.given;
    let size = all.iter().find_map(Evidence::fixed_size)?;
    let mut sizes =
        all.iter().flat_map(|evidence| &evidence.runs).filter_map(|run| run.verdict()?.size);
    if given.places_the_size || given.places_the_hole || sizes.any(|other| other != size) {
        return None;
    }
    // The program may still read a hole. The last guess tells it nothing.
    let is_valid = |evidence: &&Evidence| {
        evidence.runs[0].output.as_ref().is_some_and(|output| output.valid_by_itself().is_some())
    };
    let fixed = || all.iter().filter(|evidence| evidence.fixed_size().is_some());
    let told_nothing = all.last().filter(|evidence| evidence.fixed_size().is_some());
    let evidence = told_nothing.filter(is_valid).or(fixed().find(is_valid)).or(told_nothing)?;
    let way = Way { holes: Holes::ItsOwn, fixed_size: Some(size), ..evidence.way.clone() };
    Some(Found { way, is_followed: true, can_be_given: false, gave_a_wrong_tiling: false })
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
    Found { way, is_followed, can_be_given: false, gave_a_wrong_tiling: false }
}
