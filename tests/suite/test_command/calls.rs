//! The count of recursive calls, on the model-written programs of `tests/programs/calls`, and the page
//! beside a source.

use predicates::str::contains;
use serde_json::{Value, json};

use super::sources::{kind, says};
use super::verdicts::{READS_K, READS_THE_HOLE, assert_outcome, assignment_with};
use crate::support::{Scratch, bytes, chess, in_project};

pub fn program(name: &str) -> String {
    std::fs::read_to_string(in_project("tests/programs").join(name)).unwrap()
}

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
        ("calls/power.c", json!([["cover", 2]])),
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
fn a_function_that_does_not_do_a_tilers_work_has_no_figure() {
    for power in
        ["2 * power(k - 1)", "power(k - 1) + power(k - 1)", "power(k / 2) * power(k - k / 2)"]
    {
        let function = format!("int power(int k) {{ return k < 2 ? k + 1 : {power}; }}\nint main");
        let code = program("calls/no-recursion.c").replace("int main", &function);
        let said =
            assert_outcome(code.replace("1 << k", "power(k)"), "valid", "no recursion that tiles");
        assert_eq!(said["calls"], json!([]));
    }
}

#[test]
fn functions_that_share_the_work_are_not_said_to_keep_the_rule() {
    let phrase = "share the work, and their calls of each other were not counted";
    let said = assert_outcome(program("calls/one-plus-three.c"), "valid", phrase);
    assert!(!said.to_string().contains("allows"), "{said}");
}

#[test]
#[ignore = "needs C++ and Python"]
fn calls_in_another_thread_or_through_templates_are_not_counted() {
    let in_a_thread = "std::thread([&] { c = cover(k, x, y, tiles); }).join();";
    let cpp = assignment_with(&[
        ["malloc(", "(L *)malloc("],
        ["c = cover(k, x, y, tiles);", in_a_thread],
    ]);
    let python = program("calls/two.py").replace(
        "in cover(k, x, y):",
        "in __import__('concurrent.futures').futures.ThreadPoolExecutor().submit(cover, k, x, y).result():",
    );
    let templates = assignment_with(&[
        ["malloc(", "(L *)malloc("],
        ["int cover(int k, ", "template <int k> int cover("],
        ["cover(k - 1, ", "cover<(k > 1 ? k - 1 : 1)>("],
        ["cover(1, ", "cover<1>("],
        ["cover(k, ", "cover<5>("],
        [READS_K, "k = 5;"],
    ]);
    let scratch = Scratch::new();
    scratch.write("thread.cpp", format!("#include <thread>\n{cpp}"));
    scratch.write("thread.py", python);
    scratch.write("templates.cpp", templates);
    for name in scratch.names() {
        says(&scratch, &format!("{name} -k 1 --json"), 0, &[r#""calls":null"#]);
    }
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
fn a_page_is_read_whatever_its_line_ends_and_held_to_a_preamble_that_is_not_its_own() {
    let scratch = Scratch::new();
    scratch.write("chess.c", kind("assignment.c"));
    scratch.run("chess preamble > preamble.ps; cc -w chess.c; echo 5 4 6 | ./a.out");
    let page = String::from_utf8(scratch.read("chess.ps")).unwrap();
    scratch.write("chess.ps", page.replace('\n', "\r"));
    says(&scratch, "chess.c -k 1", 0, &["is right and opens, with k = 5\nchess.c makes this page"]);
    let utf16 = format!("\u{feff}{page}");
    scratch.write("chess.ps", Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)));
    says(&scratch, "chess.c -k 1", 0, &["no viewer opens it", "chess.c makes this page"]);

    scratch.run("chess preamble | sed 's/} def/} dfe/' > preamble.ps; echo 5 4 6 | ./a.out");
    says(&scratch, "chess.c -k 1", 0, &["if it opens: its preamble differs from ours"]);
}

/// Requires that the program in `file` makes the page that `command` has written.
fn assert_it_makes_its_page(file: &str, code: &str, command: &str) {
    let scratch = Scratch::new();
    scratch.write(file, code);
    scratch.run(&format!("chess preamble > preamble.ps; {command}"));
    says(&scratch, &format!("{file} -k 2"), 0, &["makes this page"]);
}

#[test]
fn a_program_in_c_is_run_with_its_own_seed_for_its_page() {
    let choice = "srand(1007); rand(); x = rand() % n; y = rand() % n;";
    let code = assignment_with(&[[READS_THE_HOLE, choice]]);
    assert_it_makes_its_page("chess.c", &code, "cc -w chess.c; echo 6 | ./a.out");
}

#[test]
#[ignore = "needs Python"]
fn so_is_one_in_python_and_one_that_shuffles_its_tiles_is_not_accused() {
    let code = format!("import random\n{}", program("calls/two.py"));
    let choice = "random.seed(7) or (random.randrange(2 ** k), random.randrange(2 ** k))";
    let seeded = code.replace("map(int, input().split())", choice);
    assert_it_makes_its_page("a.py", &seeded, "echo 6 | python3 a.py");

    let scratch = Scratch::new();
    let shuffled = "in sorted(cover(k, x, y), key=lambda tile: random.random()):";
    scratch.write("a.py", code.replace("in cover(k, x, y):", shuffled));
    scratch.run("chess preamble > preamble.ps; printf '5\\n4 6\\n' | python3 a.py");
    says(&scratch, "a.py -k 1", 0, &["we could not find out whether a.py makes this page"]);
}

#[test]
fn a_source_leads_to_the_command_that_takes_it() {
    let scratch = Scratch::new();
    scratch.write("chess.c", kind("assignment.c"));
    for arguments in ["chess.c", "check chess.c"] {
        scratch.chess(arguments).assert().code(2).stderr(contains("type `chess test chess.c`"));
    }
}
