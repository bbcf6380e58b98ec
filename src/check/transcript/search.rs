//! Finds the boards of a sheet.

use std::cmp::Reverse;
use std::ops::Range;

use super::blank;
use super::candidate::{Candidate, free_spans, judged};
use super::margins::is_a_header;
use super::readings::{Reading, WIDE, readings};
use super::sheet::Sheet;
use super::smallest::{Support, evidence_for};
use crate::check::grid::{Row, bent_in_each, label};
use crate::check::judge::Task;
use crate::check::unjudged::Unjudged;
use crate::geometry::Size;

/// A fault takes memory, and so counts against the allowance as this many squares.
const SQUARES_PER_FAULT: usize = 256;
/// A board takes as much memory as this many faults.
const FAULTS_PER_BOARD: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// A cover with at least this evidence.
    Cover(Support),
    Tiled,
}

/// Exact covers take their lines first, and then readings that look tiled. A narrow reading happens
/// by chance, so it gets only the lines that wider ones leave. So the last two of these lines are
/// part of a wrong 4×4 board, and no 2×2 board with a prompt:
///
/// ```text
/// 1 1 2 2
/// 1 7 3 2
/// 4 3 0 5
/// 4 4 5 5
/// ```
///
/// The boards come from the top down.
pub fn boards<'a>(task: &Task, sheet: &'a Sheet<'_>) -> Result<Vec<Candidate<'a>>, Unjudged> {
    let mut boards = Vec::new();
    add(task, sheet, 3..usize::MAX, Wanted::Cover(Support::ThreeEqualLabels), &mut boards)?;
    add(task, sheet, WIDE..usize::MAX, Wanted::Tiled, &mut boards)?;
    if task.hole.is_some() {
        add(task, sheet, 2..3, Wanted::Cover(Support::TheSetHole), &mut boards)?;
    }
    add(task, sheet, 2..3, Wanted::Cover(Support::FourLabels), &mut boards)?;
    add(task, sheet, 2..3, Wanted::Cover(Support::ThreeEqualLabels), &mut boards)?;
    add(task, sheet, 2..WIDE, Wanted::Tiled, &mut boards)?;
    Ok(boards)
}

fn add<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    widths: Range<usize>,
    wanted: Wanted,
    boards: &mut Vec<Candidate<'a>>,
) -> Result<(), Unjudged> {
    let allowance = &sheet.text.allowance;
    for mut free in free_spans(sheet, boards) {
        // Drafts come before their cover, so they line up from the bottom.
        while free.len() > 1 {
            let left = allowance.squares.left();
            let Some(board) = board_ending(task, sheet, free.clone(), &widths, wanted)? else {
                free.end -= 1;
                continue;
            };
            if board.is_a_sure_cover() {
                // Work that finds a real answer is no sign of a log.
                allowance.squares.restore(left);
                allowance.sure_covers.spend(1)?;
            } else {
                let to_keep = FAULTS_PER_BOARD + board.findings.faults.first.len();
                allowance.squares.spend(SQUARES_PER_FAULT * to_keep)?;
            }
            free.end = board.reading.span.start;
            boards.try_reserve(1)?;
            boards.push(board);
        }
    }
    boards.sort_by_key(|board| board.reading.span.start);
    Ok(())
}

/// The board that ends with the last of the `free` lines, if one does.
fn board_ending<'a>(
    task: &Task,
    sheet: &'a Sheet<'_>,
    free: Range<usize>,
    widths: &Range<usize>,
    wanted: Wanted,
) -> Result<Option<Candidate<'a>>, Unjudged> {
    // The cuts of a region may take whole rows, so its edges tell nothing.
    let has_cuts = task.region.is_some();
    if !has_cuts && !may_end_a_board(&sheet.row(free.end - 2), &sheet.row(free.end - 1), widths) {
        return Ok(None);
    }
    let Wanted::Cover(least) = wanted else {
        let best = most_tiled(sheet, readings(sheet, free, widths, |_| true)?)?;
        return best.map(|reading| judged(task, sheet, reading)).transpose();
    };
    let may_end_in = |[above, last]: &[Row<'_>; 2]| has_cuts || last.could_be_an_edge(above);
    for reading in readings(sheet, free, widths, may_end_in)? {
        let size = Size::new(reading.width as u64, reading.rows.len() as u64);
        if task.region_of(size).is_some() || has_the_edges_of_a_cover(&reading.rows) {
            let board = judged(task, sheet, reading)?;
            if board.is_a_cover() && evidence_for(task, &board) >= least {
                return Ok(Some(board));
            }
        }
    }
    Ok(None)
}

/// This test is quick, and rules out nearly all other text.
fn may_end_a_board(above: &Row<'_>, last: &Row<'_>, widths: &Range<usize>) -> bool {
    if widths.contains(&2) {
        // On 2×2, a prompt that touches the first label may hide the bend.
        let is_also_above = |label: &[u8]| above.labels().any(|other| other.ends_with(label));
        last.len() < WIDE && last.labels().any(is_also_above)
    } else {
        (0..last.len()).any(|x| last.bends(x, above))
    }
}

fn most_tiled<'a>(
    sheet: &Sheet<'_>,
    readings: Vec<Reading<'a>>,
) -> Result<Option<Reading<'a>>, Unjudged> {
    let mut tiled = Vec::new();
    for reading in readings {
        if let Some(likeness) = likeness(sheet, &reading)? {
            // Four headers on one side do not count by chance, so a reading that has them wins.
            let has_headers = reading.is_wide() && reading.margins.left != reading.margins.right;
            tiled.push((Reverse((has_headers, likeness)), reading));
        }
    }
    Ok(tiled.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, reading)| reading))
}

fn has_the_edges_of_a_cover(rows: &[Row<'_>]) -> bool {
    let last = rows.len() - 1;
    rows[0].could_be_an_edge(&rows[1]) && rows[last].could_be_an_edge(&rows[last - 1])
}

/// How tiled a reading looks, if it does at all: two squares in three bend, its edge rows are no
/// headers, and at most two rows have few that bend.
fn likeness(sheet: &Sheet<'_>, reading: &Reading<'_>) -> Result<Option<usize>, Unjudged> {
    // A reading with more poor rows than this is given up.
    const MOST_POOR_ROWS: usize = 2;
    let Reading { rows, width, .. } = reading;
    let is_poor = |bent: usize| 2 * bent < *width;

    let words = rows[0].labels().filter(|cell| label::is_word(cell)).count();
    let starts_with_a_title = words > 1 && is_poor(rows[0].bent(&rows[1]));
    let has_a_header = reading.is_wider_than_two()
        && (is_a_header(&rows[0]) || is_a_header(&rows[rows.len() - 1]));
    if starts_with_a_title || has_a_header {
        return Ok(None);
    }
    let mut all_bent = 0;
    let mut poor_rows = 0;
    for bent in bent_in_each(rows) {
        sheet.text.allowance.squares.spend(*width)?;
        all_bent += bent;
        poor_rows += usize::from(is_poor(bent));
        if poor_rows > MOST_POOR_ROWS {
            return Ok(None);
        }
    }
    if blank::is_a_short_row(rows) {
        return Ok(None);
    }
    // The likeness is how far the squares that bend exceed two in three.
    let squares = width * rows.len();
    Ok((3 * all_bent).checked_sub(2 * squares))
}
