//! Real viewers render each format, and the squares are read back from their pixels.

use fastrand::Rng;
use tromino::{PREAMBLE, Square, Window};

use crate::support::image::{BLACK, CLASSIC, Frame, Image, WHITE, alike};
use crate::support::reference::{Tile, four_calls, listing_of, owners, rectangle, search, whole};
use crate::support::{Scratch, in_project, tiles_in};

const GS: &str = "gs -q -dSAFER -sDEVICE=png16m -r144 -sPAPERSIZE=a4 -o seen.png";
const HOLE: Square = Square::new(4, 6);

/// Runs a script that writes `seen.png`.
fn see(scratch: &Scratch, script: &str) -> Image {
    scratch.shell(script).assert().success().stdout("").stderr("");
    Image::from_png(&scratch.read("seen.png"))
}

/// Has `chess` write `format`, and that format's usual viewer crop it to the figure.
fn render(args: &str, format: &str) -> Image {
    view(&format!("chess {args} -f {format} -o out"), format)
}

/// The same for any `command` that writes `out`.
fn view(command: &str, format: &str) -> Image {
    let viewer = match format {
        "eps" => format!("{GS} -dEPSCrop out"),
        "pdf" => "qpdf --check out > log && pdftoppm -r 144 -png -singlefile out seen".to_owned(),
        "svg" => "rsvg-convert -b black out -o seen.png".to_owned(),
        _ => "mv out seen.png".to_owned(),
    };
    see(&Scratch::new(), &format!("{command} && {viewer}"))
}

/// A board of 540 points in the middle of A4, at two pixels a point.
fn on_a4(side: u64) -> Frame {
    Frame { left: 55.0, top: 302.0, square: 1080.0 / side as f64 }
}

