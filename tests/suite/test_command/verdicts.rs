//! No verdict on a program in C rests on our own seed, build or guess.

use serde_json::Value;

use super::sources::{kind, says};
use crate::support::Scratch;

pub const READS_K: &str = r#"scanf("%d", &k);"#;
pub const READS_THE_HOLE: &str = r#"scanf("%d %d", &x, &y);"#;
pub const PICKS_THE_HOLE: &str = "x = rand() % n; y = rand() % n;";
pub const COPIES: &str = "while ((ch = fgetc(in)) != EOF) fputc(ch, fp);";

/// The assignment, with the first text of each of the `changes` replaced by the second.
pub fn assignment_with(changes: &[[&str; 2]]) -> String {
    let mut code = format!("#include <assert.h>\n{}", kind("assignment.c"));
    for [old, new] in changes {
        assert!(code.contains(old), "{old}");
        code = code.replace(old, new);
    }
    code
}

/// Requires that `code` has this `outcome`, and that its report has the `phrase`.
pub fn assert_outcome(code: impl AsRef<[u8]>, outcome: &str, phrase: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("chess.c", code);
    let said = scratch.run("chess test chess.c --json; true");
    let said: Value = serde_json::from_str(&said).unwrap();
    assert_eq!(said["outcome"].as_str().unwrap_or("valid"), outcome, "{said}");
    assert!(said["report"].as_str().unwrap().contains(phrase), "{phrase}\n{said}");
    said
}

