//! One answer for any board: the proof's for a 2^k board or its L, a core and strips for another
//! rectangle, and a search's for a region.

use super::impossible::Impossible;
use super::laid::Laid;
use super::part::Part;
use super::rectangle::{Rectangle, Strips};
use super::region::{Region, in_reading_order};
use crate::error::Error;
use crate::geometry::{Square, Tromino, Window};
use crate::proof::{Board, Tiling};

/// A covering of a board of any size. For a [`Rectangle`] it takes little memory, however large
/// that is.
///
/// ```
/// use tromino::{Covering, Rectangle, Size, Square};
///
/// let covering = Covering::new(Rectangle::new(Size::new(9, 5), None)?)?;
/// assert_eq!(covering.part().tiles().count(), 15);
///
/// let board = Rectangle::new(Size::square(5), Some(Square::new(1, 1)))?;
/// assert!(Covering::new(board).unwrap_err().to_string().contains("only eight tiles"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Covering(Answer);

#[derive(Clone, Debug)]
enum Answer {
    OfTheProof(Tiling),
    Other { region: Region, laid: Laid },
}

impl Covering {
    /// Solves `board`, in a time that does not depend on its size.
    pub fn new(board: Rectangle) -> Result<Self, Impossible> {
        if let Some(impossible) = board.obstacle() {
            return Err(impossible);
        }
        if let Some(covering) = Self::by_the_proof(&board.into()) {
            return Ok(covering);
        }
        let strips = Strips::new(board.size(), board.hole());
        let strips = strips.expect("a board without an obstacle has a core");
        Ok(Self::without_the_proof(board.into(), Laid::InStrips(strips)))
    }

    /// Solves `region`. A 2^k board less one quadrant is covered by the proof. Any other with a cut
    /// or several holes is searched, which may take seconds or give up. Its tiling is the same on
    /// every platform, but may change from release to release.
    pub fn of(region: Region) -> Result<Self, Error> {
        if let Some(board) = region.as_rectangle() {
            return Ok(Self::new(board)?);
        }
        if let Some(covering) = Self::by_the_proof(&region) {
            return Ok(covering);
        }
        let tiles = region.finish(&[])?;
        Ok(Self::without_the_proof(region, Laid::OneByOne { tiles, is_finished: true }))
    }

    /// The `tiles` that someone has laid on a small `region`, which need not cover it yet.
    pub fn by_hand(region: Region, tiles: Vec<Tromino>) -> Result<Self, Error> {
        region.require_small()?;
        let settled_squares = region.under(&tiles)?.removed().count() as u128;
        let is_finished = settled_squares == region.size().area();
        let tiles = in_reading_order(tiles);
        Ok(Self::without_the_proof(region, Laid::OneByOne { tiles, is_finished }))
    }

    /// Like [`of`](Self::of), for a part that is to be [at this step](Part::at_step). Step 0 has no
    /// tiles, so it needs no search and suits even a board that cannot be covered.
    pub fn for_step(region: Region, step: Option<u32>) -> Result<Self, Error> {
        if step != Some(0) {
            return Self::of(region);
        }
        if let Some(covering) = Self::by_the_proof(&region) {
            return Ok(covering);
        }
        if region.as_rectangle().is_none() {
            region.require_small()?;
        }
        Ok(Self::without_the_proof(region, Laid::NotAtAll))
    }

    /// The whole covering, to be narrowed, written or drawn.
    pub fn part(&self) -> Part<'_> {
        match &self.0 {
            Answer::OfTheProof(tiling) => tiling.view().into(),
            Answer::Other { region, laid } => Part::of(region, laid),
        }
    }

    /// The tile that covers `square`, or `None` if that is removed or bare.
    pub fn at(&self, square: Square) -> Result<Option<Tromino>, Error> {
        match &self.0 {
            Answer::OfTheProof(tiling) => tiling.at(square),
            Answer::Other { region, laid } => {
                let size = region.size();
                if !size.contains(square) {
                    return Err(Error::OffBoard { square, size });
                }
                Ok(laid.tiles(Window::square(square, 1)).next())
            }
        }
    }

    /// The proof's covering, if `region` is a 2^k board less one square or one quadrant.
    fn by_the_proof(region: &Region) -> Option<Self> {
        let order = region.size().order()?;
        let holes: Vec<Square> = region.holes().collect();
        let tiling = match (holes.as_slice(), region.cuts()) {
            (&[hole], []) => Tiling::new(Board::new(order, hole).ok()?),
            ([], _) => Tiling::of_an_l(order, region.only_cut()?)?,
            _ => return None,
        };
        Some(Self(Answer::OfTheProof(tiling)))
    }

    fn without_the_proof(region: Region, laid: Laid) -> Self {
        Self(Answer::Other { region, laid })
    }
}
