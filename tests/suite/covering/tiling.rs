//! The covering itself.

use std::collections::HashSet;

use fastrand::Rng;
use tromino::{Board, Error, Look, Medium, Picture, Size, Square, Tiling};

use crate::support::image::Image;
use crate::support::reference::{Tile, assert_exact_cover, four_calls, whole};
use crate::support::{random_tiling, tiling};

fn assert_is_the_proofs(tiling: &Tiling) {
    let board = tiling.board();
    let tiles: Vec<Tile> = tiling.tiles().map(Tile::from).collect();
    assert_exact_cover(&tiles, board.side(), board.hole(), whole(board.side()));
    assert!(tiles == four_calls(board.order(), board.hole(), whole(board.side())), "{board:?}");
}

#[test]
fn every_hole_up_to_order_five_is_covered_as_four_calls_cover_it() {
    for order in 0..=5 {
        for index in 0..1 << (2 * order) {
            assert_is_the_proofs(&tiling(order, index >> order, index % (1 << order)));
        }
    }
}

#[test]
fn random_holes_on_larger_boards_are_too() {
    let mut rng = Rng::with_seed(1);
    for order in [6, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10] {
        assert_is_the_proofs(&random_tiling(order, &mut rng));
    }
}

#[test]
fn three_colours_keep_neighbours_apart() {
    let mut rng = Rng::with_seed(2);
    for order in 1..=7 {
        let tiling = random_tiling(order, &mut rng);
        let (mut png, board) = (Vec::new(), whole(1 << order));
        let picture = Picture::new(tiling.view(), Look::default(), Medium::Png { scale: Some(9) });
        picture.unwrap().write(&mut png).unwrap();

        let image = Image::from_png(&png);
        let tiles: Vec<Tile> = tiling.tiles().map(Tile::from).collect();
        image.assert_unlike_neighbours(image.frame(board), board, &tiles);
        let colours: HashSet<_> =
            image.squares(image.frame(board), board).into_iter().flatten().collect();
        assert!(colours.len() <= 3 + 1, "three for the tiles, and one for the hole: {colours:?}");
    }
}

#[test]
fn a_board_needs_an_order_up_to_63_and_a_hole_on_it() {
    assert_eq!(Board::new(64, Square::new(0, 0)), Err(Error::OrderTooLarge { order: 64 }));
    for square in [Square::new(8, 0), Square::new(0, 8), Square::new(u64::MAX, u64::MAX)] {
        assert_eq!(Board::new(3, square), Err(Error::OffBoard { square, size: Size::square(8) }));
    }
}

/// Worked out apart from this crate, from the definition of SplitMix64.
#[test]
fn seeded_holes_never_change() {
    for (order, seed, x, y) in [
        (6, 0, 47, 52),
        (6, 1, 1, 39),
        (10, 42, 661, 259),
        (63, 1, 1227844342346046657, 4533873174211652711),
        (63, u64::MAX, 7266964230113668128, 7611075020235113161),
    ] {
        assert_eq!(Board::seeded(order, seed).unwrap().hole(), Square::new(x, y));
    }
}