#[test]
fn a_program_is_tested_on_the_sizes_that_it_takes() {
    for (reading, phrase) in [
        (r#"do scanf("%d", &k); while (k != 5 && k != 6);"#, "128 cases pass, for k = 5 and 6;"),
        (r#"do scanf("%d", &k); while (k < 1 || k > 5);"#, "for k = 1 to 5;"),
        (r#"scanf("%d", &k); assert(k == 5 || k == 6);"#, "for k = 5 and 6;"),
        (r#"scanf("%d", &k); if (k != 6) k = 5;"#, "for k = 5 and 6;"),
        ("k = 6;", "64 cases pass, for k = 6, which it picks itself"),
    ] {
        let said = assert_outcome(assignment_with(&[[READS_K, reading]]), "valid", phrase);
        assert_eq!(said["boards"], said["cases"]);
    }
    for (size, phrase) in
        [("k = 5;", "k = 5, which"), ("k = 5 + rand() % 2;", "k = 5 and 6, which")]
    {
        let code = assignment_with(&[[READS_K, size], [READS_THE_HOLE, PICKS_THE_HOLE]]);
        assert_outcome(code, "valid", phrase);
    }
    assert_outcome(kind("at-least-16.c"), "valid", "for k = 4 to 6;");
}

#[test]
fn a_fault_is_no_refusal_of_a_size() {
    for (fault, outcome, phrase) in [
        ("if (k == 1) *(volatile int *)0 = 1;", "crashed", "with k = 1"),
        ("assert(k != 3 || x != 1 || y != 1);", "crashed", "with k = 3 and hole 1,1"),
        ("assert(k < 3);", "crashed", "with k = 3"),
        ("if (k > 2) return 1;", "not-judged", "it is right for k = 1 and 2"),
    ] {
        let code = assignment_with(&[[READS_THE_HOLE, &format!("{READS_THE_HOLE} {fault}")]]);
        assert_outcome(code, outcome, phrase);
    }
}

#[test]
fn a_program_that_asks_for_ever_after_its_board_gets_a_word_to_stop() {
    let code = assignment_with(&[["    return 0;", "while (getchar() != 'n'); return 0;"]]);
    assert_outcome(code, "valid", "all 108 cases pass");
}

#[test]
fn its_own_holes_must_lie_on_the_board_and_reach_every_quadrant() {
    for (choice, outcome, phrase) in [
        ("x = rand() % 64; y = rand() % 64;", "wrong", "its hole can be off the board"),
        ("x = rand() % 2; y = rand() % 2;", "too-few-boards", "never leave one quadrant"),
        ("x = rand() % n; y = 0;", "too-few-boards", "reach only 2 quadrants"),
        ("x = 4; y = 6;", "too-few-boards", "did not follow the input"),
        (r#"x = y = 0; scanf(" (%d,%d)", &x, &y);"#, "too-few-boards", "with --input"),
        (r#"x = y = -1; scanf(" (%d,%d)", &x, &y);"#, "not-judged", "as in --input"),
        (
            "k = 5; n = 32; x = 4; y = 6;",
            "too-few-boards",
            "its board is right, and it broke no rule",
        ),
    ] {
        assert_outcome(assignment_with(&[[READS_THE_HOLE, choice]]), outcome, phrase);
    }
}

#[test]
fn an_access_out_of_bounds_is_named_though_every_tiling_is_right() {
    let allocation = "tiles = malloc((n * n / 3 + 1) * sizeof(L));";
    let global =
        assignment_with(&[["int main()", "L all[1364]; int main()"], [allocation, "tiles = all;"]]);
    assert_outcome(
        global,
        "out-of-bounds",
        "writes out of bounds at chess.c:18, outside the array `all`",
    );
    assert_outcome(kind("one-row-past.c"), "out-of-bounds", "chess.c:10, outside the array `g`");
    let local = assignment_with(&[[
        "    return 0;",
        "{ int row[64] = {0}; printf(\"%d\", row[n]); } return 0;",
    ]]);
    assert_outcome(local, "out-of-bounds", "outside the array `row`");
}

#[test]
fn a_preamble_of_ours_that_is_too_long_for_an_array_is_not_the_programs_fault() {
    let copies = "{ static char all[2000]; for (p = 0; (ch = fgetc(in)) != EOF; p++) all[p] = ch; fwrite(all, 1, p, fp); }";
    assert_outcome(assignment_with(&[[COPIES, copies]]), "not-judged", "--preamble");
}

#[test]
fn a_compiler_without_a_sanitizer_is_named_once_and_still_counts_the_calls() {
    let scratch = Scratch::new();
    scratch.write("chess.c", kind("assignment.c"));
    scratch.write("plain.sh", "case \"$*\" in *sanitize=*) exit 1; esac; exec cc \"$@\"");
    let said = scratch.run("CC=\"sh $PWD/plain.sh\" chess test chess.c -k 2");
    assert_eq!(said.matches("has no AddressSanitizer").count(), 1, "{said}");
    assert!(said.contains("`cover` makes 2 recursive calls"), "{said}");
}

#[test]
fn a_page_that_no_viewer_opens_has_one_outcome_and_its_right_tilings_count() {
    for copies in ["", "while (!feof(in)) fputc(fgetc(in), fp);"] {
        let said =
            assert_outcome(assignment_with(&[[COPIES, copies]]), "no-viewer", "no viewer opens");
        assert_eq!(said["passed"], 108);
    }
    for opening in [r#"fopen("chess.ps", "a")"#, "stdout"] {
        let code = assignment_with(&[[COPIES, ""], [r#"fopen("chess.ps", "w")"#, opening]]);
        assert_outcome(code, "valid", "all 108 cases pass");
    }
}

#[test]
fn a_cause_is_true_and_advice_has_evidence() {
    assert_outcome(
        assignment_with(&[[READS_K, r#"k = 0; scanf("%d", k);"#]]),
        "not-judged",
        "warning: format",
    );
    let path = assignment_with(&[[r#""preamble.ps""#, r#""C:\\lab\\preamble.ps""#]]);
    assert_outcome(path, "not-judged", r"it names `C:\\lab\\preamble.ps`");

    assert_outcome(
        kind("width-4.c"),
        "not-judged",
        "run together; put spaces between the labels; it is right for k = 1 to 5",
    );
    assert_outcome(kind("wrong-quadrant.c"), "wrong", "is no L");
    assert_outcome(kind("one-wrong-board.c"), "wrong", "the piece `2` at 2,6 is no L");
    assert_outcome(kind("corner-list.c"), "not-judged", "nothing that we can read");
}

#[test]
fn check_too_does_not_fail_a_grid_whose_later_rows_run_together() {
    let scratch = Scratch::new();
    scratch.write("grid.c", kind("width-4.c"));
    let said = scratch.run("cc -w grid.c; echo 6 63 63 | ./a.out | chess check - 2>&1; echo $?");
    assert!(said.ends_with("put spaces between the labels\n2\n"), "{said}");
}

#[test]
fn a_source_from_visual_studio_compiles() {
    let changes = [
        ["#include <time.h>", "#include <windows.h>"],
        ["scanf(", "scanf_s("],
        ["printf(", "printf_s("],
        ["in = fopen(", "fopen_s(&in, "],
        ["    return 0;", r#"{ char text[9]; sprintf_s(text, 9, "%d", k); } return 0;"#],
    ];
    let code = format!("\u{feff}{}", assignment_with(&changes));
    let utf16: Vec<u8> = code.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_outcome(utf16, "valid", "all 108 cases pass");
}

#[test]
fn names_and_inline_functions_of_c99_compile() {
    for code in [
        "#include <math.h>\nint y1;",
        "int getline(char *line) { return *line; }",
        "inline int same(int n) { return n; } int calls_it(void) { return same(1); }",
    ] {
        let code = assignment_with(&[["int main()", &format!("{code}\nint main()")]]);
        assert_outcome(code, "valid", "all 108 cases pass");
    }
}

#[test]
fn a_comment_is_no_include_and_a_global_may_be_defined_in_a_header() {
    let code = kind("assignment.c");
    let (cover, main) = code.split_once("int main()").unwrap();
    let (header, functions) = cover.split_once("/* 1:").unwrap();
    let scratch = Scratch::new();
    scratch.write("all.h", format!("{header}int count; int cover(int, int, int, L *);\n"));
    scratch.write("cover.c", format!("#include \"all.h\"\n/* 1:{functions}"));
    scratch.write(
        "main.c",
        format!("/* gcc src/main.c src/cover.c */\n#include \"all.h\"\nint main(){main}"),
    );
    says(&scratch, "main.c -k 2", 0, &["all 20 cases pass"]);
}

#[test]
fn a_use_of_freed_memory_comes_before_a_wrong_tiling() {
    let changes = [["l.t = flipx[l.t];", ""], ["free(corner);", "free(corner); p = corner->i;"]];
    let phrase = "hole 0,0: the sanitizer finds heap-use-after-free";
    assert_outcome(assignment_with(&changes), "wrong", phrase);
}

#[test]
fn a_program_that_is_busy_at_its_start_is_not_taken_for_one_that_spins() {
    let scratch = Scratch::new();
    let slow = format!("while (clock() < CLOCKS_PER_SEC / 5); {READS_K}");
    scratch.write("chess.c", assignment_with(&[[READS_K, &slow]]));
    let said = scratch.run("chess test chess.c -k 1");
    assert!(said.starts_with("it takes k, and x and y from 0\n"), "{said}");
}
