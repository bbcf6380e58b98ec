//! From paths to students: a class that is packed in any known layout comes back as it was.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tromino::class::{Class, Entry, NoClass};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Moodle,
    FlatMoodle,
    Canvas,
    Gradescope,
    Blackboard,
    Brightspace,
    FlatBrightspace,
    Folders,
}

impl Layout {
    pub const ALL: [Self; 8] = [
        Self::Moodle,
        Self::FlatMoodle,
        Self::Canvas,
        Self::Gradescope,
        Self::Blackboard,
        Self::Brightspace,
        Self::FlatBrightspace,
        Self::Folders,
    ];

    /// The path of a student's `file`, which is the `upload`th of the class.
    pub fn path(self, name: &str, id: usize, upload: usize, file: &str) -> String {
        match self {
            Self::Moodle => format!("{name}_{id}_assignsubmission_file/{file}"),
            Self::FlatMoodle => format!("{name}_{id}_assignsubmission_file_{file}"),
            Self::Canvas => format!("{name}_{id}_{}_{file}", 90_000 + upload),
            Self::Gradescope => format!("submission_{id}/{file}"),
            Self::Blackboard => format!("Homework_3_{name}_attempt_2025-03-01-10-00-00_{file}"),
            Self::Brightspace => format!("{id}-77 - {name} - Sep 24, 2025 926 PM/{file}"),
            Self::FlatBrightspace => format!("{id}-77 - {name} - Sep 24, 2025 926 PM - {file}"),
            Self::Folders => format!("{name}/{file}"),
        }
    }

    fn has_folders(self) -> bool {
        matches!(self, Self::Moodle | Self::Gradescope | Self::Brightspace | Self::Folders)
    }
}

const FLAT_WORK: [&[&str]; 5] = [
    &["chess.c", "chess.ps"],
    &["chess.c", "chess_old.c", "preamble.ps", "report.pdf"],
    &["hw3.zip"],
    &["main.c", "tiles.c", "tiles.h", "out.ps"],
    &["my_chess.py"],
];
const NESTED_WORK: [&[&str]; 3] = [
    &["src/chess.c", "build/chess.ps", "docs/report.pdf"],
    &["hw3/chess.c", "hw3/old/chess.c"],
    &["old/chess.c", "final/chess.c"],
];
const WRAPPINGS: [&str; 5] = ["", "hw3/", "submissions/", "Downloads/CS 101/", "outer.zip/all/"];

#[test]
fn a_class_in_any_layout_and_any_wrapping_comes_back_with_exactly_its_files() {
    for seed in 0..2_000 {
        let mut random = Rng::with_seed(seed);
        let layout = random.choice(Layout::ALL).unwrap();
        let wrapping = random.choice(WRAPPINGS).unwrap();
        let sections = random.usize(1..=3);
        let mut paths = Vec::new();
        let mut truth: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for number in 0..random.usize(2 * sections..12) {
            let letters: String = (0..6).map(|_| random.lowercase()).collect();
            let name = format!("{letters}{}", random.choice(["", "é", " de Vries"]).unwrap());
            let section =
                if sections > 1 { format!("sec{}/", number % sections) } else { String::new() };
            let folder = format!("{wrapping}{section}");
            let is_nested = layout.has_folders() && random.bool();
            let work =
                random.choice(if is_nested { &NESTED_WORK[..] } else { &FLAT_WORK }).unwrap();
            let row = if layout == Layout::Gradescope {
                format!("submission_{}", 100 + number)
            } else {
                name.clone()
            };
            for file in *work {
                let path = folder.clone() + &layout.path(&name, 100 + number, paths.len(), file);
                truth.entry(row.clone()).or_default().insert(format!("{path} as {file}"));
                paths.push(path);
            }
            if layout == Layout::Gradescope {
                paths.push(format!("{folder}submission_metadata.yml"));
            }
        }
        let strays = [format!("{wrapping}notes.txt")];
        let strays = &strays[..random.usize(..=1)];
        paths.extend_from_slice(strays);
        paths.push(format!("__MACOSX/._{}", paths[0]));
        random.shuffle(&mut paths);

        let entries: Vec<Entry> = paths.iter().map(|path| Entry::file(path)).collect();
        let class = Class::of(&entries).unwrap();
        let mut found = BTreeMap::new();
        for student in &class.students {
            assert_eq!(student.doubt_with(1), None, "seed {seed}: {paths:?}");
            let files = student.files.iter();
            let files =
                files.map(|file| format!("{} as {}", paths[file.entry], file.path.join("/")));
            assert!(found.insert(student.name.clone(), files.collect()).is_none(), "seed {seed}");
        }
        assert_eq!(found, truth, "seed {seed}: {layout:?}");
        assert_eq!(class.nobodys, strays, "seed {seed}");
    }
}

