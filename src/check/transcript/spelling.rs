//! Chooses how the lines of a file are cut into cells.

use super::candidate::Candidate;
use super::cells::Spelling;
use super::choice::{self, Grids};
use super::search;
use super::sheet::Sheet;
use super::smallest::SMALLEST;
use super::triples::Triples;
use crate::check::judge::Task;
use crate::check::unjudged::Unjudged;

/// Even a 2×2 cover is worth more than a few Ls in other text, so it counts as this many more
/// tiles.
const BONUS_PER_COVER: u64 = 2;

/// The first spelling that finds the best board serves the whole file. Here only single characters
/// find one:
///
/// ```text
/// AABB
/// A.CB
/// DCCE
/// DDEE
/// ```
pub fn grids_in_the_best_spelling(
    task: &Task,
    separated: &Sheet<'_>,
    triples: &Triples,
) -> Result<Grids, Unjudged> {
    let text = separated.text;
    let mut best = attempt(task, separated, triples)?;
    for spelling in [Spelling::Ascii, Spelling::ByCharacter] {
        let changes_nothing = spelling == Spelling::Ascii && text.bytes.is_ascii();
        if best.score.settles_the_spelling || changes_nothing {
            continue;
        }
        let other = Sheet::new(text, spelling).and_then(|mut sheet| {
            sheet.clear(&triples.is_listed);
            attempt(task, &sheet, triples)
        });
        let other = match other {
            // A log that is too long to spell out still has the result of the first spelling.
            Err(Unjudged::LongLog) => break,
            other => other?,
        };
        // Any text has characters that repeat, so another spelling must find a real tile.
        if other.score > best.score && other.score.most_tiles > 0 {
            best = other;
        }
    }
    best.grids
}

/// What one spelling finds.
struct Attempt {
    score: Score,
    grids: Result<Grids, Unjudged>,
}

/// How good the boards of one spelling are. A later field counts only if the earlier ones are
/// equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Whether there is a cover of several tiles, or one of the 2×2 size that was set. Then no other
    /// spelling is tried.
    settles_the_spelling: bool,
    most_tiles: u64,
    has_grids: bool,
}

fn attempt(task: &Task, sheet: &Sheet<'_>, triples: &Triples) -> Result<Attempt, Unjudged> {
    let boards = search::boards(task, sheet)?;
    let settles_it = |board: &Candidate<'_>| {
        board.is_a_cover() && (board.findings.tiles > 1 || task.size == Some(SMALLEST))
    };
    let settles_the_spelling = boards.iter().any(settles_it);
    let mut most_tiles = boards.iter().map(worth).max().unwrap_or(0);

    let grids = choice::choose(task, sheet, boards, !triples.all.is_empty());
    let mut has_grids = true;
    if let Ok(grids) = &grids {
        has_grids = !grids.boards.is_empty();
        // The choice may have read the file as one grid, which the search has not seen.
        for board in &grids.boards {
            most_tiles = most_tiles.max(board.tiles);
        }
    }
    Ok(Attempt { score: Score { settles_the_spelling, most_tiles, has_grids }, grids })
}

fn worth(board: &Candidate<'_>) -> u64 {
    board.findings.tiles + if board.is_a_cover() { BONUS_PER_COVER } else { 0 }
}
