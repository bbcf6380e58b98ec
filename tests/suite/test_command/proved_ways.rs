//! A program is blamed only in a way that has been proved.

use super::sources::{kind, says};
use super::verdicts::{PICKS_THE_HOLE, READS_K, READS_THE_HOLE, assert_outcome, assignment_with};
use crate::support::Scratch;

const READS_A_SEED: &str = r#"scanf("%d", &c); srand(c);"#;

#[test]
fn one_more_number_may_come_before_or_after_the_size() {
    let only_due = "if (k != 5 && k != 6) return 1;";
    let must_have_a_seed = r#"if (scanf("%d", &c) != 1) return 1;"#;
    for (reading, phrase) in [
        (format!("{READS_A_SEED} {READS_K}"), "all 108 cases pass"),
        (format!("{READS_A_SEED} {READS_K} {only_due}"), "all 128 cases pass"),
        (format!("{READS_K} {must_have_a_seed}"), "it gets 1056"),
    ] {
        let scratch = Scratch::new();
        let code = assignment_with(&[[READS_K, &reading], [READS_THE_HOLE, PICKS_THE_HOLE]]);
        scratch.write("chess.c", &code);
        says(&scratch, "chess.c", 0, &[phrase]);
        scratch.write("chess.c", code.replace("l.t = flipx[l.t];", ""));
        says(&scratch, "chess.c", 1, &["its tiling is wrong"]);
    }

    let reads_a_name = format!(r#"char name[80]; scanf("%s", name); {READS_K}"#);
    let code = assignment_with(&[[READS_K, &reads_a_name], [r#""chess.ps", "w""#, r#"name, "w""#]]);
    assert_outcome(code, "valid", "all 108 cases pass");
}

#[test]
fn a_question_or_a_count_of_cases_is_not_judged_and_nothing_is_to_mend() {
    let question = |start: &str| {
        let asks = format!(
            r#"{start} char answer; printf("Random hole? (y/n)"); scanf(" %c", &answer);
               if (answer == 'y') {{ {PICKS_THE_HOLE} }} else {READS_THE_HOLE}"#
        );
        assignment_with(&[[READS_THE_HOLE, &asks]])
    };
    for code in
        [question(""), question("x = y = 0;"), question("x = y = 99;"), kind("count-first.c")]
    {
        let said =
            assert_outcome(code, "not-judged", "no way was found to give it a board: with the");
        let message = said["message"].as_str().unwrap();
        assert!(message.contains("--input") && !message.contains("mend"), "{message}");
        assert!(said["calls"].is_null(), "{said}");
    }
}

#[test]
fn in_a_proved_way_a_right_board_of_another_hole_is_wrong() {
    let moves_it = format!("{READS_THE_HOLE} if (k > 2 && x == n / 2) x--;");
    let code = assignment_with(&[[READS_THE_HOLE, &moves_it]]);
    assert_outcome(code, "wrong", "with k = 3 and hole 4,0: it gave a valid tiling, but of");
}

#[test]
fn a_listing_that_does_not_name_its_hole_still_proves_its_way() {
    let code = assignment_with(&[[r#"fprintf(fp, "%d %d H\n", x, y);"#, ""]]);
    assert_outcome(code, "wrong", "`H` is missing");
}

#[test]
fn a_question_for_only_some_boards_is_no_fault() {
    for question in [
        r#"if (k == 4) { c = 0; scanf("%d", &c); if (!c) abort(); }"#,
        r#"if (k == 4) for (c = 0; c == 0;) { printf("Sure? "); scanf("%d", &c); }"#,
    ] {
        let code = assignment_with(&[[READS_THE_HOLE, &format!("{READS_THE_HOLE} {question}")]]);
        assert_outcome(code, "not-judged", "it asked for more input than it got");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_catches_the_end_of_its_input_has_no_fault_and_no_count() {
    let scratch = Scratch::new();
    scratch.write("waits.py", kind("waits-for-enter.py"));
    for options in ["", "--input {k}"] {
        says(&scratch, &format!("waits.py -k 3 --json {options}"), 2, &[r#""calls":null"#]);
    }
    // This one reads up to the end of its input, and not past it.
    let stops_early = kind("shared-labels.py").replace("if s < 2:", "if s < 2 or s < n:");
    scratch.write("early.py", stops_early.replace(r##"["#"] * n"##, "[0] * n"));
    says(&scratch, "early.py -k 3", 1, &["fails, with k = 2"]);
}
