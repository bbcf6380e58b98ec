//! What differs on a terminal. `script` supplies one.

use crate::support::Scratch;

/// All that `command` puts on its terminal.
fn screen(command: &str) -> String {
    let script = format!(
        "unset NO_COLOR CLICOLOR CLICOLOR_FORCE COLORTERM TERM_PROGRAM; TERM=xterm script -qc '{command}' transcript; true"
    );
    Scratch::new().run(&script).replace("\r\n", "\n")
}

#[test]
#[ignore = "needs script, from util-linux"]
fn binary_formats_are_refused_and_postscript_is_followed_by_advice() {
    for format in ["png", "pdf"] {
        let screen = screen(&format!("chess -k 2 --seed 1 -f {format}; echo status $?"));
        assert!(screen.starts_with("error:") && screen.ends_with("status 2\n"), "{screen}");
    }
    let screen = screen("chess -k 2 --seed 1");
    let (page, advice) = screen.split_once("H\nshowpage\n").unwrap();
    assert!(page.starts_with("%!PS") && advice.lines().count() == 1);
    assert!(advice.contains("-f text") && advice.contains("-o"));
}

#[test]
#[ignore = "needs script, from util-linux"]
fn text_is_coloured_unless_someone_objects() {
    for (before, after, coloured) in [
        ("", "", true),
        ("NO_COLOR=", "", true),
        ("NO_COLOR=1", "--color always", true),
        ("NO_COLOR=1", "", false),
        ("TERM=dumb", "", false),
        ("CLICOLOR=0", "", false),
        ("CLICOLOR_FORCE=1", "| cat", true),
        ("CLICOLOR_FORCE=1", "-o out.txt; cat out.txt", false),
        ("", "--color never", false),
        ("", "| cat", false),
        ("", "-o out.txt; cat out.txt", false),
    ] {
        let screen = screen(&format!("{before} chess -k 2 --seed 1 -f text {after}"));
        assert!(screen.contains('┌') && screen.contains('\x1b') == coloured, "{before} {after}");
    }
}

/// The pauses make the runs long, whatever the machine's speed.
#[test]
#[ignore = "needs script, from util-linux"]
fn a_long_run_shows_progress_on_a_terminal_only() {
    let slow = "| (head -c 1; sleep 1; cat) > out";
    let bar = screen(&format!("chess -k 10 --seed 1 {slow}"));
    assert!(bar.contains("MB of") && bar.contains("left"), "{bar}");
    assert_eq!(screen(&format!("chess -k 10 --seed 1 2> log {slow}; cat log")), "");

    let bar = screen("timeout 2 chess count -n 20x99");
    assert!(bar.contains("%, ") && bar.contains("left"), "{bar}");

    let bar = screen("(echo 1 D; sleep 1; echo 0 0 H showpage) | chess check -");
    assert!(bar.contains("B/s") && bar.contains("valid"), "{bar}");
}

#[test]
#[ignore = "needs script, from util-linux"]
fn only_a_terminal_that_says_so_gets_24_bit_colour() {
    for (variable, blue) in [("COLORTERM=truecolor", "48;2;58;124;184m"), ("", "48;5;67m")] {
        assert!(screen(&format!("{variable} chess -k 2 --seed 1 -f text")).contains(blue));
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn text_that_wraps_is_followed_by_advice() {
    for (command, advice) in [
        ("chess -k 4 --seed 1 -f text --labels --color never", "--window"),
        ("chess -k 5 --seed 1 -f grid", "--window"),
        ("chess -k 5 --seed 1 -f grid --style type", "--window"),
        ("chess -k 4 --seed 1 | chess check - --draw - -f text --color never", "--draw FILE.png"),
    ] {
        let in_columns = |columns| screen(&format!("stty rows 24 cols {columns}; {command}"));
        let piped = screen(&format!("stty rows 24 cols 9; {command} 2> log | cat; cat log >&2"));
        let rows = piped.lines().filter(|line| !line.contains("valid"));
        let widest = rows.map(|line| line.chars().count()).max().unwrap();
        assert!(!piped.contains("wraps") && !in_columns(widest).contains("wraps"), "{command}");
        let narrow = in_columns(widest - 1);
        assert!(narrow.contains(&format!("{widest} columns")) && narrow.contains(advice));
    }
}
