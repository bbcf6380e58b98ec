//! Trial runs. A wrong guess can make a program wait or print without end, so they have small
//! limits of their own.

use std::time::Duration;

use anyhow::Result;

use crate::commands::test::cases::Case;
use crate::commands::test::process::{Ending, Limits};
use crate::commands::test::runner::{Run, Runner};
use crate::commands::test::way::Way;

/// This is room for any board of side 256.
const MOST_MEBIBYTES: u64 = 4;
/// A trial gets this share of `--timeout`. But an interpreter must have time to start.
const SHARE_OF_THE_TIMEOUT: u32 = 5;
const TIME_TO_START: Duration = Duration::from_secs(2);
/// After so many timeouts, a trial gets this share of that, unless slower ones have ended well.
const TIMEOUTS_IN_FULL: u32 = 2;
const SHARE_AFTER_TIMEOUTS: u32 = 8;
/// A trial may take so many times as long as the slowest that has ended.
const ROOM_FOR_NOISE: u32 = 4;

pub struct Trials<'a> {
    runner: &'a Runner<'a>,
    timeouts: u32,
    slowest: Duration,
}

impl<'a> Trials<'a> {
    pub fn new(runner: &'a Runner<'a>) -> Self {
        Self { runner, timeouts: 0, slowest: Duration::ZERO }
    }

    /// Runs the first trial of `way`. If the program waits for Enter, `way` is changed to press it.
    pub fn first(&mut self, way: &mut Way, case: Case) -> Result<Run> {
        if self.runner.args.input.is_some() {
            return self.run(way, case);
        }
        let with_enter = Way { input: format!("{}\n\n", way.input), ..way.clone() };
        // Once the program has waited, a guess must show that it is worth another wait.
        if self.timeouts > 0 {
            let run = self.run(&with_enter, case)?;
            if run.verdict().is_none() {
                *way = with_enter;
                return Ok(run);
            }
        }
        let run = self.run(way, case)?;
        if run.ending != Ending::Timeout && !run.ran_out_of_input() {
            return Ok(run);
        }
        let run_with_enter = self.run(&with_enter, case)?;
        let wants_other_input = run.ran_out_of_input() && run_with_enter.ending != Ending::Success;
        if wants_other_input {
            return Ok(run);
        }
        *way = with_enter;
        Ok(run_with_enter)
    }

    pub fn run(&mut self, way: &Way, case: Case) -> Result<Run> {
        let limits = Limits { time: self.time(), mebibytes: MOST_MEBIBYTES };
        let run = self.runner.run_within(limits, way, case)?;
        if run.ending == Ending::Timeout {
            self.timeouts += 1;
        } else {
            self.slowest = self.slowest.max(run.time);
        }
        Ok(run)
    }

    fn time(&self) -> Duration {
        let timeout = self.runner.args.timeout;
        let full = (timeout / SHARE_OF_THE_TIMEOUT).max(TIME_TO_START).min(timeout);
        if self.timeouts < TIMEOUTS_IN_FULL {
            return full;
        }
        (self.slowest * ROOM_FOR_NOISE).clamp(full / SHARE_AFTER_TIMEOUTS, full)
    }
}
