//! Labels as types, such as `UL UR LL LR`. Once each label has its type, the first free square in
//! reading order allows just one tile. So all 24 typings are tried at once, without a search.

use super::label;
use super::row::Row;
use crate::check::judge::{Faults, Findings, Stated, Task, has_no_hole};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::check::wording::quote;
use crate::geometry::{Kind, Place, Size, Tile};
use crate::output::{Joins, SketchSquares};

/// A typing is dropped once it leaves over more than this many squares.
const MOST_LEFT_OVER: u64 = 7;
/// A typing may leave over one more square each time that it has covered this many.
const COVERED_FOR_ONE_MORE: u64 = 10;

/// The typings that fit the rows so far.
pub struct Types {
    /// The labels that have formed an L, in the order in which they first did.
    labels: Vec<Vec<u8>>,
    typings: Vec<Typing>,
}

pub struct Typing {
    /// The type of each label in [`Types::labels`].
    kinds: [Kind; 4],
    /// Whether blank squares are the removed ones of a region, which has no other hole.
    is_masked: bool,
    /// Which squares of the next row belong to tiles from above.
    is_taken: Vec<bool>,
    count: u64,
    /// How many squares are in no tile, the hole among them.
    left_over: u64,
    /// The first few squares that are in no tile.
    loose: Vec<Loose>,
    /// The tiles, which are kept only for a sketch.
    tiles: Option<Vec<Tile>>,
}

struct Loose {
    place: Stated<Place>,
    label: Vec<u8>,
    has_a_type: bool,
}

/// A label's position in [`Types::labels`], if it has one.
type LabelPosition = Option<usize>;

/// The 24 orders of the four types.
fn permutations() -> Vec<[Kind; 4]> {
    let mut orders = Vec::new();
    for fourth in Kind::ALL {
        for third in Kind::ALL {
            for second in Kind::ALL {
                for first in Kind::ALL {
                    let order = [first, second, third, fourth];
                    if Kind::ALL.iter().all(|kind| order.contains(kind)) {
                        orders.push(order);
                    }
                }
            }
        }
    }
    orders
}

/// The row in which tiles start, and the one below it.
struct TwoRows<'a> {
    /// The height of the upper row.
    y: i32,
    labels: [&'a [LabelPosition]; 2],
    is_taken: [Vec<bool>; 2],
}

impl TwoRows<'_> {
    /// Whether `place` is free and has this `label`. A place left of the board wraps to one past
    /// it.
    fn is_free(&self, place: Place, label: LabelPosition) -> bool {
        let row = (self.y - place.y) as usize;
        let x = place.x as usize;
        self.labels[row].get(x) == Some(&label) && !self.is_taken[row][x]
    }

    fn take(&mut self, tile: Tile) {
        for place in tile.places() {
            self.is_taken[(self.y - place.y) as usize][place.x as usize] = true;
        }
    }
}

impl Types {
    pub fn new(keeps_tiles: bool, is_masked: bool) -> Self {
        let typing = |kinds| Typing {
            kinds,
            is_masked,
            is_taken: Vec::new(),
            count: 0,
            left_over: 0,
            loose: Vec::new(),
            tiles: keeps_tiles.then(Vec::new),
        };
        Self { labels: Vec::new(), typings: permutations().into_iter().map(typing).collect() }
    }

    pub fn give_up(&mut self) {
        self.typings.clear();
    }

    /// Lays the tiles that start in `row`, which is at height `y`.
    pub fn add(&mut self, row: &Row<'_>, below: Option<&Row<'_>>, y: i32) {
        if self.typings.is_empty() {
            return;
        }
        for (x, label) in row.labels().enumerate() {
            let is_new = !self.labels.iter().any(|known| known == label);
            if is_new && !label::is_nothing(label) && below.is_some_and(|below| row.bends(x, below))
            {
                self.labels.push(label.to_vec());
            }
            if self.labels.len() > Kind::ALL.len() {
                return self.give_up();
            }
        }
        let this = self.positions_of(row);
        let below = below.map_or(Vec::new(), |below| self.positions_of(below));
        self.typings.retain_mut(|typing| typing.add(row, [&this, &below], y));
    }

    fn positions_of(&self, row: &Row<'_>) -> Vec<LabelPosition> {
        row.labels().map(|label| self.labels.iter().position(|known| known == label)).collect()
    }

