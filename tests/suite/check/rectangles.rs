//! `chess check` on boards that are not square, or have no hole.

use fastrand::Rng;
use serde_json::{Value, json};
use tromino::check::{Checker, FaultKind, Verdict};
use tromino::{Size, Square};

use crate::support::reference::{listing_on, rectangle, search_rectangle};
use crate::support::{bytes, chess, text, tiles_in};

fn judge(size: Option<Size>, input: &str) -> Verdict {
    Checker::default()
        .size(size)
        .check_stream(input.as_bytes())
        .unwrap_or_else(|why| panic!("{why}\n{input}"))
}

fn kinds(verdict: &Verdict) -> Vec<FaultKind> {
    verdict.faults.iter().map(|fault| fault.kind).collect()
}

#[test]
fn every_board_of_ours_is_read_back() {
    let sides = [2, 3, 4, 5, 6, 7, 9, 12, 16];
    for size in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height))) {
        let board = tromino::Rectangle::seeded(size, 1).unwrap();
        let Ok(covering) = tromino::Covering::new(board) else { continue };
        let [mut page, mut numbers, mut types] = [const { Vec::new() }; 3];
        covering.part().write_postscript(&mut page).unwrap();
        let grid = tromino::Grid::of(covering.part()).unwrap();
        grid.write(&mut numbers).and(grid.by_type(true).write(&mut types)).unwrap();

        for (input, is_a_grid) in [(page, false), (numbers, true), (types, true)] {
            let input = String::from_utf8(input).unwrap();
            let verdict = judge(Some(size), &input);
            assert!(verdict.is_valid() && verdict.warnings.is_empty(), "{verdict:?}\n{input}");
            assert_eq!(
                (verdict.size, verdict.side, verdict.hole),
                (Some(size), size.side(), board.hole())
            );

            let verdict = judge(None, &input);
            if is_a_grid && size.side().is_none() {
                assert!(kinds(&verdict).contains(&FaultKind::NotSquare), "{verdict:?}\n{input}");
                assert!(verdict.hints[0].ends_with(&format!("-n {}x{}", size.width, size.height)));
            } else {
                assert!(verdict.is_valid());
            }
        }
    }
}

#[test]
fn a_narrow_grid_of_ours_is_read_whole_without_its_size() {
    for (size, options) in [
        ("2x5", "--hole 0,1 --style type"),
        ("2x8", "--hole 1,6 --style type"),
        ("3x1000", ""),
        ("7x1000", "--seed 1"),
    ] {
        let verdict = judge(None, &text(&format!("-n {size} -f grid {options}")));
        assert_eq!(kinds(&verdict), [FaultKind::NotSquare]);
        assert!(verdict.hints[0].ends_with(&format!("-n {size}")));
    }
}

#[test]
fn json_has_a_width_and_a_height_and_no_side_for_a_rectangle() {
    let output = chess("check - --json").write_stdin(bytes("-n 9x5 -f eps")).output().unwrap();
    let said: Value = serde_json::from_slice(&output.stdout).unwrap();
    let fields =
        ["valid", "side", "width", "height", "hole", "warnings"].map(|name| said[name].clone());
    assert_eq!(json!(fields), json!([true, null, 9, 5, null, []]));
    chess("check -")
        .write_stdin(bytes("-n 6 -f grid"))
        .assert()
        .stdout("-: valid: 6×6 board, no hole, 12 tiles\n");
    chess("check - -n 13x22 --seed 4").write_stdin(bytes("-n 13x22 --seed 4")).assert().success();
}

#[test]
fn a_board_without_a_hole_must_be_covered_whole() {
    let listing = text("-n 6 -f listing");
    let tile = format!("{}\n", tiles_in("-n 6")[0]);
    assert_eq!(kinds(&judge(None, &listing.replacen(&tile, "", 1))), [FaultKind::Bare]);
    assert_eq!(
        kinds(&judge(None, &listing.replace("show", "0 0 H show"))),
        [FaultKind::HoleCovered]
    );
    assert_eq!(
        kinds(&judge(None, &text("-n 6 -f grid").replacen(" 1", " 0", 1)))[0],
        FaultKind::NotL
    );
    for input in [listing, text("-n 6 -f grid"), text("-n 6 -f grid --style type")] {
        let verdict = Checker::default()
            .hole(Some(Square::new(1, 1)))
            .check_stream(input.as_bytes())
            .unwrap();
        assert_eq!(kinds(&verdict), [FaultKind::Missing]);
        assert!(verdict.faults[0].message.ends_with("1,1, which a tile covers"));
    }
}

#[test]
fn another_rectangle_than_the_one_that_was_set_is_a_fault() {
    for input in [text("-n 9x5"), text("-n 9x5 -f grid")] {
        let verdict = judge(Some(Size::new(5, 9)), &input);
        assert!(kinds(&verdict) == [FaultKind::WrongSize] && verdict.hints[0].contains("swapped"));
        let verdict = judge(Some(Size::new(9, 6)), &input);
        assert!(kinds(&verdict) == [FaultKind::WrongSize] && verdict.hints.is_empty());
    }
    assert_eq!(judge(None, "1 1 2\n1 2 2\n3 3 3\n4 4 4\n").hints, [""; 0]);
    assert_eq!(
        kinds(&judge(None, &text("-n 3x2 -f listing").replace("R\n", "R\nHi\n"))),
        [FaultKind::Syntax]
    );
    assert!(judge(Some(Size::new(2, 3)), "[[1, 1], [1, 2], [2, 2]]").is_valid());
}

#[test]
fn triples_and_likely_causes_are_understood_on_a_rectangle() {
    let (board, hole, size) = (rectangle(7, 4), Square::new(5, 1), Size::new(7, 4));
    let tiles = search_rectangle(board, Some(hole), &mut Rng::with_seed(33)).unwrap();
    let list = |pair: fn([i128; 2]) -> String| -> String {
        tiles.iter().map(|tile| tile.squares().map(pair).join(" ") + "\n").collect()
    };
    let by_x = list(|[x, y]| format!("({x}, {y})"));
    for input in [&by_x, &list(|[x, y]| format!("({}, {})", 4 - y, x + 1))] {
        let verdict = judge(Some(size), input);
        assert!(verdict.is_valid() && verdict.hole == Some(hole), "{verdict:?}");
    }
    let verdict = judge(None, &by_x);
    assert!(kinds(&verdict) == [FaultKind::NotSquare] && verdict.hints[0].contains("-n 7x4"));

    let mut tiles = tiles_in("-n 9x5");
    tiles.iter_mut().for_each(|tile| (tile.i, tile.j) = (tile.i + 1, tile.j + 1));
    assert!(
        judge(None, &listing_on(rectangle(9, 5), &tiles, None)).hints[0].contains("counted from 1")
    );
}
