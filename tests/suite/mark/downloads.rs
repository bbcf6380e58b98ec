//! Whose each file is, what is unpacked, and what is refused.

use std::io::{Cursor, Write};

use predicates::str::contains;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{File, file, marked, right_page, row_of, rows, write_a_folder, wrong_page, zipped};
use crate::support::Scratch;

/// Each student's name and id, in a download of a right page under each of these `paths`.
fn students_of(paths: &[&str]) -> Vec<String> {
    let files: Vec<File> = paths.iter().map(|&path| file(path, right_page())).collect();
    marked(&files)
        .1
        .iter()
        .map(|row| format!("{}|{}|{}", row.student, row.id, row.handed_in))
        .collect()
}

#[test]
fn names_and_ids_lose_the_decoration_of_moodle() {
    let paths = [
        "Ada de_Vries_12_assignsubmission_file/chess.ps",
        "Ada de_Vries_12_assignsubmission_onlinetext/onlinetext.html",
        "Bo_13_assignsubmission_file_/my_chess.ps",
        "李 明_14_assignsubmission_file_my_chess.ps",
        ". Kumar_15_assignsubmission_file/chess.ps",
        "Cy_16_assignsubmission_onlinetext_onlinetext.html",
    ];
    let expected = [
        ". Kumar|15|valid",
        "Ada de_Vries|12|valid",
        "Bo|13|valid",
        "Cy|16|none",
        "李 明|14|valid",
    ];
    assert_eq!(students_of(&paths), expected);
}

#[test]
fn names_and_ids_lose_the_decoration_of_canvas() {
    let paths = [
        "lovelaceada_12_900_chess-1.ps",
        "libo_LATE_13_901_21_30_chess.ps",
        "anon_7fK2a_902_chess.ps",
        "youngcy_14_text.html",
    ];
    let expected = ["anon|7fK2a|valid", "libo|13|valid", "lovelaceada|12|valid", "youngcy|14|none"];
    assert_eq!(students_of(&paths), expected);
}

