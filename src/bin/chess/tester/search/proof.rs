//! Proves a way. A right board alone proves nothing: a program that reads a seed and then k, given
//! `x y k`, gives one wherever y and k are equal. So one number at a time is changed, from a trial
//! that gave a board:
//!
//! | changed alone | the way is proved if |
//! |---|---|
//! | x, and then y | the side stays, and the hole moves as predicted |
//! | the size | the side changes as predicted, or the program gives no board |
//!
//! A program that picks its own hole gets no x and y, and more numbers must not change its board. A
//! wrong tiling shows its side and its hole too, so a wrong program can have a proved way.

use anyhow::Result;
use tromino::Square;
use tromino::check::{Checker, Form, Verdict};

use super::guesses::FILLER;
use super::trials::Trials;
use crate::tester::case::{Case, ORDERS_DUE, Seed};
use crate::tester::run::Run;
use crate::tester::way::{Counting, Holes, Sizes, Way};

/// Below this order, random holes may well move as predicted, so their trials run twice.
const SMALLEST_SURE_ORDER: u32 = 3;
/// A program whose board varies by itself shows that within this many runs, or nearly always.
const RUNS_FOR_CHANCE: usize = 6;
/// A program that takes these for a size or a hole gives another board.
const MORE_NUMBERS: &str = "1\n2\n1\n2\n";
/// A program that picks its hole at random picks another with one of these.
const OTHER_SEEDS: [Seed; 2] =
    [Seed { case: 1, square: Some(Square::new(1, 1)) }, Seed { case: 2, square: None }];

pub struct Proof {
    pub way: Way,
    /// The first trial, and that of another size if it gave its board.
    pub runs: Vec<Run>,
}

/// Tries to prove `way`, from a board of this `order`.
pub fn prove(trials: &mut Trials<'_>, mut way: Way, order: u32) -> Result<Option<Proof>> {
    let case = first_case(&way, order);
    let first = trials.first_of_a_way(&mut way, case)?;
    // A number that makes the program go on to another board is a count of cases, and no filler.
    let goes_on =
        first.wants_more() || first.verdict().is_some_and(|verdict| verdict.lines.len() > 1);
    if !first.has_its_size() || (goes_on && way.has(FILLER)) {
        return Ok(None);
    }

    let holes = if way.picks_its_hole() {
        own_hole(trials, &way, &first)?
    } else {
        counting(trials, &way, &first)?.map(Holes::Counted)
    };
    let Some(holes) = holes else { return Ok(None) };
    way.holes = holes;
    if way.picks_its_size() {
        return Ok(Some(Proof { way, runs: vec![first] }));
    }
    with_another_size(trials, way, first)
}

/// The hole's numbers suit every counting, and lie on no centre line of a large board.
fn first_case(way: &Way, order: u32) -> Case {
    let mut case = if order == 1 { Case::trial(1, 1, 1) } else { Case::trial(order, 1, 3) };
    if let Sizes::ItsOwn(size) = way.sizes {
        case.size = size;
    }
    if way.picks_its_hole() {
        case.numbers = None;
    }
    case
}

/// Whether the board of a run has its hole at this square.
type HoleTest = fn(&Run, Square) -> bool;

/// The likeliest counting by which the hole moves with x, and then with y.
fn counting(trials: &mut Trials<'_>, way: &Way, first: &Run) -> Result<Option<Counting>> {
    for test in [names_the_hole, leaves_free] {
        for counting in Counting::all() {
            if fits(first, counting, test) && moves_by(counting, test, trials, way, first)? {
                return Ok(Some(counting));
            }
        }
    }
    Ok(None)
}

