//! The search for a way. The first that the program follows in both size and hole wins. Otherwise
//! the first that it follows in size does. If it follows none, its board may be fixed.

use anyhow::Result;
use tromino::Square;

use super::Adapted;
use super::evidence::{
    agrees_with, are_alike, counting_of, file_of, file_of_both, follows_the_size,
    has_misread_the_hole, hole_of, is_a_listing, size_of,
};
use super::guesses::guesses;
use super::trials::Trials;
use crate::commands::test::cases::{Case, FIRST_TRIAL};
use crate::commands::test::failure::what_happened;
use crate::commands::test::process::Ending;
use crate::commands::test::runner::{Run, Runner};
use crate::commands::test::shell;
use crate::commands::test::way::{Counting, Holes, Placed, Way};

const SECOND_TRIAL: Case = Case::trial(4, Square::new(11, 2));
/// This takes the place of the second trial, for a program that gives no board so large.
const SMALLER_TRIAL: Case = Case::trial(2, Square::new(1, 2));
/// This differs from the first trial only in its hole.
const ANOTHER_HOLE: Case = Case::trial(FIRST_TRIAL.order, Square::new(6, 3));
/// Other text may read as a smaller board than this.
const SMALLEST_FIXED_SIDE: u64 = 4;

/// A way and its first trial.
struct Tried {
    way: Way,
    run: Run,
}

/// A way that the program follows at least in size, and its two trials.
struct Followed {
    way: Way,
    first: Run,
    second: Run,
}

pub fn search(runner: &Runner<'_>, given: &Way) -> Result<Adapted> {
    let mut trials = Trials::new(runner);
    let mut in_size_only = Vec::new();
    let mut not_followed = Vec::new();

    for mut way in guesses(given, Placed::by(runner.args)?, runner.args.input.is_some()) {
        let first = trials.first(&mut way, FIRST_TRIAL)?;
        let Some(second) = confirm(&mut trials, &way, &first)? else {
            not_followed.push(Tried { way, run: first });
            continue;
        };
        let followed = Followed { way, first, second };
        match followed.counting() {
            Some(counting) => return Ok(followed.with_its_holes(counting, runner)),
            None => in_size_only.push(followed),
        }
    }
    if in_size_only.is_empty() {
        fixed_board(&mut trials, runner, not_followed)
    } else {
        without_a_known_hole(&mut trials, runner, in_size_only)
    }
}

/// The second trial, if the program follows the size in both.
fn confirm(trials: &mut Trials<'_>, way: &Way, first: &Run) -> Result<Option<Run>> {
    if !follows_the_size(first) {
        return Ok(None);
    }
    let mut second = trials.run(way, SECOND_TRIAL)?;
    if second.verdict().is_none() {
        second = trials.run(way, SMALLER_TRIAL)?;
    }
    let has_misread = has_misread_the_hole(first) && has_misread_the_hole(&second);
    Ok((follows_the_size(&second) && !has_misread).then_some(second))
}

impl Followed {
    /// The counting that both trials show, if the program was told a hole.
    fn counting(&self) -> Option<Counting> {
        if matches!(self.way.holes, Holes::ItsOwn) {
            return None;
        }
        counting_of(&self.first).filter(|&counting| agrees_with(&self.second, counting))
    }

    fn with_its_holes(mut self, counting: Counting, runner: &Runner<'_>) -> Adapted {
        let is_as_given = counting == Counting::default();
        let has_axes = is_a_listing(&self.first);
        // The hole of a wrong grid may fit the wrong counting.
        let is_sure = self.first.is_valid() || self.second.is_valid() || (has_axes && is_as_given);
        if let Some(numbering) = runner.args.hole_as {
            self.way.holes = Holes::Counted(Counting { numbering, ..Counting::default() });
        } else if is_sure {
            self.way.holes = Holes::Counted(counting);
            self.way.needs_adapt |= counting.is_mirrored;
            if has_axes && !is_as_given {
                self.way.warnings.push(format!("its listing {}", other_hole(&self.first)));
            }
        }
        self.found(runner)
    }

    fn found(self, runner: &Runner<'_>) -> Adapted {
        let Self { mut way, first, second } = self;
        if file_of(&first).is_some() && runner.args.file.is_none() {
            match file_of_both(&first, &second) {
                Some(file) => way.file = file,
                None => way.needs_adapt = true,
            }
        }
        way.needs_adapt |= matches!(way.holes, Holes::NotKnown)
            || matches!(first.ending, Ending::Status(_))
            || way.fixed_size.is_some();

        let is_wrong = |run: &Run| {
            !run.is_valid() && !run.is_unfinished() && run.case.order <= runner.args.order
        };
        let wrong_trial = [first, second].into_iter().find(is_wrong);
        Adapted::Found { way, wrong_trial }
    }
}

