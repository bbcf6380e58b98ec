//! A 2^k board less one quadrant gets the textbook's tiles: those of four smaller Ls.

use std::collections::HashSet;

use fastrand::Rng;
use tromino::{Square, Window};

use crate::support::image::Image;
use crate::support::reference::{Tile, whole};
use crate::support::{bytes, chess, refused, text, tiles_in};

/// The directions from an L's inner corner into the quadrant that it lacks.
const GAPS: [[i128; 2]; 4] = [[1, 1], [-1, 1], [1, -1], [-1, -1]];

/// The tiles in `window` of the L whose inner corner is the point `corner`, and whose side is
/// 2 × `half`.
fn four_ls(corner: [i128; 2], gap: [i128; 2], half: i128, window: Window) -> Vec<Tile> {
    let [x, y] = corner;
    let [dx, dy] = gap;
    let is_near = |middle: i128, start: u64, length: u64| {
        middle + half > start.into() && middle - half < i128::from(start) + i128::from(length)
    };
    if !is_near(x, window.origin.x, window.width) || !is_near(y, window.origin.y, window.height) {
        return Vec::new();
    }
    if half == 1 {
        let kind = 1 + u8::from(dx < 0) + 2 * u8::from(dy > 0);
        let tile = Tile { i: x - i128::from(dx > 0), j: y - i128::from(dy > 0), kind };
        return if tile.touches(window) { vec![tile] } else { Vec::new() };
    }
    let step = half / 2;
    let smaller = [
        (corner, gap),
        ([x - dx * step, y - dy * step], gap),
        ([x + dx * step, y - dy * step], [-dx, dy]),
        ([x - dx * step, y + dy * step], [dx, -dy]),
    ];
    smaller.into_iter().flat_map(|(corner, gap)| four_ls(corner, gap, step, window)).collect()
}

fn expected(order: u32, gap: [i128; 2], window: Window) -> HashSet<Tile> {
    let half = 1 << (order - 1);
    four_ls([half, half], gap, half, window).into_iter().collect()
}

fn options(order: u32, [dx, dy]: [i128; 2]) -> String {
    let half = 1u64 << (order - 1);
    let start = |direction| if direction > 0 { half } else { 0 };
    format!("-k {order} --cut {},{},{half},{half}", start(dx), start(dy))
}

fn assert_has(args: &str, expected: &HashSet<Tile>) {
    let tiles = tiles_in(args);
    assert_eq!(tiles.len(), expected.len(), "{args}");
    assert_eq!(&HashSet::from_iter(tiles), expected, "{args}");
}

#[test]
fn every_orientation_has_the_tiles_of_four_smaller_ls_at_every_step() {
    for order in [1, 2, 3, 7] {
        for gap in GAPS {
            let all = expected(order, gap, whole(1 << order));
            assert_eq!(all.len(), 1 << (2 * order - 2));
            assert_has(&options(order, gap), &all);
            for step in 0..order {
                let laid = all.iter().copied().filter(|tile| tile.level() > order - step);
                assert_has(&format!("{} --step {step}", options(order, gap)), &laid.collect());
            }
        }
    }
}

#[test]
fn windows_and_single_squares_work_at_any_order() {
    let mut rng = Rng::with_seed(1);
    for round in 0..40 {
        let order = rng.u32(5..=63);
        let gap = GAPS[round % 4];
        let half = 1u64 << (order - 1);
        // Half of the coordinates are near the edges of the cut.
        let mut start = || if rng.bool() { half - rng.u64(..12) } else { rng.u64(..2 * half - 12) };
        let origin = Square::new(start(), start());
        let board = options(order, gap);
        let window = Window { origin, width: 12, height: 9 };
        assert_has(&format!("{board} --window {origin},12,9"), &expected(order, gap, window));

        let tiles = expected(order, gap, Window { origin, width: 1, height: 1 });
        let line = match tiles.iter().next() {
            Some(tile) => format!("{tile}\n"),
            None => format!("{} {} H\n", origin.x, origin.y),
        };
        assert_eq!(text(&format!("at {origin} {board}")), line);
    }
}

#[test]
fn three_colours_suffice() {
    for gap in GAPS {
        let window = whole(16);
        let image = Image::from_png(&bytes(&format!("{} -f png", options(4, gap))));
        let tiles = Vec::from_iter(expected(4, gap, window));
        image.assert_unlike_neighbours(image.frame(window), window, &tiles);
        let squares = image.squares(image.frame(window), window);
        let colours: HashSet<_> = squares.into_iter().flatten().collect();
        assert_eq!(colours.len(), 3 + 1, "three colours, and the paper of the cut");
    }
}

#[test]
fn the_listing_and_the_grids_of_a_large_l_pass_check() {
    for (gap, format) in GAPS.into_iter().zip(["listing", "grid", "grid --style type"]) {
        let board = options(8, gap);
        let written = bytes(&format!("{board} -f {format}"));
        chess(&format!("check - --strict {board}")).write_stdin(written).assert().success();
    }
}

#[test]
fn a_listing_with_too_many_removed_squares_is_refused_at_once() {
    refused(&format!("{} --step 1 -f listing", options(40, GAPS[0])), &["the limit is 1.3 GB"]);
}

#[test]
fn the_first_step_shows_the_four_smaller_ls() {
    let picture = "\
┌───────┐
│ ·   · │
│   ┌───┤
│ · │ · │
├───┤   └───┬───┐
│ · │ ·   · │ · │
│   └───┬───┘   │
│ ·   · │ ·   · │
└───────┴───────┘
Step 1: the L splits into four Ls of side 2.
";
    assert_eq!(text("-n 4 --cut 2,2,2,2 --step 1 --captions -f text"), picture);
}
