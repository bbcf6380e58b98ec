//! `chess check --draw`.

use fastrand::Rng;
use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use tromino::Square;

use crate::support::image::{Colour, Image, WHITE};
use crate::support::reference::{labels, listing_of, search, whole};
use crate::support::{Scratch, bytes, chess, verdict};

const RED: Colour = [214, 24, 48];

fn drawn(input: impl Into<Vec<u8>>, options: &str) -> Vec<u8> {
    let input = input.into();
    let status = i32::from(!verdict(&input).is_valid());
    let run = chess(&format!("check - --draw - {options}")).write_stdin(input).assert();
    run.code(status).get_output().stdout.clone()
}

#[test]
fn our_own_tiling_is_drawn_as_we_draw_it() {
    for options in ["-f png", "-f png --style level --labels", "-f png --scale 1"] {
        let expected = Image::from_png(&bytes(&format!("-k 4 --hole 4,6 {options}")));
        for format in ["ps", "grid"] {
            let input = bytes(&format!("-k 4 --hole 4,6 -f {format}"));
            assert!(Image::from_png(&drawn(input, options)).pixels == expected.pixels, "{options}");
        }
    }
}

#[test]
fn any_other_valid_tiling_gets_unlike_neighbours() {
    let mut rng = Rng::with_seed(18);
    for side in [4, 7, 8, 10].repeat(3) {
        let hole = Square::new(rng.u64(..side), rng.u64(..side));
        let tiles = search(side, hole, &mut rng).unwrap();
        let rows = labels(&tiles, hole, whole(side));
        let grid: String = rows.iter().map(|row| row.join(" ") + "\n").collect();
        for input in [listing_of(side, &tiles, hole), grid] {
            let image = Image::from_png(&drawn(input, "-f png --scale 1"));
            image.assert_unlike_neighbours(image.frame(whole(side)), whole(side), &tiles);
        }
    }
}

#[test]
fn faults_are_marked_where_they_are() {
    let input = "4 D 0 3 L1 3 3 L2 0 0 L3 3 0 L3 2 1 L3 99 -99 L1 1 2 H showpage";
    let text = String::from_utf8(drawn(input, "-f text")).unwrap();
    let mark = |line: &str, column: usize| line.chars().nth(4 * column + 2).unwrap_or(' ');
    let rows = text.lines().skip(1).step_by(2);
    let marks: Vec<String> = rows.map(|line| (0..6).map(|x| mark(line, x)).collect()).collect();
    let trimmed: Vec<&str> = marks.iter().map(|row| row.trim_end()).collect();
    assert_eq!(trimmed, ["", " ●", " o #", "  o x", "", "     x"]);

    let pixels = Image::from_png(&drawn(input, "-f png --scale 1")).pixels;
    let is_fault = marks.concat().chars().map(|mark| "o#x".contains(mark)).collect::<Vec<_>>();
    assert_eq!(pixels.iter().map(|&pixel| pixel == RED).collect::<Vec<_>>(), is_fault);
}

#[test]
fn a_drawing_is_written_in_every_format_and_leaves_the_verdict_as_it_is() {
    let scratch = Scratch::new();
    scratch.write("in", "1 1 1 2\n3 0 2 2\n3 3 4 4\n5 5 5 4\n");
    let verdict = scratch.chess("check in").output().unwrap().stdout;
    for (name, start) in
        [("a.ps", "%!PS"), ("a.eps", "%!PS"), ("a.pdf", "%PDF"), ("a.svg", "<svg"), ("a.txt", "┌")]
    {
        scratch.chess("check in --draw").arg(name).assert().code(1).stdout(verdict.clone());
        assert!(scratch.read(name).starts_with(start.as_bytes()), "{name}");
    }
}

#[test]
fn a_board_too_large_to_draw_still_gets_its_verdict() {
    let scratch = Scratch::new();
    let run = scratch.chess("check - --draw a.png").write_stdin("65536 D 0 0 L3 1 1 H").assert();
    run.code(2)
        .stdout(contains("left bare"))
        .stderr(contains("4096"))
        .stderr(contains("png").not());
    assert_eq!(scratch.names(), [""; 0]);
}

