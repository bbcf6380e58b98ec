//! The words for a program whose way was not proved. Our guess may have caused all that went wrong,
//! so they say only what happened, and ask nobody to mend anything.

use tromino::check::Unjudged;

use super::flaw::{crash, last_words, limit_reached, what_its_file_holds};
use super::wrong_board::board_of;
use crate::io::console::shown;
use crate::io::process::Ending;
use crate::tester::outcome::Evidence;
use crate::tester::run::{Output, Run};
use crate::tester::way::Way;

/// This ends the message, if its reader can act on it.
const SAY_HOW: &str = r#"; say how it takes its input, as in --input "{k}\n{x} {y}""#;

/// `more` is said after what came of the `trial`.
pub fn explain(evidence: &Evidence<'_>, trial: &Run, more: &str) -> String {
    let typed = what_was_typed(&evidence.found.way, trial);
    let what_came = what_came_of(trial, evidence);
    let advice = if evidence.policy.is_for_a_student { "" } else { SAY_HOW };
    format!("no way was found to give it a board: with {typed}, {what_came}{more}{advice}")
}

fn what_was_typed(way: &Way, trial: &Run) -> String {
    let filled = |text: &str| shown(trial.case.fill(text));
    let input = filled(way.input.trim_end());
    let arguments = filled(&way.more_arguments.join(" "));
    match (input.is_empty(), arguments.is_empty()) {
        (true, true) => "no input".to_owned(),
        (false, true) => format!("the input `{input}`"),
        (true, false) => format!("the arguments `{arguments}`"),
        (false, false) => format!("the input `{input}` and the arguments `{arguments}`"),
    }
}

fn what_came_of(trial: &Run, evidence: &Evidence<'_>) -> String {
    let last_words = last_words(trial);
    let memory = &evidence.examination.memory;
    if let Ending::Reached(limit) = trial.ending {
        return limit_reached(limit, trial);
    }
    if trial.is_unfinished() {
        return format!("it asked for more input than it got{last_words}");
    }
    if trial.has_crashed() {
        return match &memory.out_of_bounds {
            Some(access) => access.words.clone(),
            None => crash(trial, memory.crash.as_ref()),
        };
    }
    let output = trial.output.as_ref().expect("it has reached no limit");
    match (&output.outcome, trial.ending) {
        (Ok(_), _) => format!(
            "it gave {}; but when we changed one number at a time, its side or its hole did not follow",
            board_in(output, &evidence.found.way)
        ),
        (Err(_), Ending::Status(status)) => {
            format!("it stopped with exit status {status}{last_words}")
        }
        (Err(_), _) if output.file.is_some() => what_its_file_holds(output, evidence.policy),
        (Err(Unjudged::Empty), _) => {
            format!(
                "it wrote no {} and printed nothing{last_words}",
                shown(&evidence.found.way.file)
            )
        }
        (Err(_), _) => format!(
            "it printed nothing that we can read as a listing, a grid or three squares a tile{last_words}"
        ),
    }
}

fn board_in(output: &Output, way: &Way) -> String {
    match output.right_by_itself() {
        Some(verdict) => format!("a right tiling of {}", board_of(&verdict, way)),
        None => "a board".to_owned(),
    }
}
