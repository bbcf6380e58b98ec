//! The sheet and the files of feedback, with names that could do harm.

use std::fs;

use super::{File, file, marked, right_page, wrong_page};

fn of(name: &str, id: usize, page: Vec<u8>) -> File {
    file(format!("{name}_{id}_assignsubmission_file/chess.ps"), page)
}

#[test]
fn no_cell_starts_a_formula_or_holds_a_control_character() {
    let names = [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        " =1",
        "\t=1",
        "a;=1",
        "a\r\n=1",
        "\u{1b}[2J",
        "Zoë \"Z\", 李",
    ];
    let files: Vec<File> =
        names.iter().enumerate().map(|(id, name)| of(name, id, right_page())).collect();
    let (scratch, rows) = marked(&files);

    assert!(scratch.read("marks/marks.csv").starts_with("\u{feff}student,id,result,".as_bytes()));
    assert_eq!(rows.len(), names.len());
    for cell in rows.iter().flat_map(|row| row.student.split(';')) {
        assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']), "{cell:?}");
        assert!(!cell.contains(char::is_control), "{cell:?}");
    }
    assert!(rows.iter().any(|row| row.student == "Zoë \"Z\", 李"));
}

#[test]
fn each_student_gets_a_file_with_a_name_that_is_safe_everywhere() {
    let long = "é".repeat(120);
    let (scratch, _) = marked(&[
        of("Ian Smith", 1, right_page()),
        of("IAN SMITH", 2, wrong_page()),
        of("Con", 3, right_page()),
        of("a:b*c?", 4, right_page()),
        of("B. C.", 5, right_page()),
        of(&long, 6, right_page()),
    ]);
    let files = fs::read_dir(scratch.path("marks/feedback")).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let cut = "é".repeat(50) + ".txt";
    assert_eq!(
        names,
        ["B. C.txt", "IAN SMITH (2).txt", "Ian Smith (1).txt", "_Con.txt", "a_b_c_.txt", &cut]
    );

    let feedback = |name: &str| {
        String::from_utf8(scratch.read(&format!("marks/feedback/{name}.txt"))).unwrap()
    };
    assert!(feedback("Ian Smith (1)").contains("chess.ps is right"));
    assert!(feedback("IAN SMITH (2)").contains("chess.ps is wrong"));
}

/// The names in the `feedback.zip` for a download of a page under each of these `paths`.
fn names_for_the_import(paths: &[&str]) -> Vec<String> {
    let (scratch, _) = marked(&Vec::from_iter(paths.iter().map(|&path| file(path, right_page()))));
    let zip =
        zip::ZipArchive::new(fs::File::open(scratch.path("marks/feedback.zip")).unwrap()).unwrap();
    (0..zip.len()).map(|index| zip.name_for_index(index).unwrap().unwrap().into_owned()).collect()
}

#[test]
fn feedback_is_packed_under_the_names_that_the_import_takes() {
    // Moodle parts a name at each `_`, and takes the second part for the id.
    let moodle =
        ["Ada de_Vries_12_assignsubmission_file_/chess.ps", "Bo_13_assignsubmission_file_chess.ps"];
    assert_eq!(
        names_for_the_import(&moodle),
        [
            "Ada de Vries_12_assignsubmission_file_/feedback.txt",
            "Bo_13_assignsubmission_file_/feedback.txt"
        ]
    );
    let alike = ["a\tb_7_assignsubmission_file/chess.ps", "a_b_7_assignsubmission_file/chess.ps"];
    assert_eq!(names_for_the_import(&alike), ["a b_7_assignsubmission_file_/feedback.txt"]);
    // Canvas takes the first two numbers for the user and one of that user's uploads.
    let canvas =
        ["ada_LATE_12_900_chess.ps", "anon_7fK2a_901_chess.ps", "group_1_130_902_chess.ps"];
    assert_eq!(
        names_for_the_import(&canvas),
        ["ada_12_900_feedback.txt", "anon_7fK2a_901_feedback.txt", "group_130_902_feedback.txt"]
    );
}

#[test]
fn the_notes_of_a_remark_are_short_and_its_reasons_are_whole() {
    let name = "long name ".repeat(20);
    let own = |name: &str, page| file(format!("ada_1_assignsubmission_file/{name}.ps"), page);
    let (_, rows) = marked(&[own("chess", wrong_page()), own(&name, right_page())]);
    let (reasons, notes) = rows[0].remark.split_once("; there is no program; ").unwrap();
    assert!(reasons.ends_with(".ps (valid) would do better"), "{rows:?}");
    assert!((100..=161).contains(&notes.chars().count()), "{rows:?}");
}
