//! The bytes of the default output.

use std::io::{self, Write};

use fastrand::Rng;
use tromino::{PREAMBLE, Part, Square, Window};

use crate::support::reference::{Tile, four_calls, listing_of};
use crate::support::{bytes, in_project, listing, matches_golden, random_tiling, text, tiling};

#[test]
fn the_page_is_the_preamble_and_then_the_assignments_example() {
    let preamble = include_str!("../../../assets/preamble.ps");
    let example = include_str!("../../golden/assignment.listing");
    assert_eq!(text("-k 3 --hole 4,6"), [preamble, example].concat());
    assert_eq!(text("-k 3 --hole 4,6 -f listing"), example);
    assert_eq!(text("preamble"), preamble);
}

#[test]
fn order_zero_is_the_hole_alone() {
    assert_eq!(text("-k 0 --hole 0,0"), [PREAMBLE, "1 D\n0 0 H\nshowpage\n"].concat());
}

#[test]
fn golden_files_keep_their_bytes() {
    let runs = [("chess.ps", "-k 6 --hole 4,6"), ("chess.eps", "-k 2 --hole 1,2 -f eps")];
    let changed = runs.map(|(name, args)| {
        let path = in_project("tests/golden").join(name);
        (!matches_golden(&path, &bytes(args))).then_some(name)
    });
    assert_eq!(changed, [None; 2], "the default PostScript is promised never to change");
}

#[test]
fn the_fast_writer_agrees_with_the_plain_one_on_whole_boards() {
    let mut rng = Rng::with_seed(3);
    for order in 0..=10 {
        let tiling = random_tiling(order, &mut rng);
        for step in [order, order / 2, order.saturating_sub(1)] {
            let view = tiling.view().at_step(step).unwrap();
            let tiles: Vec<Tile> = view.tiles().map(Tile::from).collect();
            let plain = listing_of(1 << order, &tiles, tiling.board().hole());
            assert!(listing(view) == plain, "{view:?}");
        }
    }
}

#[test]
fn the_fast_writer_agrees_with_it_wherever_numbers_gain_a_digit() {
    // Each window holds a whole block of the fast path, with the new digit inside or next to it.
    for power in 3..=18 {
        let start = 10u64.pow(power) / 256 * 256 - 8;
        let window = Window { origin: Square::new(start, start), width: 272, height: 272 };
        for order in [(start + 272).ilog2() + 1, 63] {
            let tiling = tiling(order, start + 100, 5);
            let hole = tiling.board().hole();
            let plain = listing_of(1 << order, &four_calls(order, hole, window), hole);
            assert!(listing(tiling.view().within(window).unwrap()) == plain, "10^{power}");
        }
    }
}

#[test]
fn the_fast_writer_agrees_with_it_at_the_longest_numbers() {
    for order in [39, 40, 63] {
        let last = (1 << order) - 1;
        let tiling = tiling(order, last - 300, last);
        let (view, hole) = (tiling.view().around_hole(600, 520).unwrap(), tiling.board().hole());
        let plain = listing_of(1 << order, &four_calls(order, hole, view.window()), hole);
        assert!(listing(view) == plain, "order {order}");
    }
}

#[test]
fn the_estimated_size_is_within_a_hundredth() {
    for order in 6..=10 {
        let tiling = tiling(order, 4, 6);
        let ratio = Part::from(tiling.view()).listing_bytes() / listing(tiling.view()).len() as f64;
        assert!((0.99..1.01).contains(&ratio), "{ratio} at order {order}");
    }
}

#[test]
fn a_write_error_ends_even_an_endless_listing() {
    struct Disk(usize);
    impl Write for Disk {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    for room in [0, 10_000, 10_000_000] {
        let error = Part::from(tiling(63, 4, 6).view()).write_postscript(Disk(room)).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }
}
