//! A pass means that the program is right. So cases that all pass must also be enough to show that.

use anyhow::Result;

use crate::io::console::shown;
use crate::tester::outcome::Outcome;
use crate::tester::program::GivenFile;
use crate::tester::run::{Run, Runner};
use crate::tester::search::Found;
use crate::tester::series::Passed;
use crate::tester::way::{Holes, Way};

/// What an earlier run might have left in the program's file.
const EARLIER_PAGE: &[u8] = b"% an earlier page\n";

/// Why the program does not pass, though every case has. `run` is one of them.
pub fn shortfall(found: &Found, outcome: Outcome, run: &Run) -> String {
    let way = &found.way;
    if let Some(size) = way.fixed_size {
        return format!(
            "what it gave is right, but it always covers the {size} board; let it read k, and then \
             the hole's x and y, so that it can be tested"
        );
    }
    if way.holes == Holes::NotKnown {
        let example = match (run.verdict().and_then(|verdict| verdict.hole), run.case.numbers) {
            (Some(hole), Some(numbers)) => {
                format!(": one has the hole {hole} for the numbers {numbers}")
            }
            _ => String::new(),
        };
        return format!(
            "its tilings are right, but their holes fit no way to count{example}; mend that, or \
             say how it takes a hole with --input"
        );
    }
    if outcome == Outcome::TooFewBoards {
        return "what it gave is right, but it has only one hole for each size; let it read the hole's x \
             and y after k, so that it can be tested".to_owned();
    }
    "it picks its own hole, and once gave a wrong tiling that no case met again; let it read \
             the hole's x and y after k, so that the bug can be found"
        .to_owned()
}

/// Adds what the user should know of a program that passes. `run` is one of its cases.
pub fn add_remarks(runner: Runner<'_>, way: &Way, run: &Run, passed: &mut Passed) -> Result<()> {
    if way.holes == Holes::ItsOwn && runner.program.build.is_none() {
        let boards = match passed.boards() {
            1 => "only 1 board was seen".to_owned(),
            count => format!("only {count} different boards were seen"),
        };
        passed.warn(&format!(
            "it picks its own hole, so {boards}; its source would be tested on many"
        ));
    }
    if let Some(name) = run.file() {
        let earlier = GivenFile { name: name.into(), bytes: EARLIER_PAGE.into() };
        let again = runner.run_with(&[earlier], way, run.case)?;
        if again.output.is_some_and(|output| output.bytes.starts_with(EARLIER_PAGE)) {
            passed.warn(&format!(
                "it appends to {}, so each run by hand adds a page; open the file with mode \"w\"",
                shown(name)
            ));
        }
    }
    Ok(())
}
