//! Steps, windows and single squares: each is the same part of the whole tiling.

use fastrand::Rng;
use tromino::{Error, Look, Medium, Part, Picture, Size, Square, View, Window};

use crate::support::image::Image;
use crate::support::reference::{
    Tile, assert_exact_cover, four_calls, labels, listing_of, owners, square_at, whole,
};
use crate::support::{bytes, grid, listing, random_tiling, refused, text, tiling};

fn assert_holds(view: View<'_>, tiles: &[Tile]) {
    let board = view.board();
    assert_eq!(listing(view), listing_of(board.side(), tiles, board.hole()), "{view:?}");
    let grid = grid(view);
    let rows: Vec<Vec<&str>> = grid.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows, labels(tiles, board.hole(), view.window()), "{view:?}");
    assert!(grid.lines().all(|row| row.len() == grid.find('\n').unwrap()));
}

#[test]
fn every_window_at_every_step_is_that_part_of_the_whole() {
    let mut rng = Rng::with_seed(5);
    for order in 0..=3 {
        let (tiling, side) = (random_tiling(order, &mut rng), 1 << order);
        let all = four_calls(order, tiling.board().hole(), whole(side));
        let spans = || (0..side).flat_map(|start| (1..=side - start).map(move |n| (start, n)));
        for ((x, width), (y, height)) in spans().flat_map(|xs| spans().map(move |ys| (xs, ys))) {
            let window = Window { origin: Square::new(x, y), width, height };
            for step in 0..=order {
                let shown = |tile: &Tile| tile.touches(window) && tile.level() + step > order;
                let view = tiling.view().within(window).unwrap().at_step(step).unwrap();
                assert_holds(view, &all.iter().copied().filter(shown).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn every_square_is_found_under_its_tile() {
    let mut rng = Rng::with_seed(6);
    for order in [0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7] {
        let tiling = random_tiling(order, &mut rng);
        assert_agrees_with_at(&tiling, whole(1 << order));
    }
}

fn assert_agrees_with_at(tiling: &tromino::Tiling, window: Window) {
    let tiles = four_calls(tiling.board().order(), tiling.board().hole(), window);
    for (row, owners) in owners(&tiles, window).into_iter().enumerate() {
        for (column, owner) in owners.into_iter().enumerate() {
            let found = tiling.at(square_at(window, column, row)).unwrap();
            assert_eq!(found.map(Tile::from), owner.map(|index| tiles[index]));
        }
    }
}

#[test]
fn huge_boards_are_exact_at_the_corners_the_centre_and_the_hole() {
    let mut rng = Rng::with_seed(7);
    for order in [31, 32, 33, 63] {
        let tiling = random_tiling(order, &mut rng);
        let (side, hole) = (tiling.board().side(), tiling.board().hole());
        let (far, middle) = (side - 71, side / 2 - 35);
        let origins = [[0, 0], [far, 0], [0, far], [far, far], [middle, middle]];
        let windows =
            origins.map(|[x, y]| Window { origin: Square::new(x, y), width: 71, height: 71 });
        let views = windows.map(|window| tiling.view().within(window).unwrap());
        for view in views.into_iter().chain(tiling.view().around_hole(71, 71)) {
            let tiles: Vec<Tile> = view.tiles().map(Tile::from).collect();
            assert_exact_cover(&tiles, side, hole, view.window());
            assert_holds(view, &four_calls(order, hole, view.window()));
            assert_agrees_with_at(&tiling, view.window());
        }
    }
}

#[test]
fn a_window_centres_on_the_hole_as_far_as_the_board_allows() {
    for (x, y, origin) in [(8, 8, [6, 7]), (0, 1, [0, 0]), (15, 14, [11, 13])] {
        let window = tiling(4, x, y).view().around_hole(5, 3).unwrap().window();
        assert_eq!([window.origin.x, window.origin.y], origin);
    }
}

#[test]
fn limits_apply_to_what_is_written() {
    assert_eq!(text("-k 63 --seed 1 --window 60,30 -f text").lines().count(), 61);
    for step in 0..=5 {
        let lines = text(&format!("-k 40 --seed 1 --step {step} -f listing")).lines().count();
        assert_eq!(lines, 3 + (4usize.pow(step) - 1) / 3);
    }
}

#[test]
fn a_pictured_part_keeps_the_colours_of_the_whole() {
    let hole = Square::new((1 << 62) + 3, (1 << 62) - 2);
    let window = Window { origin: Square::new(hole.x - 10, hole.y - 5), width: 21, height: 11 };
    for step in [0, 1, 61, 62, 63] {
        let args = format!("-k 63 --hole {hole} --window 21,11 --step {step} -f png");
        let image = Image::from_png(&bytes(&args));
        let mut tiles = four_calls(63, hole, window);
        tiles.retain(|tile| tile.level() + step > 63);
        image.assert_shows(image.frame(window), window, &tiles, hole);
    }
}

#[test]
fn frames_of_text_outline_the_open_sub_boards_and_mark_the_newest_tiles() {
    let frames = text("-k 2 --hole 1,2 --steps -f text");
    let frames: Vec<&str> = frames.split("\n\n").collect();
    let middle = "\
Step 1 of 2
┌───────┬───────┐
│ ·   · │ ·   · │
│   ┌───┼───┐   │
│ · │(●)│░░░│ · │
├───┼───┘   ├───┤
│ · │░░░ ░░░│ · │
│   └───┬───┘   │
│ ·   · │ ·   · │
└───────┴───────┘";
    assert_eq!((frames.len(), frames[1]), (3, middle));
    assert_eq!([frames[0].matches('·').count(), frames[2].matches("░░░").count()], [15, 12]);
}

#[test]
fn long_labels_in_text_are_true_and_apart() {
    let picture = text("-k 63 --hole 0,0 --window 9000000000000000003,7,12,2 -f text --labels");
    let lines: Vec<&str> = picture.lines().collect();
    assert!(lines[1].starts_with("8 ") && lines[3].starts_with("7 "));
    assert_eq!(lines[5], "            ^                   ^");
    assert_eq!(lines[6], "            9000000000000000005 9000000000000000010");
}

#[test]
fn at_prints_a_line_a_square() {
    assert_eq!(text("at 2,4 4,6 (7,0) -k 3 --hole 4,6"), "2 5 L1\n4 6 H\n7 0 L4\n");
    assert_eq!(text("at -k 0 --seed 1 0,0"), "0 0 H\n");
    let last = i64::MAX;
    assert_eq!(text(&format!("at {last},{last} -k 63 --hole 0,0")), format!("{last} {last} L2\n"));
}

#[test]
fn a_part_that_does_not_exist_is_refused_with_the_valid_range() {
    refused("-k 3 --window 0,4", &["--window 0,4", "empty", "1 to 8"]);
    refused("-k 3 --window 9,4", &["--window 9,4", "larger", "1 to 8"]);
    refused("-k 3 --window 5,0,4,2", &["--window 5,0,4,2", "leaves", "0 to 4", "0 to 6"]);
    refused("-k 63 --window 18446744073709551615,0,2,2", &["0 to 9223372036854775806"]);
    for window in ["1,2,3", "-1,0,2,2", "99999999999999999999,1", "wide"] {
        refused(&format!("-k 3 --window {window}"), &[window, "0 to 7", "1 to 8"]);
    }
    for step in ["4", "-1", "99999999999"] {
        refused(&format!("-k 3 --step {step}"), &[step, "0 to 3"]);
    }
    for square in ["8,0", "0,99999999999999999999"] {
        refused(&format!("at 0,0 {square} -k 3 --seed 1"), &[square, "0 to 7"]);
    }
    for format in ["eps", "png", "grid", "listing"] {
        refused(&format!("-k 3 --steps -f {format}"), &[format, "--step S"]);
    }
}

#[test]
fn the_library_refuses_such_parts_too() {
    let (tiling, square) = (tiling(3, 4, 6), Square::new(0, 8));
    assert_eq!(tiling.at(square), Err(Error::OffBoard { square, size: Size::square(8) }));
    assert_eq!(tiling.view().at_step(4).err(), Some(Error::StepTooLarge { step: 4, order: 3 }));
    for medium in [Medium::Eps, Medium::Png { scale: None }] {
        let picture = Picture::steps(tiling.view(), Look::default(), medium);
        assert_eq!(picture.err(), Some(Error::OneFrame));
    }
}

#[test]
fn a_view_is_whole_only_with_every_square_and_every_step() {
    let tiling = tiling(3, 4, 6);
    let views = [Ok(tiling.view()), tiling.view().at_step(2), tiling.view().around_hole(8, 7)];
    assert_eq!(views.map(|view| Part::from(view.unwrap()).is_whole()), [true, false, false]);
    refused("-k 3 --window 0,5,2,4", &["leaves", "0 to 4"]);
    refused("-n 9x8 --window 0,5,2,4", &["leaves the 9×8 board", "0 to 7", "0 to 4"]);
    refused("-n 9x8 --window 10,4", &["larger than the board", "1 to 9", "1 to 8"]);
}
