//! Says in one sentence why a case fails.

use tromino::check::{FaultKind, Unjudged};

use super::no_way;
use super::wrong_board::{self, Explanation};
use crate::io::console::shown;
use crate::io::process::{Ending, Limit, MOST_GIBIBYTES};
use crate::tester::copy::{self, Damage};
use crate::tester::examine::Finding;
use crate::tester::outcome::Evidence;
use crate::tester::policy::Policy;
use crate::tester::preamble::{PREAMBLE_NAME, Preamble};
use crate::tester::run::{Output, Run};
use crate::tester::series::{Flaw, Flawed, PageFlaw};

/// This is the advice if the program's way was not searched for.
const TRY_ADAPT: &str = "if it takes its input in another way, --adapt finds that out";

pub fn explain(evidence: &Evidence<'_>, flawed: &Flawed) -> Explanation {
    let Evidence { policy, found, examination, .. } = evidence;
    let memory = &examination.memory;
    let run = &flawed.run;
    let folder = of_its_folder(evidence, flawed);
    let mut explanation = match &flawed.flaw {
        Flaw::NoWay => no_way::explain(evidence, run, &folder).into(),
        Flaw::CutShort => more_input_wanted(run).into(),
        Flaw::Reached(limit) => {
            format!("{}; {}", limit_reached(*limit, run), advice_for(*limit, flawed.is_the_first))
                .into()
        }
        Flaw::Crash => (crash(run, memory.crash.as_ref()) + &folder).into(),
        Flaw::Page(flaw) => no_viewer(flaw, run, &policy.preamble).into(),
        Flaw::Status => (bad_status(run) + &folder).into(),
        Flaw::NoBoard => (no_board(run, evidence) + &folder).into(),
        Flaw::HoleOffTheBoard => hole_off_the_board(run).into(),
        Flaw::OtherSize | Flaw::WrongBoard => {
            wrong_board::explain(&found.way, flawed, examination.calls.as_ref())
        }
        Flaw::Warning(warning) => forbidden_warning(run, warning).into(),
    };
    if let (Flaw::WrongBoard, Some(misuse)) = (&flawed.flaw, &memory.misuse) {
        // The finding comes first, since it may be why the tiling is wrong.
        explanation.cause =
            format!("the sanitizer finds {}; {}", misuse.as_a_crash(), explanation.cause);
    }
    if !policy.searches && !flawed.follows_our_conventions && may_need_another_way(flawed) {
        explanation.cause += &format!("; {TRY_ADAPT}");
    }
    explanation
}

/// Whether no board came out, or one of another size or hole.
fn may_need_another_way(Flawed { run, flaw, .. }: &Flawed) -> bool {
    if matches!(flaw, Flaw::Page(_)) {
        return false;
    }
    let Some(verdict) = run.verdict() else { return true };
    let has_another_size = verdict.size != Some(run.case.size) && verdict.hints.is_empty();
    has_another_size || run.has_another_board()
}

pub fn limit_reached(limit: Limit, run: &Run) -> String {
    let last_words = last_words(run);
    match limit {
        Limit::Time => {
            format!(
                "it still ran after {} s, its --timeout{last_words}",
                run.limits.time.as_secs_f64()
            )
        }
        Limit::Output => format!("it wrote more than {} MiB{last_words}", run.limits.mebibytes),
        Limit::Memory => format!("it used more than {MOST_GIBIBYTES} GiB of memory"),
    }
}

fn advice_for(limit: Limit, is_the_first: bool) -> &'static str {
    match limit {
        Limit::Memory => "look for a recursion that does not end, or a size that is too large",
        _ if is_the_first => "it may want more input, or other input",
        Limit::Time | Limit::Output => "look for an endless loop",
    }
}

pub fn crash(run: &Run, finding: Option<&Finding>) -> String {
    let before = if run.is_right() { "its tiling is valid, but then " } else { "" };
    match (finding.map(Finding::as_a_crash).or(run.exception()), run.ending) {
        (Some(crash), _) => format!("{before}it crashed with {crash}"),
        (None, Ending::Crash(status)) => {
            format!("{before}it crashed, with {status}{}", last_words(run))
        }
        (None, _) => format!("{before}it crashed"),
    }
}

