//! Without a system's names, all students lie at one depth.
//!
//! A zip file is a folder. A *place* is a folder that holds a source. The depth is the least at which
//! half the places or more are alone, if each path is cut to that many names. Here that is 2:
//!
//! ```text
//! secA/ada/chess.c
//! secA/bo/hw3/src/chess.c
//! secB/cy.zip
//! ```
//!
//! Each folder at that depth is a row, and so is each higher one that holds no other row.

use std::collections::{BTreeMap, BTreeSet};

use super::claim::{Claim, Claimant};
use super::names::{Kind, is_a_part, is_the_markers, stem};
use super::{Entry, Listed, NoClass, Sections, System};

/// This is the doubt about work that lies outside every student's folder.
const NOBODYS: &str = "it may belong to no student";

/// The names of a folder's path.
type Folder<'a> = Vec<&'a str>;

pub struct AtOneDepth {
    pub claims: Vec<Claim>,
    pub sections: Option<Sections>,
}

pub fn claims(all: &[Listed<'_>], stated: Option<usize>) -> Result<AtOneDepth, NoClass> {
    let wrappers = wrappers_around(all);
    let places = places_that_decide(all, wrappers);
    let deepest = places.iter().map(Vec::len).max().unwrap_or_default();
    if deepest == 0 {
        return Err(NoClass::LooseFiles);
    }
    let mut depths = wrappers + 1..deepest;
    let found = || depths.find(|&depth| 2 * alone_at(depth, &places) >= places.len());
    let depth = stated.or_else(found).unwrap_or(deepest);

    let rows: Vec<&[&str]> = places.iter().map(|place| cut(place, depth)).collect();
    let example = rows.iter().find(|row| row.len() == depth);
    let sections = match example {
        Some(row) if stated.is_none() && depth > wrappers + 1 => {
            Some(Sections { depth, example: row.join("/") })
        }
        _ => None,
    };
    Ok(AtOneDepth { claims: claims_outside(&folders_around(&rows), all, wrappers), sections })
}

/// A row for each folder or file of the `others` that holds work, beside the students of a system.
pub fn of_nobody(others: &[Listed<'_>], claimed: &[&Entry]) -> Vec<Claim> {
    let paths: Vec<Folder<'_>> = claimed.iter().map(|entry| names_of(entry)).collect();
    let rows: Vec<&[&str]> = paths.iter().map(Vec::as_slice).collect();
    let mut claims = claims_outside(&folders_around(&rows), others, 0);
    for claim in &mut claims {
        claim.doubt = Some(NOBODYS.to_owned());
    }
    claims
}

/// The number of levels, from the top, that have only one folder.
fn wrappers_around(all: &[Listed<'_>]) -> usize {
    let folders: Vec<Folder<'_>> = all.iter().map(|listed| folder_of(listed.entry)).collect();
    let has_one_folder = |level: &usize| {
        folders.iter().filter_map(|folder| folder.get(*level)).collect::<BTreeSet<_>>().len() == 1
    };
    (0..).take_while(has_one_folder).count()
}

/// Pages decide only if no source lies below the `wrappers`, and other files only if there is no work.
fn places_that_decide<'a>(all: &[Listed<'a>], wrappers: usize) -> BTreeSet<Folder<'a>> {
    let places_of = |is_wanted: fn(&Entry) -> bool| -> BTreeSet<Folder<'a>> {
        all.iter()
            .map(|listed| listed.entry)
            .filter(|entry| is_wanted(entry))
            .map(place_of)
            .collect()
    };
    let of_sources = places_of(|entry| entry.is_work() && Kind::of(entry.name()) != Kind::Page);
    if of_sources.iter().any(|place| place.len() > wrappers) {
        return of_sources;
    }
    let of_work = places_of(Entry::is_work);
    if of_work.is_empty() { places_of(|_| true) } else { of_work }
}

fn alone_at(depth: usize, places: &BTreeSet<Folder<'_>>) -> usize {
    let mut sharers: BTreeMap<&[&str], usize> = BTreeMap::new();
    for place in places {
        *sharers.entry(cut(place, depth)).or_default() += 1;
    }
    sharers.values().filter(|&&count| count == 1).count()
}

fn cut<'a>(path: &'a [&'a str], depth: usize) -> &'a [&'a str] {
    &path[..depth.min(path.len())]
}

/// The folders that hold one of the `rows`, and so are no student's.
fn folders_around<'a>(rows: &[&'a [&'a str]]) -> BTreeSet<&'a [&'a str]> {
    rows.iter().flat_map(|row| (0..row.len()).map(|length| &row[..length])).collect()
}

/// Gives each entry to the outermost folder in its path that is not `around` a row. A file without
/// such a folder is a row by itself.
fn claims_outside(around: &BTreeSet<&[&str]>, all: &[Listed<'_>], wrappers: usize) -> Vec<Claim> {
    let mut rows: BTreeMap<Folder<'_>, Vec<Listed<'_>>> = BTreeMap::new();
    for &listed in all {
        let mut path = names_of(listed.entry);
        if let Some(length) = (1..=path.len()).find(|&length| !around.contains(&path[..length])) {
            path.truncate(length);
            rows.entry(path).or_default().push(listed);
        }
    }
    let mut namesakes: BTreeMap<&str, usize> = BTreeMap::new();
    for row in rows.keys() {
        *namesakes.entry(row[row.len() - 1]).or_default() += 1;
    }

    let mut claims = Vec::new();
    for (row, entries) in &rows {
        let (&name, outer) = row.split_last().expect("a row has a name");
        let is_a_file = folder_of(entries[0].entry).len() < row.len();
        let is_nobodys = is_a_file || is_a_part(name) || is_the_markers(name);
        if is_nobodys && !entries.iter().any(|listed| listed.entry.is_work()) {
            continue;
        }
        let section = outer.get(wrappers..).unwrap_or_default().join("/");
        let id = if namesakes[name] > 1 { section } else { String::new() };
        let claimant = Claimant { key: row.join("/"), ..Claimant::new(System::ByHand, name, &id) };
        for &Listed { index, entry } in entries {
            // An archive or a loose file keeps its own name.
            let start =
                if entry.is_a_folder { row.len() } else { row.len().min(entry.path.len() - 1) };
            let mut claim = Claim::new(index, claimant.clone(), "");
            claim.path = entry.path[start..].to_vec();
            claim.doubt = is_nobodys.then(|| NOBODYS.to_owned());
            claim.place = entry.is_work().then(|| place_below(entry, wrappers.min(outer.len())));
            claims.push(claim);
        }
    }
    claims
}

/// The path of `entry`, in which `ada.zip` and `ada` are one folder.
fn names_of(entry: &Entry) -> Folder<'_> {
    let names = entry.path.iter().map(String::as_str);
    names.map(|name| if Kind::of(name).is_an_archive() { stem(name) } else { name }).collect()
}

/// The folder that `entry` is, or else the one that holds it.
fn folder_of(entry: &Entry) -> Folder<'_> {
    let mut names = names_of(entry);
    if !entry.is_a_folder && !Kind::of(entry.name()).is_an_archive() {
        names.pop();
    }
    names
}

/// A folder such as `src` is a part of its parent.
fn place_of(entry: &Entry) -> Folder<'_> {
    let mut place = folder_of(entry);
    while place.last().is_some_and(|name| is_a_part(name)) {
        place.pop();
    }
    place
}

fn place_below(entry: &Entry, levels: usize) -> String {
    place_of(entry).get(levels..).unwrap_or_default().join("/")
}
