//! What lies on each square of a sketch.

use std::collections::TryReserveError;

use crate::boards::Region;
use crate::geometry::{Area, Kind, Place, Size, Tile};

/// A sketch holds every square, so a board with a longer side gets none.
pub const LONGEST_SIDE: u64 = 4_096;
/// The squares kept around the board, for tiles that leave it. Those further off are marked at the
/// rim.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Default)]
pub struct SketchSquare {
    /// A bit for each type of tile that has its centre here.
    centres: u8,
    /// How many tiles cover the square.
    pub covers: u8,
    pub is_a_hole: bool,
    /// Which neighbours share the square's label, if it is in a grid and has one.
    pub joins: Option<Joins>,
    /// Whether that label is one that programs fill their boards with.
    may_be_filler: bool,
}

/// Which neighbours in a grid have the same label.
#[derive(Clone, Copy)]
pub struct Joins {
    pub left: bool,
    pub above: bool,
}

pub struct SketchSquares {
    /// The board's size, or `None` if only the tiles can show it.
    size: Option<Size>,
    /// The squares that are kept: just one, if the board is too large to draw.
    kept: Area,
    squares: Vec<SketchSquare>,
    /// The holes, each moved to the nearest square of `kept`.
    pub holes: Vec<Place>,
    pub cuts: Vec<Area>,
    /// The squares that the verdict's faults name, each moved to the nearest square of `kept`.
    pub listed_faults: Vec<Place>,
}

impl SketchSquares {
    pub fn new(size: Option<Size>) -> Result<Self, TryReserveError> {
        let board = size.unwrap_or(Size::square(LONGEST_SIDE));
        let kept = if board.longer_side() <= LONGEST_SIDE {
            Area::whole(board).grown(MARGIN)
        } else {
            Area::from_origin(1, 1)
        };
        let mut squares = Vec::new();
        squares.try_reserve_exact(kept.count())?;
        squares.resize(kept.count(), SketchSquare::default());
        Ok(Self {
            size,
            kept,
            squares,
            holes: Vec::new(),
            cuts: Vec::new(),
            listed_faults: Vec::new(),
        })
    }

    pub fn add_tile(&mut self, tile: Tile) {
        if tile.places().into_iter().all(|place| self.kept.contains(place)) {
            self.nearest_mut(tile.centre).centres |= bit_of(tile.kind);
            for place in tile.places() {
                self.add_cover(place);
            }
        } else {
            // The tile is too far off to be drawn, so one square at the rim stands for it.
            self.add_cover(tile.centre);
        }
    }

    pub fn add_label(&mut self, place: Place, joins: Joins, may_be_filler: bool) {
        let square = self.nearest_mut(place);
        square.joins = Some(joins);
        square.may_be_filler = may_be_filler;
    }

    /// Leaves the squares bare whose labels have turned out to be filler.
    pub fn remove_filler(&mut self) {
        for square in &mut self.squares {
            if square.may_be_filler {
                square.joins = None;
            }
        }
    }

    pub fn set_hole(&mut self, hole: Place) {
        self.holes.push(self.nearest(hole));
        self.nearest_mut(hole).is_a_hole = true;
    }

    pub fn add_listed_fault(&mut self, place: Place) {
        self.listed_faults.push(self.nearest(place));
    }

    /// Takes the holes and the cuts of the `region` that was set.
    pub fn set_region(&mut self, region: &Region) {
        for hole in region.holes() {
            self.set_hole(hole.into());
        }
        for &cut in region.cuts() {
            self.cuts.push(Area::of(cut));
        }
    }

    pub fn kept(&self) -> Area {
        self.kept
    }

    /// The board's size as given, or else the smallest square that holds everything.
    pub fn size(&self) -> Size {
        if let Some(size) = self.size {
            return size;
        }
        let covered = self.kept.places().filter(|&place| self.at(place).covers > 0);
        let mut last = 0;
        for place in covered.chain(self.holes.iter().copied()) {
            last = last.max(place.x).max(place.y);
        }
        Size::square((last as u64 + 1).min(LONGEST_SIDE))
    }

    pub fn at(&self, place: Place) -> SketchSquare {
        if self.kept.contains(place) {
            self.squares[self.kept.index_of(place)]
        } else {
            SketchSquare::default()
        }
    }

    /// The tiles whose centres lie in `area`, from the bottom up.
    pub fn tiles(&self, area: Area) -> impl Iterator<Item = Tile> {
        area.places().flat_map(|centre| self.tiles_centred_on(centre))
    }

    fn tiles_centred_on(&self, centre: Place) -> impl Iterator<Item = Tile> {
        let centres = self.at(centre).centres;
        let kinds = Kind::ALL.into_iter().filter(move |&kind| centres & bit_of(kind) != 0);
        kinds.map(move |kind| Tile { centre, kind })
    }

    fn add_cover(&mut self, place: Place) {
        let square = self.nearest_mut(place);
        square.covers = square.covers.saturating_add(1);
    }

    fn nearest(&self, place: Place) -> Place {
        let Area { left, bottom, right, top } = self.kept;
        Place { x: place.x.clamp(left, right - 1), y: place.y.clamp(bottom, top - 1) }
    }

    fn nearest_mut(&mut self, place: Place) -> &mut SketchSquare {
        let index = self.kept.index_of(self.nearest(place));
        &mut self.squares[index]
    }
}

fn bit_of(kind: Kind) -> u8 {
    1 << kind.index()
}
