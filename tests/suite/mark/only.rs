//! One command settles a row.

use predicates::str::contains;

use super::sure::{its_page, marked, of, own_program};
use super::{file, rows, write_a_folder};
use crate::support::Scratch;

#[test]
fn the_command_that_the_summary_shows_marks_one_student_into_a_new_folder() {
    let asks = own_program(1).replace(
        "    printf(\"Enter k",
        "    if (getchar() != 'y') return 1;\n    printf(\"Enter k",
    );
    let course =
        |page: Vec<u8>| String::from_utf8(page).unwrap().replacen("%!", "%!\n/course 1 def\n%", 1);
    let (scratch, summary, before) = marked(&[
        of("Ada L", "chess.c", &*asks),
        of("Ada L", "chess.ps", course(its_page())),
        of("Bo", "chess.c", asks.replace("corner", "rest")),
        of("Bo", "chess.ps", course(its_page())),
    ]);
    assert_eq!(summary.matches("--only").count(), 1, "{summary}");
    let command = summary.lines().find(|line| line.contains("--only")).unwrap();
    scratch.run(&command.replace("{k}", r"y\n{k}"));

    let [row] = &rows(&scratch, "marks-Ada L")[..] else { panic!("there is not one row") };
    let cells =
        [&row.student, &row.result, &row.cases, &row.handed_in, &row.page_by_program, &row.same_as];
    assert_eq!(cells, ["Ada L", "valid", "20", "valid", "yes", "Bo (1)"]);
    assert_eq!(
        scratch.run("cd 'marks-Ada L'; ls . feedback | xargs"),
        ".: feedback feedback.zip marks.csv feedback: Ada L.txt\n"
    );
    assert_eq!(rows(&scratch, "marks"), before);
    let again = scratch.chess("mark class --unconfined --only bo").assert();
    again.code(2).stderr(contains("already holds"));
}

#[test]
fn a_source_and_its_arguments_can_be_named() {
    let with_options = own_program(1)
        .replace("int main()", "int main(int count, char **words)")
        .replace(r#"scanf("%d", &k);"#, "if (count != 4) return 1; k = atoi(words[3]);");
    let scratch = Scratch::new();
    let files = [of("a", "chess.c", "int main(void) {}"), of("a", "new/b.c", with_options)];
    write_a_folder(&scratch, "class", &files);
    scratch.run("chess mark class -k 1 --unconfined --only 1 --program b.c -- -v -k {k}");
    let row = &rows(&scratch, "marks")[0];
    assert_eq!([&row.result, &row.program], ["valid", "a_1_assignsubmission_file/new/b.c"]);

    let other = scratch.chess("mark class --unconfined --only a --program c.c -o other").assert();
    other.code(2).stderr(contains("/chess.c or a_1_assignsubmission_file/new/b.c"));
}

#[test]
fn a_name_that_fits_nobody_or_two_is_refused_with_the_nearest() {
    let scratch = Scratch::new();
    let names = ["Ada Lovelace_1", "Ada Lovelace_2", "Al_3", "Bo_4", "Cy_5", "Di_6", "Zoe Young_7"];
    let files = names.map(|name| file(format!("{name}_assignsubmission_file/a.c"), ""));
    write_a_folder(&scratch, "class", &files);
    for (name, phrase) in [
        ("zoe yung", "fits nobody: the nearest are 'Zoe Young (7)', "),
        (
            "ada lovelace",
            "fits several students: the nearest are 'Ada Lovelace (1)' and 'Ada Lovelace (2)'",
        ),
    ] {
        scratch
            .chess("mark class --unconfined --only")
            .arg(name)
            .assert()
            .code(2)
            .stderr(contains(phrase));
    }
    scratch
        .chess("mark class --input {k}")
        .assert()
        .code(2)
        .stderr(contains("say whose with --only"));
    assert_eq!(scratch.names(), ["class"]);
}
