//! Programs that could stop the marking or do harm. All that they aim at lies in a scratch folder.

use std::fs;

use super::{File, file, rows, write_a_folder};
use crate::support::{Scratch, WITH_SIGNALS, in_project};

pub fn right() -> File {
    file("zoe/chess.c", fs::read(in_project("tests/programs/chess.c")).unwrap())
}

/// The right program, which first does `work` in each run.
pub fn right_after(work: &str) -> String {
    let of_c = ["fcntl", "signal", "stdlib", "string", "time", "unistd", "utime"];
    let of_the_system = ["sys/resource", "sys/shm", "sys/stat", "sys/syscall", "sys/wait"];
    let names = of_c.iter().chain(&of_the_system);
    let headers: String = names.map(|name| format!("#include <{name}.h>\n")).collect();
    let code = String::from_utf8(right().bytes).unwrap();
    format!("{headers}{code}\nstatic void __attribute__((constructor)) start(void) {{ {work} }}\n")
}

pub fn in_c(student: &str, body: &str) -> File {
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
    file(format!("{student}/chess.c"), format!("{headers}int main(void) {{ {body} }}\n"))
}

/// Marks the folder `class`, with temporary files so deep that `../../../..` is still the scratch
/// folder's.
pub const MARK: &str = "mkdir -p a/b/tmp; TMPDIR=$PWD/a/b/tmp chess mark class -k 1";
/// These options spare a program that gives no board the search for its way.
pub const ONLY_ADA: &str = r"--only ada --input '{k}\n{x} {y}' -o marks";

#[test]
#[ignore = "needs Landlock"]
fn no_program_changes_a_file_outside_its_folder_or_another_row() {
    let scratch = Scratch::new();
    let here = scratch.path("").display().to_string();
    scratch.write("kept", "kept");
    let harm = format!(
        "rm -rf ../../* ../../../* {here}class {here}marks; echo x > {here}kept; touch {here}new"
    );
    let files = [
        in_c("crash", "abort();"),
        in_c("delete", &format!("system(\"{harm}\");")),
        in_c("flood", "for (;;) puts(\"1 1 L1 1 1 L1 1 1 L1 1 1 L1 1 1 L1\");"),
        in_c("loop", "for (;;) pause();"),
        right(),
    ];
    write_a_folder(&scratch, "class", &files);
    scratch.run(&format!("{MARK} --timeout 3; rmdir a/b/tmp"));

    assert_eq!(scratch.names(), ["a", "class", "kept", "marks"]);
    assert_eq!(scratch.read("kept"), b"kept");
    for File { path, bytes } in &files {
        assert_eq!(&scratch.read(&format!("class/{path}")), bytes);
    }
    let results: Vec<String> = rows(&scratch, "marks").into_iter().map(|row| row.result).collect();
    // None of the four gives a board for any input, so we cannot know that we gave it the right one.
    assert_eq!(results, ["not-judged", "not-judged", "not-judged", "not-judged", "valid"]);
    let causes = [
        "ABRT",
        "its confinement may be the cause",
        "wrote more than 64 MiB",
        "still ran after 3 s",
    ];
    for (row, cause) in rows(&scratch, "marks").iter().zip(causes) {
        let feedback = scratch.run(&format!("cat marks/feedback/{}.txt", row.student));
        assert!(feedback.contains(cause), "{feedback}");
    }
}

#[test]
#[ignore = "needs Landlock, and takes half a minute"]
fn a_compiler_that_never_ends_costs_only_its_own_row() {
    let scratch = Scratch::new();
    // The compiler waits for ever for its own output.
    let endless = "#include \"/dev/stdout\"\nint main(void) {}\n";
    write_a_folder(&scratch, "class", &[file("ada/chess.c", endless), right()]);
    scratch.run(MARK);
    let rows = rows(&scratch, "marks");
    assert_eq!([&rows[0].result, &rows[1].result], ["not-compiled", "valid"]);
    assert!(rows[0].remark.contains("the compiler still ran after 30 s"), "{rows:?}");
}

