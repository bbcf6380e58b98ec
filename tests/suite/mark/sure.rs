//! A row needs a look until each line of the manual's table holds, and its feedback can be sent.

use std::fs;

use super::{File, Row, file, right_page, rows, write_a_folder, wrong_page};
use crate::support::{Scratch, in_project};

pub fn program(path: &str) -> String {
    fs::read_to_string(in_project("tests/programs").join(path)).unwrap()
}

/// The assignment, with a statement that no other student's has.
pub fn own_program(number: usize) -> String {
    program("kinds/assignment.c").replace("    return 0;", &format!("    c = {number}; return 0;"))
}

pub fn of(name: &str, path: &str, bytes: impl Into<Vec<u8>>) -> File {
    file(format!("{name}_1_assignsubmission_file/{path}"), bytes)
}

/// Marks `files`, and returns the summary too.
pub fn marked(files: &[File]) -> (Scratch, String, Vec<Row>) {
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", files);
    let summary = scratch.run("chess mark class -k 2 --unconfined");
    let rows = rows(&scratch, "marks");
    (scratch, summary, rows)
}

/// The page that the assignment writes for k = 5.
pub fn its_page() -> Vec<u8> {
    let scratch = Scratch::new();
    scratch.write("chess.c", own_program(0));
    scratch.run("chess preamble > preamble.ps; cc -w chess.c; echo 5 4 6 | ./a.out");
    scratch.read("chess.ps")
}

#[test]
fn each_line_of_the_table_clears_a_row_or_is_named_in_its_remark() {
    let wrong = |number| own_program(number).replace("l.t = flipx[l.t];", "");
    let one_hole = own_program(9).replace(r#"scanf("%d %d", &x, &y);"#, "x = y = 0;");
    let renamed =
        own_program(7).replace("corner", "rest").replace("cover", "lay").replace("Enter", "Type");
    let page = its_page();
    let class: [(&[File], &str); 15] = [
        (&[of("a", "chess.c", own_program(1)), of("a", "chess.ps", &*page)], ""),
        (&[of("b", "chess.c", wrong(2)), of("b", "chess.ps", wrong_page())], ""),
        (&[of("c", "chess.c", program("calls/loop.c"))], ""),
        (&[of("d", "chess.c", program("calls/wrapper.c")), of("d", "old.c", wrong(3))], ""),
        (&[of("e", "a.c", own_program(4)), of("e", "b.c", own_program(5))], "(valid) may be meant"),
        (&[of("f", "chess.c", "int main(void) { return 0 }")], "it does not compile here"),
        (&[of("g", "chess.c", program("calls/no-recursion.c"))], "read its recursion"),
        (&[of("h", "chess.c", program("calls/one-plus-three.c"))], "read its recursion"),
        (&[of("i", "chess.c", program("calls/taking-turns.c"))], "its calls were not counted"),
        (
            &[of("j", "chess.c", own_program(6)), of("j", "chess.ps", right_page())],
            "does not make the page",
        ),
        (&[of("k", "chess.c", own_program(7))], "another student has the same source"),
        (&[of("l", "mine.c", renamed)], "another student has the same source"),
        (&[of("m", "chess.c", own_program(8)), of("m", "chess.pdf", "%PDF")], "no page was judged"),
        (
            &[of("n", "chess.c", one_hole), of("n", "chess.ps", &*page)],
            "it gives too few boards; the page may not be the program's; ",
        ),
        (
            &[of("o", "chess.c", own_program(10)), of("o", "more.rar", "Rar!")],
            "more.rar was not opened",
        ),
    ];
    let (_, _, rows) = marked(&class.map(|(files, _)| files).concat());
    assert_eq!(rows.len(), class.len());
    for (row, (_, reason)) in rows.iter().zip(class) {
        assert_eq!(row.look.is_empty(), reason.is_empty(), "{row:?}");
        assert!(row.remark.contains(reason), "{row:?}");
    }
    assert_eq!(rows[3].program, "d_1_assignsubmission_file/chess.c");
}

#[test]
fn a_fact_that_nobody_has_is_said_once_and_flags_no_row() {
    let uncounted = program("calls/taking-turns.c");
    let other = uncounted.replace("    return 0;", "    c = 1; return 0;");
    let (_, summary, rows) = marked(&[of("a", "chess.c", uncounted), of("b", "chess.c", other)]);
    assert_eq!(
        summary.matches("nobody's recursive calls could be counted").count(),
        1,
        "{summary}"
    );
    assert_eq!([&rows[0].look, &rows[1].look], ["", ""]);
}

#[test]
fn feedback_says_what_counted_and_keeps_the_students_own_words() {
    let elsewhere = own_program(2).replace(r#""preamble.ps""#, r#""/home/me/lab/preamble.ps""#);
    let only_a_preamble = own_program(3).replace("fclose(in);", r#"fp = fopen("chess.ps", "a");"#);
    let (scratch, ..) = marked(&[
        of("a", "chess.c", own_program(1)),
        of("a", "chess_old.c", "int main(void) { return 0; }"),
        of("b", "chess.c", elsewhere),
        of("c", "chess.c", only_a_preamble),
        of("c", "chess.ps", its_page()),
        of("d", "hw.7z", "7z"),
        of("e", "chess.c", "int main(void) { puts(\"/usr/include/a/b\") }"),
    ]);
    let feedback = |name: &str| scratch.run(&format!("cat marks/feedback/{name}.txt"));
    for (name, phrase) in [
        ("a", "We marked chess.c, and passed over: chess_old.c\n"),
        ("b", "it names `/home/me/lab/preamble.ps`"),
        ("c", "Page:     the page that you handed in is right"),
        ("c", "its chess.ps holds only the preamble"),
        ("d", "Tiling:   we could not open what you handed in\n"),
        ("d", "hw.7z was not opened: it is an archive, but no zip file"),
        ("e", "puts(\"/usr/include/a/b\")"),
    ] {
        assert!(feedback(name).contains(phrase), "{phrase}\n{}", feedback(name));
    }
}
