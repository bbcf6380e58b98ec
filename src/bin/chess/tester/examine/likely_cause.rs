//! Tests the likely cause of a wrong board.

use anyhow::Result;
use tromino::Square;
use tromino::check::Form;

use crate::tester::case::Seed;
use crate::tester::run::Runner;
use crate::tester::series::{Flaw, Flawed};
use crate::tester::way::Way;

/// `check` sees one file, and we see many. So we may know a likely cause to be false, or find one
/// that a 2×2 board is too small to show.
pub fn correct(runner: Runner<'_>, way: &Way, flawed: &mut Flawed) -> Result<()> {
    // This hole has two different numbers, so a board with x and y swapped is not right by chance.
    const HOLE: Square = Square::new(1, 2);
    if !matches!(flawed.flaw, Flaw::WrongBoard) {
        return Ok(());
    }
    let order = flawed.run.case.order;
    let Some(Ok(verdict)) = flawed.run.output.as_mut().map(|output| &mut output.outcome) else {
        return Ok(());
    };
    let is_a_listing = verdict.form == Form::Listing;
    if flawed.follows_our_conventions {
        // Each cause in a listing is another convention, which would have spoilt those cases too.
        if is_a_listing {
            verdict.hints.clear();
        }
        return Ok(());
    }
    let case = way.case(order.max(2), HOLE, Seed { case: 0, square: Some(HOLE) });
    let other_run = runner.run(way, case)?;
    let causes = other_run.verdict().map_or(&[][..], |verdict| &verdict.hints);
    if order == 1 && verdict.hints.is_empty() {
        for cause in causes {
            verdict.hints.push(format!("as a run with {} shows, {cause}", case.description()));
        }
    } else if order > 1 && is_a_listing && causes.is_empty() {
        verdict.hints.clear();
    }
    Ok(())
}
