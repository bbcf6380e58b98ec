//! The cover check: lays tiles one by one, in any order, and notes each that does not fit.

use super::covered_squares::CoveredSquares;
use super::faults::Faults;
use crate::boards::Region;
use crate::check::unjudged::{MAX_SIDE, Unjudged};
use crate::check::verdict::FaultKind;
use crate::check::wording::count;
use crate::geometry::{Place, Size, Square, Tile};
use crate::output::SketchSquares;

/// A fault names this many bare squares at most.
const BARE_SQUARES_NAMED: usize = 6;

pub struct CoverCheck {
    /// The board's size, or `None` if the input has not told it. The tiles are then laid on the
    /// largest board.
    pub size: Option<Size>,
    pub covered: CoveredSquares,
    /// The squares that are covered twice, in the order of their faults.
    pub clashes: Vec<Square>,
    pub faults: Faults,
    pub sketch: Option<SketchSquares>,
    /// The region that was set. Its removed squares count as covered from the start.
    region: Option<Region>,
}

impl CoverCheck {
    pub fn new(size: Option<Size>, keeps_a_sketch: bool) -> Result<Self, Unjudged> {
        Ok(Self {
            size,
            covered: CoveredSquares::new(size.unwrap_or(Size::square(MAX_SIDE)))?,
            clashes: Vec::new(),
            faults: Faults::default(),
            sketch: if keeps_a_sketch { Some(SketchSquares::new(size)?) } else { None },
            region: None,
        })
    }

    /// Takes the removed squares of `region` off the board. No tile has been laid yet.
    pub fn remove(&mut self, region: &Region) {
        let size = self.covered.size();
        for square in region.removed().filter(|&square| size.contains(square)) {
            self.covered.cover(square);
        }
        if let Some(sketch) = &mut self.sketch {
            sketch.set_region(region);
        }
        self.region = Some(region.clone());
    }

    /// Lays `tile`. `quoted` gives it as it is written on `line`.
    #[inline(always)]
    pub fn lay(&mut self, tile: Tile, line: u64, quoted: impl Fn() -> String) {
        if let Some(sketch) = &mut self.sketch {
            sketch.add_tile(tile);
        }
        let mut off = None;
        let mut taken = None;
        for place in tile.places() {
            let Some(square) = place.on_board(self.covered.size()) else {
                off = Some(place);
                continue;
            };
            let was_free = self.covered.cover(square);
            if !was_free {
                taken = taken.or(Some(square));
            }
        }
        if let Some(place) = off {
            self.add_off_board(place, line, quoted);
        } else if let Some(square) = taken {
            self.add_clash(square, line, quoted);
        }
    }

    #[cold]
    pub fn add_off_board(&mut self, place: Place, line: u64, quoted: impl Fn() -> String) {
        self.faults.add_at(&[place], line, FaultKind::OffBoard, || {
            let range = self.size.map_or("0 to the side less 1".to_owned(), Size::range);
            format!("{} reaches off the board, whose squares run from {range}", quoted())
        });
    }

    #[cold]
    fn add_clash(&mut self, square: Square, line: u64, quoted: impl Fn() -> String) {
        if self.region.as_ref().is_some_and(|region| region.is_removed(square)) {
            return self.faults.add_at(&[square.into()], line, FaultKind::HoleCovered, || {
                format!("{} covers {square}, which is removed", quoted())
            });
        }
        if self.clashes.len() < Faults::KEPT {
            self.clashes.push(square);
        }
        self.faults.add_at(&[square.into()], line, FaultKind::Overlap, || {
            format!("{} covers {square} a second time", quoted())
        });
    }

    /// The one square that is left, if only one is.
    pub fn only_bare_square(&self) -> Option<Square> {
        if self.covered.bare_count() == 1 { self.covered.bare().next() } else { None }
    }

    /// Adds the fault for the squares that are left. `advice` may name the tile that fits three.
    pub fn add_bare_squares(&mut self, line: u64, advice: impl FnOnce(Tile) -> String) {
        let number = self.covered.bare_count();
        let bare: Vec<Place> =
            self.covered.bare().take(BARE_SQUARES_NAMED).map(Place::from).collect();
        let names: Vec<String> = bare.iter().map(Place::to_string).collect();
        let mut message = format!("{} left bare: {}", count(number, "square"), names.join(" "));
        if number > bare.len() as u64 {
            message += " …";
        } else if let Ok(three) = <[Place; 3]>::try_from(bare.as_slice())
            && let Some(tile) = Tile::on(three)
        {
            message += &advice(tile);
        }
        self.faults.add_at(&bare, line, FaultKind::Bare, || message);
    }
}
