//! Finds a program's answer among all that it wrote, and judges it.

use std::io::Cursor;

use tromino::check::{Checker, Form, Unjudged, Verdict};

use crate::io::console::shown;
use crate::tester::case::Case;
use crate::tester::folder::Folder;
use crate::tester::handed_in::has_a_right_tiling;
use crate::tester::way::Way;

/// Up to this side, two boards fit side by side in a terminal.
pub const LONGEST_SIDE_DRAWN: u64 = 8;

/// The file or stream that was judged, and how that went.
pub struct Output {
    /// The file's name, or `None` for standard output.
    pub file: Option<String>,
    pub bytes: Vec<u8>,
    pub outcome: Result<Verdict, Unjudged>,
}

/// How likely an output is the answer, from the least to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    EmptyFile,
    NoBoard,
    PostScriptFile,
    Board,
    ListingInAFile,
}

impl Output {
    /// The `way`'s file if the program wrote it, or else its standard output. With `any_file`, a
    /// listing under another name counts too, and so does any board if none was printed.
    pub fn find(
        folder: &Folder<'_>,
        stdout: Vec<u8>,
        way: &Way,
        case: Case,
        any_file: bool,
    ) -> Self {
        let checker = checker(way, case);
        let of_file = |name: String| {
            folder.written(&name).map(|bytes| Self::judge(Some(name), bytes, checker))
        };
        if let Some(output) = of_file(case.fill(&way.file)) {
            return output;
        }
        let printed = Self::judge(None, stdout, checker);
        if !any_file {
            return printed;
        }
        // Of equals, the last is taken.
        let all = folder.names().into_iter().rev().filter_map(of_file).chain([printed]);
        all.max_by_key(Self::likelihood).expect("there is always standard output")
    }

    fn likelihood(&self) -> Likelihood {
        let is_postscript = self.file.as_ref().is_some_and(|name| name.ends_with(".ps"));
        match &self.outcome {
            Ok(verdict) if verdict.form == Form::Listing && self.file.is_some() => {
                Likelihood::ListingInAFile
            }
            Ok(_) => Likelihood::Board,
            Err(_) if is_postscript => Likelihood::PostScriptFile,
            Err(Unjudged::Empty) if self.file.is_some() => Likelihood::EmptyFile,
            Err(_) => Likelihood::NoBoard,
        }
    }

    fn judge(file: Option<String>, bytes: Vec<u8>, checker: Checker) -> Self {
        let outcome = checker.check_file(file.as_deref().unwrap_or_default(), Cursor::new(&bytes));
        Self { file, bytes, outcome }
    }

    /// The same output, judged as the answer to `case`.
    pub fn for_case(self, way: &Way, case: Case) -> Self {
        Self::judge(self.file, self.bytes, checker(way, case))
    }

    pub fn name(&self) -> String {
        self.file.as_ref().map_or("stdout".to_owned(), shown)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.outcome.as_ref().ok()
    }

    /// The verdict of another `checker`.
    pub fn judged_by(&self, checker: Checker) -> Option<Verdict> {
        checker.check(Cursor::new(&self.bytes)).ok()
    }

    /// The verdict if no board had been set, provided that its tiling is right.
    pub fn right_by_itself(&self) -> Option<Verdict> {
        self.judged_by(Checker::default()).filter(has_a_right_tiling)
    }
}

fn checker(way: &Way, case: Case) -> Checker {
    let numbering = way.counting().numbering;
    Checker::default()
        .size(Some(case.size))
        .hole(case.hole.map(|hole| numbering.written(hole, case.size)))
        .hole_as(numbering)
        .sketches(case.size.width <= LONGEST_SIDE_DRAWN)
}
