//! The kinds of output in `tests/outputs`, and what is said of each.

use std::fs;

use serde_json::Value;

use crate::support::{bytes, chess, in_project, refused, verdict};

#[test]
fn each_kind_of_output_gets_its_verdict() {
    let folder = in_project("tests/outputs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [name, verdict, side, hole, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let output =
            chess("check --json -").pipe_stdin(folder.join(name)).unwrap().output().unwrap();
        let (status, said) = (output.status.code().unwrap(), output.stdout);
        let said: Value = serde_json::from_slice(&said).unwrap();
        let has = |field: &str| !said[field].as_array().unwrap().is_empty();
        let holds = match verdict {
            "valid" => status == 0 && !has("warnings"),
            "warned" => status == 0 && has("warnings"),
            "wrong" => status == 1,
            "explained" => status == 1 && has("hints"),
            "unjudged" => status == 2,
            "spared" => status != 1,
            "stopped" => status != 0,
            "noticed" => status != 0 || has("warnings"),
            _ => panic!("{name} has no known verdict"),
        };
        assert!(holds, "{name} should be {verdict}: {said}");
        let [seen_side, seen_hole] = ["side", "hole"].map(|field| said[field].to_string());
        assert!(side.is_empty() || seen_side == side, "{name}: {said}");
        assert!(hole.is_empty() || seen_hole == format!("[{hole}]"), "{name}: {said}");
    }
}

const BOARD: &str = "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 5 5\n";
const TRIPLES: &str = "(0,0) (0,1) (1,0)\n(0,2) (0,3) (1,3)\n(1,2) (2,1) (2,2)\n(2,0) (3,0) (3,1)\n(2,3) (3,2) (3,3)\n";

/// Requires the exit `status`, and `phrase` in what is said.
fn says(options: &str, input: impl AsRef<[u8]>, status: i32, phrase: &str) {
    let output = chess(&format!("check - {options}")).write_stdin(input.as_ref()).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let input = String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(600)]);
    assert!(output.status.code() == Some(status) && said.contains(phrase), "{input}\n{said}");
}

fn each_row(change: impl Fn(usize, &str) -> String) -> String {
    BOARD.lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
}

