//! The column `handed in`.

use super::{file, right_page, row_of, wrong_page};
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
        (damaged.into_bytes(), "not-judged", "its copy of the preamble differs at line"),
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
fn the_best_page_counts_and_the_remark_names_the_others() {
    let row = row_of(&[file("chess.ps", wrong_page()), file("final.ps", right_page())]);
    assert_eq!(row.handed_in, "valid");
    assert!(row.remark.ends_with("final.ps is valid; other pages: chess.ps (wrong)"), "{row:?}");
}
