//! Boards with several holes or with cuts.

use std::collections::HashSet;

use fastrand::Rng;
use predicates::str::contains;
use tromino::{Count, Covering, Error, Region, Size, Square, Window};

use crate::support::reference::{Tile, count_tilings_of, owners, rectangle, square_at, squares_of};
use crate::support::{chess, refused, text, tiles_in};

fn cut(x: u64, y: u64, width: u64, height: u64) -> Window {
    Window { origin: Square::new(x, y), width, height }
}

/// Requires that `tiles` stay on the board, and cover just the squares that are not `removed`.
fn assert_covers_all_but(tiles: &[Tile], board: Window, removed: &HashSet<Square>) {
    assert_eq!(3 * tiles.len() + removed.len(), squares_of(board).count());
    for (row, owners) in owners(tiles, board).into_iter().enumerate() {
        for (column, owner) in owners.into_iter().enumerate() {
            assert_eq!(owner.is_none(), removed.contains(&square_at(board, column, row)));
        }
    }
}

#[test]
fn small_regions_agree_with_an_exhaustive_search() {
    let (mut rng, mut reasons) = (Rng::with_seed(50), [0; 5]);
    for _ in 0..4_000 {
        let board = rectangle(rng.u64(2..=8), rng.u64(2..=7));
        let mut squares: Vec<Square> = squares_of(board).collect();
        rng.shuffle(&mut squares);
        let corner = squares[0];
        let cut = cut(
            corner.x,
            corner.y,
            rng.u64(1..=board.width - corner.x),
            rng.u64(1..=2.min(board.height - corner.y)),
        );
        let mut removed: HashSet<Square> =
            squares_of(cut).map(|it| Square::new(it.x + corner.x, it.y + corner.y)).collect();
        let mut region =
            Region::new(Size::new(board.width, board.height)).unwrap().with_cut(cut).unwrap();
        squares.retain(|square| !removed.contains(square));
        for &hole in squares.iter().take(squares.len() % 3 + [0, 0, 0, 3, 1][rng.usize(..5)]) {
            removed.insert(hole);
            region = region.with_hole(hole).unwrap();
        }

        let count = count_tilings_of(board, |square| !removed.contains(&square), u64::MAX);
        assert_eq!(Count::of_region(&region, |_| ()).unwrap().to_string(), count.to_string());
        match Covering::of(region) {
            Ok(covering) => {
                let tiles: Vec<Tile> = covering.part().tiles().map(Tile::from).collect();
                assert_covers_all_but(&tiles, board, &removed);
                reasons[4] += 1;
            }
            Err(Error::Impossible(why)) => {
                assert_eq!(count, 0, "{why}");
                let phrases =
                    ["squares to cover", "the part that holds", "No tile fits", "every way"];
                reasons[phrases.iter().position(|it| why.to_string().contains(it)).unwrap()] += 1;
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(reasons.iter().all(|&count| count > 20), "{reasons:?}");
}

#[test]
fn the_largest_regions_are_covered() {
    for (args, board, removed) in [
        ("-n 64 --cut 32,32,32,32", rectangle(64, 64), 1_024),
        ("-n 64 --hole 0,0 --hole 63,63 --hole 5,9 --hole 40,2", rectangle(64, 64), 4),
        ("-n 2x2048 --cut 0,0,1,1", rectangle(2, 2_048), 1),
    ] {
        let listing = text(&format!("{args} -f listing"));
        let hole = |line: &str| {
            let (x, y) = line.strip_suffix(" H")?.split_once(' ')?;
            Some(Square::new(x.parse().ok()?, y.parse().ok()?))
        };
        let holes: HashSet<Square> = listing.lines().filter_map(hole).collect();
        assert_eq!(holes.len(), removed);
        assert_covers_all_but(&tiles_in(args), board, &holes);
    }
}

#[test]
fn a_board_that_cannot_be_covered_gets_the_simplest_reason_as_the_user_counts() {
    for (args, phrase) in [
        ("-n 8 --hole 0,0 --hole 7,7", "the 62 squares to cover"),
        ("-n 8 --hole none", "the 64 squares to cover"),
        ("-n 7x2 --cut 2,0,1,2", "the part that holds 0,0 is cut off from the rest and has 4"),
        ("-n 4x2 --hole 1,1 --hole 1,2 --hole-as rc1", "No tile fits on the square 2,1"),
        ("-n 3x64 --cut 0,63,3,1", "tried every way"),
        ("-n 5 --hole 2,2 --hole-as xy1", "hole 2,2 cannot"),
        ("-n 5 --hole 2,2 --hole-as xy1", "are both odd"),
        ("-n 5 --hole 2,2 --hole-as xy1", "work are 1,1 3,1 5,1 1,3 3,3 5,3 1,5 3,5 and 5,5."),
        ("-n 5x8 --hole 2,3 --hole-as rc1", "works but 2,3 and 7,3."),
        ("-n 2x5 --hole 3,1 --hole-as rc1", "whose row leaves 1 or 2"),
    ] {
        chess(args).assert().code(1).stdout("").stderr(contains(phrase));
    }
}

#[test]
fn what_names_no_region_is_refused() {
    refused("-n 8 --hole 1,1 --hole 1,1 --hole-as xy1", &["--hole 1,1 is given twice"]);
    refused("-n 8 --cut 4,4,4,4 --hole 5,5", &["--hole 5,5 lies in a --cut"]);
    refused("-n 8 --cut 4,4,5,4", &["--cut 4,4,5,4", "end within the board"]);
    refused("-n 8 --cut 4,4", &["X,Y,W,H"]);
    refused("-n 8 --cut 4,4,4,4 --seed 1", &["--seed", "--hole"]);
    refused("-n 8 --hole none --hole 1,1", &["no other --hole"]);
    refused("-k 63 --cut 0,0,1,1", &["too large", "4096 squares"]);
    refused("-n 65 --cut 0,0,1,1 --step 0", &["too large"]);
    for option in ["--style level -f svg", "--step 1", "--steps"] {
        refused(&format!("-n 8 --cut 0,0,4,1 {option}"), &["one square or one quadrant"]);
    }
    refused("check - --cut 4,4,4,4", &["-k or -n"]);
}

#[test]
fn the_l_is_written_as_a_grid_as_text_and_square_by_square() {
    let l = "-n 4 --cut 2,2,2,2";
    assert_eq!(text(&format!("{l} -f grid")), "1 1 0 0\n1 2 0 0\n3 2 2 4\n3 3 4 4\n");
    assert_eq!(text(&format!("{l} -f grid --step 0 --window 1,1,2,2")), ". 0\n. .\n");
    assert_eq!(text(&format!("at 1,2 3,3 {l}")), "1 1 L3\n3 3 H\n");
    assert_eq!(
        text("-n 2 --cut 1,1,1,1 -f text"),
        "┌───┐\n│   │\n│   └───┐\n│       │\n└───────┘\n"
    );
    assert_eq!(text("-n 2 --hole none --step 0 -f grid"), ". .\n. .\n");
    assert!(
        !text(l).contains(" L3\n")
            && text("-n 8x4 --hole 0,0 --hole 7,3").ends_with("0 0 H\n7 3 H\nshowpage\n")
    );
}
