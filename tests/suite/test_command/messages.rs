//! What is said of a failure is true, and leads on.

use serde_json::Value;

use super::{RIGHT, says, test};

fn json_of(script: &str, options: &str) -> Value {
    let (_, said) = test(script, &format!("--json {options}"));
    serde_json::from_str(said.lines().next().unwrap()).unwrap()
}

#[test]
fn a_program_that_gives_no_board_is_quoted_and_led_to_adapt() {
    for (script, outcome) in [
        ("echo 'usage: mine k x y'; exit 1", "crashed"),
        ("echo 'usage: mine k x y'", "not-judged"),
        ("yes 'usage: mine k x y' | head -c 90000000", "too-much-output"),
    ] {
        says(
            script,
            "",
            &["the end of its standard output:\n", "  usage: mine k x y\n", "--adapt"],
        );
        let said = json_of(script, "");
        let message = said["message"].as_str().unwrap();
        assert_eq!(said["outcome"], outcome);
        assert!(
            message.contains("its output ends with `u") && message.contains("--adapt"),
            "{said}"
        );
    }
    says("echo Press Enter; sleep 100", "--timeout 0.2", &["may want more input, or other input"]);
}

#[test]
fn a_valid_tiling_is_never_called_wrong() {
    for (script, options, phrase) in [
        ("read k; read x y; chess -k $k --hole $y,$x", "", "2×2 board with hole 0,1"),
        ("chess -k 3 --hole 4,6", "", "8×8 board with hole 4,6"),
        (RIGHT, "--hole-as xy1", "2×2 board with hole 2,2"),
        (&format!("{RIGHT}; exit 5"), "", "valid, but it ended with exit status 5"),
    ] {
        let said = says(script, options, &[phrase, "--adapt", "status 1"]);
        assert!(!said.contains("its tiling is wrong"), "{said}");
    }
}

#[test]
fn no_cause_contradicts_the_cases_that_passed() {
    let script =
        format!("{RIGHT} | if [ $k = 1 ]; then cat; else sed 's/L1/L0/; s/L4/L1/; s/L0/L4/'; fi");
    let said = says(&script, "", &["case 5 fails", "the right centres but the wrong types"]);
    assert!(!said.contains("likely cause"), "{said}");
    assert_eq!(json_of(&script, "")["verdict"]["hints"], serde_json::json!([]));
}

#[test]
fn the_first_line_says_what_to_mend() {
    let said = says(
        &format!("{RIGHT} | sed '$d'"),
        "",
        &["its tiling is right, but no viewer opens the page: `showpage`"],
    );
    assert!(!said.contains("the program's"), "{said}");
    says(
        &format!("{RIGHT} | sed s/L2/L1/"),
        "",
        &["0,0: its tiling is wrong; look at the base case\n"],
    );
    let script = format!("{RIGHT} | if [ $k = 1 ]; then cat; else sed s/L1/L2/; fi");
    let said =
        says(&script, "", &["its tiling is wrong; look at how a turn changes a tile's type\n"]);
    assert!(said.lines().all(|line| line.chars().count() < 200), "{said}");
}

#[test]
fn each_different_warning_is_shown_once() {
    let script = format!(
        "{RIGHT} > all; [ $k = 1 ] && echo Done $x >> all; [ $k = 2 ] && sed -i.old s/H/h/ all; cat all"
    );
    let said = says(&script, "-k 2", &["follows `showpage`", "letter case", "status 0"]);
    assert_eq!(said.matches("warning").count(), 2, "{said}");
}

#[test]
fn the_line_that_repeats_a_case_works_if_the_input_starts_with_a_dash() {
    let (scratch, said) = test("cat", "--input '-n {k}'");
    let line = said.lines().find_map(|line| line.strip_prefix("repeat it with: ")).unwrap();
    assert_eq!(scratch.run(line), "-n 1\n");
}

#[test]
fn the_line_that_repeats_a_case_works_in_a_folder_without_a_preamble() {
    let script = format!("cp preamble.ps chess.ps && {{ {RIGHT} | sed 2d >> chess.ps; }}");
    let (scratch, said) = test(&script, "");
    let line = said.lines().find_map(|line| line.strip_prefix("repeat it with: ")).unwrap();
    // The shell's `chess` is what the line names, since that is how the test was started.
    assert!(
        scratch.run(&format!("{line}; chess check chess.ps; true")).contains("3 squares left bare")
    );
    scratch.write("preamble.ps", "% mine\n");
    scratch.run(line);
    assert_eq!(scratch.read("preamble.ps"), b"% mine\n");
}

#[test]
fn keeping_going_counts_every_case_and_shows_the_smallest() {
    let script = "read k; read x y; [ $k -gt 1 ] && chess -k $k --hole $x,$y -f listing";
    says(script, "--keep-going -k 3", &["case 1 fails", "80 of 84 cases pass\n", "status 1"]);
    let said = json_of(script, "--keep-going -k 2");
    assert_eq!([&said["passed"], &said["cases"], &said["order"]], [16, 20, 1]);
    assert_eq!(said["input"], "-- sh mine.sh");
}

#[test]
fn a_program_that_times_out_again_and_again_gets_three_cases() {
    let (scratch, said) = test("echo >> $HERE/log; sleep 100", "--keep-going --timeout 0.5");
    assert!(said.contains("0 of 108 cases pass; 105 were left out"), "{said}");
    // The first case runs twice more, to see whether it waits for input.
    assert!(scratch.read("log").len() <= 5);
}
