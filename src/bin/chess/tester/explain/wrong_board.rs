//! Says what to mend in a program whose board has faults.

use anyhow::Result;
use tromino::Square;
use tromino::check::{Departure, Fault, FaultKind, Form, Verdict};

use crate::tester::case::Seed;
use crate::tester::examine::Calls;
use crate::tester::run::Runner;
use crate::tester::series::Flawed;
use crate::tester::way::Way;

pub struct Explanation {
    pub cause: String,
    /// A line that bears the cause out.
    pub evidence: Option<String>,
    /// Whether the run's faults tell more than the cause does.
    pub has_more_faults: bool,
}

impl From<String> for Explanation {
    fn from(cause: String) -> Self {
        Self { cause, evidence: None, has_more_faults: false }
    }
}

pub fn explain(
    runner: Runner<'_>,
    way: &Way,
    flawed: &mut Flawed,
    calls: Option<&Calls>,
) -> Result<Explanation> {
    correct_the_likely_cause(runner, way, flawed)?;
    let (Some(output), Some(verdict)) = (&flawed.run.output, flawed.run.verdict()) else {
        return Ok(String::new().into());
    };
    if let Some(valid) = output.valid_by_itself() {
        return Ok(format!("it gave a valid tiling, but of {}", board_of(&valid, way)).into());
    }
    if let Some(cause) = verdict.hints.first() {
        return Ok(format!("its tiling is wrong; likely cause: {cause}").into());
    }

    if let Some(fault) = verdict.faults.iter().find(|fault| fault.kind == FaultKind::WrongSize) {
        return Ok(format!("its board has the wrong size: {}", fault.message).into());
    }
    // A line that is not understood leaves squares bare, so it comes before those.
    if verdict.form == Form::Listing
        && let Some(Fault { message, .. }) =
            verdict.faults.iter().find(|fault| is_of_the_form(fault))
    {
        let has_right_tiles =
            verdict.faults.iter().all(is_of_the_form) && verdict.departure.is_none();
        let start = if has_right_tiles {
            "its tiles are right, but its listing is not"
        } else {
            "its listing is wrong"
        };
        let cause = format!("{start}: {message}");
        return Ok(Explanation { has_more_faults: !has_right_tiles, ..cause.into() });
    }
    Ok(match &verdict.departure {
        // The advice is for a program that follows the proof.
        Some(departure) if calls.is_none_or(Calls::may_follow_the_proof) => {
            by_the_proof(departure, flawed.run.case.order)
        }
        _ => {
            let cause = format!("its tiling is wrong: {}", verdict.faults[0].message);
            Explanation { has_more_faults: true, ..cause.into() }
        }
    })
}

/// Whether `fault` is in how the listing is written, and not in where a tile lies.
pub fn is_of_the_form(fault: &Fault) -> bool {
    use FaultKind::{Misplaced, Missing, Repeated, Syntax, WrongSize};
    matches!(fault.kind, Missing | Repeated | Misplaced | Syntax | WrongSize)
}

fn by_the_proof(departure: &Departure, order: u32) -> Explanation {
    let Departure { side, origin, first_problem, .. } = departure;
    let suspect = match (side, order) {
        (2, 1) => "the base case",
        (2, _) => "the base case, and the call for the quadrant that holds the hole",
        _ => departure.suspect,
    };
    let board = if *side == 2 {
        "the base case, the 2×2 one".to_owned()
    } else {
        format!("the {side}×{side} one")
    };
    Explanation {
        cause: format!("its tiling is wrong; look at {suspect}"),
        evidence: Some(format!(
            "the smallest board that goes wrong is {board} at {origin}: {first_problem}"
        )),
        has_more_faults: true,
    }
}

fn board_of(verdict: &Verdict, way: &Way) -> String {
    let Some(size) = verdict.size else { return "another board".to_owned() };
    let Some(hole) = verdict.hole else { return format!("the {size} board") };
    format!("the {size} board with hole {}", way.counting().numbers(hole, size))
}

/// `check` sees one file, and we see many. So we may know a likely cause to be false, or find one
/// that a 2×2 board is too small to show.
fn correct_the_likely_cause(runner: Runner<'_>, way: &Way, flawed: &mut Flawed) -> Result<()> {
    // This hole has two different numbers, so a board with x and y swapped is not right by chance.
    const HOLE: Square = Square::new(1, 2);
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
