//! Trial runs. A wrong guess can make a program wait or print without end, so they have limits of
//! their own.

use std::time::Duration;

use anyhow::Result;

use super::best_trial::BestTrial;
use crate::io::process::{Ending, Limit, Limits};
use crate::sources::Language;
use crate::tester::case::Case;
use crate::tester::preamble::{PREAMBLE_NAME, SHORTEST_PREAMBLE};
use crate::tester::program::GivenFile;
use crate::tester::run::{Run, Runner};
use crate::tester::way::Way;

/// This is room for any board of side 256.
const MOST_MEBIBYTES: u64 = 4;
/// A program may be slow to start, so trials get the whole `--timeout` until one has given a board
/// or used that up. Later ones get it divided by this.
const LATER_TRIALS_PER_TIMEOUT: u32 = 20;
/// But a trial may always take this many times as long as the slowest that has ended.
const ROOM_FOR_NOISE: u32 = 4;
/// A loop in C that asks until it gets a good answer spins at the end of its input. C is quick, so
/// its trials may keep a processor busy only for `--timeout` divided by this.
const BUSY_TRIALS_PER_TIMEOUT: u32 = 100;
/// The first trial shows how long a start takes here, so it gets `--timeout` divided by only this.
const FIRST_BUSY_TRIALS_PER_TIMEOUT: u32 = 10;
/// The search ends once it has waited in vain for this many times `--timeout`.
const TIMEOUTS_IN_ALL: f64 = 2.5;

/// What a program may wait for when it is done: Enter, first.
const ENTER: &str = "\n\n";
/// Or it may go on with more boards until it gets one of these.
const WORDS_TO_STOP: [&str; 5] = ["n\n", "0\n0\n0\n", "0 0 0\n", "-1\n", "q\n"];

/// These are all of them at once. The numbers come first, since `scanf` never gets past a letter.
const ALL_WORDS: &str = "\n\n0 0 0\n-1\nn\nq\n";

pub struct Trials<'a> {
    pub runner: Runner<'a>,
    /// What each trial finds in its folder, in place of the usual files.
    files: Vec<GivenFile>,
    best: Option<BestTrial>,
    waited_in_vain: Duration,
    slowest: Duration,
    has_seen_a_board: bool,
}

impl<'a> Trials<'a> {
    pub fn new(runner: Runner<'a>) -> Self {
        Self {
            runner,
            files: Vec::new(),
            best: None,
            waited_in_vain: Duration::ZERO,
            slowest: Duration::ZERO,
            has_seen_a_board: false,
        }
    }

    pub fn are_over(&self) -> bool {
        self.waited_in_vain.as_secs_f64()
            >= TIMEOUTS_IN_ALL * self.runner.policy.timeout.as_secs_f64()
    }

    pub fn best(&self) -> &BestTrial {
        self.best.as_ref().expect("a guess was tried")
    }

    /// Runs the first `case` of a `way`, which may be changed to give the program more input.
    pub fn first_of_a_way(&mut self, way: &mut Way, case: Case) -> Result<Run> {
        self.files.clear();
        let mut run = self.run_to_its_end(way, case)?;
        let trial = BestTrial::new(way, &run);
        if self.best.as_ref().is_none_or(|best| trial.is_closer_than(best)) {
            self.best = Some(trial);
        }

        // A bad copy of the preamble may hide the listing, and the cases are to show that.
        let has_a_page = run.file().is_some() || run.bytes().starts_with(b"%");
        let names_a_size = run.verdict().is_some_and(|verdict| verdict.size.is_some());
        if has_a_page && !names_a_size && !run.has_its_size() {
            self.files.push(GivenFile::new(PREAMBLE_NAME, SHORTEST_PREAMBLE));
            run = self.run(way, case)?;
        }
        Ok(run)
    }

    /// Runs `case`. If the program does not end without more input, `way` is changed to give that.
    fn run_to_its_end(&mut self, way: &mut Way, case: Case) -> Result<Run> {
        let run = self.run(way, case)?;
        for other in self.ways_to_give_more(way, &run)? {
            let other_run = self.run(&other, case)?;
            if !other_run.wants_more() && !other_run.has_crashed() && other_run.verdict().is_some()
            {
                *way = other;
                return Ok(other_run);
            }
        }
        Ok(run)
    }

    fn ways_to_give_more(&mut self, way: &Way, run: &Run) -> Result<Vec<Way>> {
        let mut ways = Vec::new();
        if run.has_an_empty_scanner() && way.input.lines().count() > 1 {
            ways.push(Way { is_line_by_line: true, ..way.clone() });
        }
        if !run.wants_more() || self.runner.policy.given.input.is_some() {
            return Ok(ways);
        }
        let longer = |more: &str| way.followed_by(more);
        if run.verdict().is_some() || run.ending == Ending::Reached(Limit::Output) {
            ways.extend([ENTER].into_iter().chain(WORDS_TO_STOP).map(longer));
        } else if run.ran_out_of_input() {
            // Before a board has come, a word to stop would be taken for the size or the hole.
            ways.push(longer(ENTER));
        } else {
            // Each try may cost the whole time again, so one run first tells whether any word helps.
            let with_all = longer(ALL_WORDS);
            if self.run(&with_all, run.case)?.verdict().is_some() {
                ways.extend([ENTER].into_iter().chain(WORDS_TO_STOP).map(longer));
            }
        }
        Ok(ways)
    }

    pub fn run(&mut self, way: &Way, case: Case) -> Result<Run> {
        let limits =
            Limits { time: self.time(), busy_time: self.busy_time(), mebibytes: MOST_MEBIBYTES };
        let run = self.runner.run_within(limits, &self.files, way, case)?;
        match run.ending {
            Ending::Reached(Limit::Time | Limit::Memory) => self.waited_in_vain += run.time,
            Ending::Reached(Limit::Output) => {}
            _ => self.slowest = self.slowest.max(run.time),
        }
        self.has_seen_a_board |= run.verdict().is_some();
        Ok(run)
    }

    fn busy_time(&self) -> Option<Duration> {
        let language = self.runner.program.build.as_ref()?.language;
        let timeout = self.runner.policy.timeout;
        let is_the_first = self.slowest.is_zero() && self.waited_in_vain.is_zero();
        let time = if is_the_first {
            timeout / FIRST_BUSY_TRIALS_PER_TIMEOUT
        } else {
            (self.slowest * ROOM_FOR_NOISE).max(timeout / BUSY_TRIALS_PER_TIMEOUT)
        };
        matches!(language, Language::C | Language::Cpp).then_some(time)
    }

    fn time(&self) -> Duration {
        let timeout = self.runner.policy.timeout;
        if self.waited_in_vain < timeout && !self.has_seen_a_board {
            return timeout;
        }
        (self.slowest * ROOM_FOR_NOISE).clamp(timeout / LATER_TRIALS_PER_TIMEOUT, timeout)
    }
}