#[test]
fn the_verdict_says_what_was_read() {
    says("", format!("Board:\n{BOARD}"), 0, "-: judged: the grid on lines 2-5\n");
    says("", format!("k? {BOARD}"), 0, "-: judged: the grid on lines 1-4\n");
    says("", format!("{TRIPLES}\n{BOARD}"), 0, "-: judged: 2 boards, on lines 1-5, 7-10\n");
    says("", [BOARD; 5].join("\n"), 0, "5 boards, the last on lines 6-9, 11-14, 16-19, 21-24\n");
    says("", "k? [[1, 1], [1, 0]]", 0, "the grid on line 1\n");
    says(
        "--json",
        format!("Hi\n{BOARD}\n{TRIPLES}"),
        0,
        r#""form":"triples","lines":[[2,5],[7,11]]"#,
    );
    says("--json", "a a b b\na X c b\nd c c c\nd d c c\n", 0, r#""form":"types""#);
    chess("check -").write_stdin(BOARD).assert().stdout("-: valid: 4×4 board, hole 1,2, 5 tiles\n");
}

#[test]
fn other_decoration_is_seen_through() {
    for text in [
        each_row(|y, row| format!("Row {y}: {row}")),
        each_row(|y, row| format!("{} | {row} | {0}", 4 - y)),
        each_row(|y, row| format!("{y} [{}]", row.replace(' ', ", "))),
        format!("# # # # # #\n{}# # # # # #\n", each_row(|_, row| format!("# {row} #"))),
        each_row(|_, row| format!("{row}\n- - - -")),
        each_row(|y, row| format!("{row}{}", if y == 1 { "\n" } else { "" })),
        format!("y\\x 0 1 2 3\n{}", each_row(|y, row| format!("{y} {row}"))),
        "array([[1., 1., 2., 2.],\n [1., 0., 3., 2.],\n [4., 3., 3., 5.],\n [4., 4., 5., 5.]], dtype=float32)".into(),
        "| 1   1 | 2   2 |\n|   +---+---+   |\n| 1 | 0 | 3 | 2 |\n| 4 | 3   3 | 5 |\n| 4   4 | 5   5 |\n".into(),
        "Order? AABB\nA CB\nDCCE\nDDEE\nDone\n".into(),
        format!("\x1b]0;title\x07\x1b(B{}", BOARD.replace(' ', "&nbsp;")),
        format!("2 1 1\n{BOARD}"),
        format!("3 1 2\n7 5 9\n4 8 6\n\n{BOARD}"),
        BOARD.replace(" 0", " "),
        BOARD.replace('0', "\0"),
        each_row(|_, row| format!("INFO:root:{row}")),
        each_row(|_, row| row.split(' ').map(|it| format!("np.int16({it}), ")).collect()),
        each_row(|_, row| row.split(' ').map(|it| format!("np.uint8({it}), ")).collect()),
        format!("Hole at 1 1\n{BOARD}Last is 5 5\n"),
        format!("{BOARD}\nk ms\n1 0\n2 0\n3 1\n4 5\n"),
        format!("#####  ####\n  #    #  #\n  #    ####\n  #    # # \n{BOARD}"),
        each_row(|_, row| format!("INFO:root:[{}]", row.replace(' ', ", "))),
        format!("  [,1] [,2] [,3] [,4]\n{}", each_row(|y, row| format!("[{},] {row}", y + 1))),
        format!("4 1 2 0\n\n{BOARD}"),
        format!("10\n11\n12\n13\n{BOARD}"),
        format!("0 0 0 0\n0 9 0 0\n0 0 0 0\n0 0 0 0\nSolved:\n{BOARD}"),
        format!("o o o o\no X o o\no o o o\no o o o\n{BOARD}"),
        format!("1 1 o o\n1 X 3 o\no 3 3 o\no o o o\n{BOARD}"),
        format!("1 1\n0 1\n\n{BOARD}"),
        format!("{BOARD}Traceback (most recent call last):\nEOFError\n"),
        format!("(0,0) to (3,3) has (1,1)\n{BOARD}"),
    ] {
        says("", text, 0, "valid: 4×4 board, hole 1,2");
    }
    says("", TRIPLES.replacen("(0,0)", "（0，0）", 1), 0, "4×4 board, hole 1,1");
    says("", format!("(0,0) (0,1) (1,0)\nCase 2\n{TRIPLES}"), 0, "2 boards, on lines 1, 3-7");
    says(
        "",
        format!("Hole (1,1): {}", TRIPLES.replace('\n', "\nnext\n")),
        0,
        "4×4 board, hole 1,1",
    );
}

#[test]
fn what_may_have_been_misread_is_not_called_wrong() {
    for (text, phrase) in [
        (each_row(|y, row| format!("{} {row}", 10 * y + 10)), "lines 1-4 were not understood"),
        (
            each_row(|y, row| format!("{row}{}", if y == 1 { "\ndebug" } else { "" })),
            "rows of numbers, with nothing else",
        ),
        (format!("{} Done", BOARD.trim_end()), "lines 1-4 were not"),
        (format!("k? 1 1 2 2\n{BOARD}"), "lines 1-5 were not"),
        (format!("9 8 7 6\n5 9 6 8\n7 6 9 5\n{BOARD}"), "lines 3-7 were not"),
        ("[[1 1 ... 2 2]\n [1 0 ... 3 2]\n ...\n [4 3 ... 3 5]\n [4 4 ... 5 5]]".into(), "`...`"),
        (" 1 1 2 2\n 1-1 3 2\n 4 3 3 5\n 4 4 5 5\n".into(), "not understood"),
        (format!("{}\n1-1-2-2\n1 1 2\n4 3 3\n", "0 0 0 0\n".repeat(4)), "not understood"),
        ("| o o | o o |\n| o | X | o | o |\n| o | o o | o |\n| o o | o o |\n".into(), "or walls"),
        (format!("(1,2) (2,1) (2,2)\n(0,0) (0,1) (1,0)\n{BOARD}"), "may be a log"),
        (
            "0 0 0 0\n0 X 0 0\n0 0 0 0\n0 0 0 0\nSegmentation fault\n".into(),
            "line 5 tells of a crash",
        ),
        (format!("#include <stdio.h>\n/*\n{BOARD}*/\nint main() {{}}\n"), "source code"),
        (
            "(0,0) (0,1) (1,0)\n(0,2) (0,3)\n".into(),
            "line 2 may have been misread: that line has pairs",
        ),
        ("-1\n".into(), "no solution"),
        ("No solution\n0\n".into(), "no solution"),
        (format!("Hi\n{}", BOARD.replace("", "\0").trim_start_matches('\0')), "UTF-16"),
    ] {
        says("", text, 2, phrase);
    }
    says("", "0\n", 0, "1×1");
    says("-k 0", "Board:\n-1\n", 0, "judged: the grid on line 2\n-: valid: 1×1");
    chess("check -").write_stdin("0\n").assert().stdout("-: valid: 1×1 board, hole 0,0, 0 tiles\n");

    // Colours raise a doubt only where they could tell tiles apart.
    let coloured = |text: String| text.replace('\n', "\x1b[0m\n");
    says("", coloured(BOARD.replace('5', "4")), 2, "only colours");
    says("", coloured(BOARD.replacen('5', "4", 1)), 1, "wrong");
    // One triple in four may be a mistake, and more may be a log.
    let [one, two] = ["(0,1) (1,0)", "(0,3) (1,3)"]
        .map(|squares| move |text: &str| text.replace(squares, "(3,3) (3,0)"));
    says("", one(TRIPLES.rsplit_once("(2,3)").unwrap().0), 1, "is no L");
    says("", one(&two(TRIPLES)), 2, "may be a log");
}

#[test]
fn only_an_unfinished_board_that_the_next_fills_in_is_a_draft() {
    for (first, status) in [
        ("1 1 2 2\n1 0 3 2\n4 3 3 4\n4 4 4 4\n", 1),
        ("1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 5 0\n", 1),
        ("9 9 0 0\n9 X 0 0\n0 0 0 0\n0 0 0 0\n", 2),
        ("0 0 0\n0 X 0\n0 0 0\n", 2),
        ("0 0 0 0\n0 X 0 0\n0 0 0 0\n0 0 0 9\n", 2),
        ("1 1 2 2\n1 0 3 2\no o o o\no o o o\n", 2),
        ("7 7 7 7\n7 X 7 7\n7 7 7 7\n7 7 7 7\n", 0),
    ] {
        says(
            "",
            format!("{first}\nThen:\n{BOARD}"),
            status,
            ["valid", "2 boards", "lines 1-"][status as usize],
        );
    }
    says("", "1 1\n1 1\n\n1 1\n1 0\n", 2, "lines 1-2 were not understood");
}

#[test]
fn a_message_names_no_cause_that_is_unsure() {
    let unset = fs::read(in_project("tests/outputs/unset-characters.txt")).unwrap();
    says("", unset, 1, "left bare");
    says("", "Result\n----------\n----------\nnone\n", 2, "holds neither");
    says("", "1 1 2 2\n1 0 3 2\n\nhm\n\n4 3 3 5\n4 4 5 5\n", 2, "lines 1-7 were not understood");
}

#[test]
fn the_size_that_was_set_chooses_among_readings() {
    let text = format!("{BOARD}\nHole and corner:\n1 1\n1 0\n");
    says("", &text, 0, "valid: 2×2");
    says("-k 2", &text, 0, "valid: 4×4");
}

#[test]
fn one_mistake_in_a_grid_of_types_gives_faults_near_it_and_no_advice() {
    let right = String::from_utf8(bytes("-k 4 --hole 4,6 -f grid --style type")).unwrap();
    for (at, _) in right.match_indices('L') {
        for new in
            ["L1", "L2", "L3", "L4", "Q7"].into_iter().filter(|it| !right[at..].starts_with(it))
        {
            let verdict = verdict([&right[..at], new, &right[at + 2..]].concat());
            let line = 1 + right[..at].matches('\n').count() as u64;
            assert!(
                (1..=6).contains(&verdict.faults.len()) && verdict.hints.is_empty(),
                "{verdict:?}"
            );
            for fault in &verdict.faults {
                assert!(
                    fault.line.abs_diff(line) <= 2 && !fault.message.contains("give"),
                    "{verdict:?}"
                );
            }
        }
    }
}

#[test]
fn an_endless_loop_is_passed_over_up_to_the_limit() {
    says("", format!("{BOARD}{}", "Order?\n".repeat(70_000)), 0, "valid");
    let endless = std::io::Read::chain(&b"Hi\nthere, 1 2 3 4 5\n"[..], std::io::repeat(b'\n'));
    let why = tromino::check::Checker::default().check_stream(endless).unwrap_err();
    assert!(why.to_string().contains("longer than 256 MiB"), "{why}");
}

#[test]
fn filler_is_bare_and_shared_labels_are_explained() {
    for filler in ["0", "-1", "None", "_"] {
        let text = "F F F F\nF X 3 F\nF 3 3 F\nF F F F\n".replace('F', filler);
        says(
            "",
            &text,
            1,
            &format!(
                "12 squares left bare, from 0,3 on: they still hold the filler `{filler}`\n-: wrong: 1 fault"
            ),
        );
    }
    says("", BOARD.replace('5', "None"), 1, "3 squares left bare");
    says("", BOARD.replace(['2', '3', '4', '5'], "1"), 1, "the pieces do split into Ls");
    // Six squares, but no two Ls.
    says("-n 6x2", "1 1 1 1 1 1\n2 2 2 2 2 2\n", 1, "labels\n-: wrong: 2 faults");
}

#[test]
fn a_hole_may_be_set_in_any_numbering_or_by_a_seed() {
    let options =
        ["1,2 --hole-as xy0", "2,3 --hole-as xy1", "1,1 --hole-as rc0", "2,2 --hole-as RC1"];
    for option in options {
        says(&format!("--hole {option}"), BOARD, 0, "hole 1,2");
        assert_eq!(bytes(&format!("-k 2 --hole {option}")), bytes("-k 2 --hole 1,2"));
    }
    assert_eq!(bytes("at 0,0 -k 3 --hole 2,8 --hole-as rc1"), bytes("at 0,0 -k 3 --hole 7,6"));
    says("--hole 1,1", BOARD, 1, "but it should be 1,1, which a tile covers\n");
    says("--hole 1,1", BOARD, 1, "use --hole-as rc0\n");
    says("--hole 2,2 --hole-as rc0", BOARD, 1, "the hole is 1,1, but it should be 2,2");
    says("--hole 2,2 --hole-as rc0", BOARD, 1, "use --hole-as rc1\n");
    says("--hole 2,2", TRIPLES, 1, "use --hole-as xy1 or --hole-as rc1\n");
    says("--hole 1,1 --hole-as rc0", TRIPLES, 0, "valid");
    says("--hole 0,0", "1 1\n1 0\n", 1, "which a tile covers\n-: wrong");
    says("", "2 D 1 1 L3 2 2 H showpage", 1, "\n-: wrong");
    refused("-k 2 --hole 4,4", &["0 to 3", "--hole-as xy1 or --hole-as rc1"]);
    refused("-k 2 --hole 0,1 --hole-as rc1", &["rows run from 1 to 4", "top left"]);
    refused("-k 2 --hole-as rc1", &["--hole"]);

    says("-k 3 --seed 7", bytes("-k 3 --seed 7 -f grid"), 0, "valid");
    says("-n 8 --seed 8", bytes("-k 3 --seed 7"), 1, "which a tile covers");
    refused("check - --seed 7", &["--seed", "-k or -n"]);
}

#[test]
fn our_grid_of_types_names_each_tiles_type_and_passes() {
    let types = "L1 L1 L2 L2\nL1  0 L4 L2\nL3 L4 L4 L4\nL3 L3 L4 L4\n";
    assert_eq!(bytes("-k 2 --hole 1,2 -f grid --style type"), types.as_bytes());
    for order in 0..=7 {
        let board = format!("-k {order} --seed 3");
        says(&board, bytes(&format!("{board} -f grid --style type")), 0, "valid");
    }
}

#[test]
fn a_wide_grid_is_judged_whether_it_is_held_or_streamed() {
    let grid = String::from_utf8(bytes("-n 2048 --hole 4,6 -f grid --style type")).unwrap();
    let with_headers: String =
        (1..).zip(grid.lines()).map(|(y, row)| format!("{y:4}: {row}\n")).collect();
    says("", format!("k? {}Done\n", with_headers.replace(" 0 ", "   ")), 0, "hole 4,6");
    says("", format!("{grid}{}", grid.lines().last().unwrap()), 1, "wrong");
    says("", format!("Board:\n{}\nDone\n", grid.replace(" 0 ", "   ")), 0, "lines 2-2049");
    says("", format!("{grid}\n{BOARD}"), 2, "line 2050 was not understood");
    says("", format!("{grid}{grid}"), 2, "lines 1-4096 were not understood");
}

#[test]
fn a_likely_cause_is_named_only_if_one_board_is_wrong() {
    let shared = BOARD.replace('5', "4");
    let hints = |boards: &[&str]| verdict(boards.join("\n")).hints.len();
    assert_eq!([hints(&[&shared, BOARD]), hints(&[BOARD, BOARD, BOARD, &shared, BOARD])], [1, 1]);
    assert_eq!([hints(&[&shared, &shared]), hints(&[&shared, &shared, BOARD])], [0, 0]);
    let three_faults = BOARD.replacen('1', "9", 1);
    let verdict = verdict([three_faults.as_str(); 5].join("\n"));
    assert_eq!((verdict.faults.len(), verdict.more_faults), (10, 5));
}

#[test]
fn a_grid_that_is_not_square_keeps_its_side_and_gives_its_rows() {
    says(
        "--json",
        &BOARD[..24],
        1,
        r#""side":4,"width":4,"height":3,"hole":[1,2],"holes":[[1,2]],"tiles":3"#,
    );
    says(
        "",
        format!("{BOARD}7 7 7 7\n"),
        1,
        "5 rows and 4 columns, but should be square\n-: wrong: 1 fault",
    );
}

#[test]
fn faults_in_triples_are_named() {
    let without = |tile: &str| TRIPLES.replace(tile, "");
    says(
        "--hole 1,1",
        without("(0,0) (0,1) (1,0)\n"),
        1,
        "3 squares left bare: 0,1 0,0 1,0; they form an L",
    );
    says(
        "",
        without("(0,0) (0,1) (1,0)\n(0,2) (0,3) (1,3)\n"),
        1,
        "7 squares left bare: 0,3 1,3 0,2 0,1 1,1 0,0 …",
    );
    says("--hole 0,0", TRIPLES, 1, "but it should be 0,0, which a tile covers");
    says(
        "",
        TRIPLES.replace("(1,0)\n", "(1,1)\n").replace("(0,1)", "(2,2)"),
        1,
        "-:1: `(0,0) (2,2) (1,1)` is no L",
    );
    says("", TRIPLES.replace("(0,1) (1,0)", "(0,-1) (1,0)"), 1, "reaches off the board");
    says("", "(0,65535) (0,65536) (1,65536)", 2, "too large");
    says("", "(0,65534) (0,65535) (1,65535)", 1, "left bare");
    says("", format!("{TRIPLES}(0,0) (0,1) (1,0)\n{BOARD}"), 1, "a second time");
}
