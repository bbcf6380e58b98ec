//! A download that has a folder or a zip file for each student, perhaps in sections.
//!
//! Paths alone cannot tell `secA/{ada,bob}` from `ada/{try,better}`. So the folders that lie side by
//! side are read as most of them suggest, and those that do not fit get a doubt.

use std::collections::{BTreeMap, BTreeSet};

use super::claim::{Claim, Claimant};
use super::names::{Kind, stem};
use super::{Listed, NoClass, System};

/// A folder with one of these names, and perhaps a number, is a part of one student's work.
const PARTS: [&str; 40] = [
    "src", "source", "code", "include", "lib", "bin", "obj", "build", "out", "output", "target",
    "debug", "release", "x", "dist", "test", "tests", "doc", "docs", "report", "images", "img",
    "results", "old", "new", "final", "backup", "draft", "drafts", "v", "version", "attempt",
    "try", "part", "q", "task", "k", "c", "java", "python",
];
/// A folder with one of these names is named after the assignment, and may hold a student's work or a
/// whole class's.
const TITLES: [&str; 9] =
    ["hw", "homework", "lab", "assignment", "project", "exercise", "ex", "chess", "tromino"];
/// A folder with one of these names is the marker's.
const MARKERS: [&str; 6] = ["solution", "solutions", "starter", "template", "skeleton", "marks"];
/// With more digits than this, a name such as `k1234567` is a student's.
const MOST_DIGITS: usize = 2;
/// One student has no more folders of unknown names than this.
const MOST_FOLDERS_OF_ONE: usize = 3;
/// Folders are told apart down to this depth. What lies deeper belongs to the folder there.
const DEEPEST: usize = 12;

/// A folder, a zip file, or both if they have one name.
#[derive(Default)]
struct Folder<'a> {
    name: &'a str,
    depth: usize,
    /// All entries at or below it.
    entries: Vec<Listed<'a>>,
    folders: Vec<Folder<'a>>,
}

impl<'a> Folder<'a> {
    fn new(name: &'a str, depth: usize, entries: Vec<Listed<'a>>) -> Self {
        let mut by_name: BTreeMap<&str, Vec<Listed<'a>>> = BTreeMap::new();
        for &listed in &entries {
            let path = &listed.entry.path;
            if depth == DEEPEST || depth == path.len() {
                continue;
            }
            let name = &path[depth];
            if matches!(Kind::of(name), Kind::Zip | Kind::OtherArchive) {
                by_name.entry(stem(name)).or_default().push(listed);
            } else if listed.entry.is_a_folder || path.len() > depth + 1 {
                by_name.entry(name).or_default().push(listed);
            }
        }
        let folders =
            by_name.into_iter().map(|(name, entries)| Self::new(name, depth + 1, entries));
        let folders = folders.collect();
        Self { name, depth, entries, folders }
    }

    fn is_one_of(&self, names: &[&str]) -> bool {
        let word = self.name.trim_end_matches(|sign: char| !sign.is_alphabetic());
        let digits = self.name[word.len()..].matches(char::is_numeric).count();
        digits <= MOST_DIGITS && names.contains(&word.to_lowercase().as_str())
    }

    /// The names of the files that lie in the folder itself.
    fn files(&self) -> impl Iterator<Item = &str> {
        let entries = self.entries.iter().map(|listed| listed.entry);
        entries
            .filter(|entry| entry.path.len() == self.depth + 1 && !entry.is_a_folder)
            .map(|entry| entry.name())
    }

    fn has_loose_work(&self) -> bool {
        self.files().any(|name| matches!(Kind::of(name), Kind::Source | Kind::Page))
    }

    /// The folders in it, but for the marker's.
    fn others(&self) -> impl Iterator<Item = &Self> {
        self.folders.iter().filter(|folder| !folder.is_one_of(&MARKERS))
    }

    /// The folder itself, and each below it that is the only one there.
    fn wrappers(&self) -> Vec<&Self> {
        let mut wrappers = vec![self];
        while let [inner] = *wrappers[wrappers.len() - 1].others().collect::<Vec<_>>()
            && !inner.is_one_of(&PARTS)
        {
            wrappers.push(inner);
        }
        wrappers
    }

    fn unwrapped(&self) -> &Self {
        self.wrappers().pop().unwrap_or(self)
    }

