//! Every format shows the same picture.

use tromino::{Square, Window};

use super::{GS, HOLE, on_a4, render, see, view};
use crate::support::image::{BLACK, CLASSIC, Frame, Image, WHITE, alike};
use crate::support::reference::{Tile, four_calls, whole};
use crate::support::{Scratch, in_project};

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn every_format_shows_the_tiling_in_the_preambles_colours() {
    let far = Square::new(1 << 62, 12_345_678_901_234_567);
    let around_far = Window { origin: Square::new(far.x - 12, far.y - 6), width: 24, height: 12 };
    for (order, hole, window) in
        [(0, Square::new(0, 0), whole(1)), (4, HOLE, whole(16)), (63, far, around_far)]
    {
        let args = format!("-k {order} --hole {hole} --window {},{}", window.width, window.height);
        let tiles = four_calls(order, hole, window);
        for format in ["eps", "pdf", "svg", "png"] {
            let image = render(&args, format);
            // The preamble's outline lies half outside the board, and the box holds it.
            let rim = if format == "eps" && order < 63 { 2.1 } else { 0.0 };
            let square = (image.width as f64 - 2.0 * rim) / window.width as f64;
            let frame = Frame { left: rim, top: rim, square };
            image.assert_shows(frame, window, &tiles, hole);
            image.assert_outlines(frame, window, &tiles);
        }
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn the_same_options_give_the_same_picture_in_every_format() {
    for options in ["--style level", "--style type --step 3", "--style outline"] {
        let args = format!("-k 4 --hole 4,6 {options}");
        let squares = |image: Image, frame: Option<Frame>| {
            image.squares(frame.unwrap_or(image.frame(whole(16))), whole(16)).concat()
        };
        let expected = squares(render(&args, "png"), None);
        let page =
            squares(see(&Scratch::new(), &format!("chess {args} | {GS} -")), Some(on_a4(16)));
        let figures = ["eps", "pdf", "svg"].map(|format| squares(render(&args, format), None));
        for seen in figures.into_iter().chain([page]) {
            assert!(
                seen.iter().zip(&expected).all(|(&one, &other)| alike(one, other)),
                "{options}"
            );
        }
    }
}

#[test]
#[ignore = "needs poppler, qpdf and librsvg"]
fn no_paper_shows_between_tiles_without_outlines() {
    for viewer in [
        "rsvg-convert -w 777 a.svg -o seen.png",
        "pdftoppm -scale-to 777 -png -singlefile a.pdf seen",
    ] {
        let script = format!("for f in svg pdf; do chess -k 8 --hole 0,0 -o a.$f; done; {viewer}");
        let image = see(&Scratch::new(), &script);
        let above_ring = &image.pixels[..image.width * 700];
        let lightest = above_ring.iter().map(|colour| colour[1]).max();
        assert_eq!(lightest, Some(CLASSIC[1][1]), "{viewer}");
    }
}

#[test]
#[ignore = "needs Ghostscript and poppler"]
fn labels_of_nineteen_digits_are_true_and_do_not_collide() {
    let args = "-k 63 --hole 0,0 --window 9000000000000000001,5000000000000000001,100,60 --labels";
    for convert in ["-o a.pdf", "-o a.ps && ps2pdf a.ps"] {
        let page =
            Scratch::new().run(&format!("chess {args} {convert} && pdftotext -bbox a.pdf -"));
        let words: Vec<Vec<&str>> = (page.lines().filter(|line| line.contains("<word")))
            .map(|line| line.split(['"', '>', '<']).collect())
            .collect();
        let mut numbers: Vec<u64> = words.iter().map(|word| word[10].parse().unwrap()).collect();
        numbers.sort_unstable();
        let every_fifth = |from: u64, count| (1..=count).map(move |index| from + 5 * index);
        let e18 = 10u64.pow(18);
        assert_eq!(
            numbers,
            Vec::from_iter(every_fifth(5 * e18, 12).chain(every_fifth(9 * e18, 20)))
        );

        let edges =
            |word: &Vec<&str>| [2, 4, 6, 8].map(|field| word[field].parse::<f64>().unwrap());
        let boxes: Vec<[f64; 4]> = words.iter().map(edges).collect();
        for (index, a) in boxes.iter().enumerate() {
            assert!(
                boxes[..index]
                    .iter()
                    .all(|b| a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1])
            );
        }
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, psutils and qpdf"]
fn each_step_is_a_page_on_which_the_newest_tiles_stand_out() {
    let scratch = Scratch::new();
    scratch
        .run("for f in ps pdf; do chess -k 3 --hole 4,6 --steps -o a.$f; done; ps2pdf a.ps b.pdf");
    assert_eq!(scratch.run("qpdf --show-npages a.pdf; qpdf --show-npages b.pdf"), "4\n4\n");

    for page in 1..=4 {
        let ps = see(&scratch, &format!("psselect -q -p{page} a.ps one.ps && {GS} one.ps"));
        let pdf = see(&scratch, &format!("pdftoppm -f {page} -r 144 -png -singlefile a.pdf seen"));
        for (image, frame) in [(&ps, on_a4(8)), (&pdf, pdf.frame(whole(8)))] {
            let squares = image.squares(frame, whole(8));
            for tile @ Tile { i, j, .. } in four_calls(3, HOLE, whole(8)) {
                let seen = squares[7 - j as usize][i as usize];
                let (is_vivid, is_grey) = (alike(seen, CLASSIC[tile.colour()]), seen[0] == seen[2]);
                let first_page = 5 - tile.level();
                assert_eq!((is_vivid, is_grey), (page == first_page, page < first_page), "{tile}");
            }
        }
    }
}

#[test]
#[ignore = "needs librsvg"]
fn a_viewer_that_does_not_animate_shows_the_finished_tiling() {
    let image = render("-k 3 --hole 4,6 --steps", "svg");
    image.assert_shows(image.frame(whole(8)), whole(8), &four_calls(3, HOLE, whole(8)), HOLE);
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn a_window_of_one_long_row_still_makes_a_page() {
    for format in ["eps", "pdf", "svg"] {
        assert!((6..=8).contains(&render("-k 63 --seed 1 --window 16384,1", format).height));
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn without_outlines_every_format_still_shows_the_tiling() {
    let (hole, window) = (Square::new(250, 250), Window { height: 60, ..whole(256) });
    for format in ["eps", "pdf", "svg"] {
        let image = render(&format!("-k 8 --hole {hole} --window 0,0,256,60"), format);
        let (seen, tiles) =
            (image.squares(image.frame(window), window), four_calls(8, hole, window));
        for tile in tiles.iter().filter(|tile| tile.squares().iter().all(|[_, y]| *y < 60)) {
            let is_right = |[x, y]: [i128; 2]| {
                alike(seen[59 - y as usize][x as usize], CLASSIC[tile.colour()])
            };
            assert!(tile.squares().into_iter().all(is_right), "{format}: {tile}");
        }
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn a_drawing_of_faults_is_the_same_in_every_format() {
    // Points in each square where the four kinds of mark differ.
    let sample = |image: Image| {
        let square = image.width as f64 / 5.0;
        let points = (0..20).flat_map(|at| {
            [[0.5, 0.5], [0.5, 0.26], [0.5, 0.8]]
                .map(|[dx, dy]| [f64::from(at % 5) + dx, f64::from(at / 5) + dy])
        });
        points.map(|[x, y]| image.at(x * square, y * square)).collect::<Vec<_>>()
    };
    for input in [
        "4 D 0 3 L1 3 3 L2 0 0 L3 3 0 L3 2 1 L3 1 2 H showpage",
        "1 1 1 2 2\n3 3 0 2 4\n3 5 5 4 4\n6 6 5 7 7\n",
    ] {
        let draw = |format: &str| {
            let command = format!(
                "echo '{input}' | chess check - -n 5x4 --draw out -f {format} > log; test $? = 1"
            );
            sample(view(&command, format))
        };
        let expected = draw("png");
        assert!(expected.contains(&[214, 24, 48]));
        for format in ["eps", "pdf", "svg"] {
            assert!(
                draw(format).iter().zip(&expected).all(|(&a, &b)| alike(a, b)),
                "{format}: {input}"
            );
        }
    }
}

#[test]
#[ignore = "needs librsvg"]
fn the_legend_shows_each_type_with_its_central_square() {
    let legend = in_project("docs/legend.svg");
    let image = see(&Scratch::new(), &format!("rsvg-convert '{}' -o seen.png", legend.display()));
    for kind in 1..=4 {
        let tile = Tile { i: i128::from(kind % 2 == 0), j: i128::from(kind <= 2), kind };
        for square @ [x, y] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let index = tile.squares().iter().position(|&it| it == square);
            let expected = index.map_or(WHITE, |index| if index == 0 { BLACK } else { [221; 3] });
            assert_eq!(
                image.at(5.0 + 140.0 * f64::from(kind) + 50.0 * x as f64, 105.0 - 50.0 * y as f64),
                expected
            );
        }
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn a_scale_gives_every_board_the_same_squares_on_paper() {
    // The viewers render at 144 pixels an inch, but for librsvg's 96.
    for (format, pixels) in [("eps", 60), ("pdf", 60), ("svg", 40)] {
        for order in [1, 3] {
            let (hole, board) = (Square::new(1, 0), whole(1 << order));
            let image = render(&format!("-k {order} --hole {hole} --scale 30"), format);
            assert_eq!([image.width, image.height], [pixels << order; 2], "{format}");
            image.assert_shows(image.frame(board), board, &four_calls(order, hole, board), hole);
        }
    }
}
