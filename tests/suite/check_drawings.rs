//! `chess check --draw`.

use fastrand::Rng;
use predicates::str::contains;
use tromino::Square;

use crate::support::image::{Colour, Image};
use crate::support::reference::{labels, listing_of, search, whole};
use crate::support::{Scratch, bytes, chess};

const RED: Colour = [214, 24, 48];

fn drawn(input: impl Into<Vec<u8>>, options: &str) -> Vec<u8> {
    chess(&format!("check - --draw - {options}")).write_stdin(input).output().unwrap().stdout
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
fn flaws_are_marked_where_they_are() {
    let input = "4 D 0 3 L1 3 3 L2 0 0 L3 3 0 L3 2 1 L3 99 -99 L1 1 2 H showpage";
    let text = String::from_utf8(drawn(input, "-f text")).unwrap();
    let mark = |line: &str, column: usize| line.chars().nth(4 * column + 2).unwrap_or(' ');
    let rows = text.lines().skip(1).step_by(2);
    let marks: Vec<String> = rows.map(|line| (0..8).map(|x| mark(line, x)).collect()).collect();
    let trimmed: Vec<&str> = marks.iter().map(|row| row.trim_end()).collect();
    assert_eq!(trimmed, ["", "", "", "   ●", "   o #", "    o x", "", "       x"]);

    let pixels = Image::from_png(&drawn(input, "-f png --scale 1")).pixels;
    let is_flaw = marks.concat().chars().map(|mark| "o#x".contains(mark)).collect::<Vec<_>>();
    assert_eq!(pixels.iter().map(|&pixel| pixel == RED).collect::<Vec<_>>(), is_flaw);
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
    run.code(2).stdout(contains("left bare")).stderr(contains("4096"));
    assert_eq!(scratch.names(), [""; 0]);
}

#[test]
fn a_drawing_replaces_a_drawing_and_never_a_submission() {
    let scratch = Scratch::new();
    scratch.write("in", bytes("-k 2 --hole 1,2"));
    let table = "┌───┬───┐\n│ 1 │ 1 │\n├───┼───┤\n│ 1 │ 0 │\n└───┴───┘\n";
    let walls = "┌───────┐\n│       │\n│   ┌───┤\n│   │   │\n└───┴───┘\n";
    for (name, submission) in [
        ("a.ps", bytes("-k 2 --hole 0,0")),
        ("a.ps", bytes("preamble")),
        ("a.eps", bytes("-k 2 --hole 0,0 -f eps")),
        ("a.ps", b"%!PS\n0 0 moveto\n".to_vec()),
        ("a.png", b"1 1\n1 0\n".to_vec()),
        ("a.txt", b"\xff\xfe1\0 \0".to_vec()),
        ("a.txt", table.into()),
        ("a.txt", walls.into()),
        ("a.svg", b"<svg/>".to_vec()),
    ] {
        scratch.write(name, &submission);
        let run = scratch.chess(&format!("check --draw {name} in")).assert();
        run.code(2).stdout("").stderr(contains("would replace"));
        assert_eq!(scratch.read(name), submission);
    }
    for drawing in ["b.ps", "b.eps", "b.pdf", "b.svg", "b.png", "b.txt --color always"] {
        for options in ["--labels --style type", "--style level", ""] {
            scratch.chess(&format!("check in --draw {drawing} {options}")).assert().success();
        }
    }
}
