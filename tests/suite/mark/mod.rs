//! `chess mark`, on downloads that the tests pack. Those with only pages need no compiler.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod class;
mod downloads;
#[cfg(target_os = "linux")]
mod hostile;
mod layouts;
#[cfg(target_os = "linux")]
mod leaks;
#[cfg(target_os = "linux")]
mod neighbours;
#[cfg(unix)]
mod only;
#[cfg(target_os = "linux")]
mod our_trouble;
mod pages;
#[cfg(unix)]
mod programs;
mod sheet;
#[cfg(unix)]
mod sure;

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Scratch, bytes};

/// A file of a download, or of a student's own zip file.
#[derive(Clone)]
struct File {
    path: String,
    bytes: Vec<u8>,
}

fn file(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
    File { path: path.into(), bytes: bytes.into() }
}

fn zipped(files: &[File]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for File { path, bytes } in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn write_a_folder(scratch: &Scratch, name: &str, files: &[File]) {
    for File { path, bytes } in files {
        let path = scratch.path(name).join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

fn right_page() -> Vec<u8> {
    bytes("-k 5 --hole 4,6")
}

/// A page that lacks its last tile.
fn wrong_page() -> Vec<u8> {
    let page = String::from_utf8(right_page()).unwrap();
    let mut lines: Vec<&str> = page.lines().collect();
    lines.remove(lines.len() - 5);
    (lines.join("\n") + "\n").into_bytes()
}

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
struct Row {
    student: String,
    id: String,
    result: String,
    passed: String,
    cases: String,
    boards: String,
    #[serde(rename = "handed in")]
    handed_in: String,
    calls: String,
    #[serde(rename = "page by program")]
    page_by_program: String,
    #[serde(rename = "same as")]
    same_as: String,
    #[serde(rename = "needs a look")]
    look: String,
    remark: String,
    program: String,
}

fn rows(scratch: &Scratch, folder: &str) -> Vec<Row> {
    let mut sheet = csv::Reader::from_path(scratch.path(folder).join("marks.csv")).unwrap();
    sheet.deserialize().map(Result::unwrap).collect()
}

/// Marks a zip file of `files`, among which is no program.
fn marked(files: &[File]) -> (Scratch, Vec<Row>) {
    let scratch = Scratch::new();
    scratch.write("class.zip", zipped(files));
    scratch.chess("mark class.zip --unconfined").assert().success();
    let rows = rows(&scratch, "marks");
    (scratch, rows)
}

/// The row of a student who has handed in these `files`.
fn row_of(files: &[File]) -> Row {
    let of_ada =
        |own: &File| file(format!("Ada_1_assignsubmission_file/{}", own.path), &*own.bytes);
    marked(&files.iter().map(of_ada).collect::<Vec<_>>()).1.remove(0)
}
