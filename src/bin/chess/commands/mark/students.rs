//! Finds the students of a download, which may lie in further zip files.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use tromino::class::{Class, Entry, Kind, System};

use super::download::{Content, Download};
use super::unpack::MOST_MEBIBYTES;
use crate::io::console::shown;

/// A class may lie inside this many zip files within the download.
const MOST_ZIPS_AROUND: usize = 3;
/// This many zip files may hold a part of the class. Each stays open.
const MOST_OPEN_ZIPS: usize = 200;

/// Each zip file that holds students becomes a folder of the `download`, which has this `name`.
pub fn find(download: &mut Download, name: &Path) -> Result<Class> {
    let mut copies = Vec::new();
    let mut looked_at = HashSet::new();
    let mut open_zips = 0;
    for _ in 0..MOST_ZIPS_AROUND {
        for index in zips_of_no_system(download) {
            if !looked_at.insert(download.entries[index].path.clone()) {
                continue;
            }
            let Some(inner) = as_a_class(download, index) else { continue };
            open_zips += 1;
            ensure!(
                open_zips <= MOST_OPEN_ZIPS,
                "{} has over {MOST_OPEN_ZIPS} zip files of students: unpack them",
                shown(name)
            );
            if is_unpacked_in(download, &inner) {
                copies.push(download.entries[index].path.join("/"));
                // An entry without a path is passed over.
                download.entries[index].path.clear();
            } else {
                open_as_a_folder(download, index, inner);
            }
        }
    }

    let has_work = |class: &Class| {
        let mut files = class.students.iter().flat_map(|student| &student.files);
        class.students[0].system != System::ByHand
            || files.any(|file| kind_of(&download.entries[file.entry]).may_be_work())
    };
    match Class::of(&download.entries) {
        Ok(mut class) if has_work(&class) => {
            class.nobodys.extend(copies);
            Ok(class)
        }
        Ok(_) => bail!(
            "no students were found in {}: no folder there holds a program or a page",
            shown(name)
        ),
        Err(why) => bail!("no students were found in {}: {why}", shown(name)),
    }
}

fn kind_of(entry: &Entry) -> Kind {
    Kind::of(entry.path.last().map_or("", String::as_str))
}

/// A zip file that a system has given a student's name is that student's own.
fn zips_of_no_system(download: &Download) -> Vec<usize> {
    let students = Class::of(&download.entries).map(|class| class.students).unwrap_or_default();
    let of_a_system = students.iter().filter(|student| student.system != System::ByHand);
    let claimed: HashSet<usize> =
        of_a_system.flat_map(|student| &student.files).map(|file| file.entry).collect();
    let is_such_a_zip = |index: &usize| {
        let entry = &download.entries[*index];
        kind_of(entry) == Kind::Zip && !entry.is_a_folder && !claimed.contains(index)
    };
    (0..download.entries.len()).filter(is_such_a_zip).collect()
}

/// The zip file at `index`, if it may hold more than one student's work. One that cannot be opened gets
/// its remark when it is unpacked.
fn as_a_class(download: &Download, index: usize) -> Option<Download> {
    let file = match &download.contents[index] {
        Content::File(path) => File::open(path).ok()?,
        _ => {
            let mut copy = tempfile::tempfile().ok()?;
            download.copy(index, &mut copy, MOST_MEBIBYTES << 20).ok()?;
            copy
        }
    };
    let inner = Download::of_a_zip(file).ok()?;
    // Within a folder, `src` and `docs` are no students.
    let in_a_folder =
        |entry: &Entry| Entry { path: [&["all".to_owned()], &entry.path[..]].concat(), ..*entry };
    let entries: Vec<Entry> = inner.entries.iter().map(in_a_folder).collect();
    let students = Class::of(&entries).ok()?.students;
    let is_a_wrapper = matches!(&inner.entries[..], [only] if kind_of(only) == Kind::Zip)
        && download.entries.len() == 1;
    (students.len() > 1 || students[0].system != System::ByHand || is_a_wrapper).then_some(inner)
}

/// Whether each file of `zip` has the same path from some folder of the `download`.
fn is_unpacked_in(download: &Download, zip: &Download) -> bool {
    let files = || zip.entries.iter().filter(|entry| !entry.is_a_folder);
    let Some(first) = files().next() else { return false };
    let paths: HashSet<&[String]> = download.entries.iter().map(|entry| &entry.path[..]).collect();
    let mut folders = paths.iter().filter_map(|path| path.strip_suffix(&first.path[..]));
    folders.any(|folder| files().all(|file| paths.contains(&[folder, &file.path].concat()[..])))
}

fn open_as_a_folder(download: &mut Download, index: usize, zip: Download) {
    download.entries[index].is_a_folder = true;
    download.contents[index] = Content::Folder;
    let folder = download.entries[index].path.clone();
    for (entry, content) in zip.entries.into_iter().zip(zip.contents) {
        download.add(Entry { path: [folder.clone(), entry.path].concat(), ..entry }, content);
    }
}
