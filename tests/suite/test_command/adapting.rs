//! `chess test --adapt`.

use super::{RIGHT, says, test};

const ADAPT: &str = "--adapt -k 2";
const RIGHT_LISTING: &str = "chess -k $k --hole $x,$y -f listing";
const GRID: &str = "chess -f grid";

#[test]
fn each_way_is_found_and_its_line_repeats_it() {
    for (script, options) in [
        (RIGHT.to_owned(), "-- sh mine.sh"),
        (
            format!("{GRID} -n $1 --hole $2,$3 --hole-as rc1"),
            "--hole-as rc1 -- sh mine.sh '{n}' '{x}' '{y}'",
        ),
        (format!("{GRID} -k $3 --hole $2,$1"), "-- sh mine.sh '{y}' '{x}' '{k}'"),
        (
            format!("read n; read x; read y; {GRID} -n $n --hole $x,$y"),
            r"--input '{n}\n{x}\n{y}' -- sh mine.sh",
        ),
        (
            format!("read x y; read k; {GRID} -k $k --hole $x,$y"),
            r"--input '{x} {y}\n{k}' -- sh mine.sh",
        ),
        (
            "chess -k $1 --hole $2,$3 -o output.ps; echo Done".to_owned(),
            "--file output.ps -- sh mine.sh '{k}' '{x}' '{y}'",
        ),
        (
            "chess -k $1 --hole $2,$3 -o chess$1.ps".to_owned(),
            "--file 'chess{k}.ps' -- sh mine.sh '{k}' '{x}' '{y}'",
        ),
        (
            format!("{GRID} -n $1 --hole $(($1 - 1 - $2)),$3"),
            "--adapt -- sh mine.sh '{n}' '{x}' '{y}'",
        ),
    ] {
        let (scratch, said) = test(&script, ADAPT);
        let passes = "all 20 cases pass, up to k = 2\n";
        assert!(
            said.ends_with(&format!(": chess test {options}\n{passes}status 0\n")),
            "{script}\n{said}"
        );
        assert!(scratch.run(&format!("chess test -k 2 {options}")).ends_with(passes));
    }
}

#[test]
fn options_that_are_given_are_kept() {
    let script = format!("read yes; read x y; read k; {GRID} -k $k --hole $x,$y --hole-as rc0");
    let options = format!(r"{ADAPT} --input 'y\n{{x}} {{y}}\n{{k}}'");
    says(&script, &options, &[r"--input 'y\n{x} {y}\n{k}' --hole-as rc0", "status 0"]);
    says(&script, &format!("{options} --hole-as xy0"), &["a valid tiling, but of", "status 1"]);
    let script = "chess -k $1 --hole $2,$3 -o other.ps";
    says(script, &format!("{ADAPT} --file mine.ps"), &["wrote no mine.ps", "status 2"]);
}

