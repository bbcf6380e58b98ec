//! Decides whether a run fails its case, and says why in one sentence.

use std::path::Path;

use tromino::check::{Unjudged, Verdict};

use super::folder::PREAMBLE_NAME;
use super::output::Output;
use super::process::Ending;
use super::runner::Run;
use super::series::Passed;
use super::way::{Way, fill};
use crate::io::console::shown;
use crate::options::test::TestArgs;

const TRY_ADAPT: &str = "if it takes its input in another way, --adapt finds that out";

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    Wrong,
    Crashed,
    Timeout,
    TooMuchOutput,
    NotJudged,
}

pub struct Failure {
    /// The case's number, from 1.
    pub number: usize,
    pub kind: FailureKind,
    /// What went wrong, as a sentence.
    pub cause: String,
    pub run: Run,
}

pub struct Judge<'a> {
    pub args: &'a TestArgs,
    pub way: &'a Way,
}

impl Judge<'_> {
    /// How `run` fails, or `None` if it passes.
    pub fn kind_of_failure(&self, run: &Run) -> Option<FailureKind> {
        // With `--adapt` the input is our guess, so its end is no fault of the program.
        if self.args.adapt && run.is_unfinished() {
            return Some(FailureKind::NotJudged);
        }
        // With `--adapt` the tiling decides, since `void main` ends with any status.
        let excuses_a_status =
            self.args.adapt && run.verdict().is_some() && !(self.args.strict && run.is_valid());
        match run.ending {
            Ending::Timeout => return Some(FailureKind::Timeout),
            Ending::TooMuchOutput => return Some(FailureKind::TooMuchOutput),
            Ending::Crash(_) => return Some(FailureKind::Crashed),
            Ending::Status(_) if !excuses_a_status => return Some(FailureKind::Crashed),
            Ending::Status(_) | Ending::Success => {}
        }
        let Some(verdict) = run.verdict() else { return Some(FailureKind::NotJudged) };
        let has_a_forbidden_warning = self.args.strict && !verdict.warnings.is_empty();
        (!verdict.is_valid() || has_a_forbidden_warning).then_some(FailureKind::Wrong)
    }

    pub fn failure(&self, number: usize, kind: FailureKind, run: Run, passed: &Passed) -> Failure {
        let mut cause = match (kind, &run.output) {
            (FailureKind::Wrong, Some(output)) => self.why_wrong(&run, output),
            _ => what_happened(&run, self.way, passed.count == 0),
        };
        let doubts_the_way = !self.args.adapt && !passed.show_our_conventions();
        if doubts_the_way && self.may_need_another_way(&run) {
            cause += &format!("; {TRY_ADAPT}");
        }
        Failure { number, kind, cause, run }
    }

    /// Whether no board came out, or one of another size or hole.
    fn may_need_another_way(&self, run: &Run) -> bool {
        if run.bytes_of_a_cut_preamble(self.way).is_some() {
            return false;
        }
        let Some(verdict) = run.verdict() else { return true };
        let has_another_size = verdict.size != run.case.size && verdict.hints.is_empty();
        let is_another_board = || run.output.as_ref().and_then(Output::valid_by_itself).is_some();
        !verdict.is_valid() && (has_another_size || is_another_board())
    }

    fn why_wrong(&self, run: &Run, output: &Output) -> String {
        if let Some(copied) = run.bytes_of_a_cut_preamble(self.way) {
            return cut_preamble(copied, self.way);
        }
        if run.is_valid() && output.is_a_file_without_a_preamble() {
            return "its file lacks the preamble, which --strict does not allow; if it appends to a \
                    file that you prepare by hand, let it copy the preamble itself, or a second run \
                    leaves two listings in one file"
                .to_owned();
        }
        if run.is_valid() {
            return "its tiling draws a warning, which --strict does not allow".to_owned();
        }
        match output.valid_by_itself() {
            Some(verdict) => format!("it gave a valid tiling, but of {}", self.board_of(&verdict)),
            None => "its tiling is wrong".to_owned(),
        }
    }

    fn board_of(&self, verdict: &Verdict) -> String {
        let Some(size) = verdict.size else { return "another board".to_owned() };
        let Some(hole) = verdict.hole else { return format!("the {size} board") };
        let numbers = self.way.counting().numbers(hole, size);
        format!("the {size} board with hole {numbers}")
    }
}

