//! Finds where a wrong listing first differs from the proof's tiling. This uses the tiler, which an
//! explanation may do and a verdict may not.
//!
//! The sub-boards that hold the hole are a recursive program's own answers for k = 1, 2, 3 and so
//! on. So the smallest one that lacks a tile is the smallest case that shows its bug.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use super::parse::Entry;
use super::statements::kind_of;
use crate::check::verdict::Departure;
use crate::check::wording::quote;
use crate::geometry::{Area, Place, Square, Tile, Tromino};
use crate::proof::{Board, Tiling};

/// The highest order that is compared. Every tile is held, which takes tens of megabytes there.
const HIGHEST_ORDER: u32 = 10;

/// A tile's line, as the student wrote it.
#[derive(Clone)]
struct Written {
    line: u64,
    centre: Place,
    /// The tile, or `None` for a type such as `L5`.
    tile: Option<Tile>,
    digit: u8,
    quoted: String,
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on line {}", self.quoted, self.line)
    }
}

/// A listing's tiles, sorted into those of the proof and others.
pub struct Comparison {
    tiling: Tiling,
    right: HashSet<Tile>,
    /// The other tiles by column, row and digit, each with the first line that has it.
    others: BTreeMap<[i32; 3], Written>,
    /// The first line that has none of the proof's tiles, or has one again.
    first_extra: Option<Written>,
}

impl Comparison {
    pub fn new(board: Board) -> Option<Self> {
        (board.order() <= HIGHEST_ORDER).then(|| Self {
            tiling: Tiling::new(board),
            right: HashSet::new(),
            others: BTreeMap::new(),
            first_extra: None,
        })
    }

    pub fn add(&mut self, centre: Place, digit: u8, entry: Entry<'_>) {
        let tile = kind_of(digit).map(|kind| Tile { centre, kind });
        let of_the_proof = tile.filter(|tile| {
            let tromino = tile.wrapped();
            self.tiling.at(tromino.centre()) == Ok(Some(tromino))
        });
        if of_the_proof.is_some_and(|tile| self.right.insert(tile)) {
            return;
        }
        let written =
            || Written { line: entry.line, centre, tile, digit, quoted: quote(entry.text) };
        self.first_extra.get_or_insert_with(written);
        let side = self.tiling.board().side() as i32;
        if of_the_proof.is_none() && Area::from_origin(side, side).grown(1).contains(centre) {
            self.others.entry([centre.x, centre.y, digit.into()]).or_insert_with(written);
        }
    }

    pub fn departure(&self) -> Option<Departure> {
        let board = self.tiling.board();
        let hole = Place::from(board.hole());
        (1..=board.order()).find_map(|order| self.in_sub_board(order, hole)).or_else(|| {
            let extra = self.first_extra.as_ref()?;
            let message =
                format!("all of the proof's tiles are there, and {extra} is one too many");
            Some(Departure { side: board.side(), origin: Square::new(0, 0), message })
        })
    }

    /// What is wrong in the sub-board of this `order` around the `hole`, if the smaller ones are
    /// right.
    fn in_sub_board(&self, order: u32, hole: Place) -> Option<Departure> {
        let (side, half) = (1 << order, 1 << (order - 1));
        let origin = Place { x: hole.x / side * side, y: hole.y / side * side };
        let proof = tiles_of(order, origin, hole);
        let &centre = proof.last()?;
        let mut problems =
            Vec::from_iter((!self.right.contains(&centre)).then(|| self.centre(centre)));
        for (name, [right, up]) in CORNERS {
            let corner = origin.shifted(right * half, up * half);
            let area = Area::from_origin(half, half).shifted(corner.x, corner.y);
            let tiles: Vec<Tile> =
                proof.iter().copied().filter(|&tile| lies_in(tile, area)).collect();
            let problem = self.quadrant(area, &tiles);
            problems.extend(problem.map(|problem| format!("its {name} quadrant {problem}")));
        }
        (!problems.is_empty()).then(|| Departure {
            side: side as u64,
            origin: Square::new(origin.x as u64, origin.y as u64),
            message: format!(
                "the smallest sub-board around the hole that goes wrong is the {side}×{side} one \
                 at {origin}: {}",
                problems.join("; ")
            ),
        })
    }

