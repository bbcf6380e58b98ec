//! The boards that a program is tried on. They are the same on every run.

use tromino::{Board, Square};

use crate::tester::case::{Case, ORDERS_DUE, Seed};
use crate::tester::way::{Sizes, Way};

/// Up to this order, every hole is tried.
const EVERY_HOLE_UP_TO: u32 = 3;
/// Beyond that order, one in this many cases gets random numbers that we have not steered.
const CASES_PER_FREE_SEED: usize = 5;
/// A board that is due is cut into this many blocks a side, if it must stand for the other sizes.
const BLOCKS_PER_SIDE: u64 = 8;
/// Each block then has one hole.
pub const HOLES_OF_A_DUE_BOARD: usize = (BLOCKS_PER_SIDE * BLOCKS_PER_SIDE) as usize;

/// All cases up to this order, or for the sizes that the program takes. The smallest come first.
pub fn up_to(highest_order: u32, way: &Way) -> Vec<Case> {
    let orders = match &way.sizes {
        Sizes::All => (1..=highest_order).collect(),
        Sizes::Only(orders) => orders.clone(),
        Sizes::ItsOwn(size) => vec![size.width.ilog2()],
    };
    let mut cases = Vec::new();
    for order in orders {
        let stands_for_all = way.sizes != Sizes::All && ORDERS_DUE.contains(&order);
        let holes = if stands_for_all { one_in_each_block(order) } else { holes(order) };
        for (index, hole) in holes.into_iter().enumerate() {
            let is_steered = order <= EVERY_HOLE_UP_TO || index % CASES_PER_FREE_SEED != 1;
            let seed = Seed { case: cases.len() + 1, square: is_steered.then_some(hole) };
            cases.push(way.case(order, hole, seed));
        }
    }
    cases
}

/// The usual holes, and one more in each block that has none of those.
fn one_in_each_block(order: u32) -> Vec<Square> {
    let side = (1 << order) / BLOCKS_PER_SIDE;
    let block_of = |hole: Square| Square::new(hole.x / side, hole.y / side);
    let mut holes = holes(order);
    for y in 0..BLOCKS_PER_SIDE {
        for x in 0..BLOCKS_PER_SIDE {
            // The place within a block varies, so that each level of the recursion meets each quadrant.
            let hole = Square::new(x * side + (x + y) % side, y * side + (x + 2 * y) % side);
            if holes.iter().all(|&other| block_of(other) != block_of(hole)) {
                holes.push(hole);
            }
        }
    }
    holes
}

fn holes(order: u32) -> Vec<Square> {
    let side = 1 << order;
    if order <= EVERY_HOLE_UP_TO {
        return (0..side * side).map(|index| Square::new(index % side, index / side)).collect();
    }
    let last = side - 1;
    let half = side / 2;
    // These numbers keep away from the ends of a quadrant's edge.
    let seeded =
        (0..).filter_map(|seed| Board::seeded(order - 1, seed).ok()).map(|board| board.hole().x);
    let inner: Vec<u64> = seeded.filter(|number| (1..half - 1).contains(number)).take(4).collect();
    // A wrong test for the hole's quadrant shows beside a centre line, so each quadrant has one there.
    vec![
        Square::new(0, 0),
        Square::new(last, 0),
        Square::new(0, last),
        Square::new(last, last),
        Square::new(half - 1, inner[0]),
        Square::new(half + inner[1], half - 1),
        Square::new(inner[2], half),
        Square::new(half, half + inner[3]),
    ]
}
