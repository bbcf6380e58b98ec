//! One answer for any board: the proof's for a 2^k board, a core and strips for another rectangle,
//! and a search's for a region.

use super::impossible::Impossible;
use super::part::{Laid, Part};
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
pub struct Covering {
    region: Region,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Proof(Tiling),
    Strips(Strips),
    Listed {
        tiles: Vec<Tromino>,
        is_finished: bool,
    },
    /// Only step 0 is wanted, and it has no tiles.
    None,
}

impl Covering {
    /// Solves `board`, in a time that does not depend on its size.
    pub fn new(board: Rectangle) -> Result<Self, Impossible> {
        if let Some(impossible) = board.obstacle() {
            return Err(impossible);
        }
        let method = by_the_proof(board).unwrap_or_else(|| {
            let strips = Strips::new(board.size(), board.hole());
            Method::Strips(strips.expect("a board without an obstacle has a core"))
        });
        Ok(Self { region: board.into(), method })
    }

    /// Solves `region`. One with a cut or several holes is searched, which may take seconds or give
    /// up. Its tiling is the same on every platform, but may change from release to release.
    pub fn of(region: Region) -> Result<Self, Error> {
        if let Some(board) = region.as_rectangle() {
            return Ok(Self::new(board)?);
        }
        Ok(Self {
            method: Method::Listed { tiles: region.finish(&[])?, is_finished: true },
            region,
        })
    }

    /// The `tiles` that someone has laid on a small `region`, which need not cover it yet.
    pub fn by_hand(region: Region, tiles: Vec<Tromino>) -> Result<Self, Error> {
        region.require_small()?;
        let is_finished = region.under(&tiles)?.removed().count() as u128 == region.size().area();
        Ok(Self { method: Method::Listed { tiles: in_reading_order(tiles), is_finished }, region })
    }

    /// Like [`of`](Self::of), for a part that is to be [at this step](Part::at_step). Step 0 has no
    /// tiles, so it needs no search and suits even a board that cannot be covered.
    pub fn for_step(region: Region, step: Option<u32>) -> Result<Self, Error> {
        if step != Some(0) {
            return Self::of(region);
        }
        let method = match region.as_rectangle() {
            Some(board) => by_the_proof(board),
            None => region.require_small().map(|()| None)?,
        };
        Ok(Self { region, method: method.unwrap_or(Method::None) })
    }

    /// The whole covering, to be narrowed, written or drawn.
    pub fn part(&self) -> Part<'_> {
        let tiles = match &self.method {
            Method::Proof(tiling) => return tiling.view().into(),
            Method::Strips(strips) => Laid::InStrips(strips),
            Method::Listed { tiles, is_finished } => {
                Laid::OneByOne { tiles, is_finished: *is_finished }
            }
            Method::None => Laid::NotAtAll,
        };
        Part::of(&self.region, tiles)
    }

    /// The tile that covers `square`, or `None` if that is removed or bare.
    pub fn at(&self, square: Square) -> Result<Option<Tromino>, Error> {
        let size = self.region.size();
        match &self.method {
            Method::Proof(tiling) => tiling.at(square),
            _ if !size.contains(square) => Err(Error::OffRectangle { square, size }),
            _ => Ok(self.part().within(Window::square(square, 1))?.tiles().next()),
        }
    }
}

fn by_the_proof(board: Rectangle) -> Option<Method> {
    let board = Board::new(board.size().order()?, board.hole()?).ok()?;
    Some(Method::Proof(Tiling::new(board)))
}
