//! Which boards can be covered, and why the others cannot. That there is no other obstacle is due
//! to Chu and Johnsonbaugh for boards without a hole, and to Ash and Golomb for those with one.

use std::fmt;

use crate::{Size, Square};

/// The reason why a board cannot be covered. It prints as a short proof, and what would work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible {
    size: Size,
    hole: Option<Square>,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Area,
    OneWide,
    ThreeByOdd,
    TwoWide,
    FiveByFive,
    FiveWide,
}

pub fn obstacle(size: Size, hole: Option<Square>) -> Option<Impossible> {
    // The board is m × n with m ≤ n, and x runs along the side m.
    let (m, n) = (size.width.min(size.height), size.width.max(size.height));
    let upright = hole.map(|Square { x, y }| if size.width == m { [x, y] } else { [y, x] });
    let reason = match (m, upright) {
        (1, _) if n > 1 => Reason::OneWide,
        _ if size.area() % 3 != u128::from(hole.is_some()) => Reason::Area,
        (3, None) if n % 2 == 1 => Reason::ThreeByOdd,
        (2, Some([_, y])) if y % 3 == 2 => Reason::TwoWide,
        (5, Some([x, y])) if n == 5 && (x % 2 == 1 || y % 2 == 1) => Reason::FiveByFive,
        (5, Some([2, y])) if y == 1 || y == n - 2 => Reason::FiveWide,
        _ => return None,
    };
    Some(Impossible { size, hole, reason })
}

impl std::error::Error for Impossible {}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hole = self.hole.map_or(String::new(), |hole| format!(" with hole {hole}"));
        let (size, proof, remedy) = (self.size, self.proof(), self.what_works());
        write!(f, "the {size} board{hole} cannot be covered.\n{proof}\n{remedy}")
    }
}

impl Impossible {
    fn is_upright(self) -> bool {
        self.size.width <= self.size.height
    }

    fn longer_side(self) -> u64 {
        self.size.width.max(self.size.height)
    }

    fn proof(self) -> String {
        let (area, n) = (self.size.area(), self.longer_side());
        let lines = if self.is_upright() { "rows" } else { "columns" };
        match self.reason {
            Reason::Area if area % 3 == 2 => format!(
                "Tiles cover 3 squares each, and neither its {area} squares nor the {} beside a \
                 hole are a multiple of 3.",
                area - 1
            ),
            Reason::Area => format!(
                "Tiles cover 3 squares each, and the {} squares to cover are no multiple of 3.",
                area - u128::from(self.hole.is_some())
            ),
            Reason::OneWide => "A tile takes two rows and two columns, so none fits.".to_owned(),
            Reason::ThreeByOdd => format!(
                "The only way to cover an edge of 3 squares is with two tiles that form a 3×2 \
                 block. So the {lines} go two at a time, and {n} is odd."
            ),
            Reason::TwoWide => "The hole and the tile on the square across from it cut the board in \
                 two. That tile reaches into one part only, and the number of squares in the other \
                 leaves 1 when divided by 3."
                .to_owned(),
            Reason::FiveByFive => "No tile covers two of the nine squares whose X and Y are both \
                 even, and there are only eight tiles. So the hole must be one of the nine."
                .to_owned(),
            Reason::FiveWide => "The tile on the square between the hole and the short edge must \
                 turn towards a corner, and takes two squares of that corner's 2×2 box. No tile fits \
                 the two that are left, so the corner stays bare."
                .to_owned(),
        }
    }

    fn what_works(self) -> String {
        let n = self.longer_side();
        match self.reason {
            Reason::TwoWide => {
                let axis = if self.is_upright() { "Y" } else { "X" };
                format!(
                    "The holes that work are those whose {axis} leaves 0 or 1 when divided by 3."
                )
            }
            Reason::FiveByFive => {
                "The holes that work are 0,0 2,0 4,0 0,2 2,2 4,2 0,4 2,4 and 4,4.".to_owned()
            }
            Reason::FiveWide if self.is_upright() => {
                format!("Every hole works but 2,1 and 2,{}.", n - 2)
            }
            Reason::FiveWide => format!("Every hole works but 1,2 and {},2.", n - 2),
            _ if obstacle(self.size, None).is_none() => {
                "No hole works, but it can be covered without one.".to_owned()
            }
            _ if obstacle(self.size, Some(Square::new(0, 0))).is_none() => {
                "It needs a hole, such as 0,0.".to_owned()
            }
            _ => "No hole works, and nor does the board without one.".to_owned(),
        }
    }
}
