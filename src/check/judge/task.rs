//! The board that was set, and how a board differs from it.

use super::findings::{Findings, Stated, is_too_small_for_causes};
use super::mirror::MIRRORS;
use crate::boards::Region;
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::{Numbering, Place, Size, Square};
use crate::output::sketch::Spots;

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
}

impl Task<'_> {
    /// The size that was set, if it is not square.
    pub fn rectangle(&self) -> Option<Size> {
        self.size.filter(|size| size.side().is_none())
    }

    /// An empty sketch of a board of `size`, if sketches are wanted.
    pub fn spots(&self, size: Size) -> Result<Option<Spots>, Unjudged> {
        let mut spots = self.sketches.then(|| Spots::new(Some(size))).transpose()?;
        if let Some((spots, region)) =
            spots.as_mut().zip(self.region.filter(|it| it.size() == size))
        {
            spots.set_region(region);
        }
        Ok(spots)
    }

    /// The hole, if one was set and a board of `size` has it.
    pub fn hole_on(&self, size: Size, form: Form) -> Option<Square> {
        for_form(self.numbering, size, form).square(self.hole?, size)
    }

    /// Adds a fault for each way in which `board` is another.
    pub fn compare(&self, board: &mut Findings) {
        let Some(Stated { value: size, line }) = board.size else { return };
        let was_valid = board.is_valid();
        let hole_is_right =
            self.hole.is_none() || self.hole_as_read(board) == board.hole.map(|it| it.value);
        if let Some(wanted) = self.size.filter(|&wanted| wanted != size) {
            board.faults.add(line, FaultKind::WrongSize, || {
                let is_xor =
                    wanted.order().is_some_and(|order| size == Size::square(u64::from(2 ^ order)));
                format!(
                    "the board is {size}, but it should be {wanted}{}",
                    if is_xor { POWER_IN_C } else { "" }
                )
            });
            if was_valid && hole_is_right && wanted == Size::new(size.height, size.width) {
                board.cause = Some("width and height are swapped; -n gives the width first".into());
            }
        }
        // A likely cause must make the file pass. A listing's cause has been tried against the task
        // already.
        let is_the_task =
            hole_is_right && self.size.is_none_or(|it| it == size && board.rows.is_none());
        if !was_valid && !is_the_task && board.form != Form::Listing {
            board.cause = None;
        }

        let Some(wanted) = self.hole else { return };
        let covered = if board.covers_the_set_hole { ", which a tile covers" } else { "" };
        match board.hole {
            Some(Stated { value: hole, .. }) if Some(hole) == self.hole_on(size, board.form) => {}
            Some(Stated { value: hole, line }) => {
                let is_only_fault = board.is_valid() && !is_too_small_for_causes(size);
                let found = for_form(self.numbering, size, board.form).written(hole, size);
                board.faults.add(line, FaultKind::WrongHole, || {
                    format!("the hole is {found}, but it should be {wanted}{covered}")
                });
                if is_only_fault {
                    board.cause = self.explain_hole(hole, size, board.form);
                }
            }
            None if was_valid => board.faults.add(*board.lines.end(), FaultKind::Missing, || {
                format!("the hole is missing: it should be {wanted}{covered}")
            }),
            None => {}
        }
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
        let fits = |&it: &Numbering| for_form(it, size, form).square(wanted, size) == Some(hole);
        let options = Numbering::ALL.into_iter().filter(fits).map(|it| format!("--hole-as {it}"));
        let options = options.collect::<Vec<_>>().join(" or ");

        let (found, written) = (Place::from(hole), Place::from(wanted));
        let mirror = MIRRORS.iter().find(|mirror| mirror.meant(written, size) == found);
        let cause = match mirror {
            _ if self.numbering != Numbering::Xy0 => None,
            _ if written.shifted(-1, -1) == found => Some("counting from 1"),
            mirror => mirror.map(|mirror| mirror.name),
        };
        let found = match cause {
            Some(cause) => format!("its hole {hole} is {wanted} read with {cause}"),
            None if options.is_empty() => return None,
            None => format!("its hole is {wanted} too, but not as {} counts", self.numbering),
        };
        let advice = match options.as_str() {
            "" => "X,Y count from 0 at the lower left, X to the right".to_owned(),
            options => format!("if that is meant, use {options}"),
        };
        Some(format!("the cover is valid, and {found}; {advice}"))
    }
}

/// Triples on a square board do not show their axes, so they are taken to have the hole's.
fn for_form(numbering: Numbering, size: Size, form: Form) -> Numbering {
    match numbering {
        _ if form != Form::Triples || size.side().is_none() => numbering,
        Numbering::Rc0 => Numbering::Xy0,
        Numbering::Rc1 => Numbering::Xy1,
        _ => numbering,
    }
}