#[test]
#[ignore = "needs Ghostscript"]
fn ghostscript_shows_the_covering_from_a_pipe() {
    let mut rng = Rng::with_seed(8);
    for order in 0..=6 {
        let (side, window) = (1 << order, whole(1 << order));
        let hole = Square::new(rng.u64(..side), rng.u64(..side));
        let image = see(&Scratch::new(), &format!("chess -k {order} --hole {hole} | {GS} -"));
        let tiles = four_calls(order, hole, window);
        image.assert_shows(on_a4(side), window, &tiles, hole);
        image.assert_outlines(on_a4(side), window, &tiles);
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn the_preamble_drops_outlines_and_rings_the_hole_on_large_boards() {
    let image = see(&Scratch::new(), &format!("chess -k 8 --hole 200,200 -o a.ps && {GS} a.ps"));
    let (hole, below_ring) = (Square::new(200, 200), Window { height: 180, ..whole(256) });
    let frame = Frame { top: 302.0 + 76.0 * on_a4(256).square, ..on_a4(256) };
    image.assert_shows(frame, below_ring, &four_calls(8, hole, below_ring), hole);
    let (x, y) = (55.0 + 200.5 * frame.square, 302.0 + 55.5 * frame.square);
    assert_eq!([0.0, 21.0, 26.0, 31.0].map(|by| image.at(x + by, y)), [BLACK, WHITE, BLACK, WHITE]);
}

#[test]
#[ignore = "needs Ghostscript"]
fn the_preamble_draws_any_tiling_in_any_order() {
    let (scratch, mut rng, hole) = (Scratch::new(), Rng::with_seed(9), Square::new(1, 3));
    let mut tiles = search(7, hole, &mut rng).unwrap();
    rng.shuffle(&mut tiles);
    let hole_last = listing_of(7, &tiles, hole);
    let hole_first = hole_last.replace("1 3 H\n", "").replace("D\n", "D\n1 3 H\n");
    for listing in [hole_last, hole_first] {
        scratch.write("a.ps", [PREAMBLE, &listing].concat());
        let image = see(&scratch, &format!("{GS} a.ps"));
        image.assert_shows(on_a4(7), whole(7), &tiles, hole);
        image.assert_outlines(on_a4(7), whole(7), &tiles);
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler and psutils"]
fn the_page_survives_ps2pdf_and_the_eps_psnup() {
    let (scratch, tiles) = (Scratch::new(), four_calls(4, HOLE, whole(16)));
    scratch.run("chess -k 4 --hole 4,6 -o a.ps && ps2pdf -sPAPERSIZE=a4 a.ps");
    let image = see(&scratch, "pdftoppm -r 144 -png -singlefile a.pdf seen");
    image.assert_shows(on_a4(16), whole(16), &tiles, HOLE);

    // Four to a sheet, the first page takes the upper left quarter.
    let image = see(
        &scratch,
        &format!(
            "chess -k 4 --hole 4,6 -o a.eps && psnup -q -pa4 -Pa4 -4 a.eps four.ps && {GS} four.ps"
        ),
    );
    let frame = Frame { left: 27.5, top: 151.0, square: 540.0 / 16.0 };
    image.assert_shows(frame, whole(16), &tiles, HOLE);
}

#[test]
#[ignore = "needs libspectre and a C compiler"]
fn libspectre_shows_the_covering() {
    let scratch = Scratch::new();
    scratch.write("spectre.c", std::fs::read(in_project("tests/suite/spectre.c")).unwrap());
    scratch.run("cc spectre.c -lspectre && chess -k 4 --hole 4,6 -o a.ps && ./a.out a.ps > a.ppm");
    let ppm = scratch.read("a.ppm");
    // It crops the page to the bounding box.
    let pixels = ppm.strip_prefix(b"P6 577 576 255\n").unwrap().as_chunks().0.to_vec();
    let frame = Frame { left: 18.5, top: 18.0, square: 540.0 / 16.0 };
    let image = Image { width: 577, height: 576, pixels };
    image.assert_shows(frame, whole(16), &four_calls(4, HOLE, whole(16)), HOLE);
}

#[test]
#[ignore = "needs Ghostscript"]
fn bounding_boxes_hold_all_the_ink_and_those_of_eps_are_tight() {
    let numbers = |text: &str| -> Vec<i32> {
        let line = text.lines().find_map(|line| line.strip_prefix("%%BoundingBox:")).unwrap();
        line.split_whitespace().map(|number| number.parse().unwrap()).collect()
    };
    let boards = [
        "-k 0 --hole 0,0",
        "-k 7 --hole 0,0",
        "-k 8 --hole 255,255",
        "-k 5 --seed 1 --window 9,4",
        "-n 9x5",
        "-n 2x30",
    ];
    for (board, format) in boards.into_iter().flat_map(|it| [(it, "ps"), (it, "eps")]) {
        let scratch = Scratch::new();
        let stated = numbers(&scratch.run(&format!("chess {board} -f {format} | tee out")));
        let inked = numbers(&scratch.run("gs -q -dSAFER -sDEVICE=bbox -o - out 2>&1"));
        for (edge, inward) in [1, 1, -1, -1].into_iter().enumerate() {
            // The device rounds outward, and so may find a point more than there is.
            let slack = (inked[edge] - stated[edge]) * inward;
            assert!(slack >= -1 && (format == "ps" || slack <= 1), "{board}: {stated:?} {inked:?}");
        }
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn an_eps_leaks_nothing_into_its_host() {
    for options in ["-k 3", "-k 3 --labels --style level", "-n 7"] {
        let scratch = Scratch::new();
        let eps = scratch.run(&format!("chess --hole 4,6 -f eps {options}"));
        assert!(
            eps.starts_with("%!PS-Adobe-3.0 EPSF-3.0\n") && eps.ends_with("%%Trailer\n%%EOF\n")
        );
        let state = "[count countdictstack userdict length currentlinewidth currentrgbcolor \
                     matrix currentmatrix clippath pathbbox] == newpath\n";
        scratch.write("host.ps", format!("%!\n/showpage {{}} def\n{state}{eps}{state}"));
        let states = scratch.run(&format!("{GS} host.ps"));
        let (before, after) = states.trim_end().split_once('\n').unwrap();
        assert_eq!(before, after);
    }
}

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
fn the_second_preamble_gives_any_tiling_unlike_neighbours() {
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
#[ignore = "needs Ghostscript and psutils"]
fn eps_and_other_boards_go_four_to_a_sheet_and_the_default_page_does_not() {
    for (args, sheets, converts) in
        [("-k 3", "4", false), ("-k 3 -f eps", "1", true), ("-n 7", "1", true)]
    {
        let scratch = Scratch::new();
        scratch.run(&format!("chess {args} --seed 1 > a.ps && psnup -q -pa4 -Pa4 -4 a.ps four.ps"));
        let count = scratch.run("gs -q -dSAFER -sDEVICE=bbox -o - four.ps 2>&1 | grep -c HiRes");
        assert_eq!(count.trim(), sheets, "{args}");
        let said = scratch.run("ps2epsi a.ps a.epsi 2>&1; true");
        assert_eq!(!said.contains("rror"), converts, "{args}: {said}");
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
