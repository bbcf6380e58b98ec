//! Says why no viewer opens the page that a program wrote, or what else is amiss with it.

use anyhow::Result;

use crate::io::console::shown;
use crate::tester::copy::{self, Damage};
use crate::tester::handed_in::viewer_stop;
use crate::tester::preamble::{PREAMBLE_NAME, SHORTEST_PREAMBLE};
use crate::tester::program::GivenFile;
use crate::tester::run::{Run, Runner};
use crate::tester::way::Way;

/// A harmless line for a preamble, which shows in even a badly damaged copy.
const MARKED_LINE: &[u8] = b"/QQQQQQQQQQQQQQQQQQQQQQQQ pop\n";
/// What is left of that line even if every other byte is lost.
const MARK: &[u8] = b"QQQQQQ";

/// What an earlier run might have left in the program's file.
const EARLIER_PAGE: &[u8] = b"% an earlier page\n";

pub enum PageFlaw {
    DamagedCopy(Damage),
    NoPreamble,
    ViewerStops(String),
}

/// Judges the pages of one program.
pub struct Pages<'a> {
    pub runner: Runner<'a>,
    pub way: &'a Way,
    /// Whether the program copies `preamble.ps` at all, once that is known.
    copies: Option<bool>,
    /// Whether each run adds a page to its file, once that is known.
    adds_a_page: Option<bool>,
}

impl<'a> Pages<'a> {
    pub fn new(runner: Runner<'a>, way: &'a Way) -> Self {
        Self { runner, way, copies: None, adds_a_page: None }
    }

    /// `None` if the page opens, or if its tiling is wrong, since that comes first. If a run with
    /// other files is needed to show the tiling or the page, that takes the place of `run`.
    pub fn flaw_of(&mut self, run: &mut Run) -> Result<Option<PageFlaw>> {
        if let Some(damage) = self.damage_in(run)? {
            // The damage may hide the listing, or be taken for a part of it.
            if !run.is_right() {
                let again = self.run_with(PREAMBLE_NAME, SHORTEST_PREAMBLE, run)?;
                if again.is_right() {
                    *run = again;
                } else if again.verdict().is_some() && run.verdict().is_some() {
                    return Ok(None);
                }
            }
            return Ok(Some(PageFlaw::DamagedCopy(damage)));
        }
        if !run.is_right() {
            return Ok(None);
        }

        if let Some(name) = run.file()
            && is_a_page_without_a_preamble(run)
        {
            // The student may copy the preamble by hand, and let the program append to that.
            let preamble = &self.runner.policy.preamble.bytes;
            let again = self.run_with(name, preamble, run)?;
            if !again.bytes().starts_with(preamble) {
                return Ok(Some(PageFlaw::NoPreamble));
            }
            if !self.runner.policy.is_strict {
                *run = again;
            }
        }
        Ok(run.verdict().and_then(viewer_stop).map(PageFlaw::ViewerStops))
    }

    /// The warnings for the file of a `run` whose tiling is right.
    pub fn warnings_of(&mut self, run: &Run) -> Result<Vec<String>> {
        let mut warnings = run.verdict().map_or(Vec::new(), |verdict| verdict.warnings.clone());
        if let Some(name) = run.file()
            && self.adds_a_page(name, run)?
        {
            let name = shown(name);
            warnings.push(format!(
                "it appends to {name}, so each run by hand adds a page; start a new file each time"
            ));
        }
        Ok(warnings)
    }

    /// A program that adds only its listing counts on a new copy of the preamble, made by other means.
    fn adds_a_page(&mut self, name: &str, run: &Run) -> Result<bool> {
        if self.adds_a_page.is_none() {
            let again = self.run_with(name, EARLIER_PAGE, run)?;
            let appends = again.bytes().starts_with(EARLIER_PAGE);
            self.adds_a_page = Some(appends && !is_a_page_without_a_preamble(&again));
        }
        Ok(self.adds_a_page == Some(true))
    }

    fn damage_in(&mut self, run: &Run) -> Result<Option<Damage>> {
        let is_a_grid = run.verdict().is_some() && !run.is_a_listing();
        // Text that is neither a board nor PostScript is a message, and no copy.
        let is_a_message =
            run.verdict().is_none() && !run.bytes().starts_with(b"%") && run.file().is_none();
        if is_a_grid || is_a_message || self.copies == Some(false) {
            return Ok(None);
        }
        let preamble = &self.runner.policy.preamble.bytes;
        let Some(damage) = copy::first_difference(preamble, run.bytes()) else { return Ok(None) };
        let copies = self.copies.is_some() || self.copies_the_preamble(run)?;
        if run.verdict().is_some() {
            self.copies = Some(copies);
        }
        Ok(copies.then_some(damage))
    }

    /// A program that writes a preamble of its own is not blamed for any difference.
    fn copies_the_preamble(&self, run: &Run) -> Result<bool> {
        let marked = [MARKED_LINE, MARKED_LINE, &self.runner.policy.preamble.bytes, MARKED_LINE];
        let mut bytes = self.run_with(PREAMBLE_NAME, &marked.concat(), run)?.bytes().to_vec();
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        Ok(memchr::memmem::find(&bytes, MARK).is_some())
    }

    /// Runs the case of `run` again, in a folder that holds this file.
    fn run_with(&self, name: &str, bytes: &[u8], run: &Run) -> Result<Run> {
        self.runner.run_with(&[GivenFile::new(name, bytes)], self.way, run.case)
    }
}

fn is_a_page_without_a_preamble(run: &Run) -> bool {
    run.file().is_some_and(|name| name.to_ascii_lowercase().ends_with(".ps"))
        && run.verdict().is_some_and(|verdict| !verdict.has_a_preamble)
}
