//! The problem: a rectangle less any holes and cuts, checked once.

use std::collections::BTreeSet;

use crate::boards::Rectangle;
use crate::error::Error;
use crate::geometry::{Size, Square, Window};

/// A board with any number of holes, and with rectangles cut out of it.
///
/// ```
/// use tromino::{Covering, Region, Size, Square, Window};
///
/// let quadrant = Window { origin: Square::new(4, 4), width: 4, height: 4 };
/// let l_shape = Region::new(Size::square(8))?.with_cut(quadrant)?;
/// assert_eq!(Covering::of(l_shape)?.part().tiles().count(), 16);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// The board before anything is removed.
    whole: Rectangle,
    holes: BTreeSet<Square>,
    cuts: Vec<Window>,
}

impl Region {
    /// The most squares that a board with a cut or several holes may have, if it is to be covered
    /// or drawn: those of 64 × 64. A 2^k board less one quadrant may have any size.
    pub const LARGEST_AREA: u64 = 4_096;

    /// The board of `size`, with nothing removed.
    pub fn new(size: Size) -> Result<Self, Error> {
        Rectangle::new(size, None).map(Self::from)
    }

    /// Removes one more square.
    pub fn with_hole(mut self, square: Square) -> Result<Self, Error> {
        Rectangle::new(self.size(), Some(square))?;
        if self.is_cut(square) {
            Err(Error::HoleInCut { square })
        } else if self.holes.insert(square) {
            Ok(self)
        } else {
            Err(Error::RepeatedHole { square })
        }
    }

    /// Takes a rectangle out of the board. Cuts may overlap each other, but no hole.
    pub fn with_cut(mut self, cut: Window) -> Result<Self, Error> {
        if !cut.lies_on(self.size()) {
            return Err(Error::CutOffBoard { cut, size: self.size() });
        }
        if let Some(square) = self.holes().find(|&hole| cut.contains(hole)) {
            return Err(Error::HoleInCut { square });
        }
        self.cuts.push(cut);
        Ok(self)
    }

    /// The width and the height, before any cut.
    pub const fn size(&self) -> Size {
        self.whole.size()
    }

    /// The single squares that are removed.
    pub fn holes(&self) -> impl Iterator<Item = Square> + '_ {
        self.holes.iter().copied()
    }

    /// The rectangles that are removed.
    pub fn cuts(&self) -> &[Window] {
        &self.cuts
    }

    /// The same board as a [`Rectangle`], if it has no cut and at most one hole.
    pub fn as_rectangle(&self) -> Option<Rectangle> {
        let is_plain = self.cuts.is_empty() && self.holes.len() <= 1;
        is_plain.then(|| self.outline())
    }

    /// Whether `square` is a hole or lies in a cut.
    pub fn is_removed(&self, square: Square) -> bool {
        self.holes.contains(&square) || self.is_cut(square)
    }

    pub(crate) fn require_small(&self) -> Result<(), Error> {
        let size = self.size();
        if size.area() > Self::LARGEST_AREA.into() {
            Err(Error::RegionTooLarge { size })
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_cut(&self, square: Square) -> bool {
        self.cuts.iter().any(|cut| cut.contains(square))
    }

    /// The cut that holds all the others, if there is one.
    pub(crate) fn only_cut(&self) -> Option<Window> {
        let largest = self.cuts.iter().copied().max_by_key(|cut| cut.size().area())?;
        self.cuts.iter().all(|&cut| largest.encloses(cut)).then_some(largest)
    }

    /// The holes, and then the squares of each cut. None comes twice.
    pub(crate) fn removed(&self) -> impl Iterator<Item = Square> + '_ {
        let cut_squares = (0..self.cuts.len()).flat_map(|index| self.squares_new_in_cut(index));
        self.holes().chain(cut_squares)
    }

    /// The squares of the cut with this `index` that lie in no earlier cut.
    fn squares_new_in_cut(&self, index: usize) -> impl Iterator<Item = Square> + '_ {
        let earlier = &self.cuts[..index];
        self.cuts[index].squares().filter(|&square| !earlier.iter().any(|cut| cut.contains(square)))
    }

    /// The rectangle around it, with its hole if it has just one.
    pub(crate) fn outline(&self) -> Rectangle {
        let hole = if self.holes.len() == 1 { self.holes().next() } else { None };
        Rectangle::new(self.size(), hole).unwrap_or(self.whole)
    }
}

impl From<Rectangle> for Region {
    fn from(board: Rectangle) -> Self {
        Self {
            whole: board.without_its_hole(),
            holes: board.hole().into_iter().collect(),
            cuts: Vec::new(),
        }
    }
}