    fn centre(&self, tile: Tile) -> String {
        // Another type in the same 2×2 box has another central square too.
        let mut others = self.others_at(tile.centre).chain(
            self.others
                .values()
                .filter(|other| other.tile.is_some_and(|other| box_of(other) == box_of(tile))),
        );
        match others.next() {
            Some(other) => format!("its centre tile has another type: {other} should be `{tile}`"),
            None => format!("its centre tile `{tile}` is missing{}", self.in_place_of(tile)),
        }
    }

    /// What is wrong in the quadrant `area`, which should have the `proof`'s tiles.
    fn quadrant(&self, area: Area, proof: &[Tile]) -> Option<String> {
        let missing: Vec<Tile> =
            proof.iter().copied().filter(|it| !self.right.contains(it)).collect();
        let &first = missing.first()?;
        let others = self.others.values().filter_map(|it| it.tile).filter(|&it| lies_in(it, area));
        let present = proof.iter().copied().filter(|tile| self.right.contains(tile));
        let inside: HashSet<Tile> = others.chain(present).collect();

        let corners =
            free_corner(area, &inside).zip(free_corner(area, &proof.iter().copied().collect()));
        if let Some((left, due)) = corners {
            return Some(format!(
                "holds a right tiling, but turned to leave its {left} square free, not its {due} one"
            ));
        }
        let retyped: Option<Vec<&Written>> =
            missing.iter().map(|it| self.others_at(it.centre).next()).collect();
        if let Some(retyped) = retyped {
            let swaps = retyped.iter().zip(&missing).map(|(other, tile)| (other.digit, tile.kind));
            let swaps = BTreeSet::from_iter(swaps).into_iter().take(4);
            let swaps = swaps.map(|(digit, kind)| format!("L{digit} where {kind} belongs"));
            let (swaps, example) = (swaps.collect::<Vec<_>>().join(", "), retyped[0]);
            return Some(format!(
                "has the right centres but the wrong types ({swaps}), such as {example}"
            ));
        }
        if inside.is_empty() && !self.others.values().any(|it| area.contains(it.centre)) {
            return Some("is empty".to_owned());
        }
        Some(format!("lacks `{first}`{}", self.in_place_of(first)))
    }

    fn others_at(&self, Place { x, y }: Place) -> impl Iterator<Item = &Written> {
        self.others.range([x, y, 0]..=[x, y, 9]).map(|(_, other)| other)
    }

    /// Names the other tile that covers most of `tile`'s squares, if one covers any.
    fn in_place_of(&self, tile: Tile) -> String {
        let shared = |other: &&Written| {
            let places = other.tile.into_iter().flat_map(Tile::places);
            places.filter(|place| tile.places().contains(place)).count()
        };
        let best = self.others.values().max_by_key(shared).filter(|other| shared(other) > 0);
        best.map_or(String::new(), |other| format!(", and {other} stands in its place"))
    }
}

/// The names of the quadrants or corners of a square, with their steps right and up.
const CORNERS: [(&str, [i32; 2]); 4] = [
    ("upper-left", [0, 1]),
    ("upper-right", [1, 1]),
    ("lower-left", [0, 0]),
    ("lower-right", [1, 0]),
];

/// The proof's tiles for the sub-board at `origin` that lacks `hole`. Its centre tile comes last.
fn tiles_of(order: u32, origin: Place, hole: Place) -> Vec<Tile> {
    let hole = Square::new((hole.x - origin.x) as u64, (hole.y - origin.y) as u64);
    let moved = |tromino: Tromino| Tile {
        centre: Place::from(tromino.centre()).shifted(origin.x, origin.y),
        kind: tromino.kind(),
    };
    Board::new(order, hole)
        .map_or(Vec::new(), |board| Tiling::new(board).tiles().map(moved).collect())
}

/// The name of the corner of `area` that the proof would leave free with just these `tiles`.
fn free_corner(area: Area, tiles: &HashSet<Tile>) -> Option<&'static str> {
    let (order, last) = (area.width().ilog2(), area.width() - 1);
    let origin = Place { x: area.left, y: area.bottom };
    CORNERS.into_iter().find_map(|(name, [right, up])| {
        let proof = tiles_of(order, origin, origin.shifted(right * last, up * last));
        (*tiles == proof.into_iter().collect()).then_some(name)
    })
}

fn lies_in(tile: Tile, area: Area) -> bool {
    tile.places().into_iter().all(|place| area.contains(place))
}

/// The lower-left square of the tile's 2×2 box.
fn box_of(tile: Tile) -> Place {
    let [centre, beside, over] = tile.places();
    Place { x: centre.x.min(beside.x), y: centre.y.min(over.y) }
}
