//! Joins a transcript's grids and its lists of triples into one verdict.

use super::cells::Spelling;
use super::last_board::{Layout, Unread, require_no_later_block};
use super::other_answer::require_no_wider_rows;
use super::pairs::pairs;
use super::sheet::Sheet;
use super::smallest::SMALLEST;
use super::spare::warning_beside_a_list;
use super::spelling::grids_in_the_best_spelling;
use super::text::Text;
use super::triples::{self, Triples};
use super::{no_board, search};
use crate::check::grid::{self, Row, label};
use crate::check::judge::{Boards, Findings, Task};
use crate::check::unjudged::{Doubt, Unjudged};
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::Size;

pub fn judge(task: &Task, file: Vec<u8>) -> Result<Boards, Unjudged> {
    let text = Text::new(&file, task.rectangle())?;
    drop(file);
    let mut sheet = Sheet::new(&text, Spelling::Separated)?;
    let all_label_bytes: usize = sheet.rows().map(|row| row.label_bytes()).sum();
    let has_words = sheet.rows().any(|row| row.has_a_word());
    let triples = take_the_triples(task, &mut sheet)?;

    // A crash explains whatever else is wrong.
    let crash = no_board::crash(&text);
    let crashed = || crash.map(|line| Unjudged::Crashed { line });
    let grids = grids_in_the_best_spelling(task, &sheet, &triples)
        .map_err(|why| crashed().unwrap_or(why))?;
    let lists = triples::judge_lists(task, &triples, !grids.boards.is_empty())?;

    let mut has_other_text = if grids.boards.is_empty() {
        has_words || sheet.rows().any(|row| row.len() > 0)
    } else {
        grids.label_bytes < all_label_bytes
    };
    let has_grids = !grids.boards.is_empty();
    let mut findings = grids.boards;
    findings.extend(lists.boards);
    if findings.is_empty() {
        let hole = lone_hole(task, &sheet).ok_or_else(|| no_board::reason(&sheet))?;
        findings.push(grid::judge(task, &[hole], 1)?);
        has_other_text = sheet.len() > 1;
    } else if let Some(why) = crashed()
        && !findings.iter().all(Findings::is_valid)
    {
        return Err(why);
    } else {
        require_sure_boards(task, &sheet, &findings)?;
    }

    let last = findings.iter().max_by_key(|board| board.lines.end()).expect("there is a board");
    let width = last.size.map_or(0, |size| size.value.width as usize);
    let unread =
        Unread { crash, log_of_pairs: lists.last_log, long_log: text.long_log.rows_of(width) };
    if findings.iter().all(Findings::is_valid) {
        unread.require_none_after(last)?;
        if last.form == Form::Triples {
            let start = (0..sheet.len()).rfind(|&index| sheet.row(index).line <= *last.lines.end());
            require_no_later_block(
                &sheet,
                start.map_or(0, |index| index + 1),
                &Layout::plain(width),
            )?;
        }
    }

    let mut boards = Boards::new(findings.remove(0));
    for board in findings {
        boards.add(board);
    }
    boards.has_other_text = has_other_text;
    boards.warnings.extend(grids.warning);
    if !has_grids && !triples.all.is_empty() {
        boards.warnings.extend(warning_beside_a_list(&sheet, width));
    }
    boards.warnings.extend(unread.warnings());
    Ok(boards)
}

/// Reads the triples, and leaves their lines without cells.
fn take_the_triples(task: &Task, sheet: &mut Sheet<'_>) -> Result<Triples, Unjudged> {
    let mut triples = triples::read(sheet, &[])?;
    if triples.all.is_empty() {
        return Ok(triples);
    }
    // Some rows of a grid may read as triples by chance, so a grid takes its lines first.
    let mut taken = Vec::new();
    for grid in search::boards(task, sheet)? {
        if grid.reading.is_wider_than_two() && grid.is_half_ls() {
            taken.push(grid.reading.span);
        }
    }
    if !taken.is_empty() {
        triples = triples::read(sheet, &taken)?;
    }
    sheet.clear(&triples.is_listed);

    if !triples.all.is_empty()
        && let Some(row) = sheet.rows().find(is_a_broken_triple)
    {
        return Err(Doubt::Pairs.at(row.line));
    }
    Ok(triples)
}

/// Whether a line that lists no tiles was meant to: it has pairs, and fractions or no letters.
fn is_a_broken_triple(row: &Row<'_>) -> bool {
    let has_several_pairs = row.len() > 0 && pairs(row.text).nth(1).is_some();
    let has_fractions = || pairs(row.text).any(|pair| pair.place.is_none());
    has_several_pairs && (!row.has_a_word() || has_fractions())
}

fn require_sure_boards(
    task: &Task,
    sheet: &Sheet<'_>,
    boards: &[Findings],
) -> Result<(), Unjudged> {
    // A program may leave a cut blank, and triples do not show where a cut board ends.
    let may_hide_a_cut =
        |board: &&Findings| board.form == Form::Triples || board.faults.has(FaultKind::Ragged);
    if task.region.is_some()
        && let Some(board) = boards.iter().find(may_hide_a_cut)
    {
        return Err(Unjudged::NotUnderstood {
            first: *board.lines.start(),
            last: *board.lines.end(),
        });
    }
    if boards.iter().all(|board| board.area() == SMALLEST.area()) && task.size != Some(SMALLEST) {
        require_no_wider_rows(sheet)?;
    }
    Ok(())
}

/// The 1×1 board of a file that has no other. A lone `-1` says that there is no solution, and after
/// text any number might, unless this board was set.
fn lone_hole<'a>(task: &Task, sheet: &'a Sheet<'_>) -> Option<Row<'a>> {
    let row = sheet.rows().last()?;
    let label = row.label(0)?;
    let is_a_hole = row.len() == 1 && label::is_usual_hole(label);
    let was_set = task.size == Some(Size::square(1));
    let is_all_there_is = sheet.len() == 1 && label != b"-1";
    (is_a_hole && (was_set || is_all_there_is)).then_some(row)
}
