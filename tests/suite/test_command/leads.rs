//! What is said of a failure leads to its bug.

use super::calls::program;
use super::sources::says;
use super::verdicts::{COPIES, assert_outcome, assignment_with};
use crate::support::Scratch;

#[test]
fn an_index_outside_its_own_row_is_out_of_bounds() {
    let marks = "static int seen[64][64]; for (p = 0; p <= 1 << k; p++) seen[0][p] = 1; return 0;";
    let code = assignment_with(&[["    return 0;", marks]]);
    assert_outcome(code, "out-of-bounds", "at chess.c:67, with the index 64");
}

#[test]
fn a_variable_that_is_not_set_is_named_after_a_failure() {
    let code = assignment_with(&[[
        "qx = x >= h; qy = y >= h;",
        "if (x >= h) qx = 1; if (y >= h) qy = 1;",
    ]]);
    let scratch = Scratch::new();
    scratch.write("chess.c", code);
    // What an unset variable holds decides the outcome.
    let said = scratch.run("chess test chess.c; true");
    assert!(said.contains("`qx` may be used before it is set, at chess.c:26"), "{said}");
}

#[test]
fn an_overflow_changes_no_outcome_and_is_named_after_a_failure() {
    let room = "(n * n * n * n * n * n / (n * n * n * n) / 3 + 1)";
    let code = assignment_with(&[["(n * n / 3 + 1)", room]]);
    assert_outcome(
        code,
        "out-of-bounds",
        "with k = 6 and hole 0,0, a number overflows at chess.c:55",
    );

    let harmless = assignment_with(&[["    return 0;", "c = n * 1000000000; return 0;"]]);
    let said = assert_outcome(harmless, "valid", "all 108 cases pass");
    assert!(!said.to_string().contains("overflow"), "{said}");
}

#[test]
fn right_tiles_without_showpage_all_pass_but_open_in_no_viewer() {
    let code = assignment_with(&[[r#"fprintf(fp, "showpage\n");"#, ""]]);
    let said = assert_outcome(code, "no-viewer", "`showpage` is missing");
    assert_eq!(said["passed"], 108);
    assert_eq!(said["verdict"]["valid"], false);
}

#[test]
fn a_file_that_is_opened_twice_is_described() {
    let opens_again = format!(r#"{COPIES} fp = fopen("chess.ps", "a");"#);
    let scratch = Scratch::new();
    scratch.write("chess.c", assignment_with(&[[COPIES, &opens_again]]));
    let phrase = "its chess.ps holds only the preamble, and no listing";
    says(&scratch, "chess.c -k 3", 2, &[phrase]);
    says(&scratch, "chess.c", 1, &[phrase]);
}

#[test]
fn only_a_program_that_appends_its_preamble_too_is_warned_of_appending() {
    let appends = [r#""chess.ps", "w""#, r#""chess.ps", "a""#];
    let scratch = Scratch::new();
    scratch.write("chess.c", assignment_with(&[appends]));
    says(&scratch, "chess.c -k 1 --strict", 1, &["each run by hand adds a page"]);

    let copies_on_windows = [COPIES, r#"system("copy preamble.ps chess.ps");"#];
    scratch.write("chess.c", assignment_with(&[appends, copies_on_windows]));
    says(&scratch, "chess.c -k 1", 0, &["up to k = 1\n"]);
}

#[test]
#[ignore = "needs Python"]
fn a_script_finds_the_preamble_beside_itself() {
    let code = program("calls/two.py");
    let beside = r#"os.path.dirname(__file__) + "/preamble.ps""#;
    let scratch = Scratch::new();
    scratch
        .write("a.py", format!("import os, random\n{}", code.replace(r#""preamble.ps""#, beside)));
    says(&scratch, "a.py -k 1", 0, &["all 4 cases pass"]);
}
