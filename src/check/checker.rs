//! From an input to its verdict.

use std::io::{Read, Seek};

use super::controls::Controls;
use super::input::{self, Input, Unseekable};
use super::judge::{Boards, Task};
use super::unjudged::{Unjudged, require_checkable};
use super::verdict::Verdict;
use super::{listing, transcript};
use crate::boards::Region;
use crate::geometry::{Numbering, Size, Square};

/// Judges inputs. The default accepts a valid tiling of any square board, and a listing of any
/// board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checker {
    task: Task<'static>,
}

impl Checker {
    /// Makes any other size a fault. A grid or a list of triples that is not square needs this.
    #[must_use]
    pub const fn size(self, size: Option<Size>) -> Self {
        Self { task: Task { size, ..self.task } }
    }

    /// Makes any other hole a fault.
    #[must_use]
    pub const fn hole(self, hole: Option<Square>) -> Self {
        Self { task: Task { hole, ..self.task } }
    }

    /// Says what the two numbers of that hole mean.
    #[must_use]
    pub const fn hole_as(self, numbering: Numbering) -> Self {
        Self { task: Task { numbering, ..self.task } }
    }

    /// Keeps a [`Sketch`](super::Sketch) of each input in its verdict, at seven bytes a square.
    #[must_use]
    pub const fn sketches(self, sketches: bool) -> Self {
        Self { task: Task { sketches, ..self.task } }
    }

    /// Makes advice name these controls.
    #[must_use]
    pub const fn controls(self, controls: Controls) -> Self {
        Self { task: Task { controls, ..self.task } }
    }

    /// Reads and judges `input`. A faulty listing is read twice, to explain its faults better. If
    /// `input` cannot seek, as a pipe cannot, that happens only up to 8 MiB.
    pub fn check(&self, input: impl Read + Seek) -> Result<Verdict, Unjudged> {
        self.check_file("", input)
    }

    /// Like [`check`](Self::check), for a file with a `name`. If that promises PostScript, a valid
    /// file that no viewer would show gets a warning.
    pub fn check_file(&self, name: &str, input: impl Read + Seek) -> Result<Verdict, Unjudged> {
        check(&self.task, name, input)
    }

    /// Like [`check_file`](Self::check_file), for a listing or a grid of just this `region`. That
    /// takes the place of any size and hole that were set.
    pub fn check_region(
        &self,
        region: &Region,
        name: &str,
        input: impl Read + Seek,
    ) -> Result<Verdict, Unjudged> {
        let size = region.size();
        require_checkable(size, 1)?;
        let task = Task { size: Some(size), hole: None, region: Some(region), ..self.task };
        check(&task, name, input)
    }

    /// Like [`check`](Self::check), for an input that cannot seek.
    pub fn check_stream(&self, input: impl Read) -> Result<Verdict, Unjudged> {
        self.check(Unseekable(input))
    }
}

fn check(task: &Task, name: &str, input: impl Read + Seek) -> Result<Verdict, Unjudged> {
    let mut verdict = judge_boards(task, &mut Input::new(input))?.into_verdict(task);
    let name = name.to_ascii_lowercase();
    let is_postscript = name.ends_with(".ps") || name.ends_with(".eps");
    if is_postscript && verdict.is_valid() && !verdict.has_a_preamble {
        let warning = "it has no preamble, so no PostScript viewer will show it; copy \
                       preamble.ps to its start, and then append the listing";
        verdict.warnings.push(warning.to_owned());
    }
    Ok(verdict)
}

/// A listing and a wide grid are streamed, if the start of the file shows them. All else is held.
fn judge_boards(task: &Task, input: &mut Input<impl Read + Seek>) -> Result<Boards, Unjudged> {
    let mut scanner = input.first_reading();
    input::require_text(&mut scanner)?;
    if input::is_a_listing(scanner.ahead(), false) {
        let tally = listing::tally(task, scanner)?;
        return listing::review(task, tally, || input.next_reading());
    }

    let mut text = Vec::new();
    if let Some(start) = transcript::wide::start_of_a_wide_grid(&mut scanner, &mut text)? {
        return transcript::wide::judge(task, start, scanner);
    }
    scanner.hold_the_rest(&mut text)?;
    if input::is_a_listing(&text, true) {
        let tally = listing::tally(task, scanner.over(&text))?;
        return listing::review(task, tally, || Some(scanner.over(&text)));
    }
    if let Some(why) = scanner.late_utf16() {
        return Err(why);
    }
    transcript::judge(task, text)
}
