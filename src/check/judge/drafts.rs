//! A draft is an unfinished board that the next one only fills in.

use crate::check::read::grid::{Grid, stands_alone};
use crate::check::read::label;

/// The filler of `draft`, if it is a draft of `next`: every square that changes has that label. A
/// hole that stands alone on both may be spelled anew. `known` is the filler of the draft before.
pub fn filler_of(draft: &Grid, next: &Grid, known: Option<&[u8]>) -> Option<Vec<u8>> {
    let shape = |grid: &Grid| grid.rows.iter().map(|row| row.len()).collect::<Vec<_>>();
    if shape(draft) != shape(next) {
        return None;
    }
    let squares = || draft.rows.iter().flat_map(|row| row.labels());
    let changed = draft.rows.iter().zip(&next.rows).enumerate().flat_map(|(y, (old, new))| {
        let is_hole = move |x| stands_alone(&draft.rows, x, y) && stands_alone(&next.rows, x, y);
        let pairs = old.labels().zip(new.labels()).enumerate();
        pairs.filter(move |&(x, (old, new))| old != new && !is_hole(x)).map(|(_, (old, _))| old)
    });
    let mut changed = changed.peekable();
    // The same board may come twice, such as before the first step and as step 0.
    let filler =
        changed.peek().copied().or(known).or_else(|| squares().find(|it| label::is_filler(it)))?;

    let bare = squares().filter(|&label| label == filler).count();
    let fills_a_large_board =
        label::integer(filler).is_none() && draft.width > 2 && 2 * bare > squares().count();
    // Fewer bare squares than a tile has are a slip, unless drafts have led up to them.
    let is_filler =
        Some(filler) == known || (bare >= 3 && (label::is_filler(filler) || fills_a_large_board));
    (is_filler && changed.all(|label| label == filler)).then(|| filler.to_vec())
}