#[test]
fn a_drawing_replaces_a_drawing_and_never_a_submission() {
    let scratch = Scratch::new();
    scratch.write("in", bytes("-k 2 --hole 1,2"));
    let table = "┌───┬───┐\n│ 1 │ 1 │\n├───┼───┤\n│ 1 │ 0 │\n└───┴───┘\n";
    let walls = "┌───────┐\n│       │\n│   ┌───┤\n│   │   │\n└───┴───┘\n";
    let with_a_grid =
        |format: &str| [drawn(bytes("-k 2 --hole 0,0"), format), b"1 1 2\n1 0\n".to_vec()].concat();
    let with_another_title = |format: &str| {
        let mut file = drawn(bytes("-k 2 --hole 0,0"), format);
        let title = file.windows(4).position(|four| four == b"L-tr").unwrap();
        file[title..title + 9].copy_from_slice(b"My report");
        file
    };
    let pdf = drawn(bytes("-k 2 --hole 0,0"), "-f pdf");
    scratch.chess("check in --draw first.txt").assert().success();
    let in_a_file = scratch.read("first.txt");
    for (name, submission) in [
        ("a.txt", with_a_grid("-f text")),
        ("a.txt", with_a_grid("-f text --labels")),
        ("a.ps", with_a_grid("-f ps")),
        ("a.svg", with_a_grid("-f svg")),
        ("a.txt", walls.replace("│   │   │", "│   │###│").into()),
        ("a.ps", bytes("-k 2 --hole 0,0")),
        ("a.ps", bytes("preamble")),
        ("a.eps", bytes("-k 2 --hole 0,0 -f eps")),
        ("a.ps", b"%!PS\n0 0 moveto\n".to_vec()),
        ("a.png", b"1 1\n1 0\n".to_vec()),
        ("a.txt", b"\xff\xfe1\0 \0".to_vec()),
        ("a.txt", table.into()),
        ("a.txt", walls.into()),
        ("a.svg", b"<svg/>".to_vec()),
        ("a.txt", [b"1 1\n1 0\n".as_slice(), &in_a_file].concat()),
        ("a.txt", [in_a_file.as_slice(), b"1 1\n1 0\n"].concat()),
        ("a.png", with_another_title("-f png")),
        ("a.pdf", with_another_title("-f pdf")),
        // A report that shows our figure, and our figure with someone's notes.
        ("a.pdf", [b"%PDF-1.5\n".as_slice(), &[b'%'; 200], &pdf].concat()),
        ("a.pdf", [pdf.as_slice(), b"\n9 0 obj\n(My notes)\nendobj\n%%EOF"].concat()),
    ] {
        scratch.write(name, &submission);
        let run = scratch.chess(&format!("check --draw {name} in")).assert();
        run.code(2).stdout("").stderr(contains("would replace"));
        assert_eq!(scratch.read(name), submission);
    }
    scratch.write("faulty", "4 D 0 3 L1 3 3 L2 0 0 L3 3 0 L3 2 1 L3 99 -99 L1 1 2 H showpage");
    scratch.write("whole", bytes("-n 6x4"));
    for (input, status) in [("faulty", 1), ("whole", 0), ("in", 0)] {
        scratch.chess(&format!("check {input} --draw c.txt --labels")).assert().code(status);
    }
    for drawing in ["b.ps", "b.eps", "b.pdf", "b.svg", "b.png", "b.txt --color always"] {
        for options in ["--labels --style type", "--style level", ""] {
            scratch.chess(&format!("check in --draw {drawing} {options}")).assert().success();
        }
    }
}

#[test]
fn a_foreign_tile_has_a_level_only_at_the_centre_of_a_sub_board() {
    let digits = |input: &str| {
        let text = String::from_utf8(drawn(input, "-f text --style level")).unwrap();
        text.matches(char::is_numeric).collect::<String>()
    };
    assert_eq!(digits("2 D 0 0 L2 1 1 H showpage"), "");
    assert_eq!(digits(&String::from_utf8(bytes("-n 5 --hole 0,0")).unwrap()), "");
    assert_eq!(digits("4 D 0 3 L1 1 1 L3 3 3 H showpage"), "12");
    assert_eq!(digits("4 D 1 0 L3 3 2 L3 1 3 L3 0 0 H showpage"), "");
    assert_eq!(digits("4 D 3 3 L3 0 0 H showpage"), "");
}

