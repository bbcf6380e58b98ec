//! Finds out whether a run went wrong only because our input ended. A program in C does not say so,
//! and one in Python or Java may catch the exception. So the case is run again, with more input.

use anyhow::Result;

use super::{MOST_MEBIBYTES, Run, Runner};
use crate::io::process::{Ending, Limit, Limits};
use crate::tester::way::Way;

/// This many more lines are enough for a pause at each tile of a board that is due.
const MORE_LINES: usize = 2_000;
/// After a run that has reached a limit, each further one gets `--timeout` divided by this.
const RUNS_PER_TIMEOUT: u32 = 10;

impl Runner<'_> {
    /// Whether `run` read past the end of its input before it had a whole board.
    pub fn was_cut_short(self, way: &Way, run: &Run) -> Result<bool> {
        if run.has_a_whole_board() {
            return Ok(false);
        }
        if run.ran_out_of_input() {
            return Ok(true);
        }
        let time = match run.ending {
            Ending::Reached(_) => self.policy.timeout / RUNS_PER_TIMEOUT,
            _ => self.policy.timeout,
        };
        let with_more = |line: &str| {
            let way = way.followed_by(&line.repeat(MORE_LINES));
            self.run_within(Limits::new(time, MOST_MEBIBYTES), &[], &way, run.case)
        };
        // Numbers may start another board, so with them a longer output shows nothing.
        let gets_further = goes_on(&with_more("\n")?, run) || with_more("1\n")?.has_a_whole_board();
        if !gets_further {
            return Ok(false);
        }
        // A program that picks its hole by chance may do better without more input too.
        let again = with_more("")?;
        Ok(!goes_on(&again, run) && !again.has_a_whole_board())
    }
}

/// Whether the `later` run wrote more lines than the `first`.
fn goes_on(later: &Run, first: &Run) -> bool {
    let lines = |run: &Run| match run.ending {
        Ending::Reached(Limit::Output) if first.output.is_some() => usize::MAX,
        _ => memchr::memchr_iter(b'\n', run.bytes()).count(),
    };
    lines(later) > lines(first)
}
