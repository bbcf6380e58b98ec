//! Finds a program's answer among all that it wrote, and judges it.

use std::fs;
use std::io::Cursor;

use tromino::check::{Checker, Form, Unjudged, Verdict};

use super::cases::Case;
use super::folder::Folder;
use super::way::{Way, fill};
use crate::io::console::shown;

/// Up to this side, two boards fit side by side in a terminal.
pub const LONGEST_SIDE_DRAWN: u64 = 8;

/// The file or stream that was judged, and how that went.
pub struct Output {
    /// The file's name, or `None` for standard output.
    pub file: Option<String>,
    bytes: Vec<u8>,
    pub outcome: Result<Verdict, Unjudged>,
}

impl Output {
    /// The `way`'s file if the program wrote it, or else its standard output. With `any_file`, a
    /// listing under another name counts too, and so does any board if none was printed.
    pub fn find(folder: &Folder, stdout: Vec<u8>, way: &Way, case: Case, any_file: bool) -> Self {
        let checker = checker(way, case);
        let name = fill(&way.file, case);
        if folder.path().join(&name).is_file() {
            return Self::of_file(folder, name, checker);
        }
        let printed = Self::judge(None, stdout, checker);
        if !any_file {
            return printed;
        }
        let files = folder.new_files().into_iter().map(|name| Self::of_file(folder, name, checker));
        // Of equals, the last is taken.
        let all = files.rev().chain([printed]);
        all.max_by_key(Self::rank).expect("there is always standard output")
    }

    /// How likely this is the answer.
    fn rank(&self) -> u8 {
        let is_postscript = self.file.as_ref().is_some_and(|name| name.ends_with(".ps"));
        match &self.outcome {
            Ok(verdict) if verdict.form == Form::Listing && self.file.is_some() => 4,
            Ok(_) => 3,
            Err(_) if is_postscript => 2,
            Err(Unjudged::Empty) if self.file.is_some() => 0,
            Err(_) => 1,
        }
    }

    fn of_file(folder: &Folder, name: String, checker: Checker) -> Self {
        match fs::read(folder.path().join(&name)) {
            Ok(bytes) => Self::judge(Some(name), bytes, checker),
            Err(error) => Self { file: Some(name), bytes: Vec::new(), outcome: Err(error.into()) },
        }
    }

    fn judge(file: Option<String>, bytes: Vec<u8>, checker: Checker) -> Self {
        let outcome = checker.check_file(file.as_deref().unwrap_or_default(), Cursor::new(&bytes));
        Self { file, bytes, outcome }
    }

    pub fn name(&self) -> String {
        self.file.as_ref().map_or("stdout".to_owned(), shown)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.outcome.as_ref().ok()
    }

    pub fn is_a_file_without_a_preamble(&self) -> bool {
        let is_a_listing = self.verdict().is_some_and(|verdict| verdict.form == Form::Listing);
        self.file.is_some() && is_a_listing && self.bytes.first().is_some_and(u8::is_ascii_digit)
    }

    /// The verdict if no board had been set, provided that this is valid.
    pub fn valid_by_itself(&self) -> Option<Verdict> {
        Checker::default().check(Cursor::new(&self.bytes)).ok().filter(Verdict::is_valid)
    }

    /// If this starts like `preamble` but lacks its end, how many of its bytes were copied.
    pub fn bytes_of_a_cut_preamble(&self, preamble: &[u8]) -> Option<usize> {
        /// So much of the start tells one preamble from another, and so much of the end is looked
        /// for.
        const START_BYTES: usize = 128;
        const END_BYTES: usize = 32;
        // A copy on Windows may have other line ends.
        let plain = |bytes: &[u8]| -> Vec<u8> {
            bytes.iter().copied().filter(|&byte| byte != b'\r').collect()
        };
        let copy = plain(&self.bytes[..self.bytes.len().min(2 * preamble.len())]);
        let preamble = plain(preamble);

        let copied = copy.iter().zip(&preamble).take_while(|(one, other)| one == other).count();
        let end = preamble.trim_ascii_end().last_chunk::<END_BYTES>()?;
        let has_the_end = memchr::memmem::find(&copy, end).is_some();
        (copied >= START_BYTES && !has_the_end).then_some(copied)
    }
}

fn checker(way: &Way, case: Case) -> Checker {
    let numbering = way.counting().numbering;
    Checker::default()
        .size(case.size)
        .hole(case.hole.map(|hole| numbering.written(hole, case.told_size())))
        .hole_as(numbering)
        .sketches(case.size.is_some_and(|size| size.width <= LONGEST_SIDE_DRAWN))
}
