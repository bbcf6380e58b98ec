//! Other ways to number a board's squares. Each turns a valid cover into a valid cover.

use super::place::Place;
use crate::Kind::{self, L1, L2, L3, L4};
use crate::Square;

pub struct Mirror {
    pub name: &'static str,
    /// What L1 to L4 come to mean, if the numbers are read in the usual way.
    pub types: [Kind; 4],
    /// The square that was meant, given the number of the board's last row.
    meant: fn(Place, i64) -> Place,
}

pub const MIRRORS: [Mirror; 4] = [
    Mirror {
        name: "swapped axes",
        types: [L4, L2, L3, L1],
        meant: |Place { x, y }, _| Place { x: y, y: x },
    },
    Mirror {
        name: "y counted from the top",
        types: [L3, L4, L1, L2],
        meant: |Place { x, y }, last| Place { x, y: last - y },
    },
    Mirror {
        name: "x counted from the right",
        types: [L2, L1, L4, L3],
        meant: |Place { x, y }, last| Place { x: last - x, y },
    },
    Mirror {
        name: "swapped axes and y counted from the top, as in a matrix",
        types: [L3, L1, L4, L2],
        meant: |Place { x, y }, last| Place { x: y, y: last - x },
    },
];

impl Mirror {
    pub fn meant(&self, place: Place, side: u64) -> Place {
        (self.meant)(place, side as i64 - 1)
    }
}

/// Explains a valid cover whose hole is `found` where it should be `wanted`.
pub fn explain_hole(found: Square, wanted: Square, side: u64) -> Option<String> {
    let [found, wanted] = [found, wanted].map(Place::from);
    let cause = if wanted.counted_from(1) == found {
        "counting from 1".to_owned()
    } else {
        let fits = |mirror: &&Mirror| mirror.meant(wanted, side) == found;
        MIRRORS.iter().find(fits)?.name.to_owned()
    };
    Some(format!(
        "the cover is valid, and its hole {found} is {wanted} read with {cause}; \
         X,Y count from 0 at the lower left, X to the right"
    ))
}
