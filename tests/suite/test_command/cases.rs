//! The cases, the statuses and the JSON.

use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::{CHESS, Scratch, chess, refused};

fn said(command: &mut assert_cmd::Command, status: i32) -> Value {
    serde_json::from_slice(&command.assert().code(status).get_output().stdout).unwrap()
}

#[test]
fn a_right_program_passes_in_any_form_and_any_numbering() {
    for (options, arguments, line) in [
        ("", "-k {k} --hole {x},{y} -o chess.ps", "all 108 cases pass, up to k = 6\n"),
        (
            "-k 2 --hole-as rc1",
            "-n {n} --hole {x},{y} --hole-as rc1 -f grid",
            "all 20 cases pass, up to k = 2\n",
        ),
        (
            "-k 2 --file out{k}.eps --strict",
            "-k {k} --hole {x},{y} -o out{k}.eps",
            "all 20 cases pass, up to k = 2\n",
        ),
    ] {
        let mut test = chess(&format!("test {options} --"));
        test.arg(CHESS).args(arguments.split(' ')).assert().success().stdout(line).stderr("");
    }
}

#[test]
fn the_first_case_that_fails_is_reported() {
    let run = |arguments: &str, status| {
        said(chess("test --json --").arg(CHESS).args(arguments.split(' ')), status)
    };
    let fields =
        |said: &Value| json!(["valid", "passed", "order", "hole", "outcome"].map(|it| &said[it]));

    let swapped = run("-k {k} --hole {y},{x}", 1);
    assert_eq!(fields(&swapped), json!([false, 1, 1, [1, 0], "wrong"]));
    assert_eq!(swapped["verdict"]["faults"][0]["kind"], "wrong-hole");
    assert_eq!(
        fields(&run("-k {k} --hole {x},{y} -f png", 2)),
        json!([false, 0, 1, [0, 0], "not-judged"])
    );
    assert_eq!(fields(&run("-k {k} --hole {x},{y}9", 1)), json!([false, 0, 1, [0, 0], "crashed"]));
    assert_eq!(fields(&run("-k {k} --hole {x},{y}", 0)), json!([true, 108, null, null, null]));
}

#[test]
fn there_is_an_object_even_if_no_case_can_run() {
    for (options, phrase) in [
        ("--preamble lost.ps -- a", "lost.ps"),
        ("-k 12 -- a", "1 to 11"),
        ("-- a {k} {x}", "both {x} and {y}"),
        ("-- no-such-program", "cannot be started"),
    ] {
        let said = said(&mut chess(&format!("test --json {options}")), 2);
        assert_eq!(
            json!([said["valid"], said["outcome"], said["cases"]]),
            json!([false, "not-judged", 0])
        );
        assert!(said["message"].as_str().unwrap().contains(phrase), "{said}");
    }
}

#[test]
fn the_users_own_files_are_neither_replaced_nor_judged() {
    let scratch = Scratch::new();
    scratch.write("chess.ps", "mine");
    let mut test = scratch.chess("test -k 1 --");
    test.arg(CHESS).args("-k {k} --hole {x},{y} -o ./chess.ps".split(' ')).assert().success();
    assert_eq!(
        (scratch.names(), scratch.read("chess.ps")),
        (vec!["chess.ps".to_owned()], b"mine".to_vec())
    );
}

#[test]
fn what_cannot_be_tested_is_refused() {
    refused("test -- no-such-program", &["no-such-program cannot be started"]);
    refused("test --input {x},{y} -- a", &["size", "{k} or {n}"]);
    refused("test -- a {k} {x}", &["both {x} and {y}"]);
    refused("test -k 12 -- a", &["1 to 11"]);
    refused("test --timeout 0 -- a", &["seconds above 0"]);
    refused("test --file ../chess.ps -- a", &["within the folder"]);
    chess("test --help")
        .assert()
        .stdout(contains("{n} for the side"))
        .stdout(contains("no sandbox"));
}

#[cfg(unix)]
mod with_a_shell {
    use super::*;
    use crate::support::in_project;
    use crate::test_command::{RIGHT, test};

