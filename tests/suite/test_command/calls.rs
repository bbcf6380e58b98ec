//! The count of recursive calls, on the model-written programs of `tests/programs/calls`, and the page
//! beside a source.

use predicates::str::contains;
use serde_json::{Value, json};

use super::sources::{kind, says};
use super::verdicts::assignment_with;
use crate::support::{Scratch, bytes, chess, in_project};

/// Requires that each program is valid, and has these calls.
fn assert_calls(programs: &[(&str, Value)]) {
    for (name, calls) in programs {
        let mut test = chess("test --json -k 1");
        let test = test.arg(in_project("tests/programs").join(name)).assert().success();
        let said: Value = serde_json::from_slice(&test.get_output().stdout).unwrap();
        let pair = |one: &Value| json!([one["function"], one["calls"]]);
        let found = said["calls"].as_array().map(|all| Vec::from_iter(all.iter().map(pair)));
        assert_eq!(json!(found), *calls, "{name}");
    }
}

#[test]
fn each_function_in_c_has_its_true_figure_or_nothing_is_claimed() {
    assert_calls(&[
        ("kinds/assignment.c", json!([["cover", 2]])),
        ("calls/loop.c", json!([["tile", 4]])),
        ("calls/power.c", json!([["cover", 2], ["power", 1]])),
        ("calls/tree.c", json!([["show", 4], ["build", 2]])),
        ("calls/helper.c", json!([["fill", 4], ["tile", 1]])),
        ("calls/each-other.c", json!([["quadrant", 4], ["tile", 4]])),
        ("calls/wrapper.c", json!([["cover", 2], ["corner_board", 1]])),
        ("calls/fixed-k.c", json!([["solve", 2]])),
        ("calls/no-recursion.c", json!([])),
        ("calls/taking-turns.c", Value::Null),
    ]);
}

#[test]
#[ignore = "needs C++, Java and Python"]
fn so_it_is_in_other_languages() {
    assert_calls(&[
        ("calls/method.cpp", json!([["Board::cover", 2]])),
        ("calls/two.py", json!([["cover", 2]])),
        ("calls/generator.py", json!([["cover", 4]])),
        ("kinds/Tiles.java", Value::Null),
    ]);
}

#[test]
fn a_wrong_program_has_its_calls_counted_too() {
    let scratch = Scratch::new();
    scratch.write("chess.c", assignment_with(&[["l.t = flipx[l.t];", ""]]));
    says(
        &scratch,
        "chess.c",
        1,
        &["`cover` makes 2 recursive calls a level; the assignment allows 2\n"],
    );
}

#[test]
fn the_page_beside_a_source_is_judged_and_changes_no_status() {
    let scratch = Scratch::new();
    scratch.write("chess.c", kind("assignment.c"));
    scratch.run("chess preamble > preamble.ps; cc -w chess.c; echo 5 4 6 | ./a.out");
    says(
        &scratch,
        "chess.c -k 1",
        0,
        &["chess.ps is right and opens, with k = 5\nchess.c makes this page\n"],
    );
    scratch.write("chess.ps", bytes("-k 3 --hole 4,6"));
    says(&scratch, "chess.c -k 1", 0, &["but k should be 5 or 6\nchess.c gives other tiles"]);
}

#[test]
fn a_source_leads_to_the_command_that_takes_it() {
    let scratch = Scratch::new();
    scratch.write("chess.c", kind("assignment.c"));
    for arguments in ["chess.c", "check chess.c"] {
        scratch.chess(arguments).assert().code(2).stderr(contains("type `chess test chess.c`"));
    }
}
