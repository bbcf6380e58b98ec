//! The boards that a program is tried on. They are the same on every run.

use tromino::{Board, Size, Square};

use crate::tester::case::{Case, Seed};
use crate::tester::way::{Holes, Way};

/// Up to this order, every hole is tried.
const EVERY_HOLE_UP_TO: u32 = 3;
/// How often each order runs, if the program picks its own hole and we cannot change its seed.
const RUNS_PER_ORDER: usize = 3;

/// All cases up to this order, the smallest first. A program that picks its own hole gets only a
/// few, unless it `needs_every_case`.
pub fn up_to(highest_order: u32, way: &Way, needs_every_case: bool) -> Vec<Case> {
    let orders = if way.fixed_size.is_some() {
        EVERY_HOLE_UP_TO..=EVERY_HOLE_UP_TO
    } else {
        1..=highest_order
    };
    let mut cases = Vec::new();
    for order in orders {
        let mut holes = holes(order);
        match way.holes {
            // 0 is no number for a program that counts from 1.
            Holes::NotKnown => holes.retain(|hole| hole.x > 0 && hole.y > 0),
            Holes::ItsOwn if !needs_every_case => holes.truncate(RUNS_PER_ORDER),
            Holes::ItsOwn | Holes::Counted(_) => {}
        }
        for hole in holes {
            cases.push(case(way, order, Seed { case: cases.len() + 1, square: hole }));
        }
    }
    cases
}

/// The case whose hole is the square of `seed`, as far as the `way` can tell it.
pub fn case(way: &Way, order: u32, seed: Seed) -> Case {
    let size = way.fixed_size.unwrap_or(Size::square(1 << order));
    let hole = seed.square;
    let any_hole = Case { order, numbers: None, size, hole: None, seed };
    match way.holes {
        Holes::Counted(counting) => {
            Case { numbers: Some(counting.numbers(hole, size)), hole: Some(hole), ..any_hole }
        }
        Holes::NotKnown => Case { numbers: Some(hole), ..any_hole },
        // A fixed board has been seen right with what this order tells it.
        Holes::ItsOwn if way.fixed_size.is_some() => Case { order: 1, ..any_hole },
        Holes::ItsOwn => any_hole,
    }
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