    /// The names of the folders in it that could be students or sections.
    fn members(&self) -> BTreeSet<&'a str> {
        let is_a_member = |folder: &&Self| {
            !folder.is_one_of(&PARTS) && (!folder.is_one_of(&TITLES) || folder.members().len() > 1)
        };
        self.unwrapped().others().filter(is_a_member).map(|folder| folder.name).collect()
    }

    /// The innermost wrapper that could bear a student's name.
    fn named_wrapper(&self) -> &Self {
        let wrappers = self.wrappers();
        let with_work = wrappers.iter().position(|folder| folder.has_loose_work());
        let outer = &wrappers[..=with_work.unwrap_or(wrappers.len() - 1)];
        outer.iter().rfind(|folder| !folder.is_one_of(&TITLES)).unwrap_or(&self)
    }
}

/// A folder that is taken for one student's.
struct StudentFolder<'a> {
    folder: &'a Folder<'a>,
    section: &'a str,
    doubt: Option<String>,
}

pub fn claims(all: &[Listed<'_>]) -> Result<Vec<Claim>, NoClass> {
    let top = Folder::new("", 0, all.to_vec());
    if top.others().all(|folder| folder.is_one_of(&PARTS)) {
        return Err(NoClass::LooseFiles);
    }
    let found = students_in(&top);
    if let [only] = found.as_slice()
        && may_be_a_class(only.folder.unwrapped())
    {
        return Err(NoClass::LooseFiles);
    }

    let mut namesakes: BTreeMap<&str, usize> = BTreeMap::new();
    for student in &found {
        *namesakes.entry(student.folder.name).or_default() += 1;
    }
    let mut claims = Vec::new();
    for (number, StudentFolder { folder, section, doubt }) in found.into_iter().enumerate() {
        let id = if namesakes[folder.name] > 1 { section } else { "" };
        let person =
            Claimant { key: number.to_string(), ..Claimant::new(System::ByHand, folder.name, id) };
        for &Listed { index, entry } in &folder.entries {
            let is_the_archive = entry.path.len() == folder.depth && !entry.is_a_folder;
            let path = entry.path[folder.depth - usize::from(is_the_archive)..].to_vec();
            claims.push(Claim {
                path,
                doubt: doubt.clone(),
                ..Claim::new(index, person.clone(), "")
            });
        }
    }
    Ok(claims)
}

fn students_in<'a>(parent: &'a Folder<'a>) -> Vec<StudentFolder<'a>> {
    let folders: Vec<&Folder<'_>> = parent.others().collect();
    let sizes = sizes_as_sections(&folders);
    let in_sections: usize = sizes.iter().filter(|&&size| size > 1).sum();
    let alone = sizes.iter().filter(|&&size| size <= 1).count();
    let has_sections = in_sections > alone;

    let mut found = Vec::new();
    for (&folder, &size) in folders.iter().zip(&sizes) {
        let student = |folder, doubt| StudentFolder { folder, section: parent.name, doubt };
        let name = folder.name;
        if size <= 1 {
            let has_no_peer = has_sections || folders.len() == 1;
            found.push(student(if has_no_peer { folder.named_wrapper() } else { folder }, None));
        } else if !has_sections {
            found.push(student(
                folder,
                Some(format!("the folders in {name} may be several students")),
            ));
        } else {
            let has_a_rival =
                alone > 0 || (folders.len() > 1 && folder.unwrapped().has_loose_work());
            let is_unsure = has_a_rival && size <= MOST_FOLDERS_OF_ONE;
            for mut member in students_in(folder.unwrapped()) {
                if is_unsure {
                    member.doubt = Some(format!("{name} may be one student, and no section"));
                }
                found.push(member);
            }
        }
    }
    found
}

/// How many members each of the `folders` would have as a section. A name that most of them hold, such
/// as `bericht`, is no student's.
fn sizes_as_sections(folders: &[&Folder<'_>]) -> Vec<usize> {
    let members: Vec<BTreeSet<&str>> = folders.iter().map(|folder| folder.members()).collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for &name in members.iter().flatten() {
        *counts.entry(name).or_default() += 1;
    }
    let is_common = |name: &str| counts[name] > 1 && 2 * counts[name] > folders.len();
    let size_of = |names: &BTreeSet<&str>| {
        if names.iter().all(|name| is_common(name)) { 0 } else { names.len() }
    };
    members.iter().map(size_of).collect()
}

/// Whether `folder` has several sources, and nothing shows them to be one student's.
fn may_be_a_class(folder: &Folder<'_>) -> bool {
    let is_a_sign = |name: &str| {
        let is_the_program = ["chess", "main"].contains(&stem(name).to_lowercase().as_str());
        Kind::of(name) == Kind::Header || (Kind::of(name) == Kind::Source && is_the_program)
    };
    let sources = folder.files().filter(|name| Kind::of(name) == Kind::Source);
    sources.count() > 1 && !folder.files().any(is_a_sign)
}
