//! `--captions` explains each step, and each title is true of its board.

use std::collections::HashSet;

use tromino::Square;

use crate::support::image::{Frame, Image};
use crate::support::reference::{four_calls, whole};
use crate::support::{bytes, refused, text};

const HALF_OF_2_TO_THE_63: u64 = 1 << 62;

fn is_dark(image: &Image, x: f64, y: f64) -> bool {
    image.at(x, y).iter().all(|&channel| channel < 64)
}

#[test]
fn each_frame_of_text_ends_in_its_sentence() {
    let frames = text("-k 2 --hole 1,2 --steps --captions -f text");
    let sentences: Vec<&str> = frames.lines().filter(|line| line.starts_with("Step")).collect();
    let expected = [
        "Step 0: the 4×4 board lacks one square.",
        "Step 1: a tile at the centre of the board leaves four 2×2 quadrants that each lack one \
         square. The three tinted ones are one problem, turned, so two calls are enough.",
        "Step 2: a tile at the centre of each of the 4 sub-boards covers its last three squares, \
         and the proof is done.",
    ];
    assert_eq!(sentences, expected);
    assert_eq!(frames.matches('○').count(), 3);
}

#[test]
fn the_square_that_each_quadrant_lacks_is_marked_under_old_tiles_too() {
    let image = Image::from_png(&bytes("-k 3 --hole 4,6 --step 2 --captions -f png"));
    let squares = image.squares(Frame { left: 0.0, top: 0.0, square: 128.0 }, whole(8));
    let mut black = HashSet::new();
    for (row, y) in squares.iter().zip((0..8).rev()) {
        for (colour, x) in row.iter().zip(0..) {
            if *colour == [0; 3] {
                black.insert([x, y]);
            }
        }
    }
    let tiles = four_calls(3, Square::new(4, 6), whole(8));
    let taken = tiles.into_iter().filter(|tile| tile.level() >= 2).flat_map(|tile| tile.squares());
    assert_eq!(black, taken.chain([[4, 6]]).collect());
    let quadrants: HashSet<_> = black.iter().map(|[x, y]| [x / 2, y / 2]).collect();
    assert_eq!((black.len(), quadrants.len()), (16, 16));
}

#[test]
fn the_hole_has_far_more_black_than_any_mark() {
    let image = Image::from_png(&bytes("-k 4 --hole 4,6 --step 3 --captions -f png"));
    let black_in = |x: u32, y: u32| {
        let pixels = (0..64).flat_map(|across| (0..64).map(move |down| [across, down]));
        let colours = pixels.map(|[across, down]| {
            image.at((64 * x + across).into(), (64 * (15 - y) + down).into())
        });
        colours.filter(|&colour| colour == [0; 3]).count()
    };
    let others =
        (0..16).flat_map(|x| (0..16).map(move |y| [x, y])).filter(|&square| square != [4, 6]);
    let most = others.map(|[x, y]| black_in(x, y)).max().unwrap();
    assert!(most > 0 && black_in(4, 6) > 5 * most, "{most}");
}

#[test]
fn step_1_gives_the_three_turned_quadrants_one_tint() {
    let corners = [[0, 0], [0, 7], [7, 0], [7, 7]];
    for style in ["classic", "level", "type", "outline"] {
        for (index, hole) in ["1,2", "1,6", "6,2", "6,5"].into_iter().enumerate() {
            let colours_at = |step: u32| {
                let args =
                    format!("-k 3 --hole {hole} --step {step} --style {style} --captions -f png");
                let frame = Frame { left: 0.0, top: 0.0, square: 128.0 };
                let squares = Image::from_png(&bytes(&args)).squares(frame, whole(8));
                corners.map(|[x, y]| squares[7 - y][x]).to_vec()
            };
            let bare = colours_at(0)[0];
            let mut colours = colours_at(1);
            assert_eq!(colours.remove(index), bare);
            assert!(colours[0] != bare && colours == [colours[0]; 3], "{style} {hole}");
            assert_eq!(colours_at(2), [bare; 4]);
        }
    }
    assert!(!text("-k 1 --hole 0,0 --step 1 --captions -f text").contains("turned"));
}

#[test]
fn the_edges_of_the_quadrants_are_bold() {
    let image = Image::from_png(&bytes("-k 3 --hole 4,6 --step 1 --captions -f png"));
    let dark_pixels = (400..600).filter(|&x| is_dark(&image, x.into(), 960.0)).count();
    assert!(dark_pixels > 1024 / 100, "{dark_pixels}");
}

#[test]
fn a_png_can_draw_every_caption_and_all_steps_get_one_size() {
    let half = HALF_OF_2_TO_THE_63;
    let boards = [
        ("-k 0 --hole 0,0".to_owned(), vec![0]),
        ("-k 63 --hole 4,6 --window 8,8".to_owned(), vec![0, 1, 2, 62, 63]),
        (format!("-k 63 --cut 0,0,{half},{half} --window 8,8"), vec![0, 1, 2, 62, 63]),
    ];
    for (board, steps) in boards {
        let mut sizes = HashSet::new();
        for step in steps {
            let args = format!("{board} --step {step} --captions --scale 4 -f png");
            let image = Image::from_png(&bytes(&args));
            let mut under_the_board = (image.height / 2..image.height).map(|y| y as f64);
            let has_ink = |y| (0..image.width).any(|x| image.at(x as f64, y)[0] < 128);
            assert!(under_the_board.any(has_ink), "{args}");
            sizes.insert([image.width, image.height]);
        }
        assert_eq!(sizes.len(), 1, "{board}");
    }
}

#[test]
fn captions_need_a_step_of_the_proof_and_a_picture() {
    refused("-k 3 --seed 1 --captions", &["add --steps"]);
    refused("-k 3 --seed 1 --step 1 --captions -f grid", &["--captions means nothing"]);
    refused("-n 9x5 --step 0 --captions -f svg", &["leave out --captions"]);
}

#[test]
fn the_title_of_another_board_s_page_promises_no_hole() {
    for board in ["-n 9x5", "-n 7 --hole 2,3", "-n 8x4 --hole 0,0 --hole 7,3"] {
        let page = text(board);
        let titles: Vec<&str> = page.lines().filter(|line| line.starts_with("%%Title")).collect();
        assert_eq!(titles, ["%%Title: A board covered by L-trominoes"]);
    }
}

#[test]
fn the_title_of_an_eps_file_is_true_of_its_board() {
    for (board, title) in [
        ("-n 9x5", "A board with no hole,"),
        ("-n 7 --hole 2,3", "A board with one hole,"),
        ("-n 8x4 --hole 0,0 --hole 7,3", "A board with 2 holes,"),
        ("-n 8 --cut 4,4,4,4", "L-trominoes on part of the 8 x 8 board\n"),
    ] {
        let eps = text(&format!("{board} -f eps"));
        assert!(eps.contains(&format!("%%Title: {title}")), "{board}");
        assert_eq!(eps.matches("%%Title").count(), 1);
    }
}
