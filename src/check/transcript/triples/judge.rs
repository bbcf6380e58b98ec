//! Judges tiles that are given by their three squares. The board follows from the squares.

use super::read::Triple;
use crate::check::judge::{Cover, Findings, Stated, Task, has_no_hole};
use crate::check::unjudged::{MAX_SIDE, Unjudged};
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Place, Size, Tile};
use crate::output::sketch::Joins;

/// Judges `list`, which is not empty, as one board.
pub fn judge(task: &Task, list: &[Triple]) -> Result<Findings, Unjudged> {
    let (first_line, last_line) = (list[0].line, list[list.len() - 1].line);
    let axes = Axes::of(list, task.rectangle());
    let size = axes.size;
    if size.width.max(size.height) > MAX_SIDE {
        return Err(Unjudged::side_too_large(first_line, size.width.max(size.height)));
    }

    let mut cover = Cover::new(Some(size), task.sketches)?;
    for triple in list {
        let quoted = || format!("`{}`", triple.places.map(|place| format!("({place})")).join(" "));
        let places = triple.places.map(|place| axes.on_the_board(place));
        match Tile::on(places) {
            Some(tile) => cover.lay(tile, triple.line, quoted),
            None => {
                cover.faults.add(triple.line, FaultKind::NotL, || format!("{} is no L", quoted()));
                lay_misshapen(places, &mut cover);
            }
        }
    }
    cover.coverage.require_memory()?;

    let set_hole = task.hole_on(size, Form::Triples);
    let covers_the_set_hole = set_hole.is_some_and(|hole| cover.coverage.is_covered(hole));
    let hole = cover.only_bare_square().or(set_hole.filter(|_| !covers_the_set_hole));
    let hole = hole.filter(|_| !has_no_hole(size));
    if let Some(hole) = hole {
        cover.coverage.cover(hole);
        cover.spots.iter_mut().for_each(|spots| spots.set_hole(hole.into()));
    }
    if cover.coverage.bare_count() > 0 {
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
        faults: cover.faults,
        cause: None,
        warning: None,
        spots: cover.spots,
    };
    if size.side().is_none() && task.rectangle().is_none() {
        findings.add_not_square("board", size, findings.is_valid());
    }
    Ok(findings)
}

/// Lays a triple that is no L. Its squares count as covered, so that they cause no second fault.
fn lay_misshapen(places: [Place; 3], cover: &mut Cover) {
    for place in places {
        if let Some(square) = place.on_board(cover.coverage.size()) {
            cover.coverage.cover(square);
        }
        if let Some(spots) = &mut cover.spots {
            let [left, above] =
                [[-1, 0], [0, 1]].map(|[dx, dy]| places.contains(&place.shifted(dx, dy)));
            spots.add_label(place, Joins { left, above }, false);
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
        let first = i32::from(places().all(|place| place.x > 0 && place.y > 0));
        let length =
            |pick: fn(Place) -> i32| (places().map(pick).fold(first, i32::max) + 1 - first) as u64;
        let (across, along) = (length(|place| place.x), length(|place| place.y));
        match rectangle {
            Some(size) if size == Size::new(along, across) => Self { first, is_by_row: true, size },
            _ => Self { first, is_by_row: false, size: Size::new(across, along) },
        }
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
