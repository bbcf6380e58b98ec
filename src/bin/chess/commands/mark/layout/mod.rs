//! Says whose each file of a download is.
//!
//! Read this file first. `moodle`, `canvas` and `gradescope` each know one system's names.

mod canvas;
mod gradescope;
mod moodle;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, bail};

use super::download::{Content, Download, Entry};
use super::unpack::{has_the_extension, may_be_work};
use crate::io::console::shown;
use crate::sources::Language;
pub use canvas::name_before_renaming;

pub struct Class {
    /// The students, by name.
    pub students: Vec<Student>,
    /// The names of the files and folders that belong to nobody.
    pub nobodys: BTreeSet<String>,
}

pub struct Student {
    pub person: Person,
    /// The student's files, by the paths that the student gave them.
    pub files: Vec<Entry>,
    /// Whether the system may have added a number to a file's name.
    pub may_have_renamed_files: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Person {
    pub name: String,
    /// The system's number for the student. It is empty if there is none.
    pub id: String,
    /// What tells two submissions apart, where the name and the id may not.
    key: String,
}

/// What the name of one file or folder at the top of a download says.
struct Claim {
    /// More than one person if a group has handed it in.
    people: Vec<Person>,
    /// The file's own name. A student's folder has none.
    file: Option<String>,
}

impl Claim {
    fn of_one(name: &str, id: &str, file: Option<&str>) -> Self {
        let person = Person { name: name.to_owned(), id: id.to_owned(), key: String::new() };
        Self { people: vec![person], file: file.map(str::to_owned) }
    }
}

pub fn find_the_students(download: &Download) -> Result<Class> {
    let mut entries = download.entries.clone();
    let mut outside = BTreeSet::new();
    // The submissions may lie in one more folder, as they do when that is packed whole.
    loop {
        let inner = only_folder(&entries).map(str::to_owned);
        let class = match of_a_system(download, &entries)? {
            None if inner.is_none() => of_folders(&entries),
            class => class,
        };
        if let Some(mut class) = class {
            class.nobodys.append(&mut outside);
            return Ok(class);
        }
        let Some(inner) = inner else { break };
        outside.extend(
            entries.iter().map(|entry| entry.path[0].clone()).filter(|name| *name != inner),
        );
        entries.retain(|entry| entry.path.len() > 1);
        for entry in &mut entries {
            entry.path.remove(0);
        }
    }
    bail!(
        "no students were found in {}. These layouts are known:\n  \
         Moodle      Full Name_123_assignsubmission_file, as folders or as the start of file names\n  \
         Canvas      files such as name_123_456_chess.c\n  \
         Gradescope  folders such as submission_123, beside submission_metadata.yml\n  \
         by hand     a folder or a zip file for each student",
        shown(&download.name)
    )
}

fn of_a_system(download: &Download, entries: &[Entry]) -> Result<Option<Class>> {
    if let Some(roster) = gradescope::Roster::read(download, entries)? {
        let mut class = gather(entries, |entry| roster.claim(entry));
        roster.add_those_without_files(&mut class);
        class.nobodys.remove(gradescope::METADATA);
        return Ok(Some(class));
    }
    let class = gather(entries, |entry| moodle::claim(&entry.path[0]));
    if !class.students.is_empty() {
        return Ok(Some(class));
    }
    let mut class =
        gather(
            entries,
            |entry| if is_in_a_folder(entry) { None } else { canvas::claim(&entry.path[0]) },
        );
    for student in &mut class.students {
        student.may_have_renamed_files = true;
    }
    // Beside folders of students, one file may have such a name by chance.
    Ok((class.students.len() > top_folders(entries).len()).then_some(class))
}

/// A folder or a zip file for each student.
fn of_folders(entries: &[Entry]) -> Option<Class> {
    let class = gather(entries, |entry| {
        let name = &entry.path[0];
        if is_in_a_folder(entry) {
            return Some(Claim::of_one(name, "", None));
        }
        let stem = Path::new(name).file_stem()?.to_str()?;
        has_the_extension(name, &["zip"]).then(|| Claim::of_one(stem, "", Some(name)))
    });
    let mut files = class.students.iter().flat_map(|student| &student.files);
    let has_work = files.any(|file| may_be_work(file.name().as_ref()));
    has_work.then_some(class)
}

fn gather(entries: &[Entry], claim_of: impl Fn(&Entry) -> Option<Claim>) -> Class {
    let mut files: BTreeMap<Person, Vec<Entry>> = BTreeMap::new();
    let mut nobodys = BTreeSet::new();
    for entry in entries {
        let Some(Claim { people, file }) = claim_of(entry) else {
            nobodys.insert(entry.path[0].clone());
            continue;
        };
        let path: Vec<String> = file.into_iter().chain(entry.path[1..].iter().cloned()).collect();
        for person in people {
            let theirs = files.entry(person).or_default();
            if entry.content != Content::Folder {
                theirs.push(Entry { path: path.clone(), content: entry.content.clone() });
            }
        }
    }
    let students = files.into_iter().map(|(person, files)| Student {
        person,
        files,
        may_have_renamed_files: false,
    });
    Class { students: students.collect(), nobodys }
}

fn is_in_a_folder(entry: &Entry) -> bool {
    entry.path.len() > 1 || entry.content == Content::Folder
}

fn top_folders(entries: &[Entry]) -> BTreeSet<&str> {
    entries
        .iter()
        .filter(|entry| is_in_a_folder(entry))
        .map(|entry| entry.path[0].as_str())
        .collect()
}

/// The only folder at the top, unless it is that of the only student.
fn only_folder(entries: &[Entry]) -> Option<&str> {
    let folders = top_folders(entries);
    let is_a_zip_beside_it =
        |entry: &Entry| !is_in_a_folder(entry) && has_the_extension(&entry.path[0], &["zip"]);
    let is_its_own_source = |entry: &Entry| match entry.path.as_slice() {
        [_, name] => {
            Language::of(name.as_ref()).is_some()
                && moodle::claim(name).or(canvas::claim(name)).is_none()
        }
        _ => false,
    };
    let is_a_students =
        entries.iter().any(|entry| is_a_zip_beside_it(entry) || is_its_own_source(entry));
    if folders.len() == 1 && !is_a_students { folders.first().copied() } else { None }
}
