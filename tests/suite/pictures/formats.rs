//! Choosing a format, and the formats that can be read back without a viewer.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use tromino::{Grid, Square};

use crate::support::image::{BLACK, Colour, Frame, Image, WHITE};
use crate::support::reference::{Tile, four_calls, labels, owners, whole};
use crate::support::{Scratch, bytes, grid, random_tiling, refused, text};

const HOLE: Square = Square::new(4, 6);

#[test]
fn the_flag_decides_then_the_extension_then_postscript() {
    let scratch = Scratch::new();
    for (name, flag, format) in [
        ("a.ps", "", "ps"),
        ("a.EPS", "", "eps"),
        ("a.Pdf", "", "pdf"),
        ("a.b.svg", "", "svg"),
        ("a.png", "", "png"),
        ("a.txt", "", "text"),
        ("a.grid", "", "grid"),
        ("a.listing", "", "listing"),
        ("board", "", "ps"),
        ("b.png", "-f svg", "svg"),
        ("a.jpg", "-f grid", "grid"),
    ] {
        scratch.chess(&format!("-k 3 --hole 4,6 -o {name} {flag}")).assert().success();
        assert!(scratch.read(name) == bytes(&format!("-k 3 --hole 4,6 -f {format}")), "{name}");
    }
    refused("-k 3 -o a.jpg", &[".jpg", "-f", "ps, eps, pdf, svg, png, text, grid or listing"]);
}

#[test]
fn an_option_that_means_nothing_is_refused_by_name() {
    for (option, formats) in [
        ("--style classic", "grid listing"),
        ("--style type", "listing"),
        ("--labels", "grid listing"),
        ("--scale 2", "ps text grid listing"),
        ("--color never", "ps eps pdf svg png grid listing"),
        ("--preamble x", "eps pdf svg png text grid listing"),
        ("--force", "eps pdf svg png text grid"),
    ] {
        for format in formats.split(' ') {
            let name = option.split(' ').next().unwrap();
            refused(&format!("-k 3 -f {format} {option}"), &[name, format]);
        }
    }
    refused("-k 3 --preamble x --labels", &["--preamble", "--labels"]);
    refused("-k 3 --force --steps", &["--force", "--steps"]);
}

#[test]
fn past_a_limit_the_refusal_says_what_would_work() {
    for format in ["eps", "pdf", "svg", "ps --labels"] {
        refused(&format!("-k 11 -f {format}"), &["500000", "png", "--window"]);
    }
    refused("-k 11 -f text", &["1024", "--window"]);
    refused("-k 40 --step 3", &["16384", "-f listing", "--window"]);
    refused("-k 15 -f grid", &["16384", "--window"]);
    refused("-k 16 -f png", &["16384", "--window", "--size 16"]);
    refused("-k 63 -f svg --window 99999,1", &["16384", "smaller --window"]);
    for scale in ["2049", "18446744073709551615"] {
        refused(&format!("-k 3 -f png --scale {scale}"), &["--scale", scale, "1 to 2048"]);
    }
    refused("-k 3 -f pdf --scale 1751", &["--scale", "1 to 1750"]);
    refused("-k 3 -f png --scale 0", &["--scale", "from 1"]);
}

#[test]
fn a_grid_numbers_tiles_in_reading_order_and_is_aligned() {
    let mut rng = Rng::with_seed(4);
    for order in 0..=8 {
        let tiling = random_tiling(order, &mut rng);
        let (hole, window) = (tiling.board().hole(), whole(1 << order));
        let tiles = four_calls(order, hole, window);
        let width = tiles.len().to_string().len();
        let line = |row: Vec<String>| {
            row.iter().map(|label| format!("{label:>width$}")).collect::<Vec<_>>().join(" ") + "\n"
        };
        let expected: String = labels(&tiles, hole, window).into_iter().map(line).collect();
        assert!(grid(tiling.view()) == expected, "order {order}");
        assert_eq!(Grid::of(tiling.view().into()).unwrap().bytes(), expected.len() as u64);
    }
}

#[test]
fn text_has_a_wall_exactly_where_tiles_meet() {
    let picture = text("-k 4 --hole 4,6 -f text");
    let lines: Vec<Vec<char>> = picture.lines().map(|line| line.chars().collect()).collect();
    assert_eq!((lines.len(), lines[0].len()), (33, 65));
    let owners = owners(&four_calls(4, HOLE, whole(16)), whole(16));
    for (y, row) in owners.iter().enumerate() {
        for (x, owner) in row.iter().enumerate() {
            let differs = |other: Option<&Option<usize>>| other != Some(owner);
            let below = owners.get(y + 1).map(|row| &row[x]);
            assert_eq!(lines[2 * y + 1][4 * x + 4] == '│', differs(row.get(x + 1)));
            assert_eq!(lines[2 * y + 2][4 * x + 2] == '─', differs(below));
            assert_eq!(lines[2 * y + 1][4 * x + 2] == '●', owner.is_none());
        }
    }
}

