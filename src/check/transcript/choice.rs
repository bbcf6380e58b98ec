//! Chooses which boards of a sheet count, by the first rule that applies.

use std::ops::Range;

use super::readings::Reading;
use super::rivals::{self, not_understood};
use super::search::{self, Candidate, free_spans};
use super::sheet::{Sheet, is_among};
use super::spare::{self, Watch};
use super::{drafts, run};
use crate::check::grid::{self, Row, label};
use crate::check::judge::{Findings, Task};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::FaultKind;
use crate::check::wording::{count, quote};

/// The grids that count for the verdict.
#[derive(Default)]
pub struct Grids {
    pub boards: Vec<Findings>,
    pub warning: Option<String>,
    /// How many bytes the boards' labels take.
    pub label_bytes: usize,
}

/// The grids that count. `has_triples` says that the file lists tiles too, so that no grid need be
/// its answer.
pub fn choose<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    mut boards: Vec<Candidate<'a>>,
    has_triples: bool,
) -> Result<Grids, Unjudged> {
    if !has_triples && let Some(mut grid) = as_one_grid(task, sheet, &boards)? {
        grid::explain_shared_labels(&grid.reading.rows, &mut grid.findings);
        return rivals::doubt(sheet, &grid).map_or_else(|| Ok(grids(vec![grid], None)), Err);
    }
    drop_chance_boards(task, sheet, &mut boards);
    let Some(last) = boards.last() else { return Ok(Grids::default()) };

    let free = free_spans(sheet, &boards);
    for Candidate { reading, .. } in &boards {
        let mut lines = spare::touching(sheet, &reading.span).filter(|&it| is_among(&free, it));
        if let Some(index) = lines.find(|&index| spare::is_one_more_row(sheet, index, reading)) {
            let span = reading.span.start.min(index)..reading.span.end.max(index + 1);
            return Err(not_understood(&[sheet.row(span.start), sheet.row(span.end - 1)]));
        }
    }
    let has_a_cover = has_triples || boards.iter().any(Candidate::is_a_cover);
    require_no_other_answer(sheet, &free, last, !has_a_cover && !last.is_mostly_ls(0))?;

    let watch = Watch::new(sheet, &last.reading);
    let mut spare_rows = free.iter().cloned().flatten().filter(|&it| watch.could_be_a_row(it));
    let warning = spare_rows.next().map(|first| could_be_a_row(sheet, first, spare_rows.count()));
    let boards = sure_boards(sheet, without_drafts(boards), has_a_cover)?;
    Ok(grids(boards, warning))
}

fn grids(boards: Vec<Candidate<'_>>, warning: Option<String>) -> Grids {
    let label_bytes = boards.iter().flat_map(|it| &it.reading.rows).map(Row::label_bytes).sum();
    Grids { boards: boards.into_iter().map(|board| board.findings).collect(), warning, label_bytes }
}

/// The file's only run of rows, if its `boards` do not explain that better.
fn as_one_grid<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    boards: &[Candidate<'_>],
) -> Result<Option<Candidate<'a>>, Unjudged> {
    let taken: usize = boards.iter().map(|board| board.reading.span.len()).sum();
    if matches!(boards, [only] if only.reading.span.len() == sheet.len()) {
        return Ok(None);
    }
    let Some(run) = run::only_run(sheet) else { return Ok(None) };
    let grid = search::judged(task, run)?;
    let Reading { span, rows, .. } = &grid.reading;
    let is_inside =
        |it: &Candidate<'_>| it.reading.span.start >= span.start && it.reading.span.end <= span.end;
    let is_a_rectangle = grid.is_a_cover()
        || (grid.findings.cause.is_some() && grid.findings.faults.has(FaultKind::NotSquare));
    let is_no_chance = |it: &&Candidate<'_>| {
        it.is_a_cover() && (it.reading.width > 2 || it.reading.margins.left == 0)
    };
    let has_a_row_too_many = match boards.iter().find(is_no_chance) {
        // A line of two numbers is as likely an echo of the input.
        Some(Candidate { reading, .. }) => {
            let mut lines = spare::touching(sheet, &reading.span).filter(|it| span.contains(it));
            reading.width > 2
                && rows.len() == reading.rows.len() + 1
                && lines.any(|index| spare::is_one_more_row(sheet, index, reading))
                && !sheet.row(span.start).labels().take(1).any(label::is_word)
        }
        None => taken < rows.len(),
    };
    let is_the_grid =
        (is_a_rectangle && (boards.len() > 1 || taken < rows.len())) || has_a_row_too_many;
    Ok((is_the_grid && boards.iter().all(is_inside)).then_some(grid))
}

