//! The recursive calls that a program makes a level, and the words for them.

use std::cmp::Reverse;

use serde::Serialize;

use crate::io::console::{list, shown};

/// The assignment allows this many recursive calls a level.
pub const CALLS_ALLOWED: u32 = 2;

/// The functions that recurse and do a tiler's work, the one with the most calls first.
#[derive(Clone, Serialize)]
pub struct Calls(Vec<Recursion>);

/// The names of the fields are a promise to autograders.
#[derive(Clone, Serialize)]
pub(super) struct Recursion {
    pub function: String,
    pub calls: u32,
}

impl Calls {
    /// `None` if each recursion has only one level. That has no figure, but is not "none" either.
    pub(super) fn new(mut recursions: Vec<Recursion>) -> Option<Self> {
        let has_recursion = !recursions.is_empty();
        recursions.retain(|recursion| recursion.calls > 0);
        recursions.sort_by_key(|recursion| (Reverse(recursion.calls), recursion.function.clone()));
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

    /// Whether the figures alone show if the rule is kept: one function makes 2 calls and any others
    /// make 1, or all make more than 2.
    pub fn settle_the_rule(&self) -> bool {
        let Some((first, others)) = self.0.split_first() else { return false };
        let keeps_it = first.calls == CALLS_ALLOWED && others.iter().all(|other| other.calls == 1);
        keeps_it || self.0.iter().all(|recursion| recursion.calls > CALLS_ALLOWED)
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
            return "it has no recursion that tiles; the assignment asks for one".to_owned();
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
        let figures = list(parts, "and");
        if others.is_empty() {
            return format!("{figures}; the assignment allows {CALLS_ALLOWED}");
        }
        format!(
            "{figures}; these functions share the work, and their calls of each other were not \
             counted, so only the source shows how many a level makes in all"
        )
    }
}
