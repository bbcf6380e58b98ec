//! Turns the tally of a listing into findings.

use super::causes::{Claim, Hypotheses};
use super::departure::Comparison;
use super::second_reading::{self, Explanation, FirstTile};
use super::tally::{Tally, size_of};
use crate::check::input::Scanner;
use crate::check::judge::{Boards, Faults, Findings, POWER_IN_C, Stated, Task, has_no_hole};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Size, Square};
use crate::proof::Board;

/// Finishes the judging of a listing. `reread` opens the input again, if that is possible.
pub fn review<'a>(
    task: &Task,
    mut tally: Tally,
    reread: impl FnOnce() -> Option<Scanner<'a>>,
) -> Result<Boards, Unjudged> {
    let size = review_size(&mut tally);
    let holes = review_holes(task, &mut tally);
    review_bare_squares(task, &mut tally);
    if tally.statements.showpage.is_none() {
        let message = "`showpage` is missing: end the listing with it";
        tally.cover.faults.add(tally.last_line, FaultKind::Missing, || message.to_owned());
    }

    let mut explanation = Explanation::default();
    if holes.covered.is_some() || !tally.cover.faults.is_empty() {
        if let Some(why) = tally.viewing.mixed_encodings {
            return Err(why);
        }
        explanation = explain(task, &tally, size.map(|size| size.value), &holes, reread());
        name_first_tiles(&explanation.first_tiles, holes.covered, &mut tally.cover.faults);
    }
    Ok(into_boards(tally, size, holes, explanation))
}

fn review_size(tally: &mut Tally) -> Option<Stated<Size>> {
    let faults = &mut tally.cover.faults;
    let Some(Stated { value: sides, line }) = tally.statements.sides else {
        let message = "`D` is missing: start the listing with the board's side, as in `8 D`";
        faults.add(tally.first_line, FaultKind::Missing, || message.to_owned());
        return None;
    };
    let Some(size) = size_of(sides.width, sides.height) else {
        faults.add(line, FaultKind::WrongSize, || {
            let note = if sides.width == 0 && !sides.is_a_rectangle { POWER_IN_C } else { "" };
            format!("`{sides}` makes no board: the side is 1 or more{note}")
        });
        return None;
    };
    if size == Size::square(1) && tally.tiles > 1 {
        faults.add(line, FaultKind::WrongSize, || {
            format!("`{sides}` leaves no room for {} tiles{POWER_IN_C}", tally.tiles)
        });
    }
    Some(Stated { value: size, line })
}

/// What the `H` lines say, and what the tiles make of it.
#[derive(Default)]
struct Holes {
    /// The hole, if the listing names one on the board.
    named: Option<Stated<Square>>,
    /// The same, if a tile covers it.
    covered: Option<Stated<Square>>,
    /// The hole that is named, or else the only square that is bare.
    likely_hole: Option<Square>,
    /// If a region was set, the squares that have an `H`.
    removed: Vec<Square>,
    covers_the_set_hole: bool,
}

/// Afterwards the hole counts as covered, so that it is not among the bare squares.
fn review_holes(task: &Task, tally: &mut Tally) -> Holes {
    if let Some(region) = task.region {
        tally.statements.hole = None;
        let lines = std::mem::take(&mut tally.removed);
        let removed = lines.review(region, tally.last_line, &mut tally.cover.faults);
        return Holes { removed, ..Holes::default() };
    }
    let set_hole = tally.cover.size.and_then(|size| task.hole_on(size, Form::Listing));
    let covers_the_set_hole = set_hole.is_some_and(|hole| tally.cover.covered.is_covered(hole));
    if lacks_its_hole(task, tally) {
        add_missing_hole(tally);
    }
    let Some(hole) = hole_on_the_board(tally) else {
        return Holes {
            likely_hole: tally.cover.only_bare_square(),
            covers_the_set_hole,
            ..Holes::default()
        };
    };
    let was_free = tally.cover.covered.cover(hole.value);
    Holes {
        named: Some(hole),
        covered: if was_free { None } else { Some(hole) },
        likely_hole: Some(hole.value),
        removed: Vec::new(),
        covers_the_set_hole,
    }
}

fn lacks_its_hole(task: &Task, tally: &Tally) -> bool {
    let needs_a_hole = task.region.is_none() && !tally.cover.size.is_some_and(has_no_hole);
    needs_a_hole && tally.statements.hole.is_none()
}

fn add_missing_hole(tally: &mut Tally) {
    let advice = match tally.cover.only_bare_square() {
        Some(Square { x, y }) => format!("the one bare square is {x},{y}, so add `{x} {y} H`"),
        None => "name the hole, as in `4 6 H`".to_owned(),
    };
    let message = format!("`H` is missing: {advice}");
    tally.cover.faults.add(tally.last_line, FaultKind::Missing, || message);
}

