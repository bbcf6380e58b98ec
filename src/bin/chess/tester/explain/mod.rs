//! Says in one sentence why a test fails.
//!
//! Read this file first. `wrong_board` has the words for a tiling, and `enough` those for cases that
//! all pass.

mod enough;
mod wrong_board;

use anyhow::Result;
use tromino::check::Unjudged;

use super::copy::Damage;
use super::outcome::Outcome;
use super::preamble::{PREAMBLE_NAME, Preamble};
use super::run::{Crash, Run, Runner};
use super::search::Found;
use super::series::{Flaw, Flawed, Passed, Series, Weight};
use super::way::Way;
use crate::io::console::{list, shown};
use crate::io::process::{Ending, Limit, MOST_GIBIBYTES};
pub use wrong_board::is_of_the_form;

/// This is the advice if the program's way was not searched for.
const TRY_ADAPT: &str = "if it takes its input in another way, --adapt finds that out";
/// This is the advice if the search found no way.
const SAY_HOW: &str = "no way that we tried gives the board that is asked for, so if it needs other \
                       input, give that with --input or as arguments";

pub struct Summary {
    pub cases: usize,
    pub passed: Passed,
    pub left_out: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub outcome: Outcome,
    /// What went wrong, as a sentence.
    pub cause: String,
    /// The case, unless every case has passed and that is still not enough.
    pub case: Option<FailedCase>,
}

pub struct FailedCase {
    /// The case's number, from 1.
    pub number: usize,
    pub run: Run,
    /// A line that bears the cause out.
    pub evidence: Option<String>,
    /// Whether the faults of the run's output are the program's own, and worth showing.
    pub has_own_faults: bool,
}

pub fn explain(
    runner: Runner<'_>,
    found: &Found,
    series: Series,
    outcome: Option<Outcome>,
) -> Result<Summary> {
    let Series { cases, mut passed, left_out, failed, last_pass } = series;
    let mut failure = None;
    if let (Some(outcome), Some(flawed)) = (outcome, failed) {
        failure = Some(of_a_case(runner, found, outcome, flawed, &passed)?);
    } else if let Some(run) = &last_pass {
        failure = outcome.map(|outcome| Failure {
            outcome,
            cause: enough::shortfall(found, outcome, run),
            case: None,
        });
        enough::add_remarks(runner, &found.way, run, &mut passed)?;
    }
    Ok(Summary { cases, passed, left_out, failure })
}

fn of_a_case(
    runner: Runner<'_>,
    found: &Found,
    outcome: Outcome,
    mut flawed: Flawed,
    passed: &Passed,
) -> Result<Failure> {
    let policy = runner.policy;
    let way = &found.way;
    let mut evidence = None;
    let run = &flawed.run;
    let mut cause = match &flawed.flaw {
        Flaw::Reached(limit) => limit_reached(*limit, run, flawed.is_the_first),
        Flaw::Crash => crash(runner, way, run)? + &folder_advice(&flawed, &policy.preamble),
        Flaw::WantsMoreInput => more_input_wanted(run),
        Flaw::DamagedCopy(damage) => damaged_copy(damage, run, &policy.preamble),
        Flaw::Status => bad_status(run) + &folder_advice(&flawed, &policy.preamble),
        Flaw::NoBoard => no_board(run, way),
        Flaw::ViewerStops(why) => {
            format!("its tiling is right, but no viewer opens the page: {why}")
        }
        Flaw::Warning => forbidden_warning(run),
        Flaw::WrongBoard => {
            let explanation = wrong_board::explain(runner, way, &mut flawed)?;
            evidence = explanation.evidence;
            explanation.cause
        }
    };

    let is_about_the_copy = matches!(flawed.flaw, Flaw::DamagedCopy(_));
    if !found.is_followed && !is_about_the_copy {
        if !has_an_unread_answer(&flawed.run) {
            cause += &format!("; {SAY_HOW}");
        }
    } else if flawed.weight == Weight::NoBoard
        && !has_an_unread_answer(&flawed.run)
        && let Some(orders) = passed.orders_that_are_not_refused()
    {
        cause =
            format!("it is right for k = {}, and refuses the rest: {cause}", list(&orders, "and"));
    } else if !policy.searches && !flawed.follows_our_conventions && may_need_another_way(&flawed) {
        cause += &format!("; {TRY_ADAPT}");
    }

    // After a crash a file may be cut short, and a damaged preamble may be the cause of its faults.
    let has_own_faults =
        !matches!(flawed.flaw, Flaw::Crash | Flaw::WantsMoreInput) && !is_about_the_copy;
    let case = FailedCase { number: flawed.number, run: flawed.run, evidence, has_own_faults };
    Ok(Failure { outcome, cause, case: Some(case) })
}

/// Whether the program has surely given an answer, in a form that cannot be judged.
fn has_an_unread_answer(run: &Run) -> bool {
    let Some(Err(why)) = run.output.as_ref().map(|output| &output.outcome) else { return false };
    run.ending == Ending::Success
        && !matches!(why, Unjudged::Empty | Unjudged::Unrecognised | Unjudged::NoSolution)
}

/// Whether no board came out, or one of another size or hole.
fn may_need_another_way(Flawed { run, flaw, .. }: &Flawed) -> bool {
    if matches!(flaw, Flaw::DamagedCopy(_)) {
        return false;
    }
    let (Some(output), Some(verdict)) = (&run.output, run.verdict()) else { return true };
    let has_another_size = verdict.size != Some(run.case.size) && verdict.hints.is_empty();
    !verdict.is_valid() && (has_another_size || output.valid_by_itself().is_some())
}

