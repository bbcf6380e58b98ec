//! Finds the students among dropped files as `chess mark` does, and tells their answers from the rest.

use std::io::Cursor;

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tromino::check::{Checker, Unjudged};
use tromino::class::{self, Class, Entry, Kind};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{Result, for_the_page};

#[derive(Deserialize)]
struct Path {
    path: String,
    is_a_folder: bool,
}

#[derive(Serialize)]
struct Student {
    /// The path of the student's folder, or of one that it could be.
    path: String,
    /// The indices of the student's paths.
    entries: Vec<u32>,
}

/// Whether a file or a folder of this name is no part of anyone's work.
#[wasm_bindgen]
pub fn is_clutter(name: &str) -> bool {
    class::is_clutter(name)
}

/// The students among these paths. There are none if the files lie loose.
#[wasm_bindgen]
pub fn students(paths: JsValue) -> Result<JsValue> {
    let entry = |path: Path| Entry { is_a_folder: path.is_a_folder, ..Entry::file(&path.path) };
    let entries: Vec<Entry> = from_value::<Vec<Path>>(paths)?.into_iter().map(entry).collect();
    let mut students = Vec::new();
    for student in Class::of(&entries).map(|class| class.students).unwrap_or_default() {
        students.push(Student {
            path: path_of(&student, &entries),
            entries: student.files.iter().map(|file| file.entry as u32).collect(),
        });
    }
    for_the_page(&students)
}

fn path_of(student: &class::Student, entries: &[Entry]) -> String {
    let own_name = match student.id.as_str() {
        "" => student.name.clone(),
        id => format!("{} ({id})", student.name),
    };
    let Some(file) = student.files.first() else { return own_name };
    let Entry { path, is_a_folder } = &entries[file.entry];
    let around = &path[..path.len().saturating_sub(file.path.len())];
    let has_a_folder =
        *is_a_folder || around.last().is_some_and(|name| name.contains(&student.name));
    if has_a_folder { around.join("/") } else { [around, &[own_name]].concat().join("/") }
}

/// What a file is, by its `start`: an `answer`, an `archive`, a `text` without a board, or `other`.
#[wasm_bindgen]
pub fn what_it_holds(name: &str, start: &[u8], is_whole: bool) -> String {
    let is_a_preamble = class::names_a_preamble(name);
    let holds = match Kind::of(name) {
        Kind::Zip | Kind::OtherArchive => "archive",
        Kind::Source | Kind::Header => "other",
        // A page that has no listing is that of a program that stopped early.
        Kind::Page if !is_a_preamble => "answer",
        _ => match Checker::default().check(Cursor::new(start)) {
            Err(Unjudged::Program | Unjudged::Foreign { .. }) => "other",
            Err(Unjudged::NoListing) if is_whole && is_a_preamble => "other",
            Err(Unjudged::Empty | Unjudged::Unrecognised | Unjudged::NoListing) if is_whole => {
                "text"
            }
            _ => "answer",
        },
    };
    holds.to_owned()
}
