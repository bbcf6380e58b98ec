//! Where a wrong listing leaves the proof, and what keeps a valid one from a viewer.

use fastrand::Rng;
use predicates::str::contains;
use tromino::check::{Checker, FaultKind};
use tromino::{PREAMBLE, Square};

use crate::support::reference::{four_calls, listing_of, search, whole};
use crate::support::{Scratch, chess, text, verdict};

#[test]
fn the_sub_board_is_the_smallest_around_the_hole_that_holds_the_changed_tile() {
    let mut rng = Rng::with_seed(40);
    for order in (1..=5).cycle().take(200) {
        let side = 1 << order;
        let hole = Square::new(rng.u64(..side), rng.u64(..side));
        let mut tiles = four_calls(order, hole, whole(side));
        let old = tiles.remove(rng.usize(..tiles.len()));
        let holds_it = |side: &u64| {
            let block = |at: i128| at as u64 / side;
            old.squares()
                .iter()
                .all(|&[x, y]| [block(x), block(y)] == [hole.x / side, hole.y / side])
        };
        let expected = (1..=order).map(|order| 1 << order).find(holds_it).unwrap();
        let origin = Square::new(hole.x / expected * expected, hole.y / expected * expected);

        let departure = verdict(listing_of(side, &tiles, hole)).departure.unwrap();
        assert_eq!((departure.side, departure.origin), (expected, origin));
        assert!(
            departure.message.contains(&old.to_string()) || departure.message.ends_with("is empty")
        );
    }
}

#[test]
fn only_a_wrong_listing_of_a_small_board_of_the_proofs_has_a_departure() {
    let hole = Square::new(4, 6);
    let other_method = listing_of(8, &search(8, hole, &mut Rng::with_seed(1)).unwrap(), hole);
    let wrong = |args| text(&format!("{args} --seed 1 -f listing")).replacen(" L1\n", " L2\n", 1);
    for input in [
        other_method,
        wrong("-n 7"),
        wrong("-k 11"),
        text("-k 2 --seed 1 -f listing").replace("showpage", ""),
    ] {
        assert_eq!(verdict(input).departure, None);
    }
    assert!(verdict(wrong("-k 10")).departure.is_some());
}