/// A program that fails at once may miss a file, or have no room for our preamble.
fn of_its_folder(evidence: &Evidence<'_>, flawed: &Flawed) -> String {
    let Flawed { run, is_the_first, .. } = flawed;
    if !is_the_first || run.verdict().is_some() {
        return String::new();
    }
    let mut paths = evidence.program.paths_elsewhere.iter();
    if let Some(path) = paths.find(|path| path.ends_with(PREAMBLE_NAME)) {
        return format!(
            "; it names `{}`, but gets only `{PREAMBLE_NAME}` in its own folder",
            shown(path)
        );
    }
    let said = run.end_of_both_streams().to_lowercase();
    let misses_a_file =
        ["no such file", "filenotfound", "nosuchfile"].iter().any(|words| said.contains(words));
    // Without the source, nothing shows where a crash comes from.
    let is_unexplained = run.has_crashed() && evidence.program.build.is_none();
    if !misses_a_file && !is_unexplained {
        return String::new();
    }
    let whose = if evidence.policy.preamble.is_a_guess {
        ", which is ours unless you name another with --preamble"
    } else {
        ""
    };
    format!("; it ran in a new folder that holds only {PREAMBLE_NAME}{whose}")
}

fn hole_off_the_board(run: &Run) -> String {
    let mut faults = run.verdict().into_iter().flat_map(|verdict| &verdict.faults);
    let fault =
        faults.rfind(|fault| fault.kind == FaultKind::OffBoard && fault.message.contains(" H`"));
    let example = fault.map_or(String::new(), |fault| format!(": {}", fault.message));
    format!("its hole can be off the board{example}")
}

fn no_viewer(flaw: &PageFlaw, run: &Run, preamble: &Preamble) -> String {
    let why = match flaw {
        PageFlaw::DamagedCopy(damage) => return damaged_copy(damage, run, preamble),
        PageFlaw::NoPreamble => &format!(
            "it has no preamble; copy {PREAMBLE_NAME} into it first, and do not open it again with mode \"w\""
        ),
        PageFlaw::ViewerStops(why) => why,
    };
    format!("its tiling is right, but no viewer opens the page: {why}")
}

fn more_input_wanted(run: &Run) -> String {
    let before = if run.is_right() { "its tiling is valid, but then " } else { "" };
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
    } else if run.is_right() {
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

fn no_board(run: &Run, evidence: &Evidence<'_>) -> String {
    let Some(output) = &run.output else { return String::new() };
    let file = shown(run.case.fill(&evidence.found.way.file));
    match &output.outcome {
        Err(Unjudged::Empty) if output.file.is_none() => {
            format!("it wrote no {file} and printed nothing{}", last_words(run))
        }
        Err(Unjudged::Empty) => {
            format!("it left {} empty; close the file, so that all is written", output.name())
        }
        Err(Unjudged::Unrecognised) if output.file.is_none() => {
            format!("it wrote no {file} and printed no board{}", last_words(run))
        }
        Err(Unjudged::NoListing | Unjudged::Unrecognised) if output.file.is_some() => {
            what_its_file_holds(output, evidence.policy)
        }
        Err(why) => format!("{} cannot be judged: {}", output.name(), why.reason()),
        Ok(_) => String::new(),
    }
}

/// Says what the file of an `output` without a board holds in place of one.
pub fn what_its_file_holds(output: &Output, policy: &Policy) -> String {
    let name = output.name();
    let text = String::from_utf8_lossy(output.bytes.trim_ascii_end());
    let Some(last_line) = text.lines().next_back() else { return format!("it left {name} empty") };
    if copy::any_difference(&policy.preamble.bytes, &output.bytes).is_none() {
        return format!("its {name} holds only the preamble, and no listing");
    }
    format!("we find no listing in its {name}, which ends with `{}`", shown(last_line))
}

fn forbidden_warning(run: &Run, warning: &str) -> String {
    if run.file().is_some()
        && run.is_a_listing()
        && run.verdict().is_some_and(|verdict| !verdict.has_a_preamble)
    {
        return "its file has no preamble, which --strict does not allow; if it appends to a file \
                that you prepare by hand, let it copy the preamble itself, or a second run leaves two \
                listings in one file"
            .to_owned();
    }
    format!("its tiling is right, but draws a warning, which --strict does not allow: {warning}")
}

/// The last line that the program printed, as the end of a sentence.
pub fn last_words(run: &Run) -> String {
    // At the end of its input, a program's standard error has only the calls that led there.
    let has_only_errors = run.end_of_stdout.is_empty() && !run.ran_out_of_input();
    let stream = if has_only_errors { &run.end_of_stderr } else { &run.end_of_stdout };
    match stream.lines().next_back() {
        Some(line) => format!("; its output ends with `{}`", shown(line.trim().replace('\t', " "))),
        None => String::new(),
    }
}
