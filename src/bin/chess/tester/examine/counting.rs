//! Counts the recursive calls that each function which tiles makes a level.
//!
//! For one call of a function, we count its nearest calls of the same function that recurse
//! themselves, so a call for the base case does not count. Nor does one that is reached only through
//! another function's own recursion. The function's figure is the greatest such count in one run.
//!
//! `calls.c` and `calls.py` write a line for each function that recurses. Then they write `counted`,
//! or `hidden` if the program has used another thread or process.
//!
//! ```text
//! recursion <figure> <deepest nesting> <1 if through other functions> <steps of its busiest call> <function>
//! ```
//!
//! A step is a basic block in C, and a line in Python. Python gives a function by its name, and C by
//! its address.

use anyhow::Result;
use tromino::Square;

use super::calls::{Calls, Recursion};
use super::symbols::{Symbols, is_of_the_library};
use crate::io::process::{Ending, Limits};
use crate::tester::build::Rebuilder;
use crate::tester::case::{Case, ORDERS_DUE, Seed};
use crate::tester::folder::NOTES;
use crate::tester::program::{Program, Variable};
use crate::tester::run::{Run, Runner};
use crate::tester::series::Series;
use crate::tester::way::{Sizes, Way};

/// On a smaller board, a recursive `power` does as much work as a tiler.
const SMALLEST_ORDER: u32 = 4;
/// A function tiles only if its busiest call takes a step for this many tiles of the board. A tiler
/// takes a step or more for each tile, and a `power` one for six tiles at most.
const MOST_TILES_PER_STEP: u128 = 2;
/// This hole is in no corner, for which a program may need fewer calls.
const HOLE: Square = Square::new(1, 2);

/// One line of the notes.
struct Note<'a> {
    calls: u32,
    deepest: u32,
    is_indirect: bool,
    steps: u128,
    function: &'a str,
}

/// `None` if no true count can be had.
pub fn count(
    runner: Runner<'_>,
    rebuilder: Option<&Rebuilder>,
    limits: Limits,
    way: &Way,
    series: &Series,
) -> Result<Option<Calls>> {
    let orders = orders_to_count(way, series);
    if orders.is_empty() {
        return Ok(None);
    }
    let Some(program) = program_that_counts(runner, rebuilder)? else { return Ok(None) };
    let symbols = rebuilder.and_then(|_| Symbols::read(program.executable.as_ref()));
    if rebuilder.is_some() && symbols.as_ref().is_none_or(Symbols::may_recurse_by_templates) {
        return Ok(None);
    }

    for order in orders {
        let case = way.case(order, HOLE, Seed { case: 0, square: Some(HOLE) });
        let run = Runner { program: &program, ..runner }.run_within(limits, &[], way, case)?;
        if let Ending::Reached(_) = run.ending {
            break;
        }
        if run.has_its_size() && !run.has_crashed() && run.case.order >= SMALLEST_ORDER {
            let is_true = !runner.was_cut_short(way, &run)?;
            return Ok(if is_true { calls_in(&run, symbols.as_ref()) } else { None });
        }
    }
    Ok(None)
}

/// The orders whose runs may end, the largest first.
fn orders_to_count(way: &Way, series: &Series) -> Vec<u32> {
    let is_taken = |order: &u32| {
        way.sizes == Sizes::All || series.cases.iter().any(|case| case.order == *order)
    };
    let mut orders: Vec<u32> = (SMALLEST_ORDER..=ORDERS_DUE[1]).rev().filter(is_taken).collect();
    if let Some(failed) = &series.failed
        && failed.run.verdict().is_none()
        && series.passed.count > 0
    {
        orders.retain(|&order| order < failed.run.case.order);
    }
    orders
}

fn program_that_counts(
    runner: Runner<'_>,
    rebuilder: Option<&Rebuilder>,
) -> Result<Option<Program>> {
    let Runner { program, workspace, policy } = runner;
    let launching = program.build.as_ref().and_then(|build| build.counting.clone());
    let mut counting = match rebuilder {
        Some(rebuilder) => rebuilder.counting(program, workspace, policy)?,
        None => launching.map(|launching| Program { launching, ..program.clone() }),
    };
    if let Some(program) = &mut counting {
        let value = format!("{NOTES}-calls").into();
        program.variables.push(Variable { name: "CHESS_CALLS", value });
    }
    Ok(counting)
}

fn calls_in(run: &Run, symbols: Option<&Symbols>) -> Option<Calls> {
    let Case { order, size, .. } = run.case;
    let has_the_line = |text| run.notes.lines().any(|line| line == text);
    if !has_the_line("counted") || has_the_line("hidden") {
        return None;
    }
    let mut recursions = Vec::new();
    for note in run.notes.lines().filter_map(Note::of) {
        let name = match symbols {
            Some(symbols) => symbols.name_at(note.function.parse().ok()?)?,
            None => note.function.to_owned(),
        };
        let does_a_tilers_work = note.steps * MOST_TILES_PER_STEP >= size.area() / 3;
        if is_of_the_library(&name) || !does_a_tilers_work {
            continue;
        }
        // If two functions take turns at halving the board, each figure is that of two levels.
        if note.is_indirect && note.calls > 1 && note.deepest + 1 < order {
            return None;
        }
        recursions.push(Recursion { function: short_name(&name), calls: note.calls });
    }
    Calls::new(recursions)
}

impl<'a> Note<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let mut fields = line.strip_prefix("recursion\t")?.split('\t');
        Some(Self {
            calls: fields.next()?.parse().ok()?,
            deepest: fields.next()?.parse().ok()?,
            is_indirect: fields.next()? == "1",
            steps: fields.next()?.parse().ok()?,
            function: fields.next()?,
        })
    }
}

/// The compiler gives a lambda a long name of its own.
fn short_name(name: &str) -> String {
    if name.contains("{lambda") || name.contains("::$_") {
        return "lambda".to_owned();
    }
    name.replace("(anonymous namespace)::", "")
}
