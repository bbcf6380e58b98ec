//! Says whose each file of a class's download is. That takes only their paths.
//!
//! ```
//! use tromino::class::{Class, Entry};
//!
//! let paths = ["hw3/ada/chess.c", "hw3/bo/src/chess.c", "hw3/notes.txt"];
//! let class = Class::of(&paths.map(Entry::file))?;
//! assert_eq!(class.students[1].name, "bo");
//! assert_eq!(class.students[1].files[0].path, ["src", "chess.c"]);
//! assert_eq!(class.nobodys, ["hw3/notes.txt"]);
//! # Ok::<(), tromino::class::NoClass>(())
//! ```
//!
//! In the source, read this file first. The `systems` and `canvas` put a student into each name.
//! Without such names, one `depth` decides. Either way each file gets a `claim`, and `uploads`
//! puts a student's files together. `names` says what a name alone shows. Of a student's programs
//! or `pages`, the one with the highest `standing` counts.

mod canvas;
mod claim;
mod depth;
mod names;
mod pages;
mod standing;
mod systems;
mod uploads;

use std::collections::{BTreeMap, BTreeSet};

use claim::{Claim, Claimant};
pub use names::{EARLIER, Kind, is_clutter, names_a_preamble};
pub use pages::{PageRank, is_a_page};
pub use standing::Standing;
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

    /// Whether it is a source, a page or an archive.
    fn is_work(&self) -> bool {
        let kind = Kind::of(self.name());
        let is_a_preamble = kind == Kind::Page && names_a_preamble(self.name());
        !self.is_a_folder && kind.may_be_work() && !is_a_preamble
    }
}

/// The students of a download.
#[derive(Debug)]
pub struct Class {
    /// The students, by name. Work that belongs to nobody is among them, with a doubt.
    pub students: Vec<Student>,
    /// The paths of the other files and folders that belong to nobody, but for clutter.
    pub nobodys: Vec<String>,
    /// Where the students were found, if that is below a level with several folders.
    pub sections: Option<Sections>,
}

/// Paths cannot tell sections of students from students with several projects, so a marker should
/// be shown this.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sections {
    /// The number of names in the path of a student's folder.
    pub depth: usize,
    /// One such path.
    pub example: String,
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
    /// Why this may not be the last work of just one student, as far as paths can tell.
    pub doubt: Option<String>,
    /// Whether that doubt goes if the files make only one program.
    doubt_is_of_its_programs: bool,
    /// The folder of the student's work, such as `late/ada`, if that says more than the name.
    pub place: Option<String>,
    /// The path that the system's import of feedback takes for this student, if it has one.
    pub feedback_path: Option<String>,
}

impl Student {
    /// The [`doubt`](Self::doubt), once the files are known to make this many `programs` beside
    /// those below [`EARLIER`].
    pub fn doubt_with(&self, programs: usize) -> Option<&str> {
        match &self.doubt {
            Some(_) if self.doubt_is_of_its_programs && programs == 1 => None,
            None if self.system == System::ByHand && programs > 1 => Some(uploads::SEVERAL),
            doubt => doubt.as_deref(),
        }
    }

    /// Gives the student a doubt that no count of programs lifts.
    pub fn add_a_doubt(&mut self, doubt: &str) {
        self.doubt = Some(doubt.to_owned());
        self.doubt_is_of_its_programs = false;
    }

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
        Self::at_depth(entries, None)
    }

    /// With a `depth`, each folder whose path has that many names is a student's, whatever a
    /// system's names may say.
    pub fn at_depth(entries: &[Entry], depth: Option<usize>) -> Result<Self, NoClass> {
        let is_shown = |entry: &Entry| !entry.path.iter().any(|name| is_clutter(name));
        let shown: Vec<Listed<'_>> = (0..)
            .zip(entries)
            .filter(|(_, entry)| !entry.path.is_empty() && is_shown(entry))
            .map(|(index, entry)| Listed { index, entry })
            .collect();

        let mut claims =
            if depth.is_none() { claims_by_a_system(&shown, entries) } else { Vec::new() };
        let mut sections = None;
        if claims.is_empty() {
            let found = depth::claims(&shown, depth)?;
            claims = found.claims;
            sections = found.sections;
        }

        let nobodys = outermost(&unclaimed(&shown, &claims), entries, &claims);
        let mut by_claimant: BTreeMap<Claimant, Vec<Claim>> = BTreeMap::new();
        for claim in claims {
            by_claimant.entry(claim.claimant.clone()).or_default().push(claim);
        }
        let students =
            by_claimant.into_iter().map(|(claimant, claims)| uploads::student(claimant, claims));
        Ok(Self { students: students.collect(), nobodys, sections })
    }
}

/// None unless a system has named the files. One student's folder may hold such a name by chance, so
/// the system's students must be at least as many as the other folders with work.
fn claims_by_a_system(shown: &[Listed<'_>], entries: &[Entry]) -> Vec<Claim> {
    let mut claims = systems::claims(shown);
    claims.extend(canvas::claims(&unclaimed(shown, &claims)));
    let students: BTreeSet<&Claimant> = claims.iter().map(|claim| &claim.claimant).collect();
    let mut others = unclaimed(shown, &claims);
    if students.is_empty() || students.len() < folders_with_work(&others) {
        return Vec::new();
    }
    others.retain(|listed| listed.entry.is_work() || Kind::of(listed.entry.name()) == Kind::Header);
    let claimed: Vec<&Entry> = claims.iter().map(|claim| &entries[claim.entry]).collect();
    claims.extend(depth::of_nobody(&others, &claimed));
    claims
}

/// The marker's own folders do not count.
fn folders_with_work(all: &[Listed<'_>]) -> usize {
    let work = all.iter().map(|listed| listed.entry).filter(|entry| entry.is_work());
    let mut folders: BTreeSet<&[String]> = work.map(Entry::folder).collect();
    folders.retain(|folder| !folder.iter().any(|name| names::is_the_markers(name)));
    folders.len()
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
    let has_a_system = claims.iter().any(|claim| claim.claimant.system != System::ByHand);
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
