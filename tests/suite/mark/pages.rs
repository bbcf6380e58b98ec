//! The column `handed in`.

use super::{Row, file, marked, right_page, row_of, rows, wrong_page};
use crate::support::{bytes, text};

#[test]
fn each_kind_of_page_gets_its_word_and_its_cause() {
    let damaged = text("-k 5 --hole 4,6").replacen(" def", " dfe", 1);
    for (page, word, cause) in [
        (right_page(), "valid", ""),
        (bytes("-k 6 --seed 1"), "valid", ""),
        (wrong_page(), "wrong", "3 squares left bare"),
        (bytes("-k 4 --seed 1"), "other-size", "16×16 board, but k should be 5 or 6"),
        (bytes("-k 5 --seed 1 -f listing"), "no-viewer", "it has no preamble"),
        (damaged.into_bytes(), "not-judged", "its preamble differs from ours"),
        (bytes("preamble"), "not-judged", "it holds no listing"),
        (Vec::new(), "not-judged", "it is empty"),
    ] {
        let row = row_of(&[file("chess.ps", page)]);
        assert_eq!([&*row.result, &row.handed_in], ["none", word], "{row:?}");
        assert!(row.remark.contains(cause), "{row:?}");
    }
}

#[test]
fn a_page_is_found_under_any_name_but_a_preamble_is_none() {
    for name in ["CHESS.PS", "out/21CS3004.eps", "output.txt", "chess", "preamble.ps"] {
        assert_eq!(row_of(&[file(name, right_page())]).handed_in, "valid", "{name}");
    }
    for name in ["preamble.ps", "Preamble (1).PS", "header.ps"] {
        assert_eq!(row_of(&[file(name, bytes("preamble"))]).handed_in, "none", "{name}");
    }
    let clutter = ["cmake-build-debug/chess.ps", "__MACOSX/chess.ps", ".git/chess.ps"];
    let mut files = Vec::from(clutter.map(|name| file(name, right_page())));
    files.push(file("chess.ps", wrong_page()));
    assert_eq!(row_of(&files).handed_in, "wrong");
}

#[test]
fn one_page_counts_and_a_better_one_calls_for_a_look() {
    let row = row_of(&[file("chess.ps", wrong_page()), file("final.ps", right_page())]);
    assert_eq!([&row.handed_in, &row.look], ["wrong", "yes"]);
    assert!(row.remark.contains("final.ps (valid) would do better"), "{row:?}");
    let row = row_of(&[file("a.ps", wrong_page()), file("b.ps", right_page())]);
    assert_eq!([&row.handed_in, &row.look], ["not-judged", "yes"]);
    let row = row_of(&[file("chess.pdf", "%PDF")]);
    assert!(row.remark.contains("chess.pdf is there in place of chess.ps"), "{row:?}");
}

#[test]
fn a_page_is_held_to_the_preamble_of_the_class_and_not_to_the_students_own() {
    let course = tromino::PREAMBLE.replacen("%!", "%!\n/course 1 def\n%", 1);
    let slip = course.replacen("1 def", "1 dfe", 1);
    let page = |preamble: &str| format!("{preamble}{}", text("-k 5 --seed 1 -f listing"));
    let (scratch, by_the_class) = marked(&[
        file("ada/chess.ps", page(&course)),
        file("bo/chess.ps", page(&course).replace('\n', " % mine\r\n")),
        file("cy/chess.ps", page(&slip)),
        file("cy/preamble.ps", &*slip),
    ]);
    let results =
        |rows: &[Row]| -> Vec<String> { rows.iter().map(|row| row.handed_in.clone()).collect() };
    assert_eq!(results(&by_the_class), ["valid", "valid", "not-judged"]);
    let feedback = String::from_utf8(scratch.read("marks/feedback/cy.txt")).unwrap();
    assert!(feedback.contains("has `dfe` where `def` is due"), "{feedback}");

    scratch.write("course.ps", slip);
    scratch.chess("mark class.zip --unconfined --preamble course.ps -o other").assert().success();
    assert_eq!(results(&rows(&scratch, "other")), ["not-judged", "not-judged", "valid"]);
}