/// The hole that the listing names. One that is off the board is a fault.
fn hole_on_the_board(tally: &mut Tally) -> Option<Stated<Square>> {
    let Stated { value: place, line } = tally.statements.hole?;
    let Some(square) = place.on_board(tally.cover.covered.size()) else {
        tally.cover.add_off_board(place, line, || format!("the hole `{} {} H`", place.x, place.y));
        return None;
    };
    Some(Stated { value: square, line })
}

fn review_bare_squares(task: &Task, tally: &mut Tally) {
    // A hole that is not named has its own fault.
    let allowed = u64::from(lacks_its_hole(task, tally));
    if tally.cover.size.is_some() && tally.cover.covered.bare_count() > allowed {
        tally
            .cover
            .add_bare_squares(tally.last_line, |tile| format!("; `{tile}` would cover them"));
    }
}

fn explain(
    task: &Task,
    tally: &Tally,
    size: Option<Size>,
    holes: &Holes,
    scanner: Option<Scanner<'_>>,
) -> Explanation {
    let mut clashes = tally.cover.clashes.clone();
    clashes.extend(holes.covered.map(|hole| hole.value));
    // A region has neither likely causes nor a proof to depart from.
    if task.region.is_some() {
        return second_reading::read(scanner, &clashes, None, None);
    }
    let hypotheses = claim_of(tally, size).map(|claim| Hypotheses::new(claim, task));
    let comparison = board_of_the_proof(task, size, holes.likely_hole).and_then(Comparison::new);
    second_reading::read(scanner, &clashes, hypotheses, comparison)
}

/// What the listing says, if it says that in the right form. No cause explains another form.
fn claim_of(tally: &Tally, size: Option<Size>) -> Option<Claim> {
    let statements = &tally.statements;
    if statements.is_malformed || statements.showpage.is_none() {
        return None;
    }
    let hole = statements.hole.map(|hole| hole.value);
    Some(Claim { size: size?, hole, tiles: tally.tiles, digits: tally.digits })
}

/// The 2^k board that the listing should have covered. What was set counts before what it says.
fn board_of_the_proof(
    task: &Task,
    size: Option<Size>,
    likely_hole: Option<Square>,
) -> Option<Board> {
    let size = task.size.or(size)?;
    let hole = task.hole_on(size, Form::Listing).or(likely_hole)?;
    Board::new(size.order()?, hole).ok()
}

/// Adds to each overlap the tile that was there first. `first_tiles` has one for each overlap, and
/// then one for the hole if that is covered.
fn name_first_tiles(
    first_tiles: &[Option<FirstTile>],
    covered_hole: Option<Stated<Square>>,
    faults: &mut Faults,
) {
    let overlaps = faults.first.iter_mut().filter(|fault| fault.kind == FaultKind::Overlap);
    for (fault, first) in overlaps.zip(first_tiles) {
        if let Some(FirstTile { line, quoted }) = first {
            fault.message += &format!(", after {quoted} on line {line}");
        }
    }
    if let Some(hole) = covered_hole {
        let first = first_tiles.last().and_then(Option::as_ref);
        let line = first.map_or(hole.line, |first| first.line);
        let tile = first.map_or("a tile", |first| &first.quoted);
        let message = format!("{tile} covers the hole {}", hole.value);
        faults.add_at(&[hole.value.into()], line, FaultKind::HoleCovered, || message);
    }
}

fn into_boards(
    tally: Tally,
    size: Option<Stated<Size>>,
    holes: Holes,
    explanation: Explanation,
) -> Boards {
    let Tally { statements, mut cover, viewing, .. } = tally;
    if let Some(sketch) = &mut cover.sketch
        && let Some(hole) = statements.hole
    {
        sketch.set_hole(hole.value);
    }
    let mut boards = Boards::new(Findings {
        form: Form::Listing,
        lines: tally.first_line..=tally.last_line,
        size,
        rows: None,
        hole: holes.named,
        removed: holes.removed,
        covers_the_set_hole: holes.covers_the_set_hole,
        tiles: tally.tiles,
        large_pieces: 0,
        faults: cover.faults,
        cause: explanation.cause,
        warning: None,
        sketch: cover.sketch,
    });
    boards.departure = explanation.departure;
    boards.viewer_stop = viewing.stop;
    boards.has_a_preamble = viewing.has_a_preamble;
    boards.has_other_text = viewing.has_other_text;
    boards.warnings = viewing.warnings;
    boards.warnings.extend(viewing.mixed_encodings.map(|why| why.to_string()));
    boards
}
