//! What keeps a valid listing from a viewer.

use predicates::str::contains;
use tromino::PREAMBLE;

use crate::support::{Scratch, text};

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
fn the_page_of_another_board_draws_no_warning_whichever_release_wrote_it() {
    let scratch = Scratch::new();
    let page = text("-n 7 --hole 0,0");
    let of_version_0_1 = include_str!("../../released/7x7.ps");
    for contents in [&page, &page.replace("\n7 D", "\n7.0 D"), of_version_0_1] {
        scratch.write("a.ps", contents);
        scratch.chess("check --strict a.ps").assert().success().stdout(contains("16 tiles"));
    }
}
