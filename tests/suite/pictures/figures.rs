//! The details of pictures: what a reader of a slide or a worksheet must be able to see.

use std::collections::HashSet;

use tromino::Square;

use crate::support::image::{BLACK, Colour, Image, WHITE};
use crate::support::reference::{four_calls, whole};
use crate::support::{bytes, text};

#[test]
fn the_worksheet_is_black_on_white() {
    for board in ["-k 2", "-n 4x5"] {
        let args = format!("{board} --hole 3,0 --step 0 --style outline -f png --scale 100");
        let image = Image::from_png(&bytes(&args));
        let above_the_hole = &image.pixels[..image.width * 290];
        assert_eq!(HashSet::from_iter(above_the_hole), HashSet::from([&BLACK, &WHITE]));
        assert_eq!([50.0, 99.0, 150.0].map(|x| image.at(x, 50.0)), [WHITE, BLACK, WHITE]);
    }
    let image =
        Image::from_png(&bytes("-k 2 --hole 0,3 --step 1 --style outline -f png --scale 100"));
    assert_ne!(image.at(250.0, 250.0), WHITE, "a tile is lost on the bare board");
}

#[test]
fn in_every_style_and_step_the_newest_tiles_differ_from_all_else() {
    let distance =
        |a: Colour, b: Colour| (0..3).map(|at| u32::from(a[at].abs_diff(b[at]))).sum::<u32>();
    for style in ["classic", "level", "type"] {
        let frames =
            text(&format!("-k 5 --hole 4,6 --steps -f text --color always --style {style}"));
        for frame in frames.split("Step ").skip(2) {
            let (mut newest, mut older) = (HashSet::new(), HashSet::new());
            for patch in frame.split("\x1b[48;2;").skip(1) {
                let (colour, rest) = patch.split_once('m').unwrap();
                let colour: Vec<u8> = colour.split(';').map(|it| it.parse().unwrap()).collect();
                let is_newest = rest.split('\x1b').next().unwrap().contains('░');
                if is_newest { &mut newest } else { &mut older }
                    .insert([colour[0], colour[1], colour[2]]);
            }
            // Between its rows, a new tile has its colour and no mark.
            for (&new, &old) in
                newest.iter().flat_map(|new| older.difference(&newest).map(move |old| (new, old)))
            {
                assert!(distance(new, old) > 70, "{style}: {new:?} and {old:?}");
            }
            assert!(!newest.is_empty() && older.difference(&newest).count() > 0);
        }
    }
}

#[test]
fn text_gives_each_tiles_level_and_dots_the_edge_that_cuts_a_tile() {
    let picture = text("-k 4 --hole 4,6 -f text --style level");
    let lines: Vec<Vec<char>> = picture.lines().map(|line| line.chars().collect()).collect();
    for tile in four_calls(4, Square::new(4, 6), whole(16)) {
        let mark = lines[2 * (15 - tile.j as usize) + 1][4 * tile.i as usize + 2];
        assert_eq!(mark.to_digit(10), Some(tile.level()));
    }
    let centre = text("-k 12 --hole 0,0 --window 2048,2048,1,1 -f text --style level");
    assert_eq!(centre, "┌───┐\n┊12 │\n└┈┈┈┘\n");
}

#[test]
fn png_digits_have_their_own_shapes() {
    let image =
        Image::from_png(&bytes("-k 4 --hole 0,0 --window 0,0,10,1 -f png --scale 200 --labels"));
    let left = (0..image.width).find(|&x| image.at(x as f64, 200.0 / 2.0 + 60.0) != WHITE).unwrap();
    let shapes = (0..10).map(|digit| {
        let is_ink =
            |x: usize, y: usize| image.at((left + 200 * digit + x) as f64, y as f64)[0] < 128;
        let ink: Vec<[usize; 2]> = (0..200)
            .flat_map(|x| (250..image.height).map(move |y| [x, y]))
            .filter(|&[x, y]| is_ink(x, y))
            .collect();
        let span = |axis: usize| {
            ink.iter().map(|at| at[axis]).min().unwrap()
                ..=ink.iter().map(|at| at[axis]).max().unwrap()
        };
        let (columns, rows) = (span(0), span(1));
        // How many strokes a line crosses: upright through the middle, and level near the top and
        // the bottom.
        let strokes = |line: Vec<bool>| line.chunk_by(|a, b| a == b).filter(|run| run[0]).count();
        let middle = (columns.start() + columns.end()) / 2;
        let level = |share: usize| {
            let y = rows.start() + (rows.end() - rows.start()) * share / 100;
            strokes(columns.clone().map(|x| is_ink(x, y)).collect())
        };
        [strokes(rows.clone().map(|y| is_ink(middle, y)).collect()), level(32), level(72)]
    });
    let expected = "222 111 321 312 221 321 312 211 322 321";
    assert_eq!(
        shapes.map(|[a, b, c]| format!("{a}{b}{c}")).collect::<Vec<_>>().join(" "),
        expected
    );
}

#[test]
fn postscript_suits_older_printers() {
    let page = text("-k 6 --seed 1 --labels");
    let longest_path = page.split("setrgbcolor").map(|path| path.matches(" p").count()).max();
    assert!(longest_path.is_some_and(|tiles| tiles > 100 && 8 * tiles < 1_500));
    let places =
        ["%%DocumentNeededResources: font", "%%IncludeResource: font Helvetica", "selectfont"];
    assert!(places.map(|phrase| page.find(phrase).unwrap()).is_sorted());
}
