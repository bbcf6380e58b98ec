//! Which rectangles can be covered. That there is no other obstacle is due to Chu and Johnsonbaugh
//! for boards without a hole, and to Ash and Golomb for those with one.

use crate::geometry::{Size, Square};

/// Why a board cannot be covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Area,
    OneWide,
    ThreeByOdd,
    TwoWide,
    FiveByFive,
    FiveWide,
    // The reasons from here on are for regions.
    AreaLeft(usize),
    AreaOfPart { squares: usize, at: Square },
    NoTileFits(Square),
    TriedEverything,
}

pub fn obstacle(size: Size, hole: Option<Square>) -> Option<Reason> {
    // The board is m × n with m ≤ n, and x runs along the side m.
    let (m, n) = (size.width.min(size.height), size.width.max(size.height));
    let upright = hole.map(|Square { x, y }| if size.width == m { [x, y] } else { [y, x] });
    Some(match (m, upright) {
        (1, _) if n > 1 => Reason::OneWide,
        _ if size.area() % 3 != u128::from(hole.is_some()) => Reason::Area,
        (3, None) if n % 2 == 1 => Reason::ThreeByOdd,
        (2, Some([_, y])) if y % 3 == 2 => Reason::TwoWide,
        (5, Some([x, y])) if n == 5 && (x % 2 == 1 || y % 2 == 1) => Reason::FiveByFive,
        (5, Some([2, y])) if y == 1 || y == n - 2 => Reason::FiveWide,
        _ => return None,
    })
}
