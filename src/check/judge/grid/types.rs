//! Labels as types, such as `UL UR LL LR`. Once a label is read as a type, the first free square in
//! reading order allows just one tile. So each reading is tried without a search, and all at once.

use crate::check::judge::faults::Faults;
use crate::check::judge::findings::{Findings, Stated};
use crate::check::judge::task::Task;
use crate::check::read::label;
use crate::check::read::line::Line;
use crate::check::unjudged::Unjudged;
use crate::check::verdict::Form;
use crate::picture::sketch::Spots;
use crate::place::{Place, Tile};
use crate::{Kind, Size};

/// Four types and the hole.
const MOST_LABELS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Type(Kind),
    Hole,
}

/// The readings that fit the rows so far.
pub struct Readings {
    /// In the order in which they first came.
    labels: Vec<Vec<u8>>,
    left: Vec<Reading>,
}

#[derive(Clone)]
pub struct Reading {
    /// One for each label.
    meanings: Vec<Meaning>,
    /// For each square of the next row, the type of the tile that reaches into it from above.
    promised: Vec<Option<Kind>>,
    hole: Option<Stated<Place>>,
    count: u64,
    /// Kept only for a sketch.
    tiles: Option<Vec<Tile>>,
}

impl Readings {
    pub fn new(size: Size, keeps_tiles: bool) -> Self {
        let promised = vec![None; size.width as usize];
        let tiles = keeps_tiles.then(Vec::new);
        let blank = Reading { meanings: Vec::new(), promised, hole: None, count: 0, tiles };
        Self { labels: Vec::new(), left: vec![blank] }
    }

    pub fn add(&mut self, row: &Line, y: i32) {
        if self.left.is_empty() {
            return;
        }
        let indices: Option<Vec<usize>> = row.labels().map(|label| self.index_of(label)).collect();
        match indices {
            Some(indices) => self.left.retain_mut(|it| it.add(&indices, y, row.first).is_some()),
            None => self.left.clear(),
        }
    }

    /// A reading under which the rows are an exact cover: no tile reaches below the last.
    pub fn exact_cover(self) -> Option<Reading> {
        self.left.into_iter().find(|reading| reading.promised.iter().all(Option::is_none))
    }

    /// A new label turns each reading into one for each meaning that it has left.
    fn index_of(&mut self, label: &[u8]) -> Option<usize> {
        if let Some(index) = self.labels.iter().position(|known| known == label) {
            return Some(index);
        }
        if self.labels.len() == MOST_LABELS {
            return None;
        }
        let types = Kind::ALL.into_iter().filter(|_| !label::is_nothing(label)).map(Meaning::Type);
        let meanings: Vec<Meaning> = types.chain([Meaning::Hole]).collect();
        let mut longer = Vec::new();
        for reading in &self.left {
            for &meaning in meanings.iter().filter(|meaning| !reading.meanings.contains(meaning)) {
                let meanings = [reading.meanings.as_slice(), &[meaning]].concat();
                longer.push(Reading { meanings, ..reading.clone() });
            }
        }
        self.left = longer;
        self.labels.push(label.to_vec());
        Some(self.labels.len() - 1)
    }
}

impl Reading {
    /// `None` if the row, given by its labels' `indices`, does not fit.
    fn add(&mut self, indices: &[usize], y: i32, line: u64) -> Option<()> {
        (indices.len() == self.promised.len()).then_some(())?;
        let mut here = std::mem::replace(&mut self.promised, vec![None; indices.len()]);
        for (x, &index) in indices.iter().enumerate() {
            let first = Place { x: x as i32, y };
            match (here[x], self.meanings[index]) {
                (Some(promised), meaning) => (meaning == Meaning::Type(promised)).then_some(())?,
                (None, Meaning::Hole) if self.hole.is_some() => return None,
                (None, Meaning::Hole) => self.hole = Some(Stated { value: first, line }),
                (None, Meaning::Type(kind)) => {
                    let tile = Tile::starting_at(first, kind);
                    for place in tile.places() {
                        let row = if place.y == y { &mut here } else { &mut self.promised };
                        let square = row.get_mut(usize::try_from(place.x).ok()?)?;
                        square.replace(kind).is_none().then_some(())?;
                    }
                    self.count += 1;
                    self.tiles.iter_mut().for_each(|tiles| tiles.push(tile));
                }
            }
        }
        Some(())
    }

    /// In place of what was found `by_pieces`.
    pub fn into_findings(self, by_pieces: Findings, task: &Task) -> Result<Findings, Unjudged> {
        let size = by_pieces.size.map(|size| size.value);
        let hole = self.hole.and_then(|Stated { value, line }| {
            Some(Stated { value: value.on_board(size?)?, line })
        });
        let mut spots = task.sketches.then(|| Spots::new(size)).transpose()?;
        if let Some(spots) = &mut spots {
            self.tiles.into_iter().flatten().for_each(|tile| spots.add_tile(tile));
            self.hole.iter().for_each(|hole| spots.set_hole(hole.value));
        }
        let set_hole = size.and_then(|size| task.hole_on(size, Form::Types));
        Ok(Findings {
            form: Form::Types,
            hole,
            covers_the_set_hole: set_hole
                .is_some_and(|set| Some(set) != hole.map(|hole| hole.value)),
            tiles: self.count,
            faults: Faults::default(),
            spots,
            ..by_pieces
        })
    }
}
