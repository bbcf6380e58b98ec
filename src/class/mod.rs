//! Says whose each file of a class's download is. It reads no file, but only their paths.
//!
//! ```
//! use tromino::class::{Class, Entry};
//!
//! let paths = ["hw3/ada/chess.c", "hw3/bo/src/chess.c", "hw3/solution.c"];
//! let class = Class::of(&paths.map(Entry::file))?;
//! assert_eq!(class.students[1].name, "bo");
//! assert_eq!(class.students[1].files[0].path, ["src", "chess.c"]);
//! assert_eq!(class.nobodys, ["hw3/solution.c"]);
//! # Ok::<(), tromino::class::NoClass>(())
//! ```
//!
//! In the source, read this file first. The `systems` and `canvas` put a student into each name.
//! Without such names, the `folders` decide. Either way each file gets a `claim`, and `uploads`
//! puts a student's files together. `names` says what a name alone shows.

mod canvas;
mod claim;
mod folders;
mod names;
mod systems;
mod uploads;

use std::collections::{BTreeMap, BTreeSet};

use claim::{Claim, Claimant};
pub use names::{EARLIER, Kind, is_clutter, names_a_preamble};
pub use systems::ROSTER;

/// A file or a folder of a download.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The names of its folders, and then its own. A zip file that has been opened is a folder.
    pub path: Vec<String>,
    /// Only a folder that holds nothing needs an entry of its own.
    pub is_a_folder: bool,
}

impl Entry {
    /// The file with this `path`, whose names are parted by `/`.
    pub fn file(path: &str) -> Self {
        Self { path: path.split('/').map(str::to_owned).collect(), is_a_folder: false }
    }

    fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    fn folder(&self) -> &[String] {
        &self.path[..self.path.len().saturating_sub(1)]
    }

    fn may_be_work(&self) -> bool {
        !self.is_a_folder && Kind::of(self.name()).may_be_work()
    }
}

/// The students of a download.
#[derive(Debug)]
pub struct Class {
    /// The students, by name.
    pub students: Vec<Student>,
    /// The paths of the files and folders that belong to nobody, but for clutter.
    pub nobodys: Vec<String>,
}

/// One student, or one group.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Student {
    /// The name that the download shows. On Gradescope it is that of a folder, and the [`ROSTER`]
    /// says whose that is.
    pub name: String,
    /// What tells namesakes apart, such as the system's number. It may be empty.
    pub id: String,
    /// What has named the student's files.
    pub system: System,
    /// The student's entries.
    pub files: Vec<File>,
    /// The index of the entry that has the student's full name, on Blackboard.
    pub receipt: Option<usize>,
    /// Why this may be several students, or only a part of one.
    pub doubt: Option<String>,
    /// The path that the system's import of feedback takes for this student, if it has one.
    pub feedback_path: Option<String>,
}

impl Student {
    /// A student whom only the [`ROSTER`] names.
    pub fn without_files(system: System, name: &str) -> Self {
        uploads::student(Claimant::new(system, name, ""), Vec::new())
    }
}

/// One of a student's entries.
#[derive(Clone, Debug)]
pub struct File {
    /// Its index among the download's entries.
    pub entry: usize,
    /// The path that the student gave it, below [`EARLIER`] if a later upload has replaced it.
    /// The student's own folder has an empty path.
    pub path: Vec<String>,
}

/// What has named the files of a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants are the systems' names")]
pub enum System {
    Moodle,
    Canvas,
    Gradescope,
    Blackboard,
    Brightspace,
    /// Each student has a folder or a zip file, as on GitHub Classroom.
    ByHand,
}

/// Why a download shows no students.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoClass {
    /// Its sources may be those of one student, or of one student each.
    #[error(
        "its files lie loose in one folder, so it is unclear whose each is; give each student a \
         folder or a zip file, or take the download as Moodle, Canvas, Gradescope, Blackboard or \
         Brightspace delivers it"
    )]
    LooseFiles,
}

impl Class {
    /// Finds the students among the `entries`.
    pub fn of(entries: &[Entry]) -> Result<Self, NoClass> {
        let is_shown = |entry: &Entry| !entry.path.iter().any(|name| is_clutter(name));
        let shown: Vec<Listed<'_>> = (0..)
            .zip(entries)
            .filter(|(_, entry)| !entry.path.is_empty() && is_shown(entry))
            .map(|(index, entry)| Listed { index, entry })
            .collect();

        let mut claims = systems::claims(&shown);
        claims.extend(canvas::claims(&unclaimed(&shown, &claims)));
        // One student's folder may hold a name like a system's by chance.
        let people: BTreeSet<&Claimant> = claims.iter().map(|claim| &claim.person).collect();
        let work =
            unclaimed(&shown, &claims).into_iter().filter(|listed| listed.entry.may_be_work());
        let other_folders: BTreeSet<&[String]> = work.map(|listed| listed.entry.folder()).collect();
        if people.is_empty() || people.len() < other_folders.len() {
            claims = folders::claims(&shown)?;
        }

        let nobodys = outermost(&unclaimed(&shown, &claims), entries, &claims);
        let mut by_person: BTreeMap<Claimant, Vec<Claim>> = BTreeMap::new();
        for claim in claims {
            by_person.entry(claim.person.clone()).or_default().push(claim);
        }
        let students =
            by_person.into_iter().map(|(person, claims)| uploads::student(person, claims));
        Ok(Self { students: students.collect(), nobodys })
    }
}

/// An entry with its index.
#[derive(Clone, Copy)]
struct Listed<'a> {
    index: usize,
    entry: &'a Entry,
}

fn unclaimed<'a>(all: &[Listed<'a>], claims: &[Claim]) -> Vec<Listed<'a>> {
    let claimed: BTreeSet<usize> = claims.iter().map(|claim| claim.entry).collect();
    all.iter().copied().filter(|listed| !claimed.contains(&listed.index)).collect()
}

/// The paths of the `unclaimed` entries. A folder that holds nothing of any student stands for all
/// that is in it.
fn outermost(unclaimed: &[Listed<'_>], entries: &[Entry], claims: &[Claim]) -> Vec<String> {
    let mut around_a_student: BTreeSet<&[String]> = BTreeSet::new();
    for claim in claims {
        let path = &entries[claim.entry].path;
        around_a_student.extend((1..path.len()).map(|length| &path[..length]));
    }
    let has_a_system = claims.iter().any(|claim| claim.person.system != System::ByHand);
    let mut paths = BTreeSet::new();
    for Listed { entry, .. } in unclaimed {
        let mut starts = (1..=entry.path.len()).map(|length| &entry.path[..length]);
        let is_the_systems = has_a_system && systems::OWN_FILES.contains(&entry.name());
        if let Some(start) = starts.find(|start| !around_a_student.contains(start))
            && !is_the_systems
        {
            paths.insert(start.join("/"));
        }
    }
    paths.into_iter().collect()
}