#[test]
fn the_text_has_the_departure_only_without_a_likely_cause_and_the_json_always() {
    let from_one =
        std::fs::read(crate::support::in_project("tests/cases/tiles-from-one.ps")).unwrap();
    let said = verdict(&from_one).report("").to_string();
    assert!(said.contains("likely cause") && !said.contains("the proof"), "{said}");
    let json = chess("check - --json").write_stdin(from_one).assert();
    json.stdout(contains(r#""departure":{"side":2,"origin":[0,2],"message":"the smallest"#));
}

#[test]
fn a_likely_cause_makes_the_file_pass_with_the_options_that_were_given() {
    let hints = |options: &str, input: String| {
        let output = chess(&format!("check - {options}")).write_stdin(input).assert().code(1);
        let said = String::from_utf8(output.get_output().stdout.clone()).unwrap();
        said.lines().filter_map(|line| line.strip_prefix("-: likely cause: ")).collect::<String>()
    };
    let from_one = || text("-k 2 --hole 0,2 -f listing").replace("0 2 H", "1 3 H");
    assert_eq!(hints("-k 2 --hole 1,3", from_one()), "");
    assert!(hints("-k 2 --hole 0,2", from_one()).contains("`0 2 H`"));
    for (side, phrase) in [("3 D", "gives k in place"), ("1 D", "`1 << k`")] {
        let listing = text("-k 3 --hole 1,4 -f listing").replace("8 D", side);
        assert!(hints("-k 3 --hole 1,4", listing).contains(phrase));
    }

    // With both numbers swapped everywhere, the cover is one of the mirrored hole's too.
    let swap = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [i, j, operator] => format!("{j} {i} {operator}\n"),
        _ => format!("{line}\n"),
    };
    let swapped = || text("-k 3 --hole 1,4 -f listing").lines().map(swap).collect();
    assert!(
        hints("--hole 1,4", swapped()).starts_with("in every line, the two numbers are swapped")
    );
    assert!(hints("--hole 4,1", swapped()).starts_with("the types are numbered another way"));

    let shared = || "1 1 2 2\n1 0 3 2\n4 3 3 4\n4 4 4 4\n".to_owned();
    assert!(hints("--hole 1,2", shared()).contains("share a label"));
    assert_eq!([hints("--hole 0,0", shared()), hints("-k 3", shared())], [""; 2]);
    assert!(hints("--hole 5,1", text("-n 7x4 --hole 5,1 -f grid")).contains("-n 7x4"));
    assert_eq!(hints("--hole 5,2", text("-n 7x4 --hole 5,1 -f grid")), "");
    let said = hints("--hole 1,4 --hole-as rc0", text("-k 3 --hole 1,4"));
    assert!(said.ends_with(
        "its hole is 1,4 too, but not as rc0 counts; if that is meant, use --hole-as xy0"
    ));
}

const SMALL: &str = "2 D\n0 0 L3\n1 1 H\nshowpage\n";

#[test]
fn a_valid_file_that_no_viewer_opens_draws_a_warning_which_strict_makes_a_failure() {
    let scratch = Scratch::new();
    for (name, contents, phrase) in [
        ("a.ps", SMALL.as_bytes().to_vec(), "no preamble"),
        ("a.EPS", b"1 1\n1 0\n".to_vec(), "no preamble"),
        ("a", [&PREAMBLE.replace("/L3", "/M3"), SMALL].concat().into(), "never mentions `L3`"),
        ("a", [PREAMBLE, &text("-n 3x2 -f listing")].concat().into(), "never mentions `R`"),
        ("a", [PREAMBLE.as_bytes(), b"\xff", SMALL.as_bytes()].concat(), "feof"),
        ("a", [b"/D{}def/L3{}def/H{}def\n\xff\n", SMALL.as_bytes()].concat(), "feof"),
        ("a", text("-n 7 --hole 0,0").replace("\n7 D", "\n7.0 D").into(), "`7.0` on line 192"),
    ] {
        scratch.write(name, contents);
        let said = scratch.chess("check").arg(name).assert().success().stdout(contains(phrase));
        assert_eq!(
            String::from_utf8_lossy(&said.get_output().stdout).matches("warning").count(),
            1
        );
        scratch.chess("check --strict").arg(name).assert().code(1);
    }
    for contents in [SMALL.to_owned(), format!("{PREAMBLE}{}\x1a", SMALL.replace("2 D", "2.0 D"))] {
        scratch.write("a.txt", contents);
        scratch.chess("check --strict a.txt").assert().success();
    }
}

#[test]
fn a_side_that_is_wrong_or_too_large_is_shown() {
    let one = verdict(text("-k 2 --seed 1 -f listing").replace("4 D", "1 D"));
    assert!(one.faults[0].message.contains("no room for 5 tiles; in C, `2^k` is exclusive or"));
    chess("check -")
        .write_stdin("4196352 D\n0 0 L3\n")
        .assert()
        .code(2)
        .stderr(contains("`4196352 D`"));
    chess("check -").write_stdin("1 ".repeat(70_000)).assert().code(2).stderr(contains("70000"));
}

#[test]
fn one_fault_of_each_kind_is_kept() {
    let listing = format!("4 D\n{}9 9 L1\n3 3 H", "0 0 L3\n".repeat(30));
    let verdict = Checker::default().check_stream(listing.as_bytes()).unwrap();
    let kinds: Vec<FaultKind> = verdict.faults.iter().map(|fault| fault.kind).collect();
    assert_eq!(
        kinds[6..],
        [FaultKind::Overlap, FaultKind::OffBoard, FaultKind::Bare, FaultKind::Missing]
    );
    assert_eq!(verdict.more_faults, 22);
}
