//! Other ways to number a board's squares. Each turns a valid cover into a valid cover.

use crate::geometry::Kind::{self, L1, L2, L3, L4};
use crate::geometry::{Place, Size};

pub struct Mirror {
    pub name: &'static str,
    /// The words for this mirror as a likely cause.
    pub cause: &'static str,
    /// What L1 to L4 come to mean, if the numbers are read in the usual way.
    pub types: [Kind; 4],
    /// The square that was meant, given the board's upper right.
    meant: fn(Place, Place) -> Place,
}

/// These are the mirrors in which programs are known to list their tiles.
pub const MIRRORS: [Mirror; 4] = [
    Mirror {
        name: "swapped axes",
        cause: "the two numbers are swapped: x, the column, comes first",
        types: [L4, L2, L3, L1],
        meant: |Place { x, y }, _| Place { x: y, y: x },
    },
    Mirror {
        name: "y counted from the top",
        cause: "y is counted from the top, and should grow upward",
        types: [L3, L4, L1, L2],
        meant: |Place { x, y }, last| Place { x, y: last.y - y },
    },
    Mirror {
        name: "x counted from the right",
        cause: "x is counted from the right, and should grow to the right",
        types: [L2, L1, L4, L3],
        meant: |Place { x, y }, last| Place { x: last.x - x, y },
    },
    Mirror {
        name: "swapped axes and y counted from the top, as in a matrix",
        cause: "the numbers are row and column, as in a matrix: x comes first, and y grows upward",
        types: [L3, L1, L4, L2],
        meant: |Place { x, y }, last| Place { x: y, y: last.y - x },
    },
];

impl Mirror {
    /// Whether this mirror leaves a board of `size` as wide and as high as it was.
    pub fn keeps(&self, size: Size) -> bool {
        self.meant(upper_right(size), size).on_board(size).is_some()
    }

    pub fn meant(&self, place: Place, size: Size) -> Place {
        (self.meant)(place, upper_right(size))
    }
}

fn upper_right(size: Size) -> Place {
    Place { x: size.width as i32 - 1, y: size.height as i32 - 1 }
}
