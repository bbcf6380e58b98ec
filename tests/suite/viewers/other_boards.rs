//! Rectangles and regions, as viewers show them.

use fastrand::Rng;
use tromino::Square;

use super::{GS, on_a4, render, see};
use crate::support::image::{BLACK, Frame, WHITE, alike};
use crate::support::reference::{listing_of, owners, rectangle, search, whole};
use crate::support::{Scratch, tiles_in};

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn other_boards_look_the_same_in_every_viewer_and_fit_the_paper_either_way_up() {
    for (width, height) in [(5, 5), (7, 7), (9, 5), (2, 30), (30, 2), (13, 22), (40, 40), (64, 61)]
    {
        let (args, board) = (format!("-n {width}x{height} --seed 2"), rectangle(width, height));
        let (tiles, png) = (tiles_in(&args), render(&args, "png"));
        png.assert_unlike_neighbours(png.frame(board), board, &tiles);
        let expected = png.squares(png.frame(board), board).concat();

        let square = 1080.0 / width.max(height) as f64;
        let [left, top] =
            [595.0 - width as f64 * square / 2.0, 842.0 - height as f64 * square / 2.0];
        let page = see(&Scratch::new(), &format!("chess {args} | {GS} -"));
        // On a larger board, the ring around the hole crosses some.
        if width <= 50 {
            page.assert_outlines(Frame { left, top, square }, board, &tiles);
        }
        let mut seen = vec![page.squares(Frame { left, top, square }, board)];
        for format in ["eps", "pdf", "svg"] {
            let image = render(&args, format);
            let rim = if format == "eps" { (0.085 * square / 2.0).min(2.1) } else { 0.0 };
            let square =
                (image.width.max(image.height) as f64 - 2.0 * rim) / width.max(height) as f64;
            seen.push(image.squares(Frame { left: rim, top: rim, square }, board));
        }
        for squares in seen {
            assert!(squares.concat().iter().zip(&expected).all(|(&a, &b)| alike(a, b)), "{args}");
        }
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn the_longer_preamble_gives_any_tiling_unlike_neighbours() {
    let (scratch, mut rng, hole) = (Scratch::new(), Rng::with_seed(30), Square::new(3, 3));
    for _ in 0..4 {
        let mut tiles = search(10, hole, &mut rng).unwrap();
        rng.shuffle(&mut tiles);
        scratch.write("listing", listing_of(10, &tiles, hole));
        let image = see(&scratch, &format!("chess preamble -n 10 | cat - listing | {GS} -"));
        image.assert_unlike_neighbours(on_a4(10), whole(10), &tiles);
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn every_viewer_shows_a_cut_as_paper_and_each_hole_as_black() {
    let (args, board) = ("-n 14 --cut 7,7,7,7 --hole 0,0 --hole 3,9 --hole 12,2", whole(14));
    let tiles = tiles_in(args);
    for format in ["eps", "pdf", "svg", "png"] {
        for step in ["", "--step 0"] {
            let image = render(&format!("{args} {step}"), format);
            let frame = image.frame(board);
            let (seen, owners) = (image.squares(frame, board), owners(&tiles, board));
            for (row, column) in (0..14).flat_map(|row| (0..14).map(move |column| (row, column))) {
                let (colour, owner) = (seen[row][column], owners[row][column]);
                let is_cut = row < 7 && column >= 7;
                assert_eq!(
                    [colour == WHITE, colour == BLACK],
                    [is_cut, owner.is_none() && !is_cut]
                );
                let beside = [[row + 1, column], [row, column + 1]]
                    .into_iter()
                    .filter(|it| !it.contains(&14));
                for [row, column] in beside.filter(|_| step.is_empty() && owner.is_some()) {
                    assert_eq!(alike(colour, seen[row][column]), owner == owners[row][column]);
                }
            }
            // No grid and no outline cross the cut, and an outline runs along it.
            let at = |x: f64, y: f64| image.at(x * frame.square, y * frame.square);
            assert_eq!([at(10.0, 3.0), at(10.0, 0.0), at(13.99, 3.0)], [WHITE; 3], "{format}");
            assert!([at(7.0, 3.5), at(10.5, 7.0)].iter().flatten().all(|&it| it < 100), "{format}");
        }
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn the_preamble_gives_a_board_with_four_holes_unlike_neighbours() {
    let args = "-n 8 --hole 0,0 --hole 7,7 --hole 0,7 --hole 7,0";
    let image = see(&Scratch::new(), &format!("chess {args} | {GS} -"));
    image.assert_unlike_neighbours(on_a4(8), whole(8), &tiles_in(args));
    assert_eq!(
        image.squares(on_a4(8), whole(8)).concat().iter().filter(|&&it| it == BLACK).count(),
        4
    );
}

#[test]
#[ignore = "needs Ghostscript and psutils"]
fn four_copies_of_the_page_go_on_one_sheet_or_on_four() {
    let (scratch, args) = (Scratch::new(), "-n 7 --hole 2,3");
    scratch.run(&format!("chess {args} | psselect -q -p1,1,1,1 > four.ps"));
    scratch.run("psnup -q -pa4 -Pa4 -4 four.ps one.ps");
    for (file, sheets) in [("four.ps", "4"), ("one.ps", "1")] {
        let count =
            scratch.run(&format!("gs -q -dSAFER -sDEVICE=bbox -o - {file} 2>&1 | grep -c HiRes"));
        assert_eq!(count.trim(), sheets, "{file}");
    }

    let alone = see(&scratch, &format!("chess {args} | {GS} -"));
    let expected = alone.squares(on_a4(7), whole(7)).concat();
    let sheet = see(&scratch, &format!("{GS} one.ps"));
    for left in [27.5, 622.5] {
        for top in [151.0, 993.0] {
            let copy = sheet.squares(Frame { left, top, square: 540.0 / 7.0 }, whole(7)).concat();
            assert_eq!(copy, expected, "at {left},{top}");
        }
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn a_size_may_be_written_with_a_point() {
    let scratch = Scratch::new();
    for (args, plain, pointed) in
        [("-n 7 --hole 2,3", "7 D", "7.0 D"), ("-n 9x5", "9 5 R", "9.0 5.0 R")]
    {
        let page = scratch.run(&format!("chess {args}"));
        assert!(page.contains(&format!("\n{plain}\n")));
        scratch.write("plain.ps", &page);
        scratch
            .write("pointed.ps", page.replace(&format!("\n{plain}\n"), &format!("\n{pointed}\n")));
        let expected = see(&scratch, &format!("{GS} plain.ps"));
        assert!(see(&scratch, &format!("{GS} pointed.ps")).pixels == expected.pixels, "{args}");
    }
}