const EXTRA_FOLDERS: [&str; 10] =
    ["", "", "late/", "C1/", "sec 2/team1/", "old/", "src/", "solution/", "all.zip/", "a/b/c/"];
const EXTRA_FILES: [&str; 6] =
    ["solution.c", "solution/chess.c", "starter/chess.ps", "late/x.py", "C1/notes.txt", "more.7z"];

#[test]
fn with_any_folders_all_work_lies_in_one_row_and_a_row_of_two_students_has_a_doubt() {
    for seed in 0..4_000 {
        let mut random = Rng::with_seed(seed);
        let layout =
            random.choice([random.clone().choice(Layout::ALL).unwrap(), Layout::Folders]).unwrap();
        let mut owners: BTreeMap<String, Option<usize>> = BTreeMap::new();
        for number in 0..random.usize(1..9) {
            let [outer, inner] = [(); 2].map(|()| random.choice(EXTRA_FOLDERS).unwrap());
            let inner = if layout.has_folders() { inner } else { "" };
            let name = format!("student{}", char::from(b'a' + number as u8));
            let work: &[&str] =
                if random.u8(..5) == 0 { &["chess.ps"] } else { random.choice(FLAT_WORK).unwrap() };
            for file in work {
                let path =
                    layout.path(&name, 100 + number, owners.len(), &format!("{inner}{file}"));
                owners.insert(format!("{outer}{path}"), Some(number));
            }
            owners.insert(format!("{outer}submission_metadata.yml"), None);
        }
        for _ in 0..random.usize(..3) {
            owners.insert(random.choice(EXTRA_FILES).unwrap().to_owned(), None);
        }
        owners.retain(|path, _| layout == Layout::Gradescope || !path.ends_with(".yml"));

        let entries: Vec<Entry> = owners.keys().map(|path| Entry::file(path)).collect();
        let owners: Vec<(String, Option<usize>)> = owners.into_iter().collect();
        let is_work = |path: &str| {
            [".c", ".py", ".ps", ".zip", ".7z"].iter().any(|end| path.ends_with(end))
                && !path.contains("preamble")
        };
        let Ok(class) = Class::of(&entries) else { continue };
        let mut rows_of_each = vec![0; entries.len()];
        for student in &class.students {
            let mut theirs: BTreeSet<usize> = student.files.iter().map(|file| file.entry).collect();
            theirs.retain(|&entry| is_work(&owners[entry].0));
            let people: BTreeSet<Option<usize>> =
                theirs.iter().map(|&entry| owners[entry].1).collect();
            // No path can show that a source and the page beside it are not one student's.
            let is_a_pair = theirs.len() == 2
                && theirs.iter().filter(|&&entry| owners[entry].0.ends_with(".ps")).count() == 1
                && student.files.iter().all(|file| file.path.len() == 1);
            assert!(
                people.len() < 2 || is_a_pair || student.doubt.is_some(),
                "seed {seed}: {student:?}"
            );
            for entry in theirs {
                rows_of_each[entry] += 1;
            }
        }
        for ((path, _), rows) in owners.iter().zip(rows_of_each) {
            assert_eq!(rows, usize::from(is_work(path)), "seed {seed}: {path} among {owners:?}");
        }
    }
}

/// Each student as `name|id|files`, and a `?` if there is a doubt.
fn students_of(paths: &[&str]) -> Vec<String> {
    let entries: Vec<Entry> = paths.iter().map(|path| Entry::file(path)).collect();
    let mut students = Vec::new();
    for student in Class::of(&entries).unwrap().students {
        let files: Vec<String> = student.files.iter().map(|file| file.path.join("/")).collect();
        let doubt = if student.doubt.is_some() { "?" } else { "" };
        students.push(format!("{}|{}|{}{doubt}", student.name, student.id, files.join(" ")));
    }
    students
}

#[test]
fn names_that_only_look_like_those_of_canvas_merge_nobody() {
    assert_eq!(
        students_of(&["hw_3_1001_ada.zip", "hw_3_1002_bob.zip"]),
        ["hw_3_1001_ada||hw_3_1001_ada.zip", "hw_3_1002_bob||hw_3_1002_bob.zip"]
    );
    assert_eq!(
        students_of(&["ada/lab_3_2_chess.c", "bob/lab_3_2_chess.c"]),
        ["ada||lab_3_2_chess.c", "bob||lab_3_2_chess.c"]
    );
}

#[test]
fn groups_have_their_rows() {
    let moodle =
        ["Default group_assignsubmission_file/a.c", ".NET fans_7_assignsubmission_file/a.c"];
    assert_eq!(students_of(&moodle), [".NET fans|7|a.c", "Default group||a.c"]);
    let canvas = ["group_1_501_9001_chess.c", "group_2_502_9002_chess.c"];
    assert_eq!(students_of(&canvas), ["group_1|501|chess.c", "group_2|502|chess.c"]);
}