#[test]
fn a_misshapen_piece_is_one_solid_patch() {
    let input = "1 1 1 1\n1 1 1 1\n2 2 0 3\n2 4 3 3\n";
    let text = String::from_utf8(drawn(input, "-f text")).unwrap();
    assert_eq!(text.lines().nth(1), Some("│??? ??? ??? ???│"));
    assert_eq!(text.lines().nth(2), Some("│               │"));

    let image = Image::from_png(&drawn(input, "-f png --scale 20"));
    assert!((3..77).all(|x| (3..37).all(|y| image.at(x.into(), y.into()) == RED)));
    assert_eq!([image.at(30.0, 70.0) == RED, image.at(30.0, 61.0) == RED], [true, false]);
}

#[test]
fn a_covered_hole_still_shows_in_text() {
    let text = String::from_utf8(drawn("2 D 0 0 L3 0 0 H showpage", "-f text")).unwrap();
    assert!(text.contains("│(#)│"), "{text}");
}

#[test]
fn on_a_large_board_a_ring_leads_to_each_fault() {
    let listing = String::from_utf8(bytes("-k 8 --hole 0,0 -f listing")).unwrap();
    let line = String::from_utf8(bytes("at 128,200 -k 8 --hole 0,0")).unwrap();
    let image = Image::from_png(&drawn(listing.replace(&format!("\n{line}"), "\n"), "-f png"));
    let is_red = |distance: u32| image.at(514.0 + f64::from(distance), 222.0) == RED;
    assert_eq!(
        [(10..26).any(is_red), (30..40).any(is_red), (44..60).any(is_red)],
        [false, true, false]
    );
}

#[test]
fn a_tile_off_the_board_widens_only_its_side_and_the_labels_stay_close() {
    let input = "4 D 0 3 L1 3 3 L2 0 0 L4 3 0 L4 2 1 L4 1 2 H showpage";
    let plain = Image::from_png(&drawn(input, "-f png --scale 100"));
    assert_eq!([plain.width, plain.height], [500, 400]);

    let image = Image::from_png(&drawn(input, "-f png --scale 100 --labels"));
    let is_board = |&index: &usize| image.pixels[index][0] != image.pixels[index][2];
    let corner = (0..image.pixels.len()).find(is_board).unwrap();
    let (left, top) = ((corner % image.width) as f64, (corner / image.width) as f64);
    assert!((8..40).any(|back| image.at(left - f64::from(back), top + 50.0) != WHITE));
}

#[test]
fn filler_is_drawn_bare_and_types_and_triples_as_their_tiles() {
    let text = |input: &str| String::from_utf8(drawn(input, "-f text")).unwrap();
    assert_eq!(text("0 0 0 0\n0 X 3 0\n0 3 3 0\n0 0 0 0\n").matches('o').count(), 12);
    let ours = String::from_utf8(bytes("-k 2 --hole 1,2 -f text")).unwrap();
    assert_eq!(text("a a b b\na X c b\nd c c c\nd d c c\n"), ours);
    let triples = "0 3 1 3 0 2\n3 3 2 3 3 2\n0 0 1 0 0 1\n3 0 2 0 3 1\n2 1 1 1 2 2\n";
    assert_eq!(text(triples), ours);
    let straight = text(&triples.replace("0 0 1 0 0 1", "0 0 1 0 2 0"));
    assert!(straight.contains("│??? ???│"), "{straight}");
}

#[test]
fn no_sliver_of_a_tile_shows_where_tiles_overlap() {
    let input = "2 D 0 0 L3 0 1 L1 1 1 H showpage";
    let image = Image::from_png(&drawn(input, "-f png --scale 100"));
    for y in [107.0, 193.0] {
        assert!((7..93).all(|x| image.at(x.into(), y) == RED), "{y}");
    }
}

#[test]
fn of_many_faults_the_rings_lead_to_those_that_are_listed() {
    // Each tile of this grid is spoilt, and the verdict lists faults of the top rows.
    let grid: String = (0..64)
        .map(|y| (0..64).map(|x| format!("{} ", y / 2 * 32 + x / 2 + 1)).collect::<String>() + "\n")
        .collect();
    let bare = "64 D 0 0 H showpage";
    for input in [grid.as_str(), bare] {
        let run = chess("check - -k 6 --draw - -f svg").write_stdin(input).assert().code(1);
        let svg = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
        let number = |circle: &str, name: &str| -> f32 {
            circle.split(name).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
        };
        let large = svg.split("<circle").skip(1).filter(|circle| number(circle, " r=\"") > 3.0);
        let heights: Vec<f32> = large.map(|circle| number(circle, " cy=\"")).collect();
        assert!(!heights.is_empty() && heights.iter().all(|&y| y == 63.5), "{heights:?}");
    }
}
