//! Puts the decision into words. It gives advice only where the evidence calls for it.
//!
//! Read this file first. `flaw` has the words for a case that fails, `wrong_board` those for its
//! tiling, `no_way` those for a search that has failed, and `enough` those for cases that all pass.

mod enough;
mod flaw;
mod no_way;
mod wrong_board;

use super::case::named;
use super::examine::OutOfBounds;
use super::outcome::{Decision, Evidence, Reason};
use super::preamble::PREAMBLE_NAME;
use super::run::Run;
use super::series::{Flaw, Flawed, Weight};
use wrong_board::Explanation;
pub use wrong_board::is_of_the_form;

/// This starts the message if the program may have failed only for being confined.
const CONFINED: &str = "its confinement may be the cause, since it may use only its own folder, and no socket or other process";

#[derive(Default)]
pub struct Explained {
    /// The cause or the success, as a sentence.
    pub sentence: String,
    /// Only a success has warnings.
    pub warnings: Vec<String>,
    /// The case that the outcome rests on, if it rests on one.
    pub case: Option<FailedCase>,
}

pub struct FailedCase {
    pub run: Run,
    /// Lines that bear the cause out.
    pub leads: Vec<String>,
    /// Whether the faults of the run's output tell more than the cause does.
    pub has_more_faults: bool,
}

/// This takes the run that has failed out of the `evidence`.
pub fn explain(evidence: &mut Evidence<'_>, decision: Option<Decision>) -> Explained {
    let in_one_line = |sentence| Explained { sentence, ..Explained::default() };
    let Some(Decision { reason, .. }) = decision else { return enough::success(evidence) };
    match reason {
        Reason::Lack(lack) => in_one_line(enough::too_few_boards(lack, evidence)),
        Reason::WrongTrial => in_one_line(enough::WRONG_TRIAL.to_owned()),
        Reason::Access => of_an_access(evidence),
        Reason::Case => of_a_case(evidence),
        Reason::Confinement => {
            let explained = of_a_case(evidence);
            Explained { sentence: format!("{CONFINED}: {}", explained.sentence), ..explained }
        }
    }
}

fn of_a_case(evidence: &mut Evidence<'_>) -> Explained {
    let flawed = evidence.series.failed.take().expect("the decision rests on it");
    let Explanation { mut cause, lead, has_more_faults } = flaw::explain(evidence, &flawed);
    // If a case cannot be judged, the sizes that are right still count for something.
    let orders = evidence.series.passed.right_orders();
    if flawed.weight == Weight::Unsure && !orders.is_empty() {
        cause += &format!("; it is right for {}", named(&orders));
    }
    let mut leads = Vec::from_iter(lead);
    // An overflow or an unset variable does not spoil only a page.
    if flawed.weight == Weight::Sure || flawed.run.has_crashed() {
        leads.append(&mut evidence.examination.memory.leads);
    }
    leads.extend(evidence.series.without_a_board.as_ref().map(|other| also(evidence, other)));
    let case = FailedCase { run: flawed.run, leads, has_more_faults };
    Explained { sentence: cause, warnings: Vec::new(), case: Some(case) }
}

/// The access comes first, since it may be the cause of any other failure.
fn of_an_access(evidence: &mut Evidence<'_>) -> Explained {
    let mut leads = evidence.examination.memory.leads.clone();
    if let Some(flawed) = &evidence.series.failed
        && matches!(flawed.flaw, Flaw::WrongBoard | Flaw::Page(_))
    {
        leads.push(also(evidence, flawed));
    }
    let OutOfBounds { run, mut words, is_for_our_preamble } =
        evidence.examination.memory.out_of_bounds.take().expect("the decision rests on it");
    if is_for_our_preamble {
        words += &format!(
            "; our preamble may be too long for it, so give it its own with --preamble {PREAMBLE_NAME}"
        );
    }
    let case = FailedCase { run, leads, has_more_faults: false };
    Explained { sentence: words, warnings: Vec::new(), case: Some(case) }
}

/// A line for another failure than the one that the outcome rests on.
fn also(evidence: &Evidence<'_>, other: &Flawed) -> String {
    format!("also, with {}: {}", other.run.case.description(), flaw::explain(evidence, other).cause)
}