/// What a run did in place of ending well with a board. `is_first` says that no run has done so
/// yet, so that the cause may lie in how we run the program.
pub fn what_happened(run: &Run, way: &Way, is_first: bool) -> String {
    let Some(output) = &run.output else { return limit_reached(run, is_first) };
    if run.ran_out_of_input() {
        return more_input_wanted(run);
    }
    if run.is_valid() {
        return bad_ending_after_a_tiling(run.ending);
    }
    if let Some(copied) = run.bytes_of_a_cut_preamble(way) {
        return cut_preamble(copied, way);
    }
    let mut sentence = match (run.ending, &output.outcome) {
        (Ending::Crash(status), _) => format!("it crashed, with {status}"),
        (Ending::Status(status), Ok(_)) => {
            format!("it stopped with exit status {status}, before it had the tiling that was due")
        }
        (Ending::Status(status), Err(_)) => {
            format!("it stopped with exit status {status}, and gave no board")
        }
        (_, Err(Unjudged::Empty)) if output.file.is_none() => format!(
            "it wrote no {} and printed nothing; if it writes another file, name that with --file",
            shown(fill(&way.file, run.case))
        ),
        (_, Err(Unjudged::Unrecognised)) if output.file.is_none() => {
            format!("it wrote no {} and printed no board", shown(fill(&way.file, run.case)))
        }
        (_, Err(why)) => format!("{} cannot be judged: {}", output.name(), why.reason()),
        (_, Ok(verdict)) => match verdict.size {
            Some(size) => format!("it gave a {size} board"),
            None => "it gave a listing without a size".to_owned(),
        },
    };
    if run.verdict().is_none() {
        sentence += &last_words(run);
    }
    if is_first && run.ending != Ending::Success {
        sentence += &format!("; it ran in a new folder that holds only {PREAMBLE_NAME}");
    }
    sentence
}

fn limit_reached(run: &Run, is_first: bool) -> String {
    let what = match run.ending {
        Ending::Timeout => format!("it still ran after {} s", run.limits.time.as_secs_f64()),
        _ => format!("it wrote more than {} MiB", run.limits.mebibytes),
    };
    let why = if is_first {
        "it may want more input, or other input, or have an endless loop"
    } else if run.ending == Ending::Timeout {
        "look for an endless loop, or raise --timeout"
    } else {
        "look for an endless loop"
    };
    format!("{what}{}; {why}", last_words(run))
}

fn more_input_wanted(run: &Run) -> String {
    let before = if run.is_valid() { "its tiling is valid, but then " } else { "" };
    format!(
        "{before}it asked for more input than it got{}; give all its answers with --input",
        last_words(run)
    )
}

fn bad_ending_after_a_tiling(ending: Ending) -> String {
    match ending {
        Ending::Crash(status) => format!("its tiling is valid, but then it crashed, with {status}"),
        Ending::Status(status) => format!(
            "its tiling is valid, but it ended with exit status {status}; make it end with 0, or \
             let --adapt without --strict pass that"
        ),
        _ => "it gave a valid tiling, but of another board".to_owned(),
    }
}

/// The last line that the program printed, as the end of a sentence.
fn last_words(run: &Run) -> String {
    let stream = if run.end_of_stdout.is_empty() { &run.end_of_stderr } else { &run.end_of_stdout };
    match stream.lines().next_back() {
        Some(line) => format!("; its output ends with `{}`", shown(line.trim().replace('\t', " "))),
        None => String::new(),
    }
}

fn cut_preamble(copied: usize, way: &Way) -> String {
    let whose = if way.preamble.path.is_some() { "the" } else { "our" };
    let mut sentence = format!(
        "{whose} preamble was not copied whole, but only {copied} of its {} bytes; copy until the \
         end of the file",
        way.preamble.bytes.len()
    );
    if way.preamble.path.is_none() && Path::new(PREAMBLE_NAME).is_file() {
        sentence += &format!(", or give the program its own with --preamble {PREAMBLE_NAME}");
    }
    sentence
}