    /// The best typing, if it is a cover where the pieces are none, or leaves over fewer squares
    /// than they do by more than one tile.
    pub fn better_than(self, left_over: u128) -> Option<Typing> {
        let best = self.typings.into_iter().min_by_key(|typing| typing.left_over)?;
        let is_a_cover = best.left_over <= 1 && best.loose.iter().all(|loose| !loose.has_a_type);
        let saved = left_over.saturating_sub(best.left_over.into());
        let has_all_types = self.labels.len() == Kind::ALL.len();
        let is_better = (is_a_cover && saved > 0) || (has_all_types && saved > 3);
        is_better.then_some(best)
    }
}

impl Typing {
    /// `labels` are those of `row` and of the one below. Says whether the typing still fits.
    fn add(&mut self, row: &Row<'_>, labels: [&[LabelPosition]; 2], y: i32) -> bool {
        self.is_taken.resize(row.len(), false);
        let is_taken = [std::mem::take(&mut self.is_taken), vec![false; row.len()]];
        let mut rows = TwoRows { y, labels, is_taken };

        for (x, &label) in labels[0].iter().enumerate() {
            let first = Place { x: x as i32, y };
            let is_removed = self.is_masked && row.cells[x].is_empty();
            if is_removed || !rows.is_free(first, label) {
                continue;
            }
            let tile = label.map(|position| Tile::starting_at(first, self.kinds[position]));
            if let Some(tile) = tile
                && tile.places().into_iter().all(|place| rows.is_free(place, label))
            {
                rows.take(tile);
                self.lay(tile);
                continue;
            }
            self.left_over += 1;
            if self.left_over > MOST_LEFT_OVER + 3 * self.count / COVERED_FOR_ONE_MORE {
                return false;
            }
            if self.loose.len() <= Faults::KEPT || self.tiles.is_some() {
                self.loose.push(Loose {
                    place: Stated { value: first, line: row.line },
                    label: row.label(x).unwrap_or_default().to_vec(),
                    has_a_type: label.is_some(),
                });
            }
        }
        let [_, below] = rows.is_taken;
        self.is_taken = below;
        true
    }

    fn lay(&mut self, tile: Tile) {
        self.count += 1;
        if let Some(tiles) = &mut self.tiles {
            tiles.push(tile);
        }
    }

    /// Takes the hole from the loose squares: one without a type, and if possible with a usual
    /// label.
    fn take_the_hole(&mut self) -> Option<Stated<Place>> {
        let untyped = (0..self.loose.len()).filter(|&index| !self.loose[index].has_a_type);
        let index = untyped.min_by_key(|&index| !label::is_usual_hole(&self.loose[index].label))?;
        Some(self.loose.remove(index).place)
    }

    fn draw(&self, hole: Option<Stated<Place>>, sketch: &mut SketchSquares) {
        for &tile in self.tiles.iter().flatten() {
            sketch.add_tile(tile);
        }
        for loose in &self.loose {
            sketch.add_label(loose.place.value, Joins { left: false, above: false }, false);
        }
        if let Some(hole) = hole {
            sketch.set_hole(hole.value);
        }
    }

    /// Takes the place of what was found `by_pieces` in the rows that were `read`.
    pub fn into_findings(
        mut self,
        by_pieces: Findings,
        task: &Task,
        read: Size,
    ) -> Result<Findings, Unjudged> {
        let size = by_pieces.size.map_or(read, |size| size.value);
        let more = self.left_over - self.loose.len() as u64;
        let mut faults = Faults { more, ..Faults::default() };

        let needs_a_hole = !has_no_hole(read) && !self.is_masked;
        let hole = if needs_a_hole { self.take_the_hole() } else { None };
        for Loose { place: Stated { value: place, line }, label, .. } in &self.loose {
            faults.add_at(&[*place], *line, FaultKind::NotL, || {
                format!("{} at {place} is in no whole tile of its type", quote(label))
            });
        }

        let mut sketch = task.sketch(size)?;
        if let Some(sketch) = &mut sketch {
            self.draw(hole, sketch);
        }
        let hole = hole
            .and_then(|Stated { value, line }| Some(Stated { value: value.on_board(size)?, line }));
        let set_hole = task.hole_on(size, Form::Types);
        let has_another_hole = set_hole.is_some() && set_hole != hole.map(|hole| hole.value);
        Ok(Findings {
            form: Form::Types,
            hole,
            covers_the_set_hole: faults.is_empty() && has_another_hole,
            tiles: self.count,
            large_pieces: 0,
            faults,
            sketch,
            ..by_pieces
        })
    }
}
