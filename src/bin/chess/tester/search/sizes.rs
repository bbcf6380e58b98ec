//! Finds out which sizes a program takes. The assignment asks only for k = 5 or 6, so a program may
//! refuse the others. A size counts as taken unless the trials show that it is refused.

use anyhow::Result;
use tromino::Square;

use super::trials::Trials;
use crate::io::process::Ending;
use crate::tester::case::{Case, ORDERS_DUE, Seed};
use crate::tester::run::Run;
use crate::tester::way::{Holes, Sizes, Way};

/// Every board has this square, and its numbers suit every counting.
const ANY_HOLE: Square = Square::new(1, 1);
/// A refusal takes no more bytes than this. A longer text may be a board that we cannot read.
const LONGEST_REFUSAL: usize = 1_000;
/// A program that picks its size at random shows that within this many runs, or nearly always.
const RUNS_FOR_CHANCE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Takes,
    /// It asks for another size and takes that, or the board has no room for its fixed hole.
    CannotBeTold,
    /// It gives no board.
    Refuses,
    /// It covers a board of another size.
    FallsBack,
}

/// The program is known to take the order `followed`.
pub fn taken(trials: &mut Trials<'_>, way: &Way, followed: u32) -> Result<Sizes> {
    let highest = trials.runner.policy.highest_order;
    let mut answers = Vec::new();
    for order in 1..=highest {
        answers.push(answer(trials, way, order, followed)?);
    }
    if answers.iter().all(|&answer| answer == Answer::Takes) {
        return Ok(Sizes::All);
    }
    for order in highest + 1..=ORDERS_DUE[1] {
        answers.push(answer(trials, way, order, followed)?);
    }
    let orders_with = |is_wanted: fn(Answer) -> bool| -> Vec<u32> {
        (1..)
            .zip(&answers)
            .filter(|&(_, &answer)| is_wanted(answer))
            .map(|(order, _)| order)
            .collect()
    };

    let mut orders = orders_with(|answer| answer == Answer::Takes);
    let Some(&due) = orders.iter().find(|order| ORDERS_DUE.contains(order)) else {
        // A program that refuses what is due may have stopped at a bug, and the cases show its words.
        // But one that asks again would take the hole for the size.
        orders = orders_with(|answer| answer != Answer::CannotBeTold);
        let are_all = orders.len() == answers.len();
        return Ok(if are_all || orders.is_empty() { Sizes::All } else { Sizes::Only(orders) });
    };
    let case = way.case(due, ANY_HOLE, Seed::OF_TRIALS);
    if answers.contains(&Answer::FallsBack) && was_chance(trials, way, case)? {
        return Ok(Sizes::ItsOwn(case.size));
    }
    Ok(Sizes::Only(orders))
}

fn answer(trials: &mut Trials<'_>, way: &Way, order: u32, followed: u32) -> Result<Answer> {
    let case_with = |hole| way.case(order, hole, Seed::OF_TRIALS);
    let first = trials.run(way, case_with(ANY_HOLE))?;
    if first.has_its_size() {
        // A hole that is written into the source, such as 4,6, does not fit the smallest boards.
        let is_too_small = way.holes == Holes::Fixed && first.has_its_hole_off_the_board();
        return Ok(if is_too_small { Answer::CannotBeTold } else { Answer::Takes });
    }
    // A program that gives that board anyway would only seem to ask again.
    let has_the_followed_size =
        first.verdict().is_some_and(|verdict| verdict.side == Some(1 << followed));
    if order != followed && !has_the_followed_size && asks_again(trials, way, first.case, followed)?
    {
        return Ok(Answer::CannotBeTold);
    }

    // A program that stops for only some holes has a bug, and refuses no size.
    let may_fall_back = !trials.runner.policy.given.places_the_size;
    let answer_in = |run: &Run| match run.has_another_board() {
        true if may_fall_back && !run.has_its_size() => Answer::FallsBack,
        false if is_a_refusal(run) => Answer::Refuses,
        _ => Answer::Takes,
    };
    let answer = answer_in(&first);
    let last = (1 << order) - 1;
    for hole in [Square::new(last, 1), Square::new(1, last), Square::new(last, last)] {
        if answer == Answer::Takes || answer_in(&trials.run(way, case_with(hole))?) == Answer::Takes
        {
            return Ok(Answer::Takes);
        }
    }
    Ok(answer)
}

/// Whether the program has ended without an answer, and by its own will.
fn is_a_refusal(run: &Run) -> bool {
    let has_ended_itself = match run.ending {
        Ending::Reached(_) => false,
        _ => !run.has_crashed() || run.has_objected(),
    };
    let has_an_answer = run.verdict().is_some()
        || run.has_an_unread_answer()
        || (run.file().is_none() && run.end_of_stdout.len() > LONGEST_REFUSAL);
    has_ended_itself && !has_an_answer
}

/// Whether the program passes over the size of `refused`, and takes the `order` that follows it. It may
/// ask again for that line alone, or for all of its input.
fn asks_again(trials: &mut Trials<'_>, way: &Way, refused: Case, order: u32) -> Result<bool> {
    let has_the_size = |line: &&str| line.contains("{k}") || line.contains("{n}");
    let Some(line) = way.input.split_inclusive('\n').find(has_the_size) else { return Ok(false) };
    let inputs = [
        way.input.replacen(line, &(refused.fill(line) + line), 1),
        refused.fill(&way.input) + &way.input,
    ];
    for input in inputs {
        let case = way.case(order, ANY_HOLE, Seed::OF_TRIALS);
        if trials.run(&Way { input, ..way.clone() }, case)?.has_its_size() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the program gives a right board of another size for this `case`, with other seeds.
fn was_chance(trials: &mut Trials<'_>, way: &Way, case: Case) -> Result<bool> {
    for number in 1..=RUNS_FOR_CHANCE {
        let run = trials.run(way, Case { seed: Seed { case: number, square: None }, ..case })?;
        if !run.has_its_size() && run.has_another_board() {
            return Ok(true);
        }
    }
    Ok(false)
}
