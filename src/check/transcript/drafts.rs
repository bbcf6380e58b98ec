//! A draft is an unfinished board that the next one only fills in.

use crate::check::grid::{Row, label, stands_alone};

/// The filler of `draft`, if it is a draft of `next`: every square that changes has that label. A
/// hole that stands alone on both may be spelled anew. `known` is the filler of the draft before.
pub fn filler_of<'a>(
    draft: &[Row<'a>],
    next: &[Row<'_>],
    known: Option<&'a [u8]>,
) -> Option<&'a [u8]> {
    if !draft.iter().map(Row::len).eq(next.iter().map(Row::len)) {
        return None;
    }
    let squares = || draft.iter().flat_map(Row::labels);
    let changed = draft.iter().zip(next).enumerate().flat_map(|(y, (old, new))| {
        let is_hole = move |x| stands_alone(draft, x, y) && stands_alone(next, x, y);
        let pairs = old.labels().zip(new.labels()).enumerate();
        pairs.filter(move |&(x, (old, new))| old != new && !is_hole(x)).map(|(_, (old, _))| old)
    });
    let changed: Vec<&[u8]> = changed.collect();
    // The same board may come twice, such as before the first step and as step 0.
    let filler =
        changed.first().copied().or(known).or_else(|| squares().find(|it| label::is_filler(it)))?;

    // Any label may be the filler if most of the board has it. A mistake never changes so much.
    let bare = squares().filter(|&label| label == filler).count();
    let is_filler = Some(filler) == known
        || (bare >= 3 && label::is_filler(filler))
        || (changed.len() >= 3 && 2 * bare > squares().count());
    (is_filler && changed.iter().all(|&label| label == filler)).then_some(filler)
}
