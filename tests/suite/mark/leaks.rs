//! A marker's ordinary settings show a program none of the marker's files.

use super::hostile::{MARK, ONLY_ADA, in_c, right};
use super::{file, write_a_folder};
use crate::support::Scratch;

/// All that is said about the class, with these `settings` and `options`.
fn said(scratch: &Scratch, settings: &str, options: &str) -> String {
    scratch.run(&format!("rm -rf marks; {settings}; {MARK} {options}; cat marks/feedback/*"))
}

#[test]
#[ignore = "needs Landlock and Python"]
fn no_entry_of_a_list_of_folders_opens_the_markers_folder() {
    let scratch = Scratch::new();
    scratch.run("mkdir notes; echo SECRET1 > grades.csv; echo SECRET2 > notes/grades.csv");
    let here = scratch.path("").display().to_string();
    let code = format!("import os\nos.system('cat {here}grades.csv {here}notes/grades.csv >&2')");
    write_a_folder(&scratch, "class", &[file("ada/chess.py", code)]);

    for list in [":x", ".", "notes"] {
        let said = said(&scratch, &format!("export PYTHONPATH={list}"), ONLY_ADA);
        assert!(!said.contains("SECRET") && said.contains("Permission denied"), "{list}\n{said}");
    }
    let unconfined = said(&scratch, "true", &format!("{ONLY_ADA} --unconfined"));
    assert!(unconfined.contains("SECRET1") && unconfined.contains("SECRET2"), "{unconfined}");
}

#[test]
#[ignore = "needs Landlock and Python"]
fn the_markers_folder_stays_shut_though_a_list_names_it() {
    let scratch = Scratch::new();
    scratch.run("mkdir -p here tmp; echo SECRET > here/grades.csv");
    let grades = scratch.path("here/grades.csv").display().to_string();
    let code = format!("raise SystemExit(open('{grades}').read())");
    write_a_folder(&scratch, "class", &[file("ada/chess.py", code)]);
    let said = scratch.run(
        "export TMPDIR=$PWD/tmp; cd here
         PYTHONPATH=$PWD chess mark ../class --only ada --input {k} -o ../marks; cat ../marks/feedback/*",
    );
    assert!(!said.contains("SECRET") && said.contains("Permission denied"), "{said}");
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_that_is_a_script_opens_only_its_own_file() {
    for prefix in ["home", "home/.local", "course"] {
        let scratch = Scratch::new();
        let place = scratch.path(prefix).display().to_string();
        let reads = format!("system(\"cat {place}/bin/key {place}/lib/key >&2\");");
        write_a_folder(&scratch, "class", &[in_c("ada", &reads), right()]);
        scratch.run(&format!(
            "mkdir -p {prefix}/bin {prefix}/lib; cd {prefix}; echo SECRET | tee bin/key > lib/key
             printf '#!/bin/sh\\nexec %s \"$@\"' $(command -v cc) > bin/cc; chmod +x bin/cc"
        ));
        let settings = format!("export HOME=$PWD/home PATH={place}/bin:$PATH");
        let confined = said(&scratch, &settings, "");
        assert!(!confined.contains("SECRET") && confined.contains("1 valid"), "{confined}");
        assert!(said(&scratch, &settings, "--unconfined").contains("SECRET"));
    }
}

#[test]
#[ignore = "needs Landlock"]
fn libraries_in_the_home_do_not_open_its_commands() {
    let scratch = Scratch::new();
    let reads = format!("system(\"cat {} >&2\");", scratch.path("home/bin/key").display());
    write_a_folder(&scratch, "class", &[in_c("ada", &reads)]);
    scratch.run("mkdir -p home/bin home/lib; echo SECRET > home/bin/key");
    let said = said(&scratch, "export HOME=$PWD/home LIBRARY_PATH=$PWD/home/lib", "");
    assert!(!said.contains("SECRET") && said.contains("Permission denied"), "{said}");
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_inherits_only_three_streams() {
    let scratch = Scratch::new();
    scratch.write("grades.csv", "SECRET");
    let reads = r#"char text[9] = ""; int length = pread(7, text, 8, 0);
                   fprintf(stderr, "read %d: %s\n", length, text);"#;
    write_a_folder(&scratch, "class", &[in_c("ada", reads)]);
    let said = said(&scratch, "exec 7< grades.csv", "");
    assert!(said.contains("read -1") && !said.contains("SECRET"), "{said}");
}
