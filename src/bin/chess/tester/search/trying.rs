//! Tries guesses, and gathers the evidence for each.

use anyhow::Result;

use super::evidence::{Evidence, are_alike, have_one_hole};
use super::trials::Trials;
use crate::io::process::Ending;
use crate::tester::case::{Case, ORDERS_DUE};
use crate::tester::run::Run;
use crate::tester::way::{Counting, Holes, Way};

/// Tries the `ways` in turn, until the evidence for one is conclusive.
pub fn try_each(trials: &mut Trials<'_>, ways: Vec<Way>, boards: &[Case]) -> Result<Vec<Evidence>> {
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
    for &case in boards {
        let has_a_board = evidence.runs.iter().any(|run| run.verdict().is_some());
        let run = if has_a_board {
            trials.run(&evidence.way, case)?
        } else {
            trials.run_to_its_end(&mut evidence.way, case)?
        };
        // A program may ask again after k = 5, and take k = 6.
        let is_hopeless = (run.wants_more() || matches!(run.ending, Ending::Reached(_)))
            && run.verdict().is_none()
            && case.order != ORDERS_DUE[0];
        evidence.runs.push(run);
        if has_a_rival && evidence.is_refuted() {
            return Ok(evidence);
        }
        if is_hopeless {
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
        _ => Case::trial(order, 2, 1),
    }
}

/// What the program makes of the hole's numbers, by the `evidence` for a way that it follows.
pub fn holes_of(trials: &mut Trials<'_>, evidence: &Evidence) -> Result<Holes> {
    let given = &trials.runner.policy.given;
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
    if evidence.way.picks_its_size() && !evidence.boards_differ() {
        return Ok(Holes::ItsOwn);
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
    for earlier in evidence.runs.iter().filter(|run| run.has_its_size()) {
        if !alike(earlier, &trials.run(&evidence.way, earlier.case)?) {
            return Ok(true);
        }
    }
    Ok(false)
}
