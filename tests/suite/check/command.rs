//! `chess check` as a command: its lines, its JSON and its exit status.

use std::process::Command;

use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::{CHESS, Scratch, bytes, chess, refused};

fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("good.ps", bytes("-k 3 --hole 4,6"));
    scratch.write("bad.ps", "2 D\n1 1 H\nshowpage\n");
    scratch
}

const GOOD: &str = "good.ps: valid: 8×8 board, hole 4,6, 21 tiles\n";
const BAD: &str = "bad.ps:3: 3 squares left bare: 0,1 0,0 1,0; `0 0 L3` would cover them\n\
                   bad.ps: if the program follows the proof: the smallest sub-board around the \
                   hole that goes wrong is the 2×2 one at 0,0: its centre tile `0 0 L3` is missing\n\
                   bad.ps: wrong: 1 fault\n";

#[test]
fn one_file_gets_its_verdict_and_its_status() {
    let class = class();
    class.chess("check good.ps -k 3 --hole 4,6").assert().code(0).stdout(GOOD).stderr("");
    class.chess("check bad.ps").assert().code(1).stdout(BAD).stderr("");
    class.chess("check good.ps --size 7").assert().code(1).stdout(contains("should be 7×7"));
    let piped = chess("check -").write_stdin(class.read("good.ps")).assert();
    piped.code(0).stdout(GOOD.replace("good.ps", "-"));
}

#[test]
fn many_files_get_a_verdict_each_and_a_tally() {
    let run = class().chess("check bad.ps lost.ps good.ps").assert().code(2);
    let tally = "3 files: 1 valid, 1 wrong, 1 not judged\n";
    run.stdout([BAD, "lost.ps: not judged\n", GOOD, tally].concat()).stderr(contains("lost.ps"));
    class().chess("check bad.ps good.ps").assert().code(1);
}

#[test]
fn json_has_an_object_a_line_and_always_the_same_fields() {
    let output = class().chess("check --json good.ps bad.ps lost.ps").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let objects: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let message = "3 squares left bare: 0,1 0,0 1,0; `0 0 L3` would cover them";
    let departure = BAD.lines().nth(1).unwrap().split_once("proof: ").unwrap().1;
    let expected = [
        json!({"file": "good.ps", "valid": true, "side": 8, "width": 8, "height": 8, "form": "listing", "lines": [[122, 145]], "hole": [4, 6], "holes": [[4, 6]], "tiles": 21,
               "faults": [], "more_faults": 0, "hints": [], "departure": null, "warnings": [], "error": null}),
        json!({"file": "bad.ps", "valid": false, "side": 2, "width": 2, "height": 2, "form": "listing", "lines": [[1, 3]], "hole": [1, 1], "holes": [[1, 1]], "tiles": 0,
               "faults": [{"line": 3, "kind": "bare", "message": message}],
               "more_faults": 0, "hints": [], "warnings": [], "error": null,
               "departure": {"side": 2, "origin": [0, 0], "message": departure}}),
        json!({"file": "lost.ps", "valid": false, "side": null, "width": null, "height": null, "form": null, "lines": [], "hole": null, "holes": [], "tiles": 0,
               "faults": [], "more_faults": 0, "hints": [], "departure": null, "warnings": [],
               "error": "there is no such file; check its name"}),
    ];
    assert_eq!((objects, output.status.code()), (expected.to_vec(), Some(2)));
}

#[test]
fn what_cannot_be_judged_is_named() {
    let ours = |options: &str| bytes(&format!("-k 3 --hole 4,6 {options}"));
    for (input, phrase) in [
        (ours("-f pdf"), "a PDF"),
        (ours("-f png"), "a PNG"),
        (ours("-f svg"), "an SVG"),
        (ours("-f text --style level"), "a text picture"),
        (ours("--labels"), "holds no listing"),
        (ours("--steps"), "holds no listing"),
        (ours("-f eps --style type"), "holds no listing"),
        (bytes("preamble"), "holds no listing"),
        (Vec::new(), "empty"),
        (b"\xef\xbb\xbf \r\n".to_vec(), "empty"),
        (b"Segmentation fault (core dumped)\n".to_vec(), "a crash"),
        (b"Hello, world\n".to_vec(), "neither a listing"),
        (b"%!\n/a {\n2 D showpage".to_vec(), "the `{` on line 2 is never closed"),
        (b"1000000000 D".to_vec(), "65536"),
    ] {
        chess("check -").write_stdin(input).assert().code(2).stdout("").stderr(contains(phrase));
    }
    refused("check .", &["folder"]);
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let class = class();
    for (last, status) in [("good.ps", 0), ("bad.ps", 1), ("lost.ps", 2)] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut chess = Command::new(CHESS);
        chess.arg("check").args([class.path("good.ps"), class.path(last)]).stdout(closed);
        assert_eq!(chess.output().unwrap().status.code(), Some(status));
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let scratch = Scratch::new();
    let name = format!("a\x1b[2J\n\u{9b}\u{202e}{}.txt", "n".repeat(200));
    scratch.write(&name, "0");
    let line = |args| {
        let line = scratch.chess(args).arg(&name).output().unwrap().stdout;
        let line = String::from_utf8(line).unwrap();
        assert!(!line.trim_end().contains(['\x1b', '\n', '\u{9b}', '\u{202e}']), "{line}");
        line
    };
    assert!(line("check").starts_with(r"a\u{1b}[2J\n") && line("check").len() < 200);
    assert_eq!(serde_json::from_str::<Value>(&line("check --json")).unwrap()["file"], name);
}

#[test]
fn options_that_cannot_apply_are_refused() {
    refused("check", &["FILE"]);
    refused("check a --labels", &["--labels", "--draw"]);
    refused("check a b --draw c.png", &["--draw", "one input"]);
    refused("check a --draw c.grid", &["--draw", "picture"]);
    refused("check a --draw c.txt --scale 2", &["--scale"]);
    refused("check a -k 3 --hole 8,8", &["0 to 7"]);
    refused("check a -k 32", &["--size 32"]);

    let class = class();
    class.chess("check good.ps --draw ./good.ps").assert().code(2).stderr(contains("replace"));
    assert_eq!(class.read("good.ps"), bytes("-k 3 --hole 4,6"));
}
