//! Picks squares by a seed. The generator is written out here because seeded holes must never
//! change, and a crate's generator may.

use crate::geometry::{Size, Square};

/// The squares that `seed` picks on a board of `size`, without end. Each takes two numbers.
pub fn squares_from_seed(size: Size, seed: u64) -> impl Iterator<Item = Square> {
    let mut generator = SplitMix64 { state: seed };
    std::iter::repeat_with(move || {
        let x = generator.next_number() % size.width;
        let y = generator.next_number() % size.height;
        Square::new(x, y)
    })
}

/// The generator of Steele, Lea and Flood. Its numbers are part of its definition.
struct SplitMix64 {
    state: u64,
}

impl SplitMix64 {
    fn next_number(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
}
