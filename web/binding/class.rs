//! Finds the students among dropped files as `chess mark` does, and tells their answers from the rest.

use std::io::Cursor;

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tromino::check::{Checker, Unjudged};
use tromino::class::{self, Class, EARLIER, Entry, Kind, NoClass, PageRank, Standing, System};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{Result, for_the_page};

/// What a dropped entry is. The first three are answers, and of those an earlier one counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Content {
    Page,
    /// Any other file that may hold a board.
    Answer,
    Archive,
    /// A source that may have a `main`.
    Program,
    /// Any other source.
    Source,
    /// A text without a board.
    Text,
    Other,
    Folder,
}

#[derive(Deserialize)]
struct Dropped {
    path: String,
    content: Content,
}

#[derive(Default, Serialize)]
struct Sorted {
    students: Vec<Student>,
    /// Why there are no students.
    refusal: Option<String>,
    /// One student's folder, if it lies below a level with several.
    in_a_section: Option<String>,
}

#[derive(Serialize)]
struct Student {
    name: String,
    /// The path of the student's folder, or of one that it could be.
    path: String,
    /// The indices of the student's entries.
    entries: Vec<u32>,
    /// The index of the answer that counts.
    counting: Option<u32>,
    doubt: Option<String>,
}

/// Whether a file or a folder of this name is no part of anyone's work.
#[wasm_bindgen]
pub fn is_clutter(name: &str) -> bool {
    class::is_clutter(name)
}

/// The students among the `dropped` entries.
#[wasm_bindgen]
pub fn students(dropped: JsValue) -> Result<JsValue> {
    let dropped: Vec<Dropped> = from_value(dropped)?;
    let entry = |one: &Dropped| Entry {
        is_a_folder: one.content == Content::Folder,
        ..Entry::file(&one.path)
    };
    let entries: Vec<Entry> = dropped.iter().map(entry).collect();
    let refused = |why: NoClass| Sorted { refusal: Some(why.to_string()), ..Sorted::default() };
    let class = match Class::of(&entries) {
        Ok(class) => class,
        Err(why) => return for_the_page(&refused(why)),
    };

    let students: Vec<Student> =
        class.students.iter().map(|student| described(student, &dropped, &entries)).collect();
    // A drop includes its folder, so there loose files look like one student with a doubt.
    if let [only] = students.as_slice()
        && only.doubt.is_some()
        && class.students[0].system == System::ByHand
    {
        return for_the_page(&refused(NoClass::LooseFiles));
    }
    let in_a_section = class.sections.map(|sections| sections.example);
    for_the_page(&Sorted { students, refusal: None, in_a_section })
}

fn described(student: &class::Student, dropped: &[Dropped], entries: &[Entry]) -> Student {
    let content_of = |file: &class::File| dropped[file.entry].content;
    let is_a_program =
        |file: &&class::File| content_of(file) == Content::Program && file.path[0] != EARLIER;
    let programs = student.files.iter().filter(is_a_program).count();

    let mut answers: Vec<&class::File> =
        student.files.iter().filter(|file| content_of(file) <= Content::Archive).collect();
    answers.sort_by_cached_key(|file| (content_of(file), PageRank::of(&file.path.join("/"))));
    let standing = |file: &class::File| (content_of(file), Standing::of(&file.path.join("/")));
    let is_a_tie =
        matches!(answers[..], [first, second, ..] if standing(first) == standing(second));
    let of_a_tie = is_a_tie.then_some("no name says which file is meant");

    let name = match student.id.as_str() {
        "" => student.name.clone(),
        id => format!("{} ({id})", student.name),
    };
    Student {
        path: path_of(student, &name, entries),
        name,
        entries: student.files.iter().map(|file| file.entry as u32).collect(),
        counting: answers.first().map(|file| file.entry as u32),
        doubt: student.doubt_with(programs).or(of_a_tie).map(str::to_owned),
    }
}

fn path_of(student: &class::Student, name: &str, entries: &[Entry]) -> String {
    let own_name = name.to_owned();
    let Some(file) = student.files.first() else { return own_name };
    let Entry { path, is_a_folder } = &entries[file.entry];
    let around = &path[..path.len().saturating_sub(file.path.len())];
    let has_a_folder =
        *is_a_folder || around.last().is_some_and(|name| name.contains(&student.name));
    if has_a_folder { around.join("/") } else { [around, &[own_name]].concat().join("/") }
}

/// What a file is, by its `start`.
#[wasm_bindgen]
pub fn what_it_holds(name: &str, start: &[u8], is_whole: bool) -> Result<JsValue> {
    let has_a_main = || start.windows("main".len()).any(|word| word == b"main");
    let content = match Kind::of(name) {
        Kind::Zip | Kind::OtherArchive => Content::Archive,
        Kind::Source if name.to_lowercase().ends_with(".py") || has_a_main() => Content::Program,
        Kind::Source => Content::Source,
        Kind::Header => Content::Other,
        _ if class::is_a_page(name, start) => Content::Page,
        Kind::Page if is_whole => Content::Other,
        _ => match Checker::default().check(Cursor::new(start)) {
            Err(Unjudged::Program | Unjudged::Foreign { .. }) => Content::Other,
            Err(Unjudged::NoListing) if is_whole && class::names_a_preamble(name) => Content::Other,
            Err(Unjudged::Empty | Unjudged::Unrecognised | Unjudged::NoListing) if is_whole => {
                Content::Text
            }
            _ => Content::Answer,
        },
    };
    for_the_page(&content)
}
