//! Labels as types, such as `UL UR LL LR`. Once each label has its type, the first free square in
//! reading order allows just one tile. So all 24 typings are tried at once, without a search.

use super::label;
use super::row::Row;
use crate::check::judge::{Faults, Findings, Stated, Task, has_no_hole};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::check::wording::quote;
use crate::geometry::{Kind, Place, Size, Tile};
use crate::output::sketch::Joins;

/// A typing is dropped once it leaves over so many squares, and one in ten beyond that.
const MOST_LEFT_OVER: u64 = 7;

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

impl Types {
    pub fn new(keeps_tiles: bool, is_masked: bool) -> Self {
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| Kind::ALL[code >> shift & 3]));
        let typing = |kinds| Typing {
            kinds,
            is_masked,
            is_taken: Vec::new(),
            count: 0,
            left_over: 0,
            loose: Vec::new(),
            tiles: keeps_tiles.then(Vec::new),
        };
        let is_of_use = |kinds: &[Kind; 4]| Kind::ALL.iter().all(|kind| kinds.contains(kind));
        Self { labels: Vec::new(), typings: orders.filter(is_of_use).map(typing).collect() }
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
            if is_new && !label::is_nothing(label) && below.is_some_and(|it| row.bends(x, it)) {
                self.labels.push(label.to_vec());
            }
            if self.labels.len() > Kind::ALL.len() {
                return self.give_up();
            }
        }
        let index_of = |label| self.labels.iter().position(|known| known == label);
        let indices = [Some(row), below]
            .map(|row| row.map_or(Vec::new(), |row| row.labels().map(index_of).collect()));
        self.typings.retain_mut(|typing| typing.add(row, &indices, y));
    }

    /// The best typing, if it is a cover where the pieces are none, or leaves over fewer squares
    /// than they do by more than one tile.
    pub fn better_than(self, left_over: u128) -> Option<Typing> {
        let best = self.typings.into_iter().min_by_key(|typing| typing.left_over)?;
        let is_a_cover = best.left_over <= 1 && best.loose.iter().all(|it| !it.has_a_type);
        let saved = left_over.saturating_sub(best.left_over.into());
        ((is_a_cover && saved > 0) || (self.labels.len() == 4 && saved > 3)).then_some(best)
    }
}

impl Typing {
    /// `indices` name the labels of `row` and of the one below. Says whether the typing still fits.
    fn add(&mut self, row: &Row<'_>, indices: &[Vec<Option<usize>>; 2], y: i32) -> bool {
        self.is_taken.resize(row.len(), false);
        let mut is_taken = [std::mem::take(&mut self.is_taken), vec![false; row.len()]];
        for (x, &index) in indices[0].iter().enumerate() {
            if is_taken[0][x] || (self.is_masked && row.cells[x].is_empty()) {
                continue;
            }
            let first = Place { x: x as i32, y };
            let at = |place: Place| [(y - place.y) as usize, place.x as usize];
            let fits = |[y, x]: [usize; 2]| indices[y].get(x) == Some(&index) && !is_taken[y][x];
            let tile = index.map(|index| Tile::starting_at(first, self.kinds[index]));
            if let Some(tile) = tile.filter(|tile| tile.places().map(at).into_iter().all(fits)) {
                tile.places().map(at).into_iter().for_each(|[y, x]| is_taken[y][x] = true);
                self.tiles.iter_mut().for_each(|tiles| tiles.push(tile));
                self.count += 1;
                continue;
            }
            self.left_over += 1;
            if self.left_over > MOST_LEFT_OVER + 3 * self.count / 10 {
                return false;
            }
            if self.loose.len() <= Faults::KEPT || self.tiles.is_some() {
                self.loose.push(Loose {
                    place: Stated { value: first, line: row.line },
                    label: row.label(x).unwrap_or_default().to_vec(),
                    has_a_type: index.is_some(),
                });
            }
        }
        [_, self.is_taken] = is_taken;
        true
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

        let untyped = self.loose.iter().enumerate().filter(|(_, it)| !it.has_a_type);
        let hole = untyped.min_by_key(|(_, it)| !label::is_usual_hole(&it.label));
        let hole = hole.filter(|_| !has_no_hole(read) && !self.is_masked).map(|(index, _)| index);
        let hole = hole.map(|index| self.loose.remove(index).place);
        for Loose { place: Stated { value: place, line }, label, .. } in &self.loose {
            faults.add(*line, FaultKind::NotL, || {
                format!("{} at {place} is in no whole tile of its type", quote(label))
            });
        }

        let mut spots = task.spots(size)?;
        if let Some(spots) = &mut spots {
            self.tiles.into_iter().flatten().for_each(|tile| spots.add_tile(tile));
            let alone = Joins { left: false, above: false };
            self.loose.iter().for_each(|it| spots.add_label(it.place.value, alone, false));
            hole.iter().for_each(|hole| spots.set_hole(hole.value));
        }
        let hole =
            hole.and_then(|it| Some(Stated { value: it.value.on_board(size)?, line: it.line }));
        let set_hole = task.hole_on(size, Form::Types);
        Ok(Findings {
            form: Form::Types,
            hole,
            covers_the_set_hole: faults.is_empty()
                && set_hole.is_some_and(|set| Some(set) != hole.map(|hole| hole.value)),
            tiles: self.count,
            faults,
            spots,
            ..by_pieces
        })
    }
}
