//! What the board of a trial says of the way that was tried. Its tiling need not be valid.

use tromino::check::{FaultKind, Form, Verdict};
use tromino::{Size, Square};

use crate::commands::test::cases::Case;
use crate::commands::test::runner::Run;
use crate::commands::test::way::{Counting, fill};

/// Whether the program has taken the size as we meant it. A listing may show that by its number of
/// tiles, though its `D` is wrong, or by the side that C's `2^k` gives.
pub fn follows_the_size(run: &Run) -> bool {
    let Some(verdict) = run.verdict() else { return false };
    let told = run.case.told_size();
    if verdict.size == Some(told) {
        return true;
    }
    let has_its_tiles = u128::from(verdict.tiles) == told.area() / 3;
    let is_exclusive_or = verdict.side == Some(u64::from(2 ^ run.case.order));
    verdict.form == Form::Listing && !verdict.is_valid() && (has_its_tiles || is_exclusive_or)
}

/// Whether a listing has the size, but a hole off the board: the program has read something else
/// than our two numbers.
pub fn has_misread_the_hole(run: &Run) -> bool {
    let Some(verdict) = run.verdict() else { return false };
    let has = |kind| verdict.faults.iter().any(|fault| fault.kind == kind);
    let names_no_square =
        verdict.hole.is_none() && has(FaultKind::OffBoard) && !has(FaultKind::Missing);
    is_a_listing(run) && verdict.size == Some(run.case.told_size()) && names_no_square
}

/// The counting by which the hole of `run` is the one that it was told.
pub fn counting_of(run: &Run) -> Option<Counting> {
    let verdict = run.verdict()?;
    let size = run.case.told_size();
    let hole = verdict.hole.filter(|&hole| size.contains(hole))?;
    // Triples do not show their axes, so `check` knows no rows in them.
    let suits =
        |counting: &Counting| verdict.form != Form::Triples || !counting.numbering.is_by_row();
    let mut countings = Counting::all().into_iter().filter(suits);
    countings.find(|counting| Some(counting.numbers(hole, size)) == run.case.numbers)
}

/// Whether the hole of `run` is the one that it was told, by this `counting`.
pub fn agrees_with(run: &Run, counting: Counting) -> bool {
    let size = run.case.told_size();
    let hole = hole_of(run).filter(|&hole| size.contains(hole));
    hole.map(|hole| counting.numbers(hole, size)) == run.case.numbers
}

pub fn hole_of(run: &Run) -> Option<Square> {
    run.verdict()?.hole
}

pub fn size_of(run: &Run) -> Option<Size> {
    run.verdict()?.size
}

pub fn is_a_listing(run: &Run) -> bool {
    run.verdict().is_some_and(|verdict| verdict.form == Form::Listing)
}

/// Whether two runs have the same hole and the same faults.
pub fn are_alike(one: &Run, other: &Run) -> bool {
    let are_equal = |(one, other): (&Verdict, &Verdict)| {
        one.hole == other.hole && one.faults == other.faults && one.more_faults == other.more_faults
    };
    one.verdict().zip(other.verdict()).is_some_and(are_equal)
}

/// The file that `run` wrote its answer to.
pub fn file_of(run: &Run) -> Option<&str> {
    run.output.as_ref()?.file.as_deref()
}

/// A value for `--file` that names the files of both runs, such as `chess{k}.ps`.
pub fn file_of_both(one: &Run, other: &Run) -> Option<String> {
    let name = file_of(one)?;
    let Case { order, .. } = one.case;
    let side = one.case.told_size().width;
    let patterns = [
        name.to_owned(),
        name.replace(&order.to_string(), "{k}"),
        name.replace(&side.to_string(), "{n}"),
    ];
    patterns.into_iter().find(|pattern| Some(fill(pattern, other.case).as_str()) == file_of(other))
}
