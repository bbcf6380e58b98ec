//! Boards of any size: covered if they can be, and refused with the reason if not.

use std::collections::HashSet;

use fastrand::Rng;
use predicates::str::contains;
use tromino::{Board, Covering, Error, Part, Rectangle, Size, Square, Window};

use crate::support::image::{BARE, Image};
use crate::support::reference::{
    Tile, assert_covers, count_tilings, listing_on, owners, rectangle, square_at, squares_of,
};
use crate::support::{Scratch, bytes, chess, in_project, matches_golden, refused, text, tiles_in};

fn board(width: u64, height: u64, hole: Option<Square>) -> Rectangle {
    Rectangle::new(Size::new(width, height), hole).unwrap()
}

fn tiles(part: Part<'_>) -> Vec<Tile> {
    part.tiles().map(Tile::from).collect()
}

/// Says whether the board is covered, and if so requires that it is covered exactly.
fn is_covered(width: u64, height: u64, hole: Option<Square>) -> bool {
    let (covering, whole) = (Covering::new(board(width, height, hole)), rectangle(width, height));
    covering.inspect(|covering| assert_covers(&tiles(covering.part()), whole, hole, whole)).is_ok()
}

#[test]
fn a_small_board_is_covered_exactly_if_an_exhaustive_search_can() {
    for (short, long) in
        (1..=7).flat_map(|short| (short..=(60 / short).min(14)).map(move |long| (short, long)))
    {
        for hole in squares_of(rectangle(long, short)).map(Some).chain([None]) {
            let can = count_tilings(rectangle(long, short), hole, 1) > 0;
            assert_eq!(is_covered(long, short, hole), can, "{long}×{short}, {hole:?}");
            assert_eq!(is_covered(short, long, hole.map(|it| Square::new(it.y, it.x))), can);
        }
    }
}

#[test]
fn every_board_to_thirty_is_covered_as_the_theorems_say() {
    let mut rng = Rng::with_seed(31);
    for Square { x, y } in squares_of(rectangle(30, 30)) {
        let (width, height) = (x + 1, y + 1);
        let (m, n, area) = (width.min(height), width.max(height), width * height);
        assert_eq!(
            is_covered(width, height, None),
            area % 3 == 0 && m > 1 && (m != 3 || n % 2 == 0)
        );

        // Every hole of the narrow boards, which have the exceptions, and a sample of the others.
        let holes = squares_of(rectangle(width, height)).filter(|_| m <= 5 || rng.u64(..area) < 30);
        for hole in holes {
            let [across, along] = if width == m { [hole.x, hole.y] } else { [hole.y, hole.x] };
            let is_exception = match m {
                1 => n > 1,
                2 => along % 3 == 2,
                5 if n == 5 => across % 2 + along % 2 > 0,
                5 => across == 2 && (along == 1 || along == n - 2),
                _ => false,
            };
            assert_eq!(is_covered(width, height, Some(hole)), area % 3 == 1 && !is_exception);
        }
    }
}

#[test]
fn windows_points_and_listings_agree_with_the_whole() {
    let mut rng = Rng::with_seed(32);
    for seed in 0..400 {
        let size = Size::new(rng.u64(1..=30), rng.u64(1..=30));
        let board = Rectangle::seeded(size, seed).unwrap();
        let Ok(covering) = Covering::new(board) else { continue };
        let origin = Square::new(rng.u64(..size.width), rng.u64(..size.height));
        let (width, height) =
            (rng.u64(1..=size.width - origin.x), rng.u64(1..=size.height - origin.y));
        let window = Window { origin, width, height };

        let mut expected = tiles(covering.part());
        expected.retain(|tile| tile.touches(window));
        let mut listing = Vec::new();
        covering.part().within(window).unwrap().write_listing(&mut listing).unwrap();
        let whole = rectangle(size.width, size.height);
        assert_eq!(String::from_utf8(listing).unwrap(), listing_on(whole, &expected, board.hole()));
        for (row, owners) in owners(&expected, window).into_iter().enumerate() {
            for (column, owner) in owners.into_iter().enumerate() {
                let found = covering.at(square_at(window, column, row)).unwrap();
                assert_eq!(found.map(Tile::from), owner.map(|index| expected[index]));
            }
        }
    }
}

