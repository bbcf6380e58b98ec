//! Judges tiles that are given by their three squares. The board follows from the squares.

use super::read::Triple;
use crate::check::judge::{CoverCheck, Findings, Stated, Task, has_no_hole};
use crate::check::unjudged::{Unjudged, require_checkable};
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Place, Size, Tile};
use crate::output::Joins;

/// Whether `list` is long, and its tiles lie so far apart that they are no try at any board. To lay
/// them would take far more memory than their text.
pub fn is_scattered(list: &[Triple]) -> bool {
    // A list of more triples than this is long.
    const LONG_LIST: usize = 10_000;
    // Tiles are far apart if their board has more than this many squares for each.
    const MOST_SQUARES_PER_TILE: u128 = 300;
    list.len() > LONG_LIST
        && Axes::of(list, None).size.area() > MOST_SQUARES_PER_TILE * list.len() as u128
}

/// Judges `list`, which is not empty, as one board.
pub fn judge(task: &Task, list: &[Triple]) -> Result<Findings, Unjudged> {
    let first_line = list[0].line;
    let last_line = list[list.len() - 1].line;
    let axes = Axes::of(list, task.rectangle());
    let size = axes.size;
    require_checkable(size, first_line)?;

    let mut cover = CoverCheck::new(Some(size), task.sketches)?;
    for triple in list {
        let quoted = || format!("`{}`", triple.places.map(|place| format!("({place})")).join(" "));
        let places = triple.places.map(|place| axes.on_the_board(place));
        match Tile::on(places) {
            Some(tile) => cover.lay(tile, triple.line, quoted),
            None => {
                cover.faults.add_at(&places, triple.line, FaultKind::NotL, || {
                    format!("{} is no L", quoted())
                });
                lay_misshapen(places, &mut cover);
            }
        }
    }
    cover.covered.require_memory()?;

    let set_hole = task.hole_on(size, Form::Triples);
    let covers_the_set_hole = set_hole.is_some_and(|hole| cover.covered.is_covered(hole));
    let hole = if has_no_hole(size) {
        None
    } else if covers_the_set_hole {
        cover.only_bare_square()
    } else {
        cover.only_bare_square().or(set_hole)
    };
    if let Some(hole) = hole {
        cover.covered.cover(hole);
        if let Some(sketch) = &mut cover.sketch {
            sketch.set_hole(hole.into());
        }
    }
    if cover.covered.bare_count() > 0 {
        cover.add_bare_squares(last_line, |_| "; they form an L".to_owned());
    }

    let mut findings = Findings {
        form: Form::Triples,
        lines: first_line..=last_line,
        size: Some(Stated { value: size, line: first_line }),
        rows: None,
        hole: hole.map(|value| Stated { value, line: last_line }),
        removed: Vec::new(),
        covers_the_set_hole,
        tiles: list.len() as u64,
        large_pieces: 0,
        faults: cover.faults,
        cause: None,
        warning: None,
        sketch: cover.sketch,
    };
    if size.side().is_none() && task.rectangle().is_none() {
        findings.add_not_square("board", size, findings.is_valid(), task);
    }
    Ok(findings)
}

/// Lays a triple that is no L. Its squares count as covered, so that they cause no second fault.
fn lay_misshapen(places: [Place; 3], cover: &mut CoverCheck) {
    for place in places {
        if let Some(square) = place.on_board(cover.covered.size()) {
            cover.covered.cover(square);
        }
        if let Some(sketch) = &mut cover.sketch {
            let left = places.contains(&place.shifted(-1, 0));
            let above = places.contains(&place.shifted(0, 1));
            sketch.add_label(place, Joins { left, above }, false);
        }
    }
}

/// What the numbers of a list mean.
struct Axes {
    /// Where counting starts.
    first: i32,
    /// Whether the numbers are rows and columns, which shows only on a board that is not square.
    is_by_row: bool,
    size: Size,
}

impl Axes {
    fn of(list: &[Triple], rectangle: Option<Size>) -> Self {
        let places = || list.iter().flat_map(|triple| triple.places);
        let first = if places().all(|place| place.x > 0 && place.y > 0) { 1 } else { 0 };
        let last_x = places().map(|place| place.x).fold(first, i32::max);
        let last_y = places().map(|place| place.y).fold(first, i32::max);
        let xs = (last_x + 1 - first) as u64;
        let ys = (last_y + 1 - first) as u64;

        let is_by_row = rectangle == Some(Size::new(ys, xs));
        let size = if is_by_row { Size::new(ys, xs) } else { Size::new(xs, ys) };
        Self { first, is_by_row, size }
    }

    fn on_the_board(&self, written: Place) -> Place {
        let Place { x, y } = written.shifted(-self.first, -self.first);
        if self.is_by_row {
            Place { x: y, y: self.size.height as i32 - 1 - x }
        } else {
            Place { x, y }
        }
    }
}
