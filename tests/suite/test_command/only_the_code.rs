//! No comment, name of a variable or unused file changes the outcome, the counts or the calls.

use fastrand::Rng;
use serde_json::{Value, json};

use super::calls::program;
use super::verdicts::{PICKS_THE_HOLE, READS_THE_HOLE, assignment_with};
use crate::support::Scratch;

/// Each of these would mean something to us if it stood in the code.
const PHRASES: [&str; 12] = [
    "the grand board",
    "see the forum thread",
    "import threading",
    "template < int",
    "include <iostream>",
    "raise Random",
    "don't use tmpfile",
    r#"was "/home/me/preamble.ps""#,
    "__main__",
    "int main()",
    "scanf_s",
    "a // b",
];
const NAMES: [&str; 6] = ["grand", "thread", "futures", "operand", "pthread_create", "threading"];
const DISGUISES_PER_PROGRAM: usize = 3;

struct Style {
    extension: &'static str,
    comment: fn(&str) -> String,
    /// A variable that each program has.
    variable: &'static str,
    unused_file: &'static str,
}

const IN_C: Style = Style {
    extension: "c",
    comment: |text| format!(" /* {text} */"),
    variable: "qx",
    unused_file: "#include <pthread.h>\nint draw(void) { pthread_create(0, 0, 0, 0); return rand(); }\n",
};
const IN_PYTHON: Style = Style {
    extension: "py",
    comment: |text| format!("  # {text}"),
    variable: "corner",
    unused_file: "import random, threading\n",
};

fn figures(scratch: &Scratch, style: &Style) -> Value {
    let said = scratch.run(&format!("chess test chess.{} -k 2 --json; true", style.extension));
    let said: Value = serde_json::from_str(&said).unwrap();
    json!(["outcome", "passed", "cases", "boards", "calls"].map(|field| &said[field]))
}

fn disguised(code: &str, style: &Style, rng: &mut Rng) -> String {
    let mut lines = String::new();
    for line in code.replace(style.variable, rng.choice(NAMES).unwrap()).lines() {
        lines += line;
        if rng.bool() {
            lines += &(style.comment)(rng.choice(PHRASES).unwrap());
        }
        lines += "\n";
    }
    lines
}

/// Each of the `programs` comes with its outcome.
fn assert_only_the_code_counts(style: &Style, programs: &[(String, Value)]) {
    let mut rng = Rng::with_seed(1);
    for (code, outcome) in programs {
        let scratch = Scratch::new();
        let name = format!("chess.{}", style.extension);
        scratch.write(&name, code);
        let plain = figures(&scratch, style);
        assert_eq!((&plain[0], &plain[4][0]["calls"]), (outcome, &json!(2)), "{code}");

        scratch.write(&format!("unused.{}", style.extension), style.unused_file);
        for _ in 0..DISGUISES_PER_PROGRAM {
            let code = disguised(code, style, &mut rng);
            scratch.write(&name, &code);
            assert_eq!(figures(&scratch, style), plain, "{code}");
        }
    }
}

#[test]
fn in_c() {
    let with_the_hole = |choice| assignment_with(&[[READS_THE_HOLE, choice]]);
    assert_only_the_code_counts(
        &IN_C,
        &[
            (with_the_hole(PICKS_THE_HOLE), Value::Null),
            (with_the_hole("x = 4; y = 6;"), json!("too-few-boards")),
            (assignment_with(&[["l.t = flipx[l.t];", ""]]), json!("wrong")),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    let code = program("calls/two.py");
    assert_only_the_code_counts(
        &IN_PYTHON,
        &[
            (code.replace("map(int, input().split())", "1, 1"), json!("too-few-boards")),
            (code.replace("(1 - v))", "(1 - u))"), json!("wrong")),
            (code, Value::Null),
        ],
    );
}
