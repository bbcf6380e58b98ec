//! Counts the recursive calls that each function makes a level.
//!
//! For one call of a function, we count its nearest calls of the same function that recurse
//! themselves, so a call for the base case does not count. Nor does one that is reached only through
//! another function's own recursion. The function's figure is the greatest such count in one run.
//!
//! `calls.c` and `calls.py` write a line for each function that recurses, and then `counted`:
//!
//! ```text
//! recursion <figure> <deepest nesting> <1 if it goes through other functions> <function>
//! ```
//!
//! Python gives a function by its name, and C by its address.

use std::cmp::Reverse;

use anyhow::Result;
use serde::Serialize;

use super::symbols::{Symbols, is_of_the_library};
use crate::io::console::{list, shown};
use crate::io::process::{Ending, Limits};
use crate::tester::case::Case;
use crate::tester::folder::NOTES;
use crate::tester::program::{Program, Variable};
use crate::tester::run::Runner;
use crate::tester::way::Way;

/// The assignment allows this many recursive calls a level.
pub const CALLS_ALLOWED: u32 = 2;
/// A smaller board has too few levels to show the calls.
const SMALLEST_ORDER: u32 = 3;

/// The functions that recurse, the one with the most calls first.
#[derive(Clone, Serialize)]
pub struct Calls(Vec<Recursion>);

/// The names of the fields are a promise to autograders.
#[derive(Clone, Serialize)]
struct Recursion {
    function: String,
    calls: u32,
}

/// One line of the notes.
struct Note<'a> {
    calls: u32,
    deepest: u32,
    is_indirect: bool,
    function: &'a str,
}

impl Calls {
    /// Runs `case` with a program that can count. One in C or C++ has `symbols`.
    pub fn count(
        runner: Runner<'_>,
        limits: Limits,
        way: &Way,
        case: Case,
        symbols: Option<&Symbols>,
    ) -> Result<Option<Self>> {
        if runner.program.may_hide_calls {
            return Ok(None);
        }
        let mut program: Program = runner.program.clone();
        program
            .variables
            .push(Variable { name: "CHESS_CALLS", value: format!("{NOTES}-calls").into() });
        let run = Runner { program: &program, ..runner }.run_within(limits, &[], way, case)?;
        let has_ended = !run.has_crashed() && !matches!(run.ending, Ending::Reached(_));
        if !has_ended || !run.has_its_size() || run.case.order < SMALLEST_ORDER {
            return Ok(None);
        }
        Ok(Self::of_notes(&run.notes, run.case.order, symbols))
    }

    fn of_notes(notes: &str, order: u32, symbols: Option<&Symbols>) -> Option<Self> {
        notes.lines().find(|line| *line == "counted")?;
        let mut recursions = Vec::new();
        for note in notes.lines().filter_map(Note::of) {
            let name = match symbols {
                Some(symbols) => symbols.name_at(note.function.parse().ok()?)?,
                None => note.function.to_owned(),
            };
            if is_of_the_library(&name) {
                continue;
            }
            // If two functions take turns at halving the board, each figure is that of two levels.
            if note.is_indirect && note.calls > 1 && note.deepest + 1 < order {
                return None;
            }
            recursions.push(Recursion { function: short_name(&name), calls: note.calls });
        }
        let has_recursion = !recursions.is_empty();
        recursions.retain(|recursion| recursion.calls > 0);
        recursions.sort_by_key(|recursion| (Reverse(recursion.calls), recursion.function.clone()));
        // A recursion of only one level has no figure, but is not "none" either.
        (has_recursion != recursions.is_empty()).then_some(Self(recursions))
    }

    /// The greatest figure, or 0 without recursion.
    pub fn most(&self) -> u32 {
        self.0.first().map_or(0, |recursion| recursion.calls)
    }

    /// Whether some function makes just the calls of the proof.
    pub fn may_follow_the_proof(&self) -> bool {
        self.0.iter().any(|recursion| recursion.calls == CALLS_ALLOWED)
    }

    /// Whether it matters which of the functions is the one that tiles.
    pub fn lie_on_both_sides(&self) -> bool {
        self.most() > CALLS_ALLOWED
            && self.0.iter().any(|recursion| recursion.calls <= CALLS_ALLOWED)
    }

    /// Words such as `4 in show, 2 in cover`, or `0`.
    pub fn in_brief(&self) -> String {
        let each =
            |Recursion { function, calls }: &Recursion| format!("{calls} in {}", shown(function));
        if self.0.is_empty() {
            "0".to_owned()
        } else {
            Vec::from_iter(self.0.iter().map(each)).join(", ")
        }
    }

    pub fn as_a_sentence(&self) -> String {
        let Some((first, others)) = self.0.split_first() else {
            return "it makes no recursive calls; the assignment asks for a recursion".to_owned();
        };
        let noun = if first.calls == 1 { "call" } else { "calls" };
        let mut parts = vec![format!(
            "`{}` makes {} recursive {noun} a level",
            shown(&first.function),
            first.calls
        )];
        parts.extend(
            others
                .iter()
                .map(|other| format!("`{}` makes {}", shown(&other.function), other.calls)),
        );
        format!("{}; the assignment allows {CALLS_ALLOWED}", list(parts, "and"))
    }
}

impl<'a> Note<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let mut fields = line.strip_prefix("recursion\t")?.split('\t');
        Some(Self {
            calls: fields.next()?.parse().ok()?,
            deepest: fields.next()?.parse().ok()?,
            is_indirect: fields.next()? == "1",
            function: fields.next()?,
        })
    }
}

/// The compiler gives a lambda a long name of its own.
fn short_name(name: &str) -> String {
    if name.contains("{lambda") || name.contains("::$_") {
        return "lambda".to_owned();
    }
    name.replace("(anonymous namespace)::", "")
}
