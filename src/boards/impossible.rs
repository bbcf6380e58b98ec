//! Why a board cannot be covered, in words.

use std::fmt;

use super::rectangle::obstacle;
use crate::geometry::{Numbering, Size, Square};

/// The reason why a board cannot be covered. It prints as a short proof, and what would work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible {
    size: Size,
    hole: Option<Square>,
    reason: Reason,
    numbering: Numbering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // The theorem on rectangles gives these reasons.
    Area,
    OneWide,
    ThreeByOdd,
    TwoWide,
    FiveByFive,
    FiveWide,
    // The search of a region gives these.
    AreaLeft(usize),
    AreaOfPart { squares: usize, at: Square },
    NoTileFits(Square),
    TriedEverything,
}

impl std::error::Error for Impossible {}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        let proof = self.proof();
        let Some(remedy) = self.what_works() else {
            return write!(f, "what is left of the {size} board cannot be covered.\n{proof}");
        };
        write!(f, "the {size} board")?;
        if let Some(hole) = self.hole {
            write!(f, " with hole {}", self.name(hole))?;
        }
        write!(f, " cannot be covered.\n{proof}\n{remedy}")
    }
}

impl Impossible {
    pub(crate) fn new(size: Size, hole: Option<Square>, reason: Reason) -> Self {
        Self { size, hole, reason, numbering: Numbering::Xy0 }
    }

    /// Makes the message name squares as `numbering` does.
    #[must_use]
    pub const fn counted_as(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// The square that the reason names, if it does: one that no tile fits, or one of a part that is
    /// cut off.
    pub const fn square(self) -> Option<Square> {
        match self.reason {
            Reason::NoTileFits(square) | Reason::AreaOfPart { at: square, .. } => Some(square),
            _ => None,
        }
    }

    fn name(self, square: Square) -> Square {
        self.numbering.written(square, self.size)
    }

    /// The names of `squares`, such as `0,0 2,0 and 4,0`. Their x runs along the shorter side.
    fn list(self, squares: &[Square]) -> String {
        let mut names: Vec<Square> =
            squares.iter().map(|&square| self.name(self.size.upright(square))).collect();
        // The list goes row by row.
        if self.numbering.is_by_row() {
            names.sort();
        } else {
            names.sort_by_key(|name| name.transposed());
        }
        let mut names: Vec<String> = names.iter().map(Square::to_string).collect();
        names.insert(names.len() - 1, "and".to_owned());
        names.join(" ")
    }

    /// What the user calls the number that runs along the board's width.
    fn name_of_x(self) -> &'static str {
        if self.numbering.is_by_row() { "column" } else { "X" }
    }

    fn name_of_y(self) -> &'static str {
        if self.numbering.is_by_row() { "row" } else { "Y" }
    }

    fn proof(self) -> String {
        let area = self.size.area();
        let longer_side = self.size.longer_side();
        let lines = if self.size.is_upright() { "rows" } else { "columns" };
        match self.reason {
            Reason::Area if area % 3 == 2 => format!(
                "Tiles cover 3 squares each, and neither its {area} squares nor the {} beside a \
                 hole are a multiple of 3.",
                area - 1
            ),
            Reason::Area => no_multiple(area - u128::from(self.hole.is_some())),
            Reason::OneWide => "A tile takes two rows and two columns, so none fits.".to_owned(),
            Reason::ThreeByOdd => format!(
                "The only way to cover an edge of 3 squares is with two tiles that form a 3×2 \
                 block. So the {lines} go two at a time, and {longer_side} is odd."
            ),
            Reason::TwoWide => "The hole and the tile on the square across from it cut the board in \
                 two. That tile reaches into one part only, and the number of squares in the other \
                 leaves 1 when divided by 3."
                .to_owned(),
            Reason::FiveByFive => format!(
                "No tile covers two of the nine squares whose {} and {} are both {}, and there are \
                 only eight tiles. So the hole must be one of the nine.",
                self.name_of_x(),
                self.name_of_y(),
                if self.numbering.first() == 0 { "even" } else { "odd" }
            ),
            Reason::AreaOfPart { squares, at } => format!(
                "Tiles cover 3 squares each, and the part that holds {} is cut off from the rest and \
                 has {squares}, which is no multiple of 3.",
                self.name(at)
            ),
            Reason::AreaLeft(squares) => no_multiple(squares as u128),
            Reason::NoTileFits(square) => {
                format!("No tile fits on the square {}.", self.name(square))
            }
            Reason::TriedEverything => {
                "The search has tried every way to lay the tiles.".to_owned()
            }
            Reason::FiveWide => "The tile on the square between the hole and the short edge must \
                 turn towards a corner, and takes two squares of that corner's 2×2 box. No tile fits \
                 the two that are left, so the corner stays bare."
                .to_owned(),
        }
    }

    /// Which holes would work, or `None` for a region, since no theorem says that.
    fn what_works(self) -> Option<String> {
        let first = self.numbering.first();
        let corner = self.numbering.square(Square::new(first, first), self.size);
        Some(match self.reason {
            Reason::TwoWide => format!(
                "The holes that work are those whose {} leaves {first} or {} when divided by 3.",
                if self.size.is_upright() { self.name_of_y() } else { self.name_of_x() },
                first + 1
            ),
            Reason::FiveByFive => {
                let nine = [0, 2, 4].map(|x| [0, 2, 4].map(|y| Square::new(x, y)));
                format!("The holes that work are {}.", self.list(nine.as_flattened()))
            }
            Reason::FiveWide => {
                let two = [Square::new(2, 1), Square::new(2, self.size.longer_side() - 2)];
                format!("Every hole works but {}.", self.list(&two))
            }
            Reason::Area | Reason::OneWide | Reason::ThreeByOdd => {
                if obstacle(self.size, None).is_none() {
                    "No hole works, but it can be covered without one.".to_owned()
                } else if obstacle(self.size, corner).is_none() {
                    format!("It needs a hole, such as {first},{first}.")
                } else {
                    "No hole works, and nor does the board without one.".to_owned()
                }
            }
            _ => return None,
        })
    }
}

fn no_multiple(squares: u128) -> String {
    if squares == 1 {
        return "Tiles cover 3 squares each, and there is only 1 to cover.".to_owned();
    }
    format!("Tiles cover 3 squares each, and the {squares} squares to cover are no multiple of 3.")
}
