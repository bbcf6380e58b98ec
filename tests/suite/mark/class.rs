//! A small and untidy class, with its truth, in each layout.

use std::fs;

use super::layouts::Layout;
use super::{File, Row, file, right_page, rows, write_a_folder, wrong_page, zipped};
use crate::support::{Scratch, bytes, in_project};

struct Student {
    name: &'static str,
    result: &'static str,
    handed_in: &'static str,
    /// A part of the remark.
    remark: &'static str,
    files: Vec<File>,
}

fn program(path: &str) -> String {
    fs::read_to_string(in_project("tests").join(path)).unwrap()
}

/// The students, by name.
fn class() -> Vec<Student> {
    let right = program("programs/chess.c");
    let with_a_bug = |bug: u32| format!("#define BUG {bug}\n{right}");
    let project = zipped(&[
        file(
            "hw/src/Main.c",
            "#include \"all.h\"\nint main(int n, char **a) { return go(n, a); }\n",
        ),
        file("hw/src/all.c", right.replace("int main(", "int go(")),
        file("hw/include/all.h", "int go(int, char **);\n"),
        file("hw/out.ps", right_page()),
        file("hw/cmake-build-debug/chess.ps", wrong_page()),
        file("hw/cmake-build-debug/id.c", "int main(void) { return 0; }\n"),
        file("__MACOSX/hw/src/._Main.c", "\0"),
    ]);
    let student = |name, result, handed_in, remark, files: &[File]| Student {
        name,
        result,
        handed_in,
        remark,
        files: files.to_vec(),
    };
    vec![
        student(
            "ada",
            "valid",
            "valid",
            "CHESS.C: all 20",
            &[
                file("CHESS.C", &*right),
                file("CHESS.PS", right_page()),
                file("preamble.ps", bytes("preamble")),
            ],
        ),
        student("bo", "valid", "valid", "src/Main.c: all 20", &[file("hw.zip", project)]),
        student(
            "cy",
            "wrong",
            "none",
            "new.c (valid) would do better",
            &[file("chess.c", with_a_bug(3)), file("new.c.txt", &*right)],
        ),
        student(
            "di",
            "wrong",
            "wrong",
            "with k = 2",
            &[file("chess.c", with_a_bug(3)), file("chess.ps", wrong_page())],
        ),
        student(
            "ed",
            "not-compiled",
            "valid",
            "expected ‘;’",
            &[file("21CS3.c", "int main(void) { return 0 }\n"), file("21CS3.ps", right_page())],
        ),
        student(
            "flo",
            "crashed",
            "none",
            "chess.c:",
            &[file("chess.c", program("programs/kinds/crash-from-k2.c"))],
        ),
        student(
            "gus",
            "valid",
            "other-size",
            "k should be 5 or 6",
            &[
                file("main.py", program("class/right-one-line/main.py")),
                file("chess.ps", bytes("-k 3 --seed 1")),
            ],
        ),
        student("hal", "none", "none", "only: report.pdf", &[file("report.pdf", "%PDF")]),
        student("ida", "not-judged", "not-judged", "hw.7z was not opened", &[file("hw.7z", "7z")]),
    ]
}

fn packed(class: &[Student], layout: Layout) -> Vec<File> {
    let mut files = Vec::new();
    let mut metadata = String::new();
    for (id, Student { name, files: own, .. }) in (100..).zip(class) {
        metadata +=
            &format!("submission_{id}:\n  :submitters:\n  - :name: {name}\n    :sid: '{id}'\n");
        for File { path, bytes } in own {
            files.push(file(layout.path(name, id, files.len(), path), &**bytes));
        }
    }
    if layout == Layout::Gradescope {
        files.push(file("submission_metadata.yml", metadata));
    }
    files
}

#[test]
#[ignore = "needs a C compiler and Python"]
fn every_row_is_true_in_each_layout() {
    let class = class();
    let scratch = Scratch::new();
    for layout in Layout::ALL {
        let files = packed(&class, layout);
        let layout = format!("{layout:?}");
        if layout == "Folders" {
            write_a_folder(&scratch, &layout, &files);
        } else {
            scratch.write(&layout, zipped(&files));
        }
        let said = scratch.run(&format!(
            "LC_ALL=C.UTF-8 chess mark {layout} -k 2 --timeout 60 -o {layout}-marks"
        ));
        assert!(said.starts_with("9 students: 3 valid, "), "{said}");
        assert!(said.contains("need a look:\n  ada"), "{said}");

        let rows = rows(&scratch, &format!("{layout}-marks"));
        assert_eq!(rows.len(), class.len());
        for (row, truth) in rows.iter().zip(&class) {
            let Row { student, result, handed_in, remark, .. } = row;
            assert_eq!(
                [student, result, handed_in],
                [truth.name, truth.result, truth.handed_in],
                "{layout}: {row:?}"
            );
            assert!(remark.contains(truth.remark), "{layout}: {row:?}");
        }
        assert!(rows[1].program.ends_with("hw.zip/hw/src/Main.c"), "{layout}: {rows:?}");
    }

    // The counts are those of `chess test`, in the student's own folder.
    let by_hand = scratch.run("cd Folders/di; chess test chess.c -k 2 --keep-going; true");
    let Row { passed, cases, .. } = &rows(&scratch, "Canvas-marks")[3];
    assert!(by_hand.contains(&format!("\n{passed} of {cases} cases pass")), "{by_hand}");
}

#[test]
fn a_program_in_c_is_built_tested_and_marked() {
    let right = program("programs/chess.c");
    let files =
        [file("ada/chess.c", &*right), file("bo/chess.c", format!("#define BUG 3\n{right}"))];
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &files);
    scratch.run("chess mark class -k 2 --unconfined");
    let rows = rows(&scratch, "marks");
    assert_eq!([&rows[0].result, &rows[1].result], ["valid", "wrong"]);
}