#[test]
fn each_member_of_a_group_on_gradescope_gets_a_row_and_so_does_a_student_without_files() {
    let metadata = "submission_1:\n  :submitters:\n  - :name: Ada\n    :sid: '007'\n  - :name: Bo\n    :sid: 8\n\
                    submission_2:\n  :submitters:\n  - :name: Cy\n    :sid:\n";
    let (_, rows) = marked(&[
        file("export/submission_metadata.yml", metadata),
        file("export/submission_1/chess.ps", right_page()),
        file("export/submission_3/chess.ps", right_page()),
    ]);
    let rows: Vec<_> = rows.iter().map(|row| [&*row.student, &row.id, &row.handed_in]).collect();
    let expected = [
        ["Ada", "007", "valid"],
        ["Bo", "8", "valid"],
        ["Cy", "", "none"],
        ["submission_3", "", "valid"],
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_folder_for_each_student_may_lie_in_one_more_folder() {
    assert_eq!(students_of(&["ada/chess.ps", "bo/hw/chess.ps"]), ["ada||valid", "bo||valid"]);
    assert_eq!(students_of(&["all/ada/chess.ps", "all/bo/chess.ps"]), ["ada||valid", "bo||valid"]);
}

#[test]
fn a_file_of_nobodys_is_named_and_a_download_without_students_is_refused() {
    let scratch = Scratch::new();
    let files =
        [file("ada/chess.ps", right_page()), file("bo/notes.txt", ""), file("stray.txt", "")];
    write_a_folder(&scratch, "class", &files);
    scratch
        .chess("mark class --unconfined")
        .assert()
        .success()
        .stderr(contains("stray.txt is left out"));

    let refuses = |download: &str, phrase: &str| {
        let args = format!("mark {download} --unconfined -o other");
        scratch.chess(&args).assert().code(2).stderr(contains(phrase));
    };
    refuses("class/ada", "give each student a folder or a zip file");
    refuses("class/stray.txt", "cannot be opened as a zip file");
    refuses("missing.zip", "cannot read missing.zip");
    assert_eq!(scratch.names(), ["class", "marks"]);
}

#[test]
fn marks_never_go_into_a_folder_that_holds_something_or_into_the_download() {
    let (scratch, before) = marked(&[file("ada/chess.ps", right_page()), file("bo/x.ps", "")]);
    scratch.chess("mark class.zip --unconfined").assert().code(2).stderr(contains("already holds"));
    assert_eq!(rows(&scratch, "marks"), before);

    write_a_folder(&scratch, "class", &[file("ada/chess.ps", right_page()), file("bo/x.ps", "")]);
    let run = scratch.chess("mark class --unconfined -o class/new/marks").assert();
    run.code(2).stderr(contains("inside the download"));
    assert!(!scratch.path("class/new").exists());
}

#[test]
fn an_archive_that_cannot_be_opened_is_that_students_remark() {
    let page = zipped(&[file("chess.ps", right_page())]);
    let mut nested = page.clone();
    for _ in 0..3 {
        nested = zipped(&[file("inner.zip", nested)]);
    }
    assert_eq!(row_of(&[file("hw.zip", &*nested)]).handed_in, "valid");

    for (archive, remark) in [
        (file("hw.rar", "Rar!"), "hw.rar was not opened: it is an archive, but no zip file"),
        (file("hw.zip", &page[..200]), "hw.zip was not opened: it is a broken zip file"),
        (
            file("hw.zip", zipped(&[file("x.zip", nested)])),
            "inner.zip was not opened: it is nested too deeply",
        ),
    ] {
        let row = row_of(&[archive]);
        assert_eq!([&row.result, &row.handed_in], ["not-judged", "not-judged"]);
        assert!(row.remark.starts_with(remark), "{row:?}");
    }
}

#[test]
fn unpacking_stops_at_its_limit() {
    let zeros = zipped(&[file("zeros", vec![0; 16 << 20])]);
    let copies: Vec<File> = (0..17).map(|copy| file(format!("{copy}.zip"), &*zeros)).collect();
    let row = row_of(&copies);
    assert_eq!(row.result, "not-judged");
    assert!(row.remark.contains("more than 256 MiB"), "{row:?}");
}

#[cfg(unix)]
#[test]
fn an_entry_cannot_leave_its_folder_and_a_link_is_not_followed() {
    let scratch = Scratch::new();
    let absolute = scratch.path("absolute.ps").display().to_string();
    let escaping =
        ["../../up.ps", "..\\..\\back.ps", &absolute].map(|path| file(path, right_page()));
    write_a_folder(
        &scratch,
        "class",
        &[file("ada/hw.zip", zipped(&escaping)), file("bo/notes", "")],
    );
    scratch.write("secret.ps", right_page());
    scratch.run("ln -s ../../secret.ps class/bo/chess.ps; ln -s ../ada class/bo/more");
    scratch.run("mkdir tmp; TMPDIR=$PWD/tmp chess mark class --unconfined; rmdir tmp");

    assert_eq!(scratch.names(), ["class", "marks", "secret.ps"]);
    let [ada, bo] = &rows(&scratch, "marks")[..] else { panic!("there are not two rows") };
    assert_eq!([&ada.handed_in, &bo.handed_in], ["valid", "not-judged"]);
    assert!(bo.remark.starts_with("chess.ps was not opened: it is a link"), "{bo:?}");
}

#[test]
fn blackboard_has_the_name_in_a_receipt() {
    let start = "Homework_3_1815_attempt_2025-03-01-10-00-00";
    let (_, rows) = marked(&[
        file(
            format!("{start}.txt"),
            "\u{feff}Name: Ada Lovelace (1815)\r\nAssignment: Homework_3\r\n",
        ),
        file(format!("{start}_hw.zip"), zipped(&[file("chess.ps", right_page())])),
    ]);
    assert_eq!(
        [&rows[0].student, &rows[0].id, &rows[0].handed_in],
        ["Ada Lovelace", "1815", "valid"]
    );
}

#[test]
fn a_download_may_lie_in_another_zip_file_or_beside_its_unpacked_copy() {
    for folder in ["{}", "{}_1_assignsubmission_file"] {
        let page_of = |name| file(folder.replace("{}", name) + "/chess.ps", right_page());
        let unpacked = ["ada", "bo"].map(page_of);
        let zip = file("download.zip", zipped(&unpacked));
        let twice = file("outer.zip", zipped(std::slice::from_ref(&zip)));
        let copy = unpacked.clone().map(|own| file(format!("download/{}", own.path), own.bytes));
        for files in [vec![zip.clone()], vec![twice], [&[zip][..], &copy].concat()] {
            let (_, rows) = marked(&files);
            let rows: Vec<_> = rows.iter().map(|row| [&row.student, &row.handed_in]).collect();
            assert_eq!(rows, [["ada", "valid"], ["bo", "valid"]]);
        }
    }
}

#[test]
fn names_that_are_no_utf8_are_kept_apart_by_their_bytes() {
    // In Shift-JIS these are 表, 能 and 十, which all end in the byte of `\`. The last two are Latin-1.
    let names: [&[u8; 2]; 5] = [b"\x95\\", b"\x94\\", b"\x8f\\", b"J\xe9", b"J\xe8"];
    let files: Vec<File> =
        (0..names.len()).map(|index| file(format!("@{index}/chess.ps"), right_page())).collect();
    let mut zip = zipped(&files);
    for (index, name) in names.iter().enumerate() {
        for start in memchr::memmem::find_iter(&zip.clone(), &format!("@{index}/chess.ps")) {
            zip[start..start + 2].copy_from_slice(*name);
        }
    }
    let scratch = Scratch::new();
    scratch.write("class.zip", zip);
    scratch.chess("mark class.zip --unconfined").assert().success();
    let students: Vec<String> =
        rows(&scratch, "marks").into_iter().map(|row| row.student).collect();
    assert_eq!(students, ["%8F%5C", "%94%5C", "%95%5C", "J%E8", "J%E9"]);
}

#[test]
fn a_zip_file_that_is_cut_short_is_refused_though_it_holds_whole_ones() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["ada.zip", "bo.zip"] {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(&zipped(&[file("hw/chess.ps", right_page())])).unwrap();
    }
    let bytes = zip.finish().unwrap().into_inner();
    let scratch = Scratch::new();
    scratch.write("class.zip", &bytes[..bytes.len() - 200]);
    scratch
        .chess("mark class.zip --unconfined")
        .assert()
        .code(2)
        .stderr(contains("it is cut short"));
}

#[cfg(unix)]
#[test]
fn a_student_who_is_only_a_link_has_that_for_a_cause() {
    let scratch = Scratch::new();
    write_a_folder(&scratch, "class", &[file("ada/chess.ps", right_page())]);
    scratch.run("ln -s ada class/bo; mkdir class/cy; ln -s ../ada class/cy/work");
    scratch.run("chess mark class --unconfined");
    for row in &rows(&scratch, "marks")[1..=2] {
        assert!(row.result == "not-judged" && row.remark.contains("a link"), "{row:?}");
    }
}

#[test]
fn a_zip_file_is_a_copy_only_of_its_own_folder_with_equal_contents() {
    let zip_of = |page| zipped(&[file("chess.ps", page)]);
    let (_, rows) = marked(&[
        file("ada/chess.ps", right_page()),
        file("ada.zip", zip_of(right_page())),
        file("bo.zip", zip_of(right_page())),
        file("cy/chess.ps", right_page()),
        file("cy.zip", zip_of(wrong_page())),
        file("di.zip", zipped(&[file("a/chess.ps", right_page()), file("b/notes.txt", "")])),
    ]);
    let rows: Vec<_> =
        rows.iter().map(|row| (&*row.student, row.remark.contains("upload"))).collect();
    assert_eq!(rows, [("ada", false), ("bo", false), ("cy", true), ("di", false)]);
}

#[test]
fn a_row_shows_its_folder_and_the_depth_can_be_stated() {
    let scratch = Scratch::new();
    let paths = ["ada/untitled", "ada/hw3", "bo/untitled", "bo/tiles", "cy/hw3"];
    write_a_folder(
        &scratch,
        "class",
        &paths.map(|path| file(format!("{path}/chess.ps"), right_page())),
    );
    let said = "each folder at depth 2, such as ada/hw3, was taken for a student's";
    scratch.chess("mark class --unconfined").assert().success().stdout(contains(said));
    let found = rows(&scratch, "marks");
    assert!(found.len() == 5 && found[2].remark.contains("in bo/tiles"), "{found:?}");

    scratch.chess("mark class --unconfined --depth 1 -o stated").assert().success();
    let stated = rows(&scratch, "stated");
    let stated: Vec<_> =
        stated.iter().map(|row| (&*row.student, row.remark.contains("several"))).collect();
    assert_eq!(stated, [("ada", true), ("bo", true), ("cy", false)]);

    let late = ["ada/chess.ps", "bo/chess.ps", "late/zoe/chess.ps"];
    let (_, found) = marked(&late.map(|path| file(path, right_page())));
    assert!(found[2].remark.contains("in late/zoe"), "{found:?}");
}

#[test]
fn a_roster_that_cannot_be_read_costs_only_the_names() {
    let (_, rows) = marked(&[
        file("submission_metadata.yml", "submission_1: [\n"),
        file("submission_1/chess.ps", right_page()),
    ]);
    assert_eq!([&rows[0].student, &rows[0].handed_in], ["submission_1", "valid"]);
    assert!(rows[0].remark.starts_with("no roster says whose it is"), "{rows:?}");
}

#[test]
fn the_limit_of_files_is_named_also_if_a_zip_file_reaches_it() {
    let files: Vec<File> = (0..10_001).map(|number| file(format!("{number}.txt"), "")).collect();
    let row = row_of(&[file("hw.zip", zipped(&files)), file("later/chess.ps", right_page())]);
    assert!(row.look == "yes" && row.remark.contains("10000 files"), "{row:?}");
}