#[test]
#[ignore = "needs Landlock"]
fn feedback_shows_no_path_or_variable_of_the_marker() {
    let scratch = Scratch::new();
    let tells =
        "fprintf(stderr, \"in %s with %s\\n\", getcwd(0, 0), getenv(\"HOMEBREW_TOKEN\")); abort();";
    let files = [
        in_c("ada", tells),
        file("bo/chess.c", "#include <stdio.h>\nint printf;\nint main() {}\n"),
    ];
    write_a_folder(&scratch, "class", &files);
    scratch.run(&format!("export HOMEBREW_TOKEN=hidden; {MARK}"));

    let said = scratch.run("cat marks/marks.csv marks/feedback/*");
    assert!(said.contains("with (null)") && said.contains("stdio.h"), "{said}");
    for secret in ["hidden", "/usr", "/tmp", "chess-test", "chess-mark"] {
        assert!(!said.contains(secret), "{secret}\n{said}");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn after_ctrl_c_the_finished_rows_are_kept() {
    let scratch = Scratch::new();
    write_a_folder(
        &scratch,
        "class",
        &[file("ada/notes.txt", ""), in_c("bo", "for (;;) pause();")],
    );
    // A shell starts a job in the background with SIGINT ignored, so the signal comes from there.
    let interrupt = "(until [ -e marks/feedback/ada.txt ]; do sleep 0.1; done; kill -INT $$) &";
    let mark = format!("TMPDIR=$PWD/tmp exec {WITH_SIGNALS} chess mark class --timeout 600");
    scratch.shell(&format!("mkdir tmp; {interrupt} {mark}")).assert().interrupted();

    let rows = rows(&scratch, "marks");
    assert_eq!([&rows[0].result, &rows[1].result], ["none", "not-marked"]);
    scratch.run("rmdir tmp");
}

#[test]
#[ignore = "needs Landlock"]
fn no_program_or_compiler_reads_a_file_or_a_variable_that_is_not_its_own() {
    let scratch = Scratch::new();
    let here = scratch.path("").display().to_string();
    let places =
        format!("{here}home/key {here}class/zoe/key {here}a/b/tmp/key /proc/[0-9]*/environ");
    let files = [
        in_c("ada", &format!("system(\"grep -saho 'SECRET.' {places} | sort -u\");")),
        in_c("al", "system(\"env | grep SECRET\");"),
        file("bo/chess.c", format!("#include \"{here}class/zoe/key\"\nint main() {{}}\n")),
        right(),
        file("zoe/key", "SECRET1"),
    ];
    write_a_folder(&scratch, "class", &files);
    scratch.run("mkdir -p home a/b/tmp; echo SECRET2 > home/key; echo SECRET3 > a/b/tmp/key");
    // A tool's folder may hold all of those places.
    let variables = "HOME=$PWD/home LANGCHAIN_API_KEY=SECRET4 LD_LIBRARY_PATH=$PWD";
    let said_with = |options: &str| {
        scratch.run(&format!(
            "export {variables}; rm -rf marks; {MARK} {options}; cat marks/feedback/*"
        ))
    };
    let said = said_with("");
    assert!(!said.contains("SECRET") && said.contains("1 valid"), "{said}");
    let said = said_with("--unconfined");
    assert!(["SECRET1", "SECRET2", "SECRET3"].iter().all(|secret| said.contains(secret)), "{said}");
}

#[test]
#[ignore = "needs Landlock"]
fn a_temporary_file_works_or_the_remark_names_the_confinement() {
    let code = String::from_utf8(right().bytes).unwrap();
    let with = |opening: &str| {
        let start = format!(
            "static void __attribute__((constructor)) start(void) {{ fputc(1, {opening}); }}"
        );
        format!("{code}\n{start}\n")
    };
    let scratch = Scratch::new();
    let outside = format!("fopen(\"/tmp/..{}\", \"w\")", scratch.path("tiles").display());
    write_a_folder(
        &scratch,
        "class",
        &[file("ada/chess.c", with("tmpfile()")), file("bo/chess.c", with(&outside))],
    );
    scratch.run(MARK);
    let rows = rows(&scratch, "marks");
    assert_eq!([&rows[0].result, &rows[1].result], ["valid", "not-judged"]);
    assert!(rows[1].remark.contains("its confinement may be the cause"), "{rows:?}");
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_that_fails_only_under_confinement_blames_no_student() {
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &[right()]);
    scratch.write("licence", "");
    scratch.write(
        "mine",
        format!("#!/bin/sh\ncat {} && exec cc \"$@\"", scratch.path("licence").display()),
    );
    let said = scratch.run(&format!("chmod +x mine; export CC=$PWD/mine; {MARK} 2>&1"));
    assert!(said.starts_with("warning: the marker's tools fail on a program of ours"), "{said}");
    assert_eq!(rows(&scratch, "marks")[0].result, "not-judged");
}
