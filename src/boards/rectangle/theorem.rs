//! Which rectangles can be covered. That there is no other obstacle is due to Chu and Johnsonbaugh
//! for boards without a hole, and to Ash and Golomb for those with one.

use crate::boards::impossible::Reason;
use crate::geometry::{Size, Square};

/// Why the board cannot be covered, or `None` if it can.
pub fn obstacle(size: Size, hole: Option<Square>) -> Option<Reason> {
    // The board is m × n with m ≤ n, and x runs along the side m.
    let m = size.shorter_side();
    let n = size.longer_side();
    let hole = hole.map(|hole| size.upright(hole));
    let holes = u128::from(hole.is_some());

    let reason = match (m, hole) {
        (1, _) if n > 1 => Reason::OneWide,
        _ if size.area() % 3 != holes => Reason::Area,
        (3, None) if n % 2 == 1 => Reason::ThreeByOdd,
        (2, Some(Square { y, .. })) if y % 3 == 2 => Reason::TwoWide,
        (5, Some(Square { x, y })) if n == 5 && (x % 2 == 1 || y % 2 == 1) => Reason::FiveByFive,
        (5, Some(Square { x: 2, y })) if y == 1 || y == n - 2 => Reason::FiveWide,
        _ => return None,
    };
    Some(reason)
}