fn moves_by(
    counting: Counting,
    test: HoleTest,
    trials: &mut Trials<'_>,
    way: &Way,
    first: &Run,
) -> Result<bool> {
    let Case { order, numbers, .. } = first.case;
    let Square { x, y } = numbers.expect("the way tells a hole");
    // On the 2×2 board, only the counting says which other number there is.
    let other = if order == 1 && counting.numbering.first() == 0 { 0 } else { 2 };
    let times = if order < SMALLEST_SURE_ORDER { 2 } else { 1 };
    for numbers in [Square::new(other, y), Square::new(x, other)].repeat(times) {
        let run = trials.run(way, Case { numbers: Some(numbers), ..first.case })?;
        if !run.has_its_size() || run.bytes() == first.bytes() || !fits(&run, counting, test) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the hole of `run` is the one that its numbers name by this `counting`.
fn fits(run: &Run, counting: Counting, test: HoleTest) -> bool {
    // Triples do not show their axes, so `check` knows no rows in them.
    let has_no_rows = run.verdict().is_some_and(|verdict| verdict.form == Form::Triples);
    if has_no_rows && counting.numbering.is_by_row() {
        return false;
    }
    let due = run.case.numbers.and_then(|numbers| counting.square(numbers, run.case.size));
    due.is_some_and(|due| test(run, due))
}

/// A wrong listing names the hole too if it does so once its likely cause is undone.
fn names_the_hole(run: &Run, hole: Square) -> bool {
    let has_a_cause = || judged_with(hole, run).is_some_and(|verdict| !verdict.hints.is_empty());
    run.hole() == Some(hole) || (run.is_a_listing() && !run.is_right() && has_a_cause())
}

/// A wrong board may not say which square is its hole. Then its tiles must leave that one free.
fn leaves_free(run: &Run, hole: Square) -> bool {
    // In a listing whose lines run together, neither a tile nor the hole can be read.
    let shows_enough =
        |verdict: &Verdict| verdict.tiles > 0 || (run.is_a_listing() && verdict.hole.is_none());
    let is_free = |verdict: Verdict| shows_enough(&verdict) && !verdict.covers_the_set_hole;
    !run.is_right()
        && !run.has_its_hole_off_the_board()
        && judged_with(hole, run).is_some_and(is_free)
}

fn judged_with(hole: Square, run: &Run) -> Option<Verdict> {
    run.output.as_ref()?.judged_by(Checker::default().size(Some(run.case.size)).hole(Some(hole)))
}

/// `None` if the program's hole may come from input that it has not got.
fn own_hole(trials: &mut Trials<'_>, way: &Way, first: &Run) -> Result<Option<Holes>> {
    let with_more = trials.run(&way.followed_by(MORE_NUMBERS), first.case)?;
    let starts_alike =
        with_more.file() == first.file() && with_more.bytes().starts_with(first.bytes());
    let has_changed =
        with_more.verdict().is_some() && !starts_alike && !are_alike(&with_more, first);
    // A variable that was never read varies by itself too, but seldom lies on the board.
    let is_on_the_board = !first.has_its_hole_off_the_board();
    if has_changed {
        let is_random =
            is_on_the_board && varies(trials, way, first, &[first.case.seed; RUNS_FOR_CHANCE])?;
        return Ok(is_random.then_some(Holes::ItsOwn));
    }
    if varies(trials, way, first, &OTHER_SEEDS)? {
        return Ok(Some(Holes::ItsOwn));
    }
    Ok(is_on_the_board.then_some(Holes::Fixed))
}

/// Whether the case of the `first` trial goes otherwise with one of these `seeds`.
fn varies(trials: &mut Trials<'_>, way: &Way, first: &Run, seeds: &[Seed]) -> Result<bool> {
    for &seed in seeds {
        if !are_alike(&trials.run(way, Case { seed, ..first.case })?, first) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether two runs have given one board in one file. Other text, such as a time, may differ.
fn are_alike(one: &Run, other: &Run) -> bool {
    let are_equal = |one: &Verdict, other: &Verdict| {
        one.size == other.size && one.hole == other.hole && one.faults == other.faults
    };
    one.file() == other.file()
        && one.verdict().zip(other.verdict()).is_some_and(|(one, other)| are_equal(one, other))
}

fn with_another_size(trials: &mut Trials<'_>, way: Way, first: Run) -> Result<Option<Proof>> {
    let mut is_refused = false;
    for order in [first.case.order + 1, first.case.order - 1] {
        if !(1..=ORDERS_DUE[1]).contains(&order) {
            continue;
        }
        let case = Case { numbers: first.case.numbers, ..first_case(&way, order) };
        let run = trials.run(&way, case)?;
        if run.has_its_size() {
            return Ok(Some(Proof { way, runs: vec![first, run] }));
        }
        is_refused |= run.verdict().is_none() && run.bytes() != first.bytes();
    }
    // Any text may hold one wrong grid by chance.
    let is_surely_a_board = first.is_right() || first.is_a_listing();
    Ok((is_refused && is_surely_a_board).then(|| Proof { way, runs: vec![first] }))
}
