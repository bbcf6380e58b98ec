//! A draft is an unfinished board that the next one only fills in.

use super::candidate::Candidate;
use crate::check::grid::{Row, label, stands_alone};

pub fn without_drafts(mut boards: Vec<Candidate<'_>>) -> Vec<Candidate<'_>> {
    let mut is_a_draft = vec![false; boards.len()];
    let mut filler = None;
    for (index, two) in boards.windows(2).enumerate() {
        filler = filler_if_a_draft(&two[0], &two[1], filler);
        is_a_draft[index] = filler.is_some();
    }
    let mut is_a_draft = is_a_draft.into_iter();
    boards.retain(|_| is_a_draft.next() == Some(false));
    boards
}

/// A board is a draft if the `next` changes only the squares of its filler, which is `0`, a sign,
/// or a label that most of it has. The first of these is one, and its filler is `0`:
///
/// ```text
/// 0 0 0 0      2 2 3 3
/// 0 X 1 0      2 X 1 3
/// 0 1 1 0      4 1 1 5
/// 0 0 0 0      4 4 5 5
/// ```
///
/// `known` is the filler of the draft before.
fn filler_if_a_draft<'a>(
    board: &Candidate<'a>,
    next: &Candidate<'_>,
    known: Option<&'a [u8]>,
) -> Option<&'a [u8]> {
    // A cover that draws a warning may have taken its last bare squares for a tile.
    let is_finished = board.is_a_cover() && board.findings.warning.is_none();
    let draft = &board.reading.rows;
    let next = &next.reading.rows;
    if is_finished || !draft.iter().map(Row::len).eq(next.iter().map(Row::len)) {
        return None;
    }

    let labels = || draft.iter().flat_map(Row::labels);
    let changed = changed_labels(draft, next);
    // The same board may come twice, such as before the first step and as step 0.
    let filler = match changed.first() {
        Some(&first) => first,
        None => known
            .or_else(|| labels().find(|label| label::is_filler(label)))
            .or(first_twin(draft))?,
    };
    if changed.iter().any(|&label| label != filler) {
        return None;
    }

    let bare = labels().filter(|&label| label == filler).count();
    let is_a_usual_filler = label::is_filler(filler) && bare >= 3;
    // One mistake leaves no label on most of a board, unless that is 2×2 and the label its tile's.
    let is_no_mistake = bare > 4 || changed.len() >= 3;
    let fills_most = is_no_mistake && 2 * bare > labels().count();
    (Some(filler) == known || is_a_usual_filler || fills_most).then_some(filler)
}

/// The old label of each square that changes. A hole that stands alone on both may be spelled anew.
fn changed_labels<'a>(draft: &[Row<'a>], next: &[Row<'_>]) -> Vec<&'a [u8]> {
    let mut changed = Vec::new();
    for (y, row) in draft.iter().enumerate() {
        for (x, old) in row.labels().enumerate() {
            let is_the_hole = || stands_alone(draft, x, y) && stands_alone(next, x, y);
            if next[y].label(x) != Some(old) && !is_the_hole() {
                changed.push(old);
            }
        }
    }
    changed
}

/// The first label that stands twice in a row. On a board that has only its hole, that is the
/// filler.
fn first_twin<'a>(rows: &[Row<'a>]) -> Option<&'a [u8]> {
    rows.iter()
        .find_map(|row| (0..row.len()).find(|&x| row.has_a_twin(x)).and_then(|x| row.label(x)))
}