#[test]
fn a_program_that_picks_its_hole_passes_only_if_that_reaches_every_quadrant() {
    says("read k; chess -k $k --seed $$", ADAPT, &["--input '{k}'", "status 0"]);
    says("read k; chess -k $k --seed 1007", ADAPT, &["test its source", "status 2"]);
    says("chess -k 5 --hole 4,6", ADAPT, &["its board is right, and it broke no rule", "status 2"]);
    says(
        "chess -k 5 --hole 4,6",
        "--adapt --json",
        &[r#""boards":1,"#, r#""outcome":"too-few-boards""#],
    );
    says("chess -k 5 --hole 4,6 -f listing | sed 2d", ADAPT, &["left bare", "status 1"]);
}

#[test]
fn an_exit_status_draws_a_warning_and_a_signal_fails() {
    let script = format!("{RIGHT}; exit 9");
    says(&script, ADAPT, &["warning: it ended with exit status 9", "status 0"]);
    says(&script, "--adapt --strict", &["exit status 9", "status 1"]);
    says(&format!("{RIGHT}; kill -SEGV $$"), ADAPT, &["SIGSEGV", "status 1"]);
}

#[test]
fn no_wrong_tiling_is_excused() {
    for script in [
        "read k; read x y; chess -k $k --hole $y,$x -f listing | sed \"s/.* H/$x $y H/\"".to_owned(),
        format!("{RIGHT} | sed 2d; exit 3"),
        format!("read k; read x y; {GRID} -k $k --hole $x,$y | sed '1s/1/0/'"),
        // The 2×2 board cannot be read, and the larger ones are wrong.
        "read k; read x y; [ $k = 1 ] && echo Hello || chess -k $k --hole $x,$y -f listing | sed 2d".to_owned(),
    ] {
        says(&script, "--adapt -k 3 --json", &[r#""outcome":"wrong""#, "status 1"]);
    }
}

#[test]
fn a_wrong_trial_is_not_shown_and_does_not_pass() {
    let script =
        "read k rest; read more; [ $k = 3 -a -z \"$rest$more\" ] && mkdir $HERE/ran && edit=2d
                  chess -k $k --seed 1 -f listing | sed \"$edit\"";
    let said = says(script, "--adapt -k 3", &["once gave a wrong tiling", "status 2"]);
    assert!(!said.contains("left bare"), "{said}");
}

#[test]
fn a_size_or_a_hole_that_the_options_give_must_be_followed() {
    for (script, options) in [
        ("chess -k 3 --hole 4,6", "--input {k}"),
        ("chess -k 3 --hole 4,6", r"--input '{k}\n{x} {y}'"),
        ("read k; chess -k $k --seed 1", r"--input '{k}\n{x} {y}'"),
        ("read k; chess -k $k --seed 1", "--hole-as rc0"),
    ] {
        says(script, &format!("{ADAPT} {options}"), &["a valid tiling, but of", "status 1"]);
    }
}

#[test]
fn a_program_that_is_slow_to_start_gets_the_whole_timeout() {
    let script = format!("[ -e $HERE/warm ] || sleep 2.5; : > $HERE/warm; {RIGHT}");
    says(&script, "--adapt -k 1 --timeout 8", &["all 4 cases pass"]);
    says("sleep 100", "--adapt --timeout 0.3", &["still ran after 0.3 s", "--timeout", "status 2"]);
}

#[test]
fn a_hole_that_fits_no_counting_neither_passes_nor_is_blamed() {
    let script = "read k; read x y; chess -k $k --hole $x,$x";
    says(
        script,
        ADAPT,
        &[r"`3\n1 3`, it gave a right tiling of the 8×8 board with hole 1,1", "status 2"],
    );
}

#[test]
fn without_a_way_the_input_and_the_output_are_shown() {
    let phrases = [r"printf '3\n1 3\n' | sh mine.sh", "  usage: mine -n K\n", "status 2"];
    says("echo 'usage: mine -n K'; exit 1", ADAPT, &phrases);
    says("yes 'Enter k:'", ADAPT, &["more than 64 MiB", "status 2"]);
    // A program that gives a board only for k = 3 has no fixed board.
    says(
        &format!("read k; read x y; [ $k = 3 ] && {GRID} -k 3 --hole $x,$y"),
        "--adapt -k 3",
        &["it is right for k = 3", "status 2"],
    );
}

#[test]
fn a_program_whose_boards_cannot_be_read_is_not_shown_a_crash_on_our_wrong_guess() {
    // It takes the side, so our first guess, with k = 1, puts the hole off its board.
    let script = "read n; read x y; [ $n = 1 ] && kill -SEGV $$
                  while [ $n -gt 0 ]; do echo a row in words; n=$((n - 1)); done";
    let said = says(script, ADAPT, &["nothing that we can read", r"printf '3\n1 3\n'", "status 2"]);
    assert!(!said.contains("SIGSEGV"), "{said}");
}

#[test]
fn the_end_of_our_input_is_no_fault_of_the_program() {
    let in_python = "EOFError: EOF when reading a line";
    let in_java = "java.util.NoSuchElementException at java.util.Scanner.nextLine";
    let right = format!("{GRID} -k $k --hole $x,$y");
    let unfinished = format!("{right} | sed 's/[0-9][0-9]*/0/g'");
    for exception in [in_python, in_java] {
        let stop = format!("{{ echo '{exception}' >&2; exit 1; }}");
        let pause = format!("read enter || {stop}");
        let question = format!("read answer; [ \"$answer\" ] || {stop}");
        let script = |steps: String| format!("read k; read x y; {steps}");

        let pauses = script(format!("{unfinished}; echo Enter; {pause}; {right}"));
        says(&pauses, ADAPT, &[r"{y}\n\n\n'", "up to k = 2\nstatus 0"]);
        says(&pauses, "-k 2", &["asked for more input than it got", "--input", "status 2"]);

        let asks_last = script(format!("{right}; {question}"));
        says(&asks_last, ADAPT, &[r"{y}\nn'", "up to k = 2\nstatus 0"]);
        let asks_for_ever = script(format!("{right}; while :; do {pause}; done"));
        says(&asks_for_ever, ADAPT, &["after its tiling, it asked for more input", "status 0"]);

        let asks_between =
            script(format!("{unfinished}; for step in 1 2 3 4; do {question}; done; {right}"));
        let said = says(&asks_between, ADAPT, &["asked for more input than it got", "status 2"]);
        assert!(!said.contains("wrong"), "{said}");
        says(&asks_between, &format!("{ADAPT} --json"), &["\"verdict\":null", "status 2"]);

        let is_wrong = script(format!("{RIGHT_LISTING} | sed 2d; {pause}"));
        says(&is_wrong, ADAPT, &["its tiling is wrong", "status 1"]);
    }
    // The same exception from an empty list is the program's own fault.
    let stop = "echo java.util.NoSuchElementException at java.util.ArrayDeque >&2; exit 1";
    says(&format!("read k; read x y; {RIGHT_LISTING} | sed 2d; {stop}"), ADAPT, &["status 1"]);
}

#[test]
fn enter_is_pressed() {
    says(&format!("{RIGHT}; read enter || sleep 100"), ADAPT, &[r"{y}\n\n\n'", "status 0"]);
}

#[test]
fn holes_of_its_own_that_meet_our_numbers_by_chance_are_not_taken_for_ours() {
    // Its first two holes are those of our trials, and it is right only at k = 1.
    let script = "read k; [ $k = 1 ] || { chess -k $k --hole 0,0 -f listing | sed 2d; exit; }
                  echo >> $HERE/runs; set -- 1,0 1,1 0,1 0,0; shift $(($(wc -l < $HERE/runs) % 4))
                  chess -k 1 --hole $1";
    says(script, "--adapt", &["picks its own hole", "fails, with k = 2", "status 1"]);
}
