//! The default page and its EPS, in viewers and in tools for PostScript.

use fastrand::Rng;
use tromino::{PREAMBLE, Square, Window};

use super::{GS, HOLE, on_a4, see};
use crate::support::image::{BLACK, Frame, Image, WHITE};
use crate::support::reference::{four_calls, listing_of, search, whole};
use crate::support::{Scratch, in_project};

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
    scratch.write("spectre.c", std::fs::read(in_project("tests/suite/viewers/spectre.c")).unwrap());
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
        "-n 52 --hole 0,0",
        "-n 52 --hole 51,51",
        "-n 50x53 --hole 0,52",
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
