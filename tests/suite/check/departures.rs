//! Where a wrong listing leaves the proof.

use fastrand::Rng;
use predicates::str::contains;
use tromino::Square;

use crate::support::reference::{four_calls, listing_of, search, whole};
use crate::support::{chess, text, verdict};

#[test]
fn the_sub_board_is_the_smallest_around_the_hole_that_holds_the_changed_tile() {
    let mut rng = Rng::with_seed(40);
    for order in (1..=5).cycle().take(200) {
        let side = 1 << order;
        let hole = Square::new(rng.u64(..side), rng.u64(..side));
        let mut tiles = four_calls(order, hole, whole(side));
        let old = tiles.remove(rng.usize(..tiles.len()));
        let holds_it = |side: &u64| {
            let block = |at: i128| at as u64 / side;
            old.squares()
                .iter()
                .all(|&[x, y]| [block(x), block(y)] == [hole.x / side, hole.y / side])
        };
        let expected = (1..=order).map(|order| 1 << order).find(holds_it).unwrap();
        let origin = Square::new(hole.x / expected * expected, hole.y / expected * expected);

        let departure = verdict(listing_of(side, &tiles, hole)).departure.unwrap();
        assert_eq!((departure.side, departure.origin), (expected, origin));
        assert!(
            departure.message.contains(&old.to_string()) || departure.message.ends_with("is empty")
        );
    }
}

#[test]
fn only_a_wrong_listing_of_a_small_board_of_the_proofs_has_a_departure() {
    let hole = Square::new(4, 6);
    let other_method = listing_of(8, &search(8, hole, &mut Rng::with_seed(1)).unwrap(), hole);
    let wrong = |args| text(&format!("{args} --seed 1 -f listing")).replacen(" L1\n", " L2\n", 1);
    for input in [
        other_method,
        wrong("-n 7"),
        wrong("-k 11"),
        text("-k 2 --seed 1 -f listing").replace("showpage", ""),
    ] {
        assert_eq!(verdict(input).departure, None);
    }
    assert!(verdict(wrong("-k 10")).departure.is_some());
}

#[test]
fn the_text_has_the_departure_only_without_a_likely_cause_and_the_json_always() {
    let from_one =
        std::fs::read(crate::support::in_project("tests/cases/tiles-from-one.ps")).unwrap();
    let said = verdict(&from_one).report("").to_string();
    assert!(said.contains("likely cause") && !said.contains("the proof"), "{said}");
    let json = chess("check - --json").write_stdin(from_one).assert();
    json.stdout(contains(r#""departure":{"side":2,"origin":[0,2],"message":"the smallest"#));
}