#[test]
fn huge_boards_are_exact_at_the_corners_and_the_hole() {
    let (e18, most) = (10u64.pow(18), 1 << 63);
    for (width, height) in [(e18, e18), (most - 1, most - 1), (most, 2), (5, most), (most, e18 + 2)]
    {
        let board = Rectangle::seeded(Size::new(width, height), 5).unwrap();
        let (covering, across, up) = (Covering::new(board).unwrap(), width.min(40), height.min(40));
        let corners =
            [[0, 0], [width - across, 0], [0, height - up], [width - across, height - up]];
        let windows =
            corners.map(|[x, y]| Window { origin: Square::new(x, y), width: across, height: up });
        let parts = windows.map(|window| covering.part().within(window).unwrap());
        for part in parts.into_iter().chain(covering.part().around_hole(across, up)) {
            assert_covers(&tiles(part), rectangle(width, height), board.hole(), part.window());
            let mut listing = Vec::new();
            part.write_listing(&mut listing).unwrap();
            assert!(
                listing
                    == listing_on(rectangle(width, height), &tiles(part), board.hole()).as_bytes()
            );
        }
    }
    let covering = Covering::new(board(30, 20, None)).unwrap();
    assert_eq!(covering.part().around_hole(4, 2).unwrap().window().origin, Square::new(13, 9));
}

#[test]
fn a_long_listing_is_whole_across_the_writers_buffers() {
    let covering = Covering::new(board(1001, 999, None)).unwrap();
    assert!(
        text("-n 1001x999 -f listing")
            == listing_on(rectangle(1001, 999), &tiles(covering.part()), None)
    );
}

#[test]
fn seeds_pick_only_holes_that_work_and_every_one_of_them() {
    for (width, height, holes) in
        [(5, 5, 9), (2, 8, 12), (8, 5, 38), (6, 6, 0), (1, 4, 0), (4, 5, 0)]
    {
        let picked = (0..400)
            .filter_map(|seed| Rectangle::seeded(Size::new(width, height), seed).unwrap().hole());
        let picked: HashSet<Square> = picked.collect();
        assert!(
            picked.len() == holes && picked.iter().all(|&it| is_covered(width, height, Some(it)))
        );
    }
    assert_eq!(Rectangle::seeded(Size::square(64), 1), Board::seeded(6, 1).map(Rectangle::from));
    assert_eq!(bytes("-n 6 --seed 1"), bytes("-n 6"));
}

#[test]
fn pages_keep_their_bytes() {
    let runs = ["5 --seed 1", "7 --hole 2,3", "9x5", "2x30", "13x22 --seed 1", "17x11 --hole 16,0"];
    let listings: String = runs.iter().map(|args| text(&format!("-f listing -n {args}"))).collect();
    let goldens =
        [("7x7.ps", bytes("-n 7 --hole 2,3")), ("rectangles.listing", listings.into_bytes())];
    let kept =
        goldens.map(|(name, bytes)| matches_golden(&in_project("tests/golden").join(name), &bytes));
    assert_eq!(
        kept, [true; 2],
        "listings are promised never to change, and pages should not by accident"
    );
    assert_eq!(text("-n 9x5"), text("preamble -n 9x5") + &text("-n 9x5 -f listing"));
    let released = include_str!("../../released/7x7.ps");
    assert!(released.ends_with(&text("-n 7 --hole 2,3 -f listing")));
    assert_eq!(text("preamble -n 8"), text("preamble"));
}

