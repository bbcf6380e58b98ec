//! One answer for any board: the proof's for a 2^k board, and a core and strips for the others.

use crate::rectangle::Solution;
use crate::{Board, Error, Impossible, Part, Rectangle, Square, Tiling, Tromino, Window};

/// A covering of a board of any size. It takes little memory, however large that is.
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
pub struct Covering(Method);

#[derive(Clone, Debug)]
enum Method {
    Proof(Tiling),
    Strips(Rectangle, Solution),
}

impl Covering {
    /// Solves `board`, in a time that does not depend on its size.
    pub fn new(board: Rectangle) -> Result<Self, Impossible> {
        if let Some(impossible) = board.obstacle() {
            return Err(impossible);
        }
        let (size, hole) = (board.size(), board.hole());
        Ok(Self(
            match size.order().zip(hole).and_then(|(order, hole)| Board::new(order, hole).ok()) {
                Some(board) => Method::Proof(Tiling::new(board)),
                None => {
                    let solution = Solution::new(size, hole);
                    Method::Strips(board, solution.expect("a board without an obstacle has a core"))
                }
            },
        ))
    }

    /// The whole covering, to be narrowed, written or drawn.
    pub fn part(&self) -> Part<'_> {
        match &self.0 {
            Method::Proof(tiling) => tiling.view().into(),
            Method::Strips(board, solution) => Part::of_strips(*board, solution),
        }
    }

    /// The tile that covers `square`, or `None` for the hole.
    pub fn at(&self, square: Square) -> Result<Option<Tromino>, Error> {
        match &self.0 {
            Method::Proof(tiling) => tiling.at(square),
            Method::Strips(board, _) if !board.size().contains(square) => {
                Err(Error::OffRectangle { square, size: board.size() })
            }
            Method::Strips(_, solution) => Ok(solution.tiles(Window::square(square, 1)).next()),
        }
    }
}
