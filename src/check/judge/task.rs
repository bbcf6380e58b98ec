//! The board that was set, and how a board differs from it.

use super::findings::{Findings, Stated, is_too_small_for_causes};
use super::mirror::MIRRORS;
use crate::boards::Region;
use crate::check::controls::Controls;
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Numbering, Place, Size, Square};
use crate::output::SketchSquares;

/// The end of a message about a side that may be C's `2^k`.
pub const POWER_IN_C: &str = "; in C, `2^k` is exclusive or, and the power is `1 << k`";

#[derive(Clone, Copy, Debug, Default)]
pub struct Task<'a> {
    pub size: Option<Size>,
    /// The hole's two numbers, as `numbering` counts them.
    pub hole: Option<Square>,
    /// The region that was set, if one was. Then `size` is its size, and there is no `hole`.
    pub region: Option<&'a Region>,
    pub numbering: Numbering,
    pub sketches: bool,
    pub controls: Controls,
}

impl Task<'_> {
    /// The size that was set, if it is not square.
    pub fn rectangle(&self) -> Option<Size> {
        self.size.filter(|size| size.side().is_none())
    }

    /// An empty sketch of a board of `size`, if sketches are wanted.
    pub fn sketch(&self, size: Size) -> Result<Option<SketchSquares>, Unjudged> {
        if !self.sketches {
            return Ok(None);
        }
        let mut sketch = SketchSquares::new(Some(size))?;
        if let Some(region) = self.region_of(size) {
            sketch.set_region(region);
        }
        Ok(Some(sketch))
    }

    /// The region, if one of this `size` was set.
    pub fn region_of(&self, size: Size) -> Option<&Region> {
        self.region.filter(|region| region.size() == size)
    }

    /// The hole, if one was set and a board of `size` has it.
    pub fn hole_on(&self, size: Size, form: Form) -> Option<Square> {
        for_form(self.numbering, size, form).square(self.hole?, size)
    }

    /// Whether `board` has the size and the hole that were set, as far as any were.
    pub fn is_met_by(&self, board: &Findings) -> bool {
        self.has_the_size_of(board) && self.has_the_hole_of(board)
    }

    /// The same, for a faulty `board` that need not show its hole.
    pub fn may_be_met_by(&self, board: &Findings) -> bool {
        self.has_the_size_of(board) && (board.hole.is_none() || self.has_the_hole_of(board))
    }

    fn has_the_size_of(&self, board: &Findings) -> bool {
        let found = board.size.map(|size| size.value);
        self.size.is_none() || (self.size == found && board.rows.is_none())
    }

    fn has_the_hole_of(&self, board: &Findings) -> bool {
        self.hole.is_none() || self.hole_as_read(board) == board.hole.map(|hole| hole.value)
    }

    /// Adds a fault for each way in which `board` is another.
    pub fn compare(&self, board: &mut Findings) {
        let Some(size) = board.size else { return };
        let was_valid = board.is_valid();

        if let Some(wanted) = self.size
            && wanted != size.value
        {
            board.faults.add(size.line, FaultKind::WrongSize, || wrong_size(size.value, wanted));
            let is_swapped = wanted == Size::new(size.value.height, size.value.width);
            if was_valid && is_swapped && self.has_the_hole_of(board) {
                let control = self.controls.size;
                board.cause =
                    Some(format!("width and height are swapped; {control} gives the width first"));
            }
        }

        // A likely cause must make the file pass. A listing's cause has been tried against the task
        // already.
        if !was_valid && !self.is_met_by(board) && board.form != Form::Listing {
            board.cause = None;
        }
        self.compare_hole(board, size.value, was_valid);
    }

    fn compare_hole(&self, board: &mut Findings, size: Size, was_valid: bool) {
        let Some(wanted) = self.hole else { return };
        let covered = if board.covers_the_set_hole { ", which a tile covers" } else { "" };
        let Some(Stated { value: hole, line }) = board.hole else {
            // A board that has faults of its own need not show its hole.
            if was_valid {
                board.faults.add(*board.lines.end(), FaultKind::Missing, || {
                    format!("the hole is missing: it should be {wanted}{covered}")
                });
            }
            return;
        };
        // After a `D` that comes too late, the hole may lie off the board that this gives.
        if Some(hole) == self.hole_on(size, board.form) || !size.contains(hole) {
            return;
        }
        if board.is_valid() && !is_too_small_for_causes(size) {
            board.cause = self.explain_hole(hole, size, board.form);
        }
        let numbering = self.numbering;
        let written = for_form(numbering, size, board.form).written(hole, size);
        let found = match (numbering, board.form) {
            (Numbering::Xy0, _) => format!("the hole is {written}"),
            (_, Form::Listing) => {
                format!("`{} {} H` is the hole {written} as {numbering} counts", hole.x, hole.y)
            }
            _ => format!("the hole is {written} as {numbering} counts"),
        };
        board.faults.add(line, FaultKind::WrongHole, || {
            format!("{found}, but it should be {wanted}{covered}")
        });
    }

    /// The hole that was set, where `board` would have it if it had all the rows that it should.
    fn hole_as_read(&self, board: &Findings) -> Option<Square> {
        let size = board.size?.value;
        let rows = board.rows.unwrap_or(size.height);
        let Square { x, y } = self.hole_on(Size { height: rows, ..size }, board.form)?;
        Some(Square::new(x, (y + size.height).checked_sub(rows)?))
    }

    /// Explains a valid cover that has another `hole`.
    fn explain_hole(&self, hole: Square, size: Size, form: Form) -> Option<String> {
        let wanted = self.hole?;
        let mut options = Vec::new();
        for numbering in Numbering::ALL {
            if for_form(numbering, size, form).square(wanted, size) == Some(hole) {
                options.push((self.controls.numbering)(numbering));
            }
        }

        let found = match self.mistake_in(wanted.into(), hole.into(), size) {
            Some(mistake) => format!("its hole {hole} is {wanted} read with {mistake}"),
            None if options.is_empty() => return None,
            None => format!("its hole is {wanted} too, but not as {} counts", self.numbering),
        };
        let advice = if options.is_empty() {
            "X,Y count from 0 at the lower left, X to the right".to_owned()
        } else {
            format!("if that is meant, use {}", options.join(" or "))
        };
        Some(format!("the cover is valid, and {found}; {advice}"))
    }

    /// The way of counting that makes the numbers `written` mean the square `found`. Its name is
    /// true only beside the usual numbering.
    fn mistake_in(&self, written: Place, found: Place, size: Size) -> Option<&'static str> {
        if self.numbering != Numbering::Xy0 {
            return None;
        }
        if written.shifted(-1, -1) == found {
            return Some("counting from 1");
        }
        let mirror = MIRRORS.iter().find(|mirror| mirror.meant(written, size) == found)?;
        Some(mirror.name)
    }
}

/// Triples on a square board do not show their axes, so they are taken to have the hole's.
fn for_form(numbering: Numbering, size: Size, form: Form) -> Numbering {
    let shows_no_axes = form == Form::Triples && size.side().is_some();
    match numbering {
        Numbering::Rc0 if shows_no_axes => Numbering::Xy0,
        Numbering::Rc1 if shows_no_axes => Numbering::Xy1,
        _ => numbering,
    }
}

fn wrong_size(found: Size, wanted: Size) -> String {
    let is_xor = wanted.order().is_some_and(|order| found == Size::square(u64::from(2 ^ order)));
    let note = if is_xor { POWER_IN_C } else { "" };
    format!("the board is {found}, but it should be {wanted}{note}")
}