#[test]
fn a_board_that_cannot_be_covered_is_an_answer() {
    for (args, proof, remedy) in [
        ("-n 4x5", "neither its 20 squares nor the 19", "No hole works, and nor"),
        ("-n 6 --hole 1,1", "the 35 squares", "can be covered without one"),
        ("-n 3 --hole 1,1", "the 8 squares", "No hole works, and nor"),
        ("-n 1x4 --seed 1", "two rows and two columns", "No hole works"),
        ("-n 6x1", "two rows and two columns", "No hole works"),
        ("-n 7x3", "columns go two at a time, and 7 is odd", "No hole works"),
        ("-n 2x5 --hole 0,2", "cut the board in two", "whose Y leaves 0 or 1"),
        ("-n 8x2 --hole 5,1", "cut the board in two", "whose X leaves 0 or 1"),
        ("-n 5 --hole 1,2", "only eight tiles", "0,0 2,0 4,0 0,2 2,2 4,2 0,4 2,4 and 4,4"),
        ("-n 5x8 --hole 2,6", "corner stays bare", "but 2,1 and 2,6"),
        ("-n 11x5 --hole 1,2", "corner stays bare", "but 1,2 and 9,2"),
    ] {
        let scratch = Scratch::new();
        for command in ["-o out.png", "", "at 0,0"] {
            let run = scratch.chess(&format!("{command} {args}")).assert().code(1).stdout("");
            run.stderr(contains("cannot be covered"))
                .stderr(contains(proof))
                .stderr(contains(remedy));
        }
        assert_eq!(scratch.names(), [""; 0]);
        chess(&format!("{args} --step 0 -f text")).assert().success().stdout(contains("·"));
    }
}

#[test]
fn steps_and_levels_are_the_proofs_but_any_board_can_be_drawn_bare() {
    for option in ["--step 1", "--steps", "--style level"] {
        refused(&format!("-n 7 {option}"), &["2^k × 2^k", "7×7"]);
    }
    let image = Image::from_png(&bytes("-n 4x5 --step 0 -f png"));
    assert_eq!(image.squares(image.frame(rectangle(4, 5)), rectangle(4, 5)).concat(), [BARE; 20]);
    assert_eq!(text("-n 3x2 --step 0 --hole 0,1 -f grid"), "0 . .\n. . .\n");
}

#[test]
fn pictures_have_unlike_neighbours_across_bands_and_in_windows() {
    for (args, window) in [
        ("-n 100 --seed 1", rectangle(100, 100)),
        ("-n 11x200 --seed 2", rectangle(11, 200)),
        (
            "-n 1000000000000000000 --hole 50,50 --window 31,7,70,90",
            Window { origin: Square::new(31, 7), width: 70, height: 90 },
        ),
    ] {
        let image = Image::from_png(&bytes(&format!("{args} -f png --scale 9")));
        // The ring around the hole of a large board passes between the middles of squares.
        image.assert_unlike_neighbours(image.frame(window), window, &tiles_in(args));
    }
}

#[test]
fn what_is_not_on_the_board_is_refused_with_the_range() {
    refused("-n 9x5 --window 4,6", &["9×5", "1 to 9", "1 to 5"]);
    refused("-n 9x5 --window 6,0,4,2", &["9×5", "end within"]);
    refused("at 5,5 -n 9x5", &["0,0 to 8,4"]);
    refused("-n 7x4 --hole 1,4", &["0,0 to 6,3"]);
    refused("-n 100000", &["--force", "--window"]);
    let size = Size::new(0, 3);
    assert_eq!(Rectangle::new(size, None), Err(Error::NoSuchSize { size }));
    let (size, square) = (Size::new(3, 2), Square::new(0, 2));
    assert_eq!(Rectangle::new(size, Some(square)), Err(Error::OffBoard { square, size }));
    assert_eq!(
        Covering::new(board(3, 2, None)).unwrap().at(square),
        Err(Error::OffBoard { square, size })
    );
}
