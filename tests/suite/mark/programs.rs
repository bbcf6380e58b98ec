//! Which of a student's programs counts.

use std::fs;

use super::{File, Row, file, rows, write_a_folder};
use crate::support::{Scratch, in_project};

fn program(name: &str, bug: u32) -> File {
    let code = fs::read_to_string(in_project("tests/programs/chess.c")).unwrap();
    file(format!("Ada_1_assignsubmission_file/{name}"), format!("#define BUG {bug}\n{code}"))
}

/// The row for these `files`, and what `chess test` says of their folder.
fn marked_and_tested(files: &[File]) -> (Row, String) {
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", files);
    scratch.run("chess mark class -k 2 --unconfined");
    (rows(&scratch, "marks").remove(0), scratch.run("chess test class/Ada* -k 2; true"))
}

#[test]
fn the_program_that_chess_test_picks_counts_though_another_is_better() {
    let (row, said) = marked_and_tested(&[program("chess.c", 3), program("chess_old.c", 0)]);
    assert_eq!([&row.result, &row.look], ["wrong", "yes"]);
    assert!(row.remark.starts_with("chess_old.c (valid) would do better"), "{row:?}");
    assert!(said.contains("/chess.c is tested") && said.contains("fails"), "{said}");

    let silent = file("Ada_1_assignsubmission_file/chess.c", "int main(void) { return 0; }");
    let (row, said) = marked_and_tested(&[silent, program("a.c", 3)]);
    assert_eq!([&row.result, &row.look], ["not-judged", "yes"]);
    assert!(said.contains("/chess.c is tested"), "{said}");
}

#[test]
fn a_worse_draft_needs_no_look_and_programs_of_equal_standing_that_differ_are_not_judged() {
    let (row, _) = marked_and_tested(&[program("chess.c", 0), program("old.c", 3)]);
    assert_eq!([&row.result, &row.look], ["valid", ""]);
    let (row, _) = marked_and_tested(&[program("a.c", 0), program("b.c", 3)]);
    assert_eq!([&row.result, &row.look], ["not-judged", "yes"]);
}

#[test]
fn the_sheet_has_the_rules_of_the_assignment_and_feedback_names_nobody_else() {
    let code = |path: &str| fs::read_to_string(in_project("tests/programs").join(path)).unwrap();
    let two = code("kinds/assignment.c");
    let scratch = Scratch::new();
    let files = [
        file("ada/chess.c", &*two),
        file("borrower/chess.c", code("calls/loop.c")),
        file("copier/mine.c", two.replace("    ", "\t").replace(";\n", "; // mine\n")),
        file("tree/chess.c", code("calls/tree.c")),
    ];
    write_a_folder(&scratch, "class", &files);
    scratch.run("chess preamble > preamble.ps; cc -w class/ada/chess.c; echo 5 4 6 | ./a.out");
    let said = scratch.run(
        "cp chess.ps class/ada; cp chess.ps class/borrower; chess mark class -k 1 --unconfined",
    );
    assert!(said.contains("calls: 2 with more, 2 with two\n"), "{said}");

    let rows = rows(&scratch, "marks");
    let cells: Vec<_> = rows
        .iter()
        .map(|row| [&row.calls, &row.page_by_program, &row.same_as, &row.look])
        .collect();
    let truth = [
        ["2 in cover", "yes", "copier", "yes"],
        ["4 in tile", "no", "", "yes"],
        ["2 in cover", "", "ada", "yes"],
        ["4 in show, 2 in build", "", "", "yes"],
    ];
    assert_eq!(cells, truth);
    let feedback = "\
Tiling:   chess.c is right: all 4 cases pass, up to k = 1
Calls:    `cover` makes 2 recursive calls a level; the assignment allows 2
Page:     chess.ps is right and opens, with k = 5
Made by:  chess.c makes this page
";
    assert_eq!(scratch.run("cat marks/feedback/ada.txt"), feedback);
}