/// Decides between a program that picks its own hole, and one whose hole we cannot make out.
fn without_a_known_hole(
    trials: &mut Trials<'_>,
    runner: &Runner<'_>,
    mut ways: Vec<Followed>,
) -> Result<Adapted> {
    let mut chosen = ways.remove(0);
    if matches!(chosen.way.holes, Holes::ItsOwn) {
        return Ok(chosen.found(runner));
    }
    let is_valid = chosen.first.is_valid() && chosen.second.is_valid();
    if depends_on_the_numbers(trials, &chosen)? {
        if !is_valid {
            return Ok(chosen.found(runner));
        }
        // It may put the hole in the wrong place, or take our numbers for something else.
        let why = format!(
            "the hole changes with the two numbers, but fits no way to count: the board {}; say how \
             it takes a hole with --input, or mend that",
            other_hole(&chosen.first)
        );
        return Ok(Adapted::NotFound { why, way: chosen.way, run: chosen.first });
    }
    // The numbers change nothing, so they are left out if the program does without them.
    if let Some(plain) = ways.into_iter().find(|other| matches!(other.way.holes, Holes::ItsOwn)) {
        chosen.way = plain.way;
        chosen.first.case.numbers = None;
        chosen.second.case.numbers = None;
    }
    Ok(chosen.found(runner))
}

/// Whether other numbers give another board, while the same ones give the same. A random hole
/// hardly ever comes again three times.
fn depends_on_the_numbers(trials: &mut Trials<'_>, tried: &Followed) -> Result<bool> {
    let other = trials.run(&tried.way, ANOTHER_HOLE)?;
    if are_alike(&other, &tried.first) {
        return Ok(false);
    }
    for earlier in [&tried.first, &tried.second, &other] {
        let again = trials.run(&tried.way, earlier.case)?;
        if earlier.verdict().is_some() && !are_alike(&again, earlier) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A board is fixed if every trial that gives one gives the same size, even when told another.
fn fixed_board(
    trials: &mut Trials<'_>,
    runner: &Runner<'_>,
    mut all: Vec<Tried>,
) -> Result<Adapted> {
    let sizes: Vec<_> = all.iter().filter_map(|tried| size_of(&tried.run)).collect();
    let Some(&size) = sizes.first() else { return Ok(not_found(runner, all)) };
    if size.width < SMALLEST_FIXED_SIDE || sizes.iter().any(|&other| other != size) {
        return Ok(not_found(runner, all));
    }
    // The last guess tells the program nothing. If that gives a valid board, it needs nothing.
    let needs_nothing = all.last().is_some_and(|tried| tried.run.is_valid());
    let with_a_board = all.iter().position(|tried| size_of(&tried.run).is_some()).unwrap_or(0);
    let index = if needs_nothing { all.len() - 1 } else { with_a_board };

    let second = trials.run(&all[index].way, SECOND_TRIAL)?;
    if size_of(&second) != Some(size) {
        return Ok(not_found(runner, all));
    }
    let Tried { mut way, run: first } = all.swap_remove(index);
    way.fixed_size = Some(size);
    // Our numbers may be off a fixed board, so only the first trial's are used.
    let second = trials.run(&way, FIRST_TRIAL)?;
    Ok(Followed { way, first, second }.found(runner))
}

fn not_found(runner: &Runner<'_>, mut all: Vec<Tried>) -> Adapted {
    let count = all.len();
    let has_a_board = all.iter().position(|tried| tried.run.verdict().is_some());
    let says_something = |tried: &Tried| {
        let has_written = !tried.run.end_of_stdout.is_empty() || file_of(&tried.run).is_some();
        tried.run.ending == Ending::Success && has_written
    };
    let ends_well = all.iter().position(|tried| tried.run.ending == Ending::Success);
    let index = has_a_board.or(all.iter().position(says_something)).or(ends_well).unwrap_or(0);
    let Tried { way, run } = all.swap_remove(index);

    let sent = shell::one_case(&runner.program, &way, run.case, false);
    let ways = if count == 1 { "the way that was given does not give" } else { "no way gives" };
    let why = format!(
        "{ways} the board that is asked for; say how the program takes its input, with --input or \
         its arguments. With `{sent}`, {}",
        what_happened(&run, &way, true)
    );
    Adapted::NotFound { why, way, run }
}

fn other_hole(run: &Run) -> String {
    let name =
        |square: Option<Square>| square.map_or("none".to_owned(), |square| square.to_string());
    format!("has the hole {} for the numbers {}", name(hole_of(run)), name(run.case.numbers))
}
