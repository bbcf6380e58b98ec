//! Says what to mend in a program whose board has faults.

use tromino::check::{Departure, Fault, FaultKind, Form, Verdict};

use crate::tester::examine::Calls;
use crate::tester::series::Flawed;
use crate::tester::way::Way;

pub struct Explanation {
    pub cause: String,
    /// A line that bears the cause out.
    pub lead: Option<String>,
    /// Whether the run's faults tell more than the cause does.
    pub has_more_faults: bool,
}

impl From<String> for Explanation {
    fn from(cause: String) -> Self {
        Self { cause, lead: None, has_more_faults: false }
    }
}

pub fn explain(way: &Way, flawed: &Flawed, calls: Option<&Calls>) -> Explanation {
    let (Some(output), Some(verdict)) = (&flawed.run.output, flawed.run.verdict()) else {
        return String::new().into();
    };
    if let Some(valid) = output.right_by_itself() {
        return format!("it gave a valid tiling, but of {}", board_of(&valid, way)).into();
    }
    if let Some(cause) = verdict.hints.first() {
        return format!("its tiling is wrong; likely cause: {cause}").into();
    }

    if let Some(fault) = verdict.faults.iter().find(|fault| fault.kind == FaultKind::WrongSize) {
        return format!("its board has the wrong size: {}", fault.message).into();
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
        return Explanation { has_more_faults: !has_right_tiles, ..cause.into() };
    }
    match &verdict.departure {
        // The advice is for a program that follows the proof.
        Some(departure) if calls.is_none_or(Calls::may_follow_the_proof) => {
            by_the_proof(departure, flawed.run.case.order)
        }
        _ => {
            let cause = format!("its tiling is wrong: {}", verdict.faults[0].message);
            Explanation { has_more_faults: true, ..cause.into() }
        }
    }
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
        lead: Some(format!(
            "the smallest board that goes wrong is {board} at {origin}: {first_problem}"
        )),
        has_more_faults: true,
    }
}

pub fn board_of(verdict: &Verdict, way: &Way) -> String {
    let Some(size) = verdict.size else { return "another board".to_owned() };
    let Some(hole) = verdict.hole else { return format!("the {size} board") };
    format!("the {size} board with hole {}", way.counting().numbers(hole, size))
}
