//! One program counts, and one page. The others never raise a result, but may call for a look.

use std::path::PathBuf;

use crate::io::console::shown;
use crate::sources::Standing;

/// A remark names this many things of one kind at most.
const MOST_NAMED: usize = 4;

/// A program or a page that has been judged.
pub struct Rival<Merit> {
    pub file: PathBuf,
    /// Its result, as the sheet names it.
    pub result: &'static str,
    pub merit: Merit,
}

/// What the others mean for the one that counts.
#[derive(Default)]
pub struct Contest {
    /// Whether no name singles one out, and their results differ.
    pub is_undecided: bool,
    /// Whether no name singles one out.
    pub is_a_tie: bool,
    pub look: Option<String>,
    pub note: Option<String>,
}

impl Contest {
    /// The first of `all` counts. `kind` is `programs` or `pages`.
    pub fn of<Merit: Ord>(kind: &str, all: &[Rival<Merit>], has_untried: bool) -> Self {
        let Some((first, others)) = all.split_first() else { return Self::default() };
        let name = shown(&first.file);
        let mut peers =
            others.iter().filter(|other| Standing::of(&other.file) == Standing::of(&first.file));
        let mut contest = Self { is_a_tie: peers.clone().next().is_some(), ..Self::default() };
        if let Some(peer) = peers.find(|peer| peer.result != first.result) {
            contest.is_undecided = true;
            contest.look = Some(format!(
                "no name says whether {} or {} is meant",
                first.named(),
                peer.named()
            ));
        } else if let Some(better) = others.iter().find(|other| other.merit > first.merit) {
            contest.look = Some(format!("{name} counts, but {} would do better", better.named()));
        } else if has_untried {
            contest.look = Some(format!("only {} of its {kind} were tried", all.len()));
        } else {
            contest.note = listed(&format!("other {kind}"), others.iter().map(Rival::named));
        }
        contest
    }
}

impl<Merit> Rival<Merit> {
    fn named(&self) -> String {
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
