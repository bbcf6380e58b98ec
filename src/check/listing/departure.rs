//! Finds where a wrong listing first differs from the proof's tiling. This uses the tiler, which an
//! explanation may do and a verdict may not.
//!
//! The sub-boards that hold the hole are a recursive program's own answers for k = 1, 2, 3 and so
//! on. So the smallest one that lacks a tile is the smallest case that shows its bug.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use super::parse::Entry;
use crate::check::verdict::Departure;
use crate::check::wording::quote;
use crate::geometry::{Area, Kind, Place, Square, Tile, Tromino};
use crate::proof::{Board, Tiling};

/// The highest order that is compared. Every tile is held, which takes tens of megabytes there.
const HIGHEST_ORDER: u32 = 10;

/// A message names this many wrong types at most.
const MOST_SWAPS_NAMED: usize = 4;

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

/// One thing that is wrong in a sub-board.
struct Problem {
    text: String,
    /// The part of a recursive program that would cause it.
    suspect: &'static str,
}

/// A listing's tiles, sorted into those of the proof and others.
pub struct Comparison {
    tiling: Tiling,
    right: HashSet<Tile>,
    /// The proof's tiles that come more than once.
    repeated: HashSet<Tile>,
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
            repeated: HashSet::new(),
            others: BTreeMap::new(),
            first_extra: None,
        })
    }

    pub fn add(&mut self, centre: Place, digit: u8, entry: Entry<'_>) {
        let tile = Kind::numbered(digit).map(|kind| Tile { centre, kind });
        let of_the_proof = tile.filter(|&tile| self.proof_has(tile));
        if let Some(tile) = of_the_proof {
            let is_new = self.right.insert(tile);
            if is_new {
                return;
            }
            self.repeated.insert(tile);
        }
        let written =
            || Written { line: entry.line, centre, tile, digit, quoted: quote(entry.text) };
        self.first_extra.get_or_insert_with(written);
        let is_near = Area::whole(self.tiling.board().size()).grown(1).contains(centre);
        if of_the_proof.is_none() && is_near {
            self.others.entry([centre.x, centre.y, digit.into()]).or_insert_with(written);
        }
    }

    fn proof_has(&self, tile: Tile) -> bool {
        let tromino = tile.wrapped();
        self.tiling.at(tromino.centre()) == Ok(Some(tromino))
    }

    pub fn departure(&self) -> Option<Departure> {
        let board = self.tiling.board();
        for order in 1..=board.order() {
            if let Some(departure) = self.in_sub_board(order, board.hole().into()) {
                return Some(departure);
            }
        }
        let extra = self.first_extra.as_ref()?;
        let message = format!("all of the proof's tiles are there, and {extra} is one too many");
        Some(Departure {
            side: board.side(),
            origin: Square::ORIGIN,
            first_problem: message.clone(),
            suspect: "the base case, or a tile that is printed in two places",
            message,
        })
    }

    /// What is wrong in the sub-board of this `order` around the `hole`, if the smaller ones are
    /// right.
    fn in_sub_board(&self, order: u32, hole: Place) -> Option<Departure> {
        let side = 1 << order;
        let half = side / 2;
        let origin = Place { x: hole.x - hole.x % side, y: hole.y - hole.y % side };
        let proof = tiles_of(order, origin, hole);

        let mut problems = Vec::new();
        let &centre = proof.last()?;
        if !self.right.contains(&centre) {
            let suspect = "the test for which quadrant holds the hole, and the centre tile";
            problems.push(Problem { text: self.centre(centre), suspect });
        }
        for corner in CORNERS {
            let start = origin.shifted(corner.right * half, corner.up * half);
            let area = Area::from_origin(half, half).shifted(start.x, start.y);
            let tiles: Vec<Tile> =
                proof.iter().copied().filter(|&tile| lies_in(tile, area)).collect();
            if let Some(problem) = self.quadrant(area, origin, &tiles) {
                let text = format!("its {} quadrant {}", corner.name, problem.text);
                problems.push(Problem { text, ..problem });
            }
        }
        let first = problems.first()?;
        let texts: Vec<&str> = problems.iter().map(|problem| problem.text.as_str()).collect();
        let message = format!(
            "the smallest sub-board around the hole that goes wrong is the {side}×{side} one \
             at {origin}: {}",
            texts.join("; ")
        );
        let origin = Square::new(origin.x as u64, origin.y as u64);
        Some(Departure {
            side: side as u64,
            origin,
            message,
            first_problem: first.text.clone(),
            suspect: first.suspect,
        })
    }

    /// What is wrong with the centre tile, which should be `tile`.
    fn centre(&self, tile: Tile) -> String {
        // Another type in the same 2×2 box has another central square too.
        let is_in_the_box =
            |other: &&Written| other.tile.map(Tile::box_origin) == Some(tile.box_origin());
        let other = self.other_at(tile.centre).or_else(|| self.others.values().find(is_in_the_box));
        match other {
            Some(other) => format!("its centre tile has another type: {other} should be `{tile}`"),
            None => format!("its centre tile `{tile}` is missing{}", self.in_place_of(tile)),
        }
    }

    /// What is wrong in the quadrant `area` of the sub-board at `origin`. It should have the
    /// `proof`'s tiles.
    fn quadrant(&self, area: Area, origin: Place, proof: &[Tile]) -> Option<Problem> {
        let (present, missing): (Vec<Tile>, Vec<Tile>) =
            proof.iter().partition(|tile| self.right.contains(tile));
        let &first_missing = missing.first()?;
        let others = self.others.values().filter_map(|other| other.tile);
        let inside: HashSet<Tile> =
            others.filter(|&tile| lies_in(tile, area)).chain(present).collect();

        if let Some(left) = free_corner(area, &inside)
            && let Some(due) = free_corner(area, &proof.iter().copied().collect())
        {
            let text = format!(
                "holds a right tiling, but turned to leave its {left} square free, not its {due} one"
            );
            return Some(Problem { text, suspect: "the direction and the number of turns" });
        }
        if let Some(text) = self.wrong_types(&missing) {
            return Some(Problem { text, suspect: "how a turn changes a tile's type" });
        }
        if let Some(place) = self.other_place_of(&missing, area, origin) {
            let text = format!("has its tiles in {place}, as if an offset were not added");
            return Some(Problem {
                text,
                suspect: "the offset that moves a smaller answer into its quadrant",
            });
        }
        if inside.is_empty() && !self.others.values().any(|other| area.contains(other.centre)) {
            let text = "is empty".to_owned();
            return Some(Problem {
                text,
                suspect: "the loop or the calls that fill the quadrants",
            });
        }
        let text = format!("lacks `{first_missing}`{}", self.in_place_of(first_missing));
        Some(Problem { text, suspect: "the offsets, and how a turn changes x and y" })
    }

    /// Where the tiles that are `missing` from the quadrant `area` lie instead, if they all lie in
    /// another quadrant of the sub-board at `origin`, or in the board's own corner.
    fn other_place_of(&self, missing: &[Tile], area: Area, origin: Place) -> Option<String> {
        let lie_at = |start: Place| {
            missing.iter().all(|tile| {
                let centre = tile.centre.shifted(start.x - area.left, start.y - area.bottom);
                self.is_extra(Tile { centre, ..*tile })
            })
        };
        let side = area.width();
        for corner in CORNERS {
            if lie_at(origin.shifted(corner.right * side, corner.up * side)) {
                return Some(format!("another quadrant, the {} one", corner.name));
            }
        }
        lie_at(Place::ORIGIN).then(|| "another quadrant, the one at 0,0".to_owned())
    }

    /// Whether the listing has `tile` more often than the proof has.
    fn is_extra(&self, tile: Tile) -> bool {
        let key = [tile.centre.x, tile.centre.y, tile.kind.number().into()];
        self.repeated.contains(&tile) || self.others.contains_key(&key)
    }

    /// Says so, if each `missing` tile is there with another type.
    fn wrong_types(&self, missing: &[Tile]) -> Option<String> {
        let mut swaps = BTreeSet::new();
        for tile in missing {
            let digit = self.other_at(tile.centre)?.digit;
            swaps.insert(format!("L{digit} where {} belongs", tile.kind));
        }
        let swaps: Vec<String> = swaps.into_iter().take(MOST_SWAPS_NAMED).collect();
        let example = self.other_at(missing.first()?.centre)?;
        Some(format!(
            "has the right centres but the wrong types ({}), such as {example}",
            swaps.join(", ")
        ))
    }

    /// One of the other tiles that have this `centre`.
    fn other_at(&self, centre: Place) -> Option<&Written> {
        let Place { x, y } = centre;
        self.others.range([x, y, 0]..=[x, y, i32::MAX]).map(|(_, other)| other).next()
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

/// A quadrant or a corner of a square, with its steps from the lower left.
struct NamedCorner {
    name: &'static str,
    right: i32,
    up: i32,
}

/// These are the four quadrants, with their names in a message.
const CORNERS: [NamedCorner; 4] = [
    NamedCorner { name: "upper-left", right: 0, up: 1 },
    NamedCorner { name: "upper-right", right: 1, up: 1 },
    NamedCorner { name: "lower-left", right: 0, up: 0 },
    NamedCorner { name: "lower-right", right: 1, up: 0 },
];

/// The proof's tiles for the sub-board at `origin` that lacks `hole`. Its centre tile comes last.
fn tiles_of(order: u32, origin: Place, hole: Place) -> Vec<Tile> {
    let hole = Square::new((hole.x - origin.x) as u64, (hole.y - origin.y) as u64);
    let moved = |tromino: Tromino| Tile {
        centre: Place::from(tromino.centre()).shifted(origin.x, origin.y),
        kind: tromino.kind(),
    };
    match Board::new(order, hole) {
        Ok(board) => Tiling::new(board).tiles().map(moved).collect(),
        Err(_) => Vec::new(),
    }
}

/// The name of the corner of `area` that the proof would leave free with just these `tiles`.
fn free_corner(area: Area, tiles: &HashSet<Tile>) -> Option<&'static str> {
    let order = area.width().ilog2();
    let last = area.width() - 1;
    let origin = area.lower_left();
    for corner in CORNERS {
        let hole = origin.shifted(corner.right * last, corner.up * last);
        let proof: HashSet<Tile> = tiles_of(order, origin, hole).into_iter().collect();
        if proof == *tiles {
            return Some(corner.name);
        }
    }
    None
}

fn lies_in(tile: Tile, area: Area) -> bool {
    tile.places().into_iter().all(|place| area.contains(place))
}
