//! What stands around and between the labels of a board is passed over.

use super::{BOARD, TRIPLES, each_row, says};
use crate::support::{bytes, chess};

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
        format!("Traceback (most recent call last):\nEOFError\n{BOARD}"),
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
fn only_an_unfinished_board_that_the_next_fills_in_is_a_draft() {
    for (first, status) in [
        ("1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 4 5\n", 1),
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
fn an_endless_loop_is_passed_over_up_to_the_limit() {
    says("", format!("{BOARD}{}", "Order?\n".repeat(70_000)), 0, "valid");
    let endless = std::io::Read::chain(&b"Hi\nthere, 1 2 3 4 5\n"[..], std::io::repeat(b'\n'));
    let why = tromino::check::Checker::default().check_stream(endless).unwrap_err();
    assert!(why.to_string().contains("longer than 256 MiB"), "{why}");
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
fn a_board_of_any_filler_may_come_before_and_after_it_gets_its_hole() {
    let bare = "X X X X\n".repeat(4);
    let with_its_hole = "X X X X\nX # X X\nX X X X\nX X X X\n";
    let board = "A A B B\nA # C B\nD C C E\nD D E E\n";
    for prompt in ["Enter the hole:\n", "Hole? "] {
        says("--strict", format!("{bare}{prompt}{with_its_hole}\n{board}"), 0, "valid");
        says("--strict", format!("{bare}\n{bare}{prompt}{with_its_hole}\n{board}"), 0, "valid");
    }
}
