//! Tiles that are given by their three squares.
//!
//! Read `read.rs` first: it finds them. They are then cut into `lists`, and each list goes to the
//! `judge`.

mod judge;
mod lists;
mod read;

pub use read::{Triples, read};

use crate::check::judge::{Findings, Task};
use crate::check::unjudged::{Doubt, Unjudged};
use crate::check::verdict::FaultKind;

/// What the lists of a file come to.
#[derive(Default)]
pub struct Lists {
    pub boards: Vec<Findings>,
    /// The first line of the last list that is taken as a log.
    pub last_log: Option<u64>,
}

/// Judges each list. One that is mostly no Ls is a log.
pub fn judge_lists(task: &Task, triples: &Triples, has_grids: bool) -> Result<Lists, Unjudged> {
    let mut lists = Lists::default();
    for list in lists::lists(&triples.all) {
        let line = list[0].line;
        if !read::are_mostly_ls(list) {
            lists.last_log = Some(line);
            continue;
        }
        if judge::is_scattered(list) {
            return Err(Doubt::Log.at(line));
        }
        let findings = judge::judge(task, list)?;
        // A log may name only some of the tiles, or other squares among them.
        let others = list.iter().filter(|triple| !triple.is_an_l()).count();
        let has_many_others = 4 * others > list.len();
        let may_be_only_some = has_grids && !findings.faults.has(FaultKind::Overlap);
        let may_be_a_log = has_many_others || may_be_only_some;
        if !findings.is_valid() && may_be_a_log {
            return Err(Doubt::Log.at(line));
        }
        lists.boards.push(findings);
    }
    Ok(lists)
}
