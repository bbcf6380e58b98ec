//! The plain way to count the tilings of a square for all holes: a `HashMap` for each square.

use std::collections::HashMap;

pub fn count(side: u32) -> u128 {
    let mut ways = HashMap::from([(0u32, 1u128)]);
    for index in 0..side * side {
        let (x, below) = (index % side, 1 << side);
        let to_the_right =
            [3 + below, 3 + 2 * below, 1 + 3 * below].map(|tile| (x + 1 < side).then_some(tile));
        let to_the_left = (x > 0).then_some(1 + below / 2 + below);
        let mut next = HashMap::new();
        for (taken, count) in ways {
            if taken & 1 == 1 || (index + taken.count_ones()).is_multiple_of(3) {
                *next.entry(taken >> 1).or_default() += count;
            }
            for tile in to_the_right.into_iter().chain([to_the_left]).flatten() {
                if tile & taken == 0 && index / side + 1 < side {
                    *next.entry((taken | tile) >> 1).or_default() += count;
                }
            }
        }
        ways = next;
    }
    ways[&0]
}
