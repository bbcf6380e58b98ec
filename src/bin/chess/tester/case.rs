//! What a program is told in one run, and what it must give.

use tromino::{Size, Square};

/// Each number of a seed's square takes this many bits, which is enough for the highest order.
const BITS_PER_NUMBER: u32 = 11;

#[derive(Clone, Copy)]
pub struct Case {
    pub order: u32,
    /// The two numbers for the hole as the program gets them, unless it picks its own.
    pub numbers: Option<Square>,
    /// The size that is due.
    pub size: Size,
    /// The hole that is due, or `None` if any will do.
    pub hole: Option<Square>,
    pub seed: Seed,
}

/// Decides the random numbers of a program that we have built.
#[derive(Clone, Copy)]
pub struct Seed {
    /// The case's number, so that no two cases have one seed.
    pub case: usize,
    /// In C, `rand() % n` first gives these two numbers. So a program that picks its hole in the
    /// usual way meets the same holes as any other.
    pub square: Square,
}

impl Seed {
    pub fn number(self) -> u64 {
        let Square { x, y } = self.square;
        ((self.case as u64) << (2 * BITS_PER_NUMBER)) + (y << BITS_PER_NUMBER) + x
    }
}

impl Case {
    /// A case that takes any hole. All of these have one seed.
    pub const fn trial(order: u32, x: u64, y: u64) -> Self {
        Self {
            order,
            numbers: Some(Square::new(x, y)),
            size: Size::square(1 << order),
            hole: None,
            seed: Seed { case: 0, square: Square::new(0, 0) },
        }
    }

    /// Words such as `k = 2 and hole 1,2`.
    pub fn description(self) -> String {
        match self.numbers {
            Some(numbers) => format!("k = {} and hole {numbers}", self.order),
            None => format!("k = {}", self.order),
        }
    }

    /// `text` with this case's numbers for its placeholders.
    pub fn fill(self, text: &str) -> String {
        // A program may read two numbers, and still pick its own hole.
        let numbers = self.numbers.unwrap_or(Square::new(1, 1));
        text.replace("{k}", &self.order.to_string())
            .replace("{n}", &(1u64 << self.order).to_string())
            .replace("{x}", &numbers.x.to_string())
            .replace("{y}", &numbers.y.to_string())
    }
}
