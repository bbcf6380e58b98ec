//! Turns the tally of a listing into findings.

use super::causes::{Claim, Trials};
use super::departure::Comparison;
use super::second_reading::{self, FirstTile};
use super::statements::Statements;
use super::tally::{Tally, size_of};
use crate::check::input::Scanner;
use crate::check::judge::{Boards, Cover, Faults, Findings, POWER_IN_C, Stated, Task, has_no_hole};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Size, Square};
use crate::proof::Board;

/// Finishes the judging of a listing. `reread` opens the input again, if that is possible.
pub fn review<'a>(
    task: &Task,
    tally: Tally,
    reread: impl FnOnce() -> Option<Scanner<'a>>,
) -> Result<Boards, Unjudged> {
    let Tally {
        mut statements,
        mut cover,
        removed,
        first_line,
        last_line,
        tiles,
        digits,
        mut viewing,
    } = tally;
    let size = review_size(&statements, tiles, first_line, &mut cover.faults);
    let set_hole = cover.size.and_then(|size| task.hole_on(size, Form::Listing));
    let covers_the_set_hole = set_hole.is_some_and(|hole| cover.coverage.is_covered(hole));

    let removed =
        task.region.map_or(Vec::new(), |it| removed.review(it, last_line, &mut cover.faults));
    statements.hole.take_if(|_| task.region.is_some());
    let needs_a_hole = task.region.is_none() && !cover.size.is_some_and(has_no_hole);
    let hole = review_hole(&statements, needs_a_hole, last_line, &mut cover);
    let gap = hole.map(|hole| hole.value).or_else(|| cover.only_bare_square());
    let covered_hole = hole.filter(|hole| !cover.coverage.cover(hole.value));
    // A hole that is not named has its own fault.
    let lacks_a_hole = needs_a_hole && statements.hole.is_none();
    if cover.size.is_some() && cover.coverage.bare_count() > u64::from(lacks_a_hole) {
        cover.add_bare_squares(last_line, |tile| format!("; `{tile}` would cover them"));
    }
    if statements.showpage.is_none() {
        let message = "`showpage` is missing: end the listing with it";
        cover.faults.add(last_line, FaultKind::Missing, || message.to_owned());
    }

    let (mut cause, mut departure) = (None, None);
    if covered_hole.is_some() || !cover.faults.is_empty() {
        if let Some(why) = viewing.mixed_encodings {
            return Err(why);
        }
        let is_well_formed = !statements.is_malformed && statements.showpage.is_some();
        let claim = size.filter(|_| is_well_formed && task.region.is_none()).map(|size| Claim {
            size: size.value,
            hole: statements.hole.as_ref().map(|hole| hole.value),
            tiles,
            digits,
        });
        let squares: Vec<Square> =
            cover.clashes.iter().copied().chain(covered_hole.map(|it| it.value)).collect();
        let trials = claim.map(|claim| Trials::new(claim, task));
        let board =
            task.size.or(size.map(|size| size.value)).filter(|_| task.region.is_none()).and_then(
                |size| Board::new(size.order()?, task.hole_on(size, Form::Listing).or(gap)?).ok(),
            );
        let found =
            second_reading::read(reread(), &squares, trials, board.and_then(Comparison::new));
        name_first_tiles(&found.first_tiles, covered_hole, &mut cover.faults);
        (cause, departure) = (found.cause, found.departure);
    }

    if let (Some(spots), Some(hole)) = (&mut cover.spots, &statements.hole) {
        spots.set_hole(hole.value);
    }
    let mut boards = Boards::new(Findings {
        form: Form::Listing,
        lines: first_line..=last_line,
        size,
        rows: None,
        hole,
        removed,
        covers_the_set_hole,
        tiles,
        faults: cover.faults,
        cause,
        warning: None,
        spots: cover.spots,
    });
    viewing.warnings.extend(viewing.mixed_encodings.map(|why| why.to_string()));
    (boards.warnings, boards.has_other_text) = (viewing.warnings, viewing.has_other_text);
    (boards.departure, boards.has_a_preamble) = (departure, viewing.has_a_preamble);
    Ok(boards)
}

fn review_size(
    statements: &Statements,
    tiles: u64,
    first_line: u64,
    faults: &mut Faults,
) -> Option<Stated<Size>> {
    let Some(Stated { value, line }) = &statements.sides else {
        let message = "`D` is missing: start the listing with the board's side, as in `8 D`";
        faults.add(first_line, FaultKind::Missing, || message.to_owned());
        return None;
    };
    let size = size_of(value.width, value.height);
    if size.is_none() {
        faults.add(*line, FaultKind::WrongSize, || {
            let note = if value.width == 0 && !value.is_a_rectangle { POWER_IN_C } else { "" };
            format!("`{value}` makes no board: the side is 1 or more{note}")
        });
    } else if size == Some(Size::square(1)) && tiles > 1 {
        faults.add(*line, FaultKind::WrongSize, || {
            format!("`{value}` leaves no room for {tiles} tiles{POWER_IN_C}")
        });
    }
    size.map(|value| Stated { value, line: *line })
}

fn review_hole(
    statements: &Statements,
    is_needed: bool,
    last_line: u64,
    cover: &mut Cover,
) -> Option<Stated<Square>> {
    let Some(Stated { value, line }) = &statements.hole else {
        if is_needed {
            let advice = match cover.only_bare_square() {
                Some(Square { x, y }) => {
                    format!("the one bare square is {x},{y}, so add `{x} {y} H`")
                }
                None => "name the hole, as in `4 6 H`".to_owned(),
            };
            cover.faults.add(last_line, FaultKind::Missing, || format!("`H` is missing: {advice}"));
        }
        return None;
    };
    let hole = value.on_board(cover.coverage.size());
    if hole.is_none() {
        cover.add_off_board(*line, || format!("the hole `{} {} H`", value.x, value.y));
    }
    hole.map(|value| Stated { value, line: *line })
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
        let (line, tile) = first.map_or((hole.line, "a tile"), |first| (first.line, &first.quoted));
        faults
            .add(line, FaultKind::HoleCovered, || format!("{tile} covers the hole {}", hole.value));
    }
}