    #[test]
    fn each_case_has_its_own_folder_with_the_preamble_and_the_cases_are_as_stated() {
        let script = format!(
            "[ $(ls) = preamble.ps ] || exit 1; cp preamble.ps chess.ps; {RIGHT} >> chess.ps; echo $k $x $y >> $HERE/log"
        );
        let (scratch, said) = test(&script, "--strict -k 4");
        assert_eq!(said, "all 92 cases pass, up to k = 4\nstatus 0\n");
        assert_eq!(scratch.run("sort -u log | cut -c1 | uniq -c | tr -d ' \\n'"), "4116264384");
        assert_eq!(scratch.run("sort -u log | grep -cE '^4 (0|15) (0|15)$'"), "4\n");
        for beside_a_centre_line in ["4 7 ", "4 8 ", "4 .* 7$", "4 .* 8$"] {
            scratch.run(&format!("grep '^{beside_a_centre_line}' log"));
        }
    }

    #[test]
    fn each_way_to_fail_is_named_with_the_command_that_repeats_it() {
        for (script, options, phrases) in [
            (
                format!("{RIGHT}; printf 'a\\033b\\n' >&2; kill -SEGV $$"),
                "",
                &["SIGSEGV", "  a\\u{1b}b\n", "status 1"][..],
            ),
            (
                "yes".into(),
                "",
                &["more than 64 MiB", "printf '1\\n0 0\\n' | sh mine.sh\n", "status 1"],
            ),
            ("mkdir a; yes > a/b".into(), "", &["more than 64 MiB"]),
            ("true".into(), "", &["wrote no chess.ps and printed nothing", "status 2"]),
            (
                format!("{RIGHT} > chess.ps"),
                "",
                &["108 cases have a right tiling", "no preamble", "status 1"],
            ),
            (format!("{RIGHT} >> chess.ps"), "", &["all 108 cases pass", "status 0"]),
            (format!("{RIGHT} >> chess.ps"), "--strict", &["--strict", "no preamble", "status 1"]),
            (
                format!("{RIGHT} | sed 2d"),
                "",
                &["left bare", "the program's", "the proof's\n", "│ o "],
            ),
        ] {
            let (_, said) = test(&script, options);
            assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{script}\n{said}");
        }
    }

    #[test]
    fn each_bug_in_the_assignment_is_led_to() {
        let scratch = Scratch::new();
        for (bug, status, phrase) in [
            (0, 0, "all 108 cases pass, up to k = 6\n"),
            (
                1,
                1,
                "upper-left quadrant has the right centres but the wrong types (L2 where L1 belongs)",
            ),
            (
                2,
                1,
                "2×2 one at 0,0: its centre tile has another type: `1 1 L2` on line 123 should be `0 1 L1`",
            ),
            (3, 1, "4×4 one at 0,0: its lower-right quadrant is empty"),
            (4, 1, "turned to leave its upper-left square free, not its lower-right one"),
            (
                5,
                1,
                "8×8 one at 0,0: its upper-left quadrant lacks `0 7 L1`, and `1 7 L1` on line 134",
            ),
            (6, 1, "its centre tile `2 2 L2` is missing"),
            (7, 1, "`2 2 L1` on line 127 should be `2 2 L2`"),
            (8, 1, "`2 2 L2` on line 128 is one too many"),
            (9, 1, "while (!feof(f))"),
            (10, 1, "`1 << k`"),
            (11, 1, "more than 64 MiB"),
            (12, 1, "SIGABRT"),
            (13, 1, "still ran"),
            (14, 1, "the wrong types (L4 where L1 belongs)"),
            (15, 1, "the wrong types (L3 where L1 belongs)"),
            (16, 1, "k = 2 and hole 1,2 shows, in every tile's line, the two numbers are swapped"),
            (17, 1, "the tiles' coordinates are counted from 1"),
            (18, 1, "gives k in place of the side"),
            (19, 1, "upper-left quadrant has its tiles in another quadrant, the lower-left one"),
            (20, 2, "our preamble was not copied whole: the copy differs at line 66"),
            (21, 1, "two listings in one file"),
            (22, 1, "(SIGSEGV); it ran in a new folder that holds only preamble.ps"),
        ] {
            let source = in_project("tests/programs/chess.c");
            scratch.run(&format!("cc -DBUG={bug} '{}' -o mine", source.display()));
            let timeout = if bug == 13 { 2 } else { 60 };
            let test =
                scratch.chess(&format!("test --strict --timeout {timeout} -- mine")).assert();
            test.code(status).stdout(contains(phrase));
        }
    }
}
