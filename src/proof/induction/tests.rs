//! The solver makes two calls a level. No output shows that, so these tests watch the calls.

use std::cell::RefCell;

use super::{CORNER, Solver};
use crate::geometry::Square;
use crate::proof::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Call {
    order: u32,
    hole: Square,
}

thread_local! {
    // These are the calls that the solver has made on this thread.
    static CALLS: RefCell<Vec<Call>> = RefCell::default();
}

pub fn note_call(order: u32, hole: Square) {
    CALLS.with_borrow_mut(|calls| calls.push(Call { order, hole }));
}

fn calls(order: u32, hole: Square) -> Vec<Call> {
    Solver::default().solve(order, hole);
    CALLS.take()
}

#[test]
fn each_problem_above_order_one_calls_for_its_hole_and_for_the_corner() {
    for order in 1..=Board::MAX_ORDER {
        let calls = calls(order, Board::seeded(order, 7).unwrap().hole());
        for (index, call) in calls.iter().enumerate() {
            let below = calls[index + 1..].iter().take_while(|later| later.order < call.order);
            let direct = below.filter(|later| later.order == call.order - 1);
            let holes: Vec<Square> = direct.map(|later| later.hole).collect();

            let half = 1 << (call.order - 1);
            if call.order == 1 || calls[..index].contains(call) {
                assert_eq!(holes, []);
            } else {
                let holed = Square::new(call.hole.x % half, call.hole.y % half);
                assert_eq!(holes, [holed, CORNER]);
            }
        }
    }
}

#[test]
fn the_number_of_calls_is_linear_in_the_order() {
    for order in 2..=Board::MAX_ORDER {
        assert_eq!(calls(order, CORNER).len() as u32, 2 * order - 1);
        assert_eq!(calls(order, Square::new(1, 1)).len() as u32, 4 * order - 5);
    }
}