#[test]
fn colour_only_adds_to_text() {
    let coloured = text("-k 3 --hole 4,6 -f text --style type --labels --color always");
    assert!(coloured.contains("\x1b[48;2;58;124;184m"));
    let after_code = |piece| str::split_once(piece, 'm').map_or(piece, |(_, rest)| rest);
    let stripped: String = coloured.split('\x1b').map(after_code).collect();
    assert_eq!(stripped, text("-k 3 --hole 4,6 -f text --style type --labels"));
}

#[test]
fn text_labels_lead_to_the_tile_that_a_listing_names() {
    let picture = text("-k 3 --hole 4,6 -f text --labels --style type");
    let column = picture.lines().last().unwrap().find('2').unwrap();
    let row = picture.lines().find(|line| line.starts_with("5 ")).unwrap();
    assert_eq!(row.chars().skip(column - 1).take(2).collect::<String>(), "L1");
}

#[test]
fn a_png_shows_the_tiling_at_any_scale() {
    for (order, scale, pixels) in
        [(3, "", 1024), (6, "", 1024), (5, "--scale 1", 32), (4, "--scale 37", 592)]
    {
        let image = Image::from_png(&bytes(&format!("-k {order} --hole 4,6 -f png {scale}")));
        assert_eq!((image.width, image.height), (pixels, pixels));
        let window = whole(1 << order);
        let (tiles, frame) = (four_calls(order, HOLE, window), image.frame(window));
        image.assert_shows(frame, window, &tiles, HOLE);
        if frame.square > 8.0 {
            image.assert_outlines(frame, window, &tiles);
        }
    }
}

#[test]
fn on_a_large_board_outlines_give_way_and_a_ring_finds_the_hole() {
    let image = Image::from_png(&bytes("-k 10 --hole 900,900 -f png"));
    let below_ring = tromino::Window { height: 800, ..whole(1024) };
    let frame = Frame { left: 0.0, top: 224.0, square: 1.0 };
    let hole = Square::new(900, 900);
    image.assert_shows(frame, below_ring, &four_calls(10, hole, below_ring), hole);
    let outward = [0.0, 20.0, 25.0, 30.0].map(|distance| image.at(900.0 + distance, 123.0));
    assert_eq!(outward, [BLACK, WHITE, BLACK, WHITE]);
}

#[test]
fn each_style_gives_a_colour_to_each_of_its_classes() {
    let tiles = four_calls(5, HOLE, whole(32));
    type Class = fn(Tile) -> u32;
    let styles: [(&str, Class, usize); 3] =
        [("level", Tile::level, 5), ("type", |tile| tile.kind.into(), 4), ("outline", |_| 0, 1)];
    for (style, class, classes) in styles {
        let image = Image::from_png(&bytes(&format!("-k 5 --hole 4,6 -f png --style {style}")));
        let frame = image.frame(whole(32));
        image.assert_outlines(frame, whole(32), &tiles);

        let mut colours: HashMap<u32, Colour> = HashMap::new();
        let seen = image.squares(frame, whole(32)).concat();
        for (owner, colour) in owners(&tiles, whole(32)).concat().into_iter().zip(seen) {
            let expected =
                owner.map_or(BLACK, |it| *colours.entry(class(tiles[it])).or_insert(colour));
            assert_eq!(colour, expected, "{style}");
        }
        assert_eq!(colours.values().collect::<HashSet<_>>().len(), classes, "{style}");
    }
}

#[test]
fn png_labels_stand_beside_their_rows_and_under_their_columns() {
    let image = Image::from_png(&bytes("-k 2 --hole 1,2 -f png --scale 100 --labels"));
    let is_board = |&index: &usize| image.pixels[index][0] != image.pixels[index][2];
    let corner = (0..image.pixels.len()).find(is_board).unwrap();
    let (left, top) = (corner % image.width, corner / image.width);

    let has_ink = |xs: std::ops::Range<usize>, ys: std::ops::Range<usize>| {
        ys.flat_map(|y| xs.clone().map(move |x| (x, y)))
            .any(|(x, y)| image.at(x as f64, y as f64) != WHITE)
    };
    for quarter in 0..16 {
        let span = |start: usize| start + 25 * quarter..start + 25 * quarter + 25;
        let is_middle = matches!(quarter % 4, 1 | 2);
        assert_eq!(has_ink(0..left, span(top)), is_middle);
        assert_eq!(has_ink(span(left), top + 400..image.height), is_middle);
    }
}