/// Logs and tables hold boards by chance. A board that is wider than 3 and mostly Ls always counts.
/// Any other does not if it is part of a log, or if the size that was set is found and it has
/// another.
fn drop_chance_boards(task: &Task, sheet: &Sheet<'_>, boards: &mut Vec<Candidate<'_>>) {
    let is_sure = |it: &Candidate<'_>| it.is_a_cover() && it.reading.width > 2;
    let rank = |it: &&Candidate<'_>| {
        let is_likely = it.is_a_cover() || it.reading.width > 3;
        (it.size() == task.size, is_sure(it), is_likely, it.reading.width)
    };
    let Some(main) = boards.iter().max_by_key(rank).map(Candidate::size) else { return };
    let (has_a_sure_cover, free) = (boards.iter().any(is_sure), free_spans(sheet, boards));
    let has_a_cover = boards.iter().any(Candidate::is_a_cover);
    boards.retain(|board| {
        let reading = &board.reading;
        let mut alike = spare::more_of_the_same(sheet, reading);
        let is_calls = (has_a_sure_cover || (has_a_cover && reading.width > 2))
            && spare::is_a_log_of_calls(sheet, reading);
        let is_chance = if board.size() == main {
            // Drafts may touch each other, so only lines that are in no board make this a log.
            has_a_sure_cover && alike.any(|index| is_among(&free, index))
        } else {
            // A 2×2 board that is no cover may be the wrong answer for k = 1.
            alike.next().is_some()
                || (main == task.size && (board.is_a_cover() || reading.width > 2))
        };
        is_sure(board) || (reading.width > 3 && board.is_mostly_ls(0)) || !(is_chance || is_calls)
    });
}

/// Other lines may be a board that we cannot read, and so be the answer in place of the `last`
/// board: tiled rows after it, or, if it is hardly tiled and nothing is a cover, any such rows and
/// any later lines without words.
fn require_no_other_answer(
    sheet: &Sheet<'_>,
    free: &[Range<usize>],
    last: &Candidate<'_>,
    is_weak: bool,
) -> Result<(), Unjudged> {
    let Reading { span, width, rows, margins } = &last.reading;
    let watch = Watch::new(sheet, &last.reading);
    let may_be_a_row = |&index: &usize| {
        let (row, is_later) = (sheet.row(index), index >= span.end);
        let has_no_words = row.len() > 0 && !row.has_a_word();
        if is_weak {
            watch.looks_tiled(index) || (is_later && has_no_words && row.text.len() >= *width)
        } else {
            is_later
                && margins.strip(&row).len() >= *width
                && watch.looks_tiled(index)
                && watch.could_be_a_row(index)
        }
    };
    let lines = free.iter().cloned().flatten().filter(may_be_a_row);
    let others: Vec<_> = lines.map(|index| sheet.row(index)).collect();
    // A few lines of any log look tiled.
    let later = (span.end..sheet.len()).filter(|&index| watch.could_be_a_row(index)).count();
    let are_enough = others.len() > 1 && 2 * others.len() >= rows.len().max(later + later / 2);
    if are_enough { Err(not_understood(&others)) } else { Ok(()) }
}

fn without_drafts(mut boards: Vec<Candidate<'_>>) -> Vec<Candidate<'_>> {
    let mut filler = None;
    let is_a_draft = |two: &[Candidate<'_>]| {
        let may_be_one = !two[0].is_a_cover() || two[0].findings.warning.is_some();
        let known = filler.as_deref();
        filler = may_be_one
            .then(|| {
                drafts::filler_of(&two[0].reading.rows, &two[1].reading.rows, known)
                    .map(<[u8]>::to_vec)
            })
            .flatten();
        filler.is_some()
    };
    let mut is_a_draft = boards.windows(2).map(is_a_draft).collect::<Vec<_>>().into_iter();
    boards.retain(|_| is_a_draft.next() != Some(true));
    boards
}

/// A board that is no cover is surely wrong if it has no rival, and either real Ls make up half of
/// it or it is the last board of a file without a cover. Any other one stops a valid verdict.
fn sure_boards<'a>(
    sheet: &Sheet<'_>,
    boards: Vec<Candidate<'a>>,
    has_a_cover: bool,
) -> Result<Vec<Candidate<'a>>, Unjudged> {
    let (count, mut sure, mut first_doubt) = (boards.len(), Vec::new(), None);
    for (number, mut board) in (1..).zip(boards) {
        if board.is_a_cover() {
            sure.push(board);
            continue;
        }
        // One mistake spoils the only tile of a 2×2 board, so the last board is excused that much.
        let is_an_answer = board.is_mostly_ls(if number == count { 4 } else { 0 })
            || (number == count && !has_a_cover);
        if is_an_answer {
            grid::explain_shared_labels(&board.reading.rows, &mut board.findings);
        }
        let doubt = rivals::doubt(sheet, &board);
        match doubt.or_else(|| (!is_an_answer).then(|| not_understood(&board.reading.rows))) {
            Some(doubt) => first_doubt = first_doubt.or(Some(doubt)),
            None => sure.push(board),
        }
    }
    first_doubt.filter(|_| sure.iter().all(Candidate::is_a_cover)).map_or(Ok(sure), Err)
}

fn could_be_a_row(sheet: &Sheet<'_>, index: usize, more: usize) -> String {
    let others = match more {
        0 => String::new(),
        more => format!(", nor {} like it", count(more as u64, "more line")),
    };
    let row = sheet.row(index);
    format!("{} on line {} could be a row, but is not judged{others}", quote(row.text), row.line)
}
