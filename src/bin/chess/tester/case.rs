//! What a program is told in one run, and what it must give.

use tromino::{Size, Square};

use crate::io::console::list;

/// The assignment asks for a board of one of these orders.
pub const ORDERS_DUE: [u32; 2] = [5, 6];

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
    /// The case's number, from 1, so that no two cases have one seed.
    pub case: usize,
    /// In C, `rand() % n` first gives these two numbers, so a program that picks its hole in the
    /// usual way meets the same holes as any other. With `None`, no bit is steered.
    pub square: Option<Square>,
}

impl Seed {
    /// All trials have this seed, so that only our input can change their holes.
    pub const OF_TRIALS: Self = Self { case: 0, square: Some(Square::new(0, 0)) };

    pub const fn number(self) -> u32 {
        // Simple generators start alike from seeds that lie close together.
        const LARGE_PRIME: u32 = 2_654_435_761;
        (self.case as u32).wrapping_mul(LARGE_PRIME)
    }
}

impl Case {
    /// A case that gives these two numbers, and takes any hole.
    pub const fn trial(order: u32, x: u64, y: u64) -> Self {
        Self {
            order,
            numbers: Some(Square::new(x, y)),
            size: Size::square(1 << order),
            hole: None,
            seed: Seed::OF_TRIALS,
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
        let text = text
            .replace("{k}", &self.order.to_string())
            .replace("{n}", &(1u64 << self.order).to_string());
        match self.numbers {
            Some(Square { x, y }) => {
                text.replace("{x}", &x.to_string()).replace("{y}", &y.to_string())
            }
            None => text,
        }
    }
}

/// Words such as `k = 5 and 6`, or `k = 2 to 6`, for `orders` that rise.
pub fn named(orders: &[u32]) -> String {
    match *orders {
        [first, _, .., last] if (last - first) as usize + 1 == orders.len() => {
            format!("k = {first} to {last}")
        }
        _ => format!("k = {}", list(orders, "and")),
    }
}
