//! One program counts, and one page. The others never raise a result, but may call for a look.

use std::path::PathBuf;

use tromino::class::Standing;

use crate::io::console::shown;
use crate::io::system::with_slashes;

/// A remark names this many things of one kind at most.
const MOST_NAMED: usize = 4;

/// A program or a page that has been judged.
pub struct Rival<Merit> {
    pub file: PathBuf,
    /// Its result, as the sheet names it.
    pub result: &'static str,
    pub merit: Merit,
}

/// Whether the first of a student's programs or pages is the one that is meant. Each `String` names a
/// file and its result.
#[derive(Clone)]
pub enum Choice {
    /// There is no other, or a name singles it out and no other would do better.
    Clear,
    /// No name singles it out from this other one.
    Tie {
        other: String,
        results_differ: bool,
    },
    Better(String),
    Untried,
}

impl Choice {
    /// The first of `all` counts.
    pub fn among<Merit: Ord>(all: &[Rival<Merit>], has_untried: bool) -> Self {
        let Some((first, others)) = all.split_first() else { return Self::Clear };
        let peers = || others.iter().filter(|other| other.standing() == first.standing());
        if let Some(peer) = peers().find(|peer| peer.result != first.result).or(peers().next()) {
            Self::Tie { other: peer.named(), results_differ: peer.result != first.result }
        } else if let Some(better) = others.iter().find(|other| other.merit > first.merit) {
            Self::Better(better.named())
        } else if has_untried {
            Self::Untried
        } else {
            Self::Clear
        }
    }

    /// Whether none can count.
    pub const fn is_undecided(&self) -> bool {
        matches!(self, Self::Tie { results_differ: true, .. })
    }

    /// Why it is not clear. `kind` is `programs` or `pages`.
    pub fn doubt(&self, kind: &str) -> Option<String> {
        match self {
            Self::Clear => None,
            Self::Tie { other, .. } => Some(format!("{other} may be meant")),
            Self::Better(other) => Some(format!("{other} would do better")),
            Self::Untried => Some(format!("not all its {kind} were tried")),
        }
    }
}

impl<Merit> Rival<Merit> {
    fn standing(&self) -> Standing {
        Standing::of(&with_slashes(&self.file))
    }

    pub fn named(&self) -> String {
        format!("{} ({})", shown(&self.file), self.result)
    }
}

/// Words such as `other programs: a.c, b.c`, unless there are no `names`.
pub fn listed(what: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let mut names: Vec<String> = names.collect();
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("and {more} more"));
    }
    (!names.is_empty()).then(|| format!("{what}: {}", names.join(", ")))
}
