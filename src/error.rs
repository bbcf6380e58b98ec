//! What can be wrong with a request.
//!
//! Every folder uses this file. So it alone looks ahead, to `boards`, for the reason why a board
//! cannot be covered and for the limit on regions.

use crate::boards::{Impossible, Region};
use crate::geometry::{Size, Square, Tromino, Window};

/// A request for something that is not on the board, or that a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum Error {
    #[error("order {order} is too large: orders run from 0 to 63")]
    OrderTooLarge { order: u32 },

    #[error("{square} is off the {size} board: squares run from {}, from the lower left", size.range())]
    OffBoard { square: Square, size: Size },

    #[error("step {step} is past the last one: steps run from 0 to {order}, the board's order")]
    StepTooLarge { step: u32, order: u32 },

    #[error(
        "a {width}×{height} window is {}: on the {size} board, \
         its width runs from 1 to {} and its height from 1 to {}",
        if *width == 0 || *height == 0 { "empty" } else { "larger than the board" },
        size.width, size.height
    )]
    WindowSize { width: u64, height: u64, size: Size },

    #[error(
        "a {}×{} window at {} leaves the {size} board: \
         to end within it, its X runs from 0 to {} and its Y from 0 to {}",
        window.width, window.height, window.origin,
        size.width - window.width, size.height - window.height
    )]
    WindowOffBoard { window: Window, size: Size },

    #[error("{columns}×{rows} squares are too many for this format: its limit is {most} a side")]
    TooManySquares { columns: u64, rows: u64, most: u64 },

    #[error("viewers choke on so many tiles: a vector picture may have {most}, enough for k = 10")]
    TooManyTiles { most: u64 },

    #[error(
        "scale {scale} is out of range: here it runs from 1 to {most}, \
         since the limit is {limit} {unit} a side"
    )]
    Scale { scale: u64, most: u64, limit: u64, unit: &'static str },

    #[error("this format holds one picture, so it cannot show a series of steps")]
    OneFrame,

    #[error("there is no {size} board: sides run from 1 to 2^63")]
    NoSuchSize { size: Size },

    #[error(
        "steps and levels are those of the proof, which covers only 2^k × 2^k boards, and this one is {size}"
    )]
    NeedsTheProof { size: Size },

    #[error(
        "the {size} board is too large to count: the shorter side may be up to 20, and the longer \
         up to 100, or 1000 if the shorter is at most 16, or 10000 if it is at most 10"
    )]
    TooLargeToCount { size: Size },

    #[error(
        "steps and levels are those of the proof, which covers only boards that lack one square or one quadrant"
    )]
    NeedsOneHole,

    #[error(
        "a {}×{} cut at {} is not on the {size} board: its width and height are 1 or more, and it \
         must end within the board",
        cut.width, cut.height, cut.origin
    )]
    CutOffBoard { cut: Window, size: Size },

    #[error("the hole {square} is given twice: give each hole once")]
    RepeatedHole { square: Square },

    #[error("the hole {square} lies in a cut, which has removed it already")]
    HoleInCut { square: Square },

    #[error(
        "the {size} board is too large for a cut or several holes: the limit is {} squares, as on 64×64, \
         unless it is a 2^k board less one quadrant",
        Region::LARGEST_AREA
    )]
    RegionTooLarge { size: Size },

    #[error(
        "the search gave up on what is left of the {size} board. That is no proof that it cannot \
         be covered; try a smaller board, or other holes"
    )]
    GaveUp { size: Size },

    #[error("the tile `{tile}` does not fit: it needs three free squares of the board")]
    TileDoesNotFit { tile: Tromino },

    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl Error {
    /// Fails unless `window` has squares, and all of them lie on a board of `size`.
    pub(crate) fn require_on_board(window: Window, size: Size) -> Result<(), Self> {
        if !Window::whole(window.size()).lies_on(size) {
            return Err(Self::WindowSize { width: window.width, height: window.height, size });
        }
        if !window.lies_on(size) {
            return Err(Self::WindowOffBoard { window, size });
        }
        Ok(())
    }

    pub(crate) fn too_many_squares(size: Size, most: u64) -> Self {
        Self::TooManySquares { columns: size.width, rows: size.height, most }
    }
}
