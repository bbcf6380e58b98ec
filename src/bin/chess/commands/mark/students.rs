//! Finds the students of a download, in which each zip file is a folder.

use std::collections::{BTreeMap, HashSet};
use std::io;

use anyhow::{Context, Result, bail};
use tromino::class::{Class, Entry, Kind, System};

use super::download::{Content, Download};
use super::spool::Spool;
use super::unpack::MOST_MEBIBYTES;
use crate::io::console::shown;
use crate::options::mark::MarkArgs;

/// Zip files are opened here down to this many within each other, the outermost first.
const MOST_LEVELS: usize = 4;
/// No more are opened once the download has this many entries. One that stays closed has its row all
/// the same, and is unpacked when that is marked.
const MOST_ENTRIES: usize = 1_000_000;

/// Each zip file that no system has given a student's name becomes a folder of the `download`.
pub fn find(download: &mut Download, args: &MarkArgs) -> Result<Class> {
    let depth = args.depth.map(usize::from);
    let mut spool = Spool::new().context("cannot make a temporary file")?;
    let mut copies = Vec::new();
    let mut start = 0;
    for _ in 0..MOST_LEVELS {
        let zips = zips_of_no_system(download, start, depth);
        start = download.entries.len();
        copies.extend(open_as_folders(download, &zips, &mut spool));
    }

    let name = shown(&args.download);
    let has_work = |class: &Class| {
        let mut files = class.students.iter().flat_map(|student| &student.files);
        class.students.iter().any(|student| student.system != System::ByHand)
            || files.any(|file| kind_of(&download.entries[file.entry]).may_be_work())
    };
    match Class::at_depth(&download.entries, depth) {
        Ok(mut class) if has_work(&class) => {
            class.nobodys.extend(copies);
            Ok(class)
        }
        Ok(_) => {
            bail!("no students were found in {name}: no folder there holds a program or a page")
        }
        Err(why) => bail!("no students were found in {name}: {why}"),
    }
}

fn kind_of(entry: &Entry) -> Kind {
    Kind::of(entry.path.last().map_or("", String::as_str))
}

/// The indices of such zip files, from the entry `start` on.
fn zips_of_no_system(download: &Download, start: usize, depth: Option<usize>) -> Vec<usize> {
    let is_a_zip = |index: &usize| {
        let entry = &download.entries[*index];
        kind_of(entry) == Kind::Zip && !entry.is_a_folder
    };
    let mut zips: Vec<usize> = (start..download.entries.len()).filter(is_a_zip).collect();
    if !zips.is_empty()
        && let Ok(class) = Class::at_depth(&download.entries, depth)
    {
        let of_a_system = class.students.iter().filter(|student| student.system != System::ByHand);
        let claimed: HashSet<usize> =
            of_a_system.flat_map(|student| &student.files).map(|file| file.entry).collect();
        zips.retain(|index| !claimed.contains(index));
    }
    zips
}

/// Returns the paths of the `zips` that are left out, since they are only copies. One that cannot be
/// opened gets its remark when it is unpacked.
fn open_as_folders(download: &mut Download, zips: &[usize], spool: &mut Spool) -> Vec<String> {
    let code = code_and_pages(download);
    let mut copies = Vec::new();
    for &index in zips {
        if download.entries.len() > MOST_ENTRIES {
            break;
        }
        let Ok(zip) = open(download, index, spool) else { continue };
        let path = download.entries[index].path.clone();
        if is_a_copy(&zip, &path, download, &code) {
            copies.push(path.join("/"));
            // An entry without a path is passed over.
            download.entries[index].path.clear();
            continue;
        }
        download.entries[index].is_a_folder = true;
        download.contents[index] = Content::Folder;
        for (entry, content) in zip.entries.into_iter().zip(zip.contents) {
            download.add(Entry { path: [path.clone(), entry.path].concat(), ..entry }, content);
        }
    }
    copies
}

fn open(download: &Download, index: usize, spool: &mut Spool) -> io::Result<Download> {
    // A few bytes in a zip file may unpack to any length.
    let is_packed = matches!(download.contents[index], Content::Packed { .. });
    let most = if is_packed { MOST_MEBIBYTES << 20 } else { u64::MAX };
    let slice = spool.add(|room, bytes_left| download.copy(index, room, most.min(bytes_left)))?;
    Download::of_a_zip(slice)
}

/// The index of each file that may matter to a mark, by its path.
fn code_and_pages(download: &Download) -> BTreeMap<Vec<String>, usize> {
    let entries = download.entries.iter().zip(0..);
    let files = entries.filter(|(entry, _)| !entry.is_a_folder && kind_of(entry) != Kind::Other);
    files.map(|(entry, index)| (entry.path.clone(), index)).collect()
}

/// Whether the `zip` at `path` has just the work of the folder of its name, or of the one that holds
/// it. Any other folder with equal contents may be another student's.
fn is_a_copy(
    zip: &Download,
    path: &[String],
    download: &Download,
    code: &BTreeMap<Vec<String>, usize>,
) -> bool {
    let Some((name, around)) = path.split_last() else { return false };
    let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
    let of_its_name = [around, &[stem.to_owned()]].concat();
    let packed = code_and_pages(zip);
    // A zip file may hold the files of its folder, or that folder itself.
    let is_equal = |folder: &[String], start: &[String]| {
        let inside = code.range(folder.to_vec()..).take_while(|(file, _)| file.starts_with(folder));
        let mut unpacked = inside.filter(|(file, _)| *file != path);
        let has_each_file = packed.iter().all(|(inner, &index)| {
            unpacked.next().is_some_and(|(file, &other)| {
                file[start.len()..] == inner[..] && have_equal_bytes(zip, index, download, other)
            })
        });
        has_each_file && unpacked.next().is_none()
    };
    !packed.is_empty()
        && (is_equal(&of_its_name, &of_its_name)
            || is_equal(&of_its_name, around)
            || is_equal(around, around))
}

fn have_equal_bytes(one: &Download, index: usize, other: &Download, other_index: usize) -> bool {
    let bytes_of = |download: &Download, index| {
        let mut bytes = Vec::new();
        download.copy(index, &mut bytes, MOST_MEBIBYTES << 20).ok().map(|_| bytes)
    };
    bytes_of(one, index).is_some_and(|bytes| Some(bytes) == bytes_of(other, other_index))
}
