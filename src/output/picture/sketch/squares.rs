//! What lies on each square of a sketch.

use std::collections::TryReserveError;

use crate::boards::Region;
use crate::geometry::{Area, Kind, Place, Size, Square, Tile};

pub const LONGEST_SIDE: u64 = 4_096;
/// The squares kept around the board, for tiles that leave it. Those further off are marked at the
/// rim.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Default)]
pub struct Spot {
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

pub struct Spots {
    /// The board's size, or `None` if only the tiles can show it.
    size: Option<Size>,
    /// The squares that have spots: just one, if the board is too large to draw.
    kept: Area,
    spots: Vec<Spot>,
    /// The holes, each moved to the nearest square of `kept`.
    pub holes: Vec<Place>,
    pub cuts: Vec<Area>,
}

impl Spots {
    pub fn new(size: Option<Size>) -> Result<Self, TryReserveError> {
        let Size { width, height } = size.unwrap_or(Size::square(LONGEST_SIDE));
        let kept = if width.max(height) <= LONGEST_SIDE {
            Area::from_origin(width as i32, height as i32).grown(MARGIN)
        } else {
            Area::from_origin(1, 1)
        };
        let (mut spots, count) = (Vec::new(), (kept.width() * kept.height()) as usize);
        spots.try_reserve_exact(count)?;
        spots.resize(count, Spot::default());
        Ok(Self { size, kept, spots, holes: Vec::new(), cuts: Vec::new() })
    }

    pub fn add_tile(&mut self, tile: Tile) {
        if tile.places().into_iter().all(|place| self.kept.contains(place)) {
            self.nearest_mut(tile.centre).centres |= 1 << tile.kind.number();
            tile.places().into_iter().for_each(|place| self.add_cover(place));
        } else {
            // The tile is too far off to be drawn, so one square at the rim stands for it.
            self.add_cover(tile.centre);
        }
    }

    pub fn add_label(&mut self, place: Place, joins: Joins, may_be_filler: bool) {
        let spot = self.nearest_mut(place);
        (spot.joins, spot.may_be_filler) = (Some(joins), may_be_filler);
    }

    /// Leaves the squares bare whose labels have turned out to be filler.
    pub fn remove_filler(&mut self) {
        self.spots.iter_mut().filter(|spot| spot.may_be_filler).for_each(|spot| spot.joins = None);
    }

    pub fn set_hole(&mut self, hole: Place) {
        self.holes.push(self.nearest(hole));
        self.nearest_mut(hole).is_a_hole = true;
    }

    /// Takes the holes and the cuts of the `region` that was set.
    pub fn set_region(&mut self, region: &Region) {
        region.holes().for_each(|hole| self.set_hole(hole.into()));
        self.cuts.extend(region.cuts().iter().map(|&cut| Area::of(cut, Square::new(0, 0))));
    }

    pub fn kept(&self) -> Area {
        self.kept
    }

    /// The board's size as given, or else the smallest square that holds everything.
    pub fn size(&self) -> Size {
        self.size.unwrap_or_else(|| {
            let covered = self.kept.places().filter(|&place| self.at(place).covers > 0);
            let last = covered
                .chain(self.holes.iter().copied())
                .map(|place| place.x.max(place.y))
                .fold(0, i32::max);
            Size::square((last as u64 + 1).min(LONGEST_SIDE))
        })
    }

    pub fn at(&self, place: Place) -> Spot {
        let spot = self.kept.contains(place).then(|| self.spots[self.kept.index_of(place)]);
        spot.unwrap_or_default()
    }

    /// The tiles whose centres lie in `area`, from the bottom up.
    pub fn tiles(&self, area: Area) -> impl Iterator<Item = Tile> {
        area.places().flat_map(|centre| {
            let centres = self.at(centre).centres;
            let is_here = move |kind: &Kind| centres & (1 << kind.number()) != 0;
            Kind::ALL.into_iter().filter(is_here).map(move |kind| Tile { centre, kind })
        })
    }

    fn add_cover(&mut self, place: Place) {
        let spot = self.nearest_mut(place);
        spot.covers = spot.covers.saturating_add(1);
    }

    fn nearest(&self, place: Place) -> Place {
        let Area { left, bottom, right, top } = self.kept;
        Place { x: place.x.clamp(left, right - 1), y: place.y.clamp(bottom, top - 1) }
    }

    fn nearest_mut(&mut self, place: Place) -> &mut Spot {
        let index = self.kept.index_of(self.nearest(place));
        &mut self.spots[index]
    }
}