fn limit_reached(limit: Limit, run: &Run, is_the_first: bool) -> String {
    let look = if is_the_first {
        "it may want more input, or other input"
    } else {
        "look for an endless loop"
    };
    let last_words = last_words(run);
    match limit {
        Limit::Time => format!(
            "it still ran after {} s{last_words}; {look}, or raise --timeout if it is slow",
            run.limits.time.as_secs_f64()
        ),
        Limit::Output => {
            format!("it wrote more than {} MiB{last_words}; {look}", run.limits.mebibytes)
        }
        Limit::Memory => format!(
            "it used more than {MOST_GIBIBYTES} GiB of memory; look for a recursion that does not end, \
             or a size that is too large"
        ),
    }
}

fn crash(runner: Runner<'_>, way: &Way, run: &Run) -> Result<String> {
    let before = if run.is_valid() { "its tiling is valid, but then " } else { "" };
    let Ending::Crash(status) = run.ending else {
        let exception = run.exception().expect("a crash is a signal or an exception");
        return Ok(format!("{before}it crashed with {exception}"));
    };
    Ok(match under_the_sanitizer(runner, way, run)? {
        Some(crash) => format!("{before}it crashed with {crash}"),
        None => format!("{before}it crashed, with {status}{}", last_words(run)),
    })
}

fn under_the_sanitizer(runner: Runner<'_>, way: &Way, run: &Run) -> Result<Option<Crash>> {
    let Runner { workspace, program, policy, sanitizer } = runner;
    let Some(sanitizer) = sanitizer else {
        return Ok(None);
    };
    let Some(sanitized) = sanitizer.build(program, workspace, policy)? else { return Ok(None) };
    let again = Runner { program: &sanitized, ..runner }.run(way, run.case)?;
    Ok(Crash::of_a_sanitizer(&again.end_of_stderr, &sanitizer.file_names()))
}

/// A program that fails at once may miss a file, or have no room for our preamble.
fn folder_advice(flawed: &Flawed, preamble: &Preamble) -> String {
    let Flawed { run, is_the_first, weight, .. } = flawed;
    let has_another_cause =
        run.exception().is_some() && !run.end_of_stderr.contains("FileNotFound");
    if !is_the_first || *weight == Weight::NoBoard || run.is_valid() || has_another_cause {
        return String::new();
    }
    let whose = if preamble.is_a_guess {
        ", which is ours unless you name another with --preamble"
    } else {
        ""
    };
    format!("; it ran in a new folder that holds only {PREAMBLE_NAME}{whose}")
}

fn more_input_wanted(run: &Run) -> String {
    let before = if run.is_valid() { "its tiling is valid, but then " } else { "" };
    let advice = if run.has_an_empty_scanner() {
        "give all its answers with --input, or if it makes several Scanners, use just one"
    } else {
        "give all its answers with --input"
    };
    format!("{before}it asked for more input than it got{}; {advice}", last_words(run))
}

fn damaged_copy(Damage { line, what }: &Damage, run: &Run, preamble: &Preamble) -> String {
    let whose = if preamble.path.is_some() { "the" } else { "our" };
    let name = run.output.as_ref().map(|output| output.name()).unwrap_or_default();
    let mut sentence = format!(
        "{whose} preamble was not copied whole: the copy differs at line {line} of {name}, which \
         {what}; copy it byte by byte, up to its end"
    );
    if preamble.is_a_guess {
        sentence += &format!(", or give the program its own with --preamble {PREAMBLE_NAME}");
    }
    sentence
}

fn bad_status(run: &Run) -> String {
    let Ending::Status(status) = run.ending else { return String::new() };
    if run.ran_out_of_input() {
        more_input_wanted(run)
    } else if run.is_valid() {
        format!(
            "its tiling is valid, but it ended with exit status {status}; make it end with 0, or let \
             --adapt without --strict pass that"
        )
    } else if run.verdict().is_some() {
        format!("it stopped with exit status {status}, before it had the tiling that was due")
    } else {
        format!("it stopped with exit status {status}, and gave no board{}", last_words(run))
    }
}

fn no_board(run: &Run, way: &Way) -> String {
    let Some(output) = &run.output else { return String::new() };
    let file = shown(run.case.fill(&way.file));
    match &output.outcome {
        Err(Unjudged::Empty) if output.file.is_none() => format!(
            "it wrote no {file} and printed nothing{}; if it writes another file, name that with --file",
            last_words(run)
        ),
        Err(Unjudged::Empty) => {
            format!("it left {} empty; close the file, so that all is written", output.name())
        }
        Err(Unjudged::Unrecognised) if output.file.is_none() => {
            format!("it wrote no {file} and printed no board{}", last_words(run))
        }
        Err(why) => format!("{} cannot be judged: {}", output.name(), why.reason()),
        Ok(_) => String::new(),
    }
}

fn forbidden_warning(run: &Run) -> String {
    if run.file().is_some()
        && run.is_a_listing()
        && run.verdict().is_some_and(|verdict| !verdict.has_a_preamble)
    {
        return "its file lacks the preamble, which --strict does not allow; if it appends to a file \
                that you prepare by hand, let it copy the preamble itself, or a second run leaves two \
                listings in one file"
            .to_owned();
    }
    "its tiling draws a warning, which --strict does not allow".to_owned()
}

/// The last line that the program printed, as the end of a sentence.
fn last_words(run: &Run) -> String {
    let stream = if run.end_of_stdout.is_empty() { &run.end_of_stderr } else { &run.end_of_stdout };
    match stream.lines().next_back() {
        Some(line) => format!("; its output ends with `{}`", shown(line.trim().replace('\t', " "))),
        None => String::new(),
    }
}