#[test]
fn the_later_upload_counts_under_the_name_that_the_student_gave_it() {
    let header = "tiles-0b9c2a1e-5f3d-4c7a-9e21-7d6f5a4b3c2d.h";
    let canvas = ["ada_1_9_chess.c", "ada_1_10_chess-1.c", &format!("ada_1_8_{header}")];
    assert_eq!(students_of(&canvas), [format!("ada|1|chess.c earlier/9/chess.c {header} tiles.h")]);

    let blackboard = [
        "HW_7_attempt_2025-03-02-09-00-00_main.c",
        "HW_7_attempt_2025-03-01-10-00-00_chess.c",
        "HW_7_attempt_2025-03-01-10-00-00_chess.ps",
    ];
    assert_eq!(students_of(&blackboard), ["7|7|main.c earlier/20250301100000/chess.c chess.ps"]);
    let brightspace = [
        "1-2 - Ada - Oct 1, 2025 1205 AM/a.c",
        "1-2 - Ada - Oct 1, 2025 926 AM/b.c",
        "1-2 - Ada - Sep 30, 2025 926 PM/c.c",
    ];
    assert_eq!(
        students_of(&brightspace),
        ["Ada|1|b.c earlier/202510010005/a.c earlier/202509302126/c.c"]
    );
}

#[test]
fn uploads_are_put_in_order_or_get_a_doubt() {
    for later in ["9 March, 2026 1100 PM", "Mar 9, 2026 2300", "Mar 9, 2026 11_55 AM"] {
        let paths = ["1-2 - Ada L- Mar 9, 2026 926 AM/a.c", &format!("1-2 - Ada L- {later}/b.c")];
        assert_eq!(students_of(&paths), ["Ada L|1|b.c earlier/202603090926/a.c"]);
    }
    let in_dutch = ["1-2 - Ada - 9 maart 2026 926/a.c", "1-2 - Ada - 1 mei 2026 926/b.c"];
    assert_eq!(students_of(&in_dutch), ["Ada|1|a.c b.c?"]);
    assert_eq!(students_of(&in_dutch[..1]), ["Ada|1|a.c"]);
    let canvas = ["ada_1_9_chess.c", "ada_1_12_final.c", "bo_2_10_chess.c"];
    assert_eq!(students_of(&canvas), ["ada|1|final.c chess.c?", "bo|2|chess.c"]);
}

#[test]
fn blackboard_is_read_in_any_language_that_its_receipts_show() {
    let start = "Opdracht_3_ada_poging_2025-03-01-10-00-00";
    assert_eq!(students_of(&[&format!("{start}.txt"), &format!("{start}_a.c")]), ["ada|ada|a.c"]);
    let own_names =
        ["ada/cs_hw_final_2025-03-01-10-00-00.c", "bo/cs_hw_final_2025-03-01-11-00-00.c"];
    assert_eq!(students_of(&own_names).len(), 2);
}

#[test]
fn all_students_lie_at_one_depth() {
    let teams = ["C1/team1/a.c", "C1/team2/a.c", "C2/team1/a.c", "C2/zoe/report.pdf"];
    assert_eq!(
        students_of(&teams),
        ["team1|C1|a.c", "team1|C2|a.c", "team2||a.c", "zoe||report.pdf"]
    );
    let among_students = ["ada/first/a.c", "ada/better/a.c", "bo/a.c", "cy/a.c"];
    assert_eq!(students_of(&among_students), ["ada||first/a.c better/a.c?", "bo||a.c", "cy||a.c"]);
    let with_one_plan = ["ada/kode/a.c", "ada/bericht/a.pdf", "bo/kode/a.c", "bo/bericht/a.pdf"];
    assert_eq!(students_of(&with_one_plan).len(), 2);

    let a_page_and_a_source = ["ada/a.c", "late/bo/a.c", "late/cy/a.ps"].map(Entry::file);
    assert!(Class::of(&a_page_and_a_source).unwrap().students[1].doubt_with(1).is_some());

    let loose = ["chess.c", "chess - Bo.c"];
    assert_eq!(Class::of(&loose.map(Entry::file)).unwrap_err(), NoClass::LooseFiles);
    assert_eq!(students_of(&["hw3/chess.c", "hw3/bo.c"]), ["hw3||chess.c bo.c?"]);
}

#[test]
fn work_that_belongs_to_nobody_has_a_row_with_a_doubt() {
    let by_hand = ["ada/a.c", "bo/a.c", "solution/a.c", "mine.ps", "preamble.ps"];
    assert_eq!(
        students_of(&by_hand),
        ["ada||a.c", "bo||a.c", "mine.ps||mine.ps?", "solution||a.c?"]
    );
    for student in ["ada_1_assignsubmission_file/a.c", "ada_1_9_a.c"] {
        let beside_one = [student, "solution/a.c", "starter/a.c"];
        assert_eq!(students_of(&beside_one), ["ada|1|a.c", "solution||a.c?", "starter||a.c?"]);
    }
}
