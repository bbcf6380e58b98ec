//! Joins a transcript's grids and its lists of triples into one verdict.

use super::cells::Spelling;
use super::choice::{self, Grids};
use super::no_board;
use super::pairs::pairs;
use super::rivals::not_understood;
use super::search::{self, Candidate};
use super::sheet::Sheet;
use super::spare::starts_with_a_word;
use super::text::Text;
use super::triples::{self, Triples};
use crate::check::grid::{self, Row, label};
use crate::check::judge::{Boards, Findings, Task};
use crate::check::unjudged::{Doubt, Unjudged};
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::Size;

pub fn judge(task: &Task, file: Vec<u8>) -> Result<Boards, Unjudged> {
    let text = Text::new(&file, task.rectangle())?;
    drop(file);
    let mut sheet = Sheet::new(&text, Spelling::Separated)?;
    let mut triples = triples::read(&sheet, &[])?;
    if !triples.all.is_empty() {
        // Some rows of a grid may read as triples by chance, so a grid takes its lines first.
        let grids = search::boards(task, &sheet)?.into_iter();
        let grids = grids.filter(|grid| grid.reading.width > 2 && grid.is_mostly_ls(0));
        let taken: Vec<_> = grids.map(|grid| grid.reading.span).collect();
        if !taken.is_empty() {
            triples = triples::read(&sheet, &taken)?;
        }
    }
    let all_bytes: usize = sheet.rows().map(|row| row.label_bytes()).sum();
    let has_words = sheet.rows().any(|row| row.has_a_word());
    sheet.clear(&triples.is_listed);
    if let Some(row) = sheet.rows().find(|row| !triples.all.is_empty() && is_a_broken_triple(row)) {
        return Err(Doubt::Pairs.at(row.line));
    }

    let crash = no_board::crash(&text);
    let crashed = |other| crash.map_or(other, |line| Unjudged::Crashed { line });
    let grids = grids_in_the_best_spelling(task, &sheet, &triples).map_err(crashed)?;
    let lists = triples::judge_lists(task, &triples, !grids.boards.is_empty())?;
    let has_other_text = match grids.boards.is_empty() {
        true => has_words || sheet.rows().any(|row| row.len() > 0),
        false => grids.label_bytes < all_bytes,
    };

    let mut findings: Vec<Findings> = grids.boards.into_iter().chain(lists.boards).collect();
    if let Some(line) = crash.filter(|_| !findings.iter().all(Findings::is_valid)) {
        return Err(Unjudged::Crashed { line });
    }
    // A program may leave a cut blank, and triples do not show where a cut board ends.
    let is_unsure = |it: &&Findings| it.form == Form::Triples || it.faults.has(FaultKind::Ragged);
    if let Some(board) = findings.iter().find(is_unsure).filter(|_| task.region.is_some()) {
        return Err(Unjudged::NotUnderstood {
            first: *board.lines.start(),
            last: *board.lines.end(),
        });
    }
    let has_only_2x2 = !findings.is_empty() && findings.iter().all(|board| board.area() == 4);
    if has_only_2x2 && task.size != Some(Size::square(2)) {
        require_no_wider_rows(&sheet)?;
    }
    let is_lone = findings.is_empty();
    if is_lone {
        let hole = lone_hole(task, &sheet).ok_or_else(|| no_board::reason(&sheet))?;
        findings.push(grid::judge(task, &[hole], 1)?);
    }
    let mut boards = Boards::new(findings.remove(0));
    findings.into_iter().for_each(|board| boards.add(board));
    boards.has_other_text = if is_lone { sheet.len() > 1 } else { has_other_text };
    let crash =
        crash.map(|line| format!("line {line} tells of a crash, so a board may be missing"));
    boards.warnings.extend([grids.warning, lists.warning, crash].into_iter().flatten());
    Ok(boards)
}

/// How good the boards of one spelling are. A later field counts only if the earlier ones are
/// equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    has_a_sure_cover: bool,
    most_tiles: u64,
    has_grids: bool,
}

/// One spelling serves the whole file: the first that finds the best board.
fn grids_in_the_best_spelling(
    task: &Task,
    separated: &Sheet<'_>,
    triples: &Triples,
) -> Result<Grids, Unjudged> {
    let read = |sheet: &Sheet<'_>| {
        let boards = search::boards(task, sheet)?;
        let is_sure = |it: &Candidate<'_>| {
            it.is_a_cover() && (it.findings.tiles > 1 || task.size == Some(Size::square(2)))
        };
        let has_a_sure_cover = boards.iter().any(is_sure);
        // Even a 2×2 cover is worth more than a few Ls in other text.
        let worth = |it: &Candidate<'_>| it.findings.tiles + 2 * u64::from(it.is_a_cover());
        let in_search = boards.iter().map(worth).max();
        let grids = choice::choose(task, sheet, boards, !triples.all.is_empty());
        let chosen = grids.iter().flat_map(|it| &it.boards).map(|board| board.tiles).max();
        let most_tiles = in_search.max(chosen).unwrap_or(0);
        let has_grids = !grids.as_ref().is_ok_and(|it| it.boards.is_empty());
        Ok::<_, Unjudged>((Score { has_a_sure_cover, most_tiles, has_grids }, grids))
    };

    let text = separated.text;
    let mut best = read(separated)?;
    for spelling in [Spelling::Ascii, Spelling::ByCharacter] {
        if !best.0.has_a_sure_cover && (spelling != Spelling::Ascii || !text.bytes.is_ascii()) {
            let mut sheet = Sheet::new(text, spelling)?;
            sheet.clear(&triples.is_listed);
            let other = read(&sheet)?;
            // Any text has characters that repeat, so another spelling must find a real tile.
            if other.0 > best.0 && other.0.most_tiles > 0 {
                best = other;
            }
        }
    }
    best.1
}

/// Beside wider rows that look tiled, a 2×2 board is more likely chance than the answer.
fn require_no_wider_rows(sheet: &Sheet<'_>) -> Result<(), Unjudged> {
    let is_wider = |(index, row): &(usize, Row<'_>)| {
        row.len() > 3 && !starts_with_a_word(row) && 2 * sheet.bent(*index) >= row.len()
    };
    let wider: Vec<Row<'_>> =
        sheet.rows().enumerate().filter(is_wider).map(|(_, row)| row).collect();
    if wider.len() > 1 { Err(not_understood(&wider)) } else { Ok(()) }
}

/// Whether a line that lists no tiles was meant to: it has pairs, and fractions or no letters.
fn is_a_broken_triple(row: &Row<'_>) -> bool {
    row.len() > 0
        && pairs(row.text).nth(1).is_some()
        && (!row.has_a_word() || pairs(row.text).any(|pair| pair.place.is_none()))
}

/// The 1×1 board of a file that has no other. A lone `-1` says that there is no solution, and after
/// text any number might, unless this board was set.
fn lone_hole<'a>(task: &Task, sheet: &'a Sheet<'_>) -> Option<Row<'a>> {
    let row = sheet.rows().last().filter(|row| row.len() == 1)?;
    let label = row.label(0).filter(|label| label::is_usual_hole(label))?;
    (task.size == Some(Size::square(1)) || (sheet.len() == 1 && label != b"-1")).then_some(row)
}
