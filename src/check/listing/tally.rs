//! The first reading of a listing: lays each tile, and notes each other statement.

use std::ops::ControlFlow::{self, Break, Continue};

use super::causes::DIGITS;
use super::parse::{self, Entry, Statement};
use super::removed::Removed;
use super::statements::{NO_SUCH_TYPE, Statements};
use crate::check::input::{Scanner, tells_of_a_crash};
use crate::check::judge::{CoverCheck, Task};
use crate::check::unjudged::{MAX_SIDE, Unjudged};
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::geometry::{Kind, Place, Size, Tile};

/// All that the first reading found.
pub struct Tally {
    pub statements: Statements,
    pub cover: CoverCheck,
    /// The `H` lines, if a region was set.
    pub removed: Removed,
    pub first_line: u64,
    /// The line of the last entry up to `showpage`.
    pub last_line: u64,
    pub tiles: u64,
    /// Which digits follow an `L`.
    pub digits: [bool; DIGITS],
    pub viewing: Viewing,
}

/// What would keep a viewer from showing the file.
#[derive(Default)]
pub struct Viewing {
    pub warnings: Vec<String>,
    /// The first thing at which a viewer surely stops, if there is a preamble.
    pub stop: Option<String>,
    pub has_a_preamble: bool,
    pub has_other_text: bool,
    /// The error for a change of encoding, which would explain any fault.
    pub mixed_encodings: Option<Unjudged>,
}

pub fn tally(task: &Task, mut scanner: Scanner<'_>) -> Result<Tally, Unjudged> {
    let mut tally: Option<Tally> = None;
    let outcome = parse::read(
        &mut scanner,
        #[inline(always)]
        |entry| visit(&mut tally, entry, task),
    );
    scanner.finish()?;

    let mut viewer = match outcome {
        Ok(Continue(viewer)) => viewer,
        Ok(Break(why)) => return Err(*why),
        Err(why) => return Err(scanner.late_utf16().unwrap_or(why)),
    };
    let mut tally = tally.ok_or(Unjudged::NoListing)?;
    tally.cover.covered.require_memory()?;
    // What was appended in UTF-16 has not been read, and may be a later listing.
    if let Some(why @ Unjudged::MixedEncodings { line, .. }) = scanner.late_utf16()
        && line >= tally.last_line
    {
        return Err(why);
    }
    viewer.require_names(tally.names());
    let marked =
        scanner.late_mark.map(|line| Unjudged::MixedEncodings { what: "a byte-order mark", line });
    let has_a_preamble = viewer.has_a_preamble();
    tally.viewing = Viewing {
        stop: if has_a_preamble { viewer.stop } else { None },
        has_a_preamble,
        has_other_text: viewer.has_other_text || tally.statements.trailer.is_some(),
        warnings: viewer.warnings.into_iter().chain(tally.statements.trailer.take()).collect(),
        mixed_encodings: scanner.late_utf16().or(marked),
    };
    Ok(tally)
}

/// Nearly every entry is a tile before `showpage`, and needs only to be laid.
#[inline(always)]
fn visit(slot: &mut Option<Tally>, entry: Entry<'_>, task: &Task) -> ControlFlow<Box<Unjudged>> {
    match (slot.as_mut(), entry.statement) {
        (Some(tally), Statement::Tile { centre, digit }) if tally.statements.showpage.is_none() => {
            tally.last_line = entry.line;
            tally.lay(centre, digit, entry);
            Continue(())
        }
        _ => match add(slot, entry, task) {
            Ok(()) => Continue(()),
            // The box keeps what the common case returns small, and so fast.
            Err(why) => Break(Box::new(why)),
        },
    }
}

/// The first entry starts the tally.
#[cold]
fn add(slot: &mut Option<Tally>, entry: Entry<'_>, task: &Task) -> Result<(), Unjudged> {
    let is_first = slot.is_none();
    let tally = match slot {
        Some(tally) => tally,
        None => slot.insert(Tally::starting_with(entry, task)?),
    };
    match entry.statement {
        Statement::Size { width, height }
            if tally.statements.sides.is_none() && width.max(height) > MAX_SIDE as i32 =>
        {
            return Err(Unjudged::BoardTooLarge { line: entry.line, what: quote(entry.text) });
        }
        Statement::Stray if tally.statements.showpage.is_some() && tells_of_a_crash(entry.text) => {
            return Err(Unjudged::Crashed { line: entry.line });
        }
        Statement::Tile { centre, digit } => tally.lay(centre, digit, entry),
        Statement::Hole(place) => {
            if let Some(region) = task.region {
                tally.removed.add(region, place, entry, &mut tally.cover.faults);
                // With a region, a second `H` is no repetition.
                tally.statements.hole = None;
            }
        }
        _ => {}
    }
    if tally.statements.showpage.is_none() {
        tally.last_line = entry.line;
    }
    tally.statements.add(entry, is_first, &mut tally.cover.faults);
    Ok(())
}

impl Tally {
    /// The names that a preamble must define for this listing.
    fn names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        if let Some(sides) = self.statements.sides {
            names.push(if sides.value.is_a_rectangle { "R" } else { "D" });
        }
        for kind in Kind::ALL {
            if self.digits[usize::from(kind.number())] {
                names.push(kind.name());
            }
        }
        if self.statements.hole.is_some() {
            names.push("H");
        }
        names
    }

    fn starting_with(entry: Entry<'_>, task: &Task) -> Result<Self, Unjudged> {
        let size = match entry.statement {
            Statement::Size { width, height } => size_of(width, height),
            _ => task.size,
        };
        let size = size.filter(|size| size.area() > 0 && size.longer_side() <= MAX_SIDE);
        let mut cover = CoverCheck::new(size, task.sketches)?;
        if let Some(region) = task.region {
            cover.remove(region);
        }
        Ok(Self {
            statements: Statements::default(),
            cover,
            removed: Removed::default(),
            first_line: entry.line,
            last_line: entry.line,
            tiles: 0,
            digits: [false; DIGITS],
            viewing: Viewing::default(),
        })
    }

    #[inline(always)]
    fn lay(&mut self, centre: Place, digit: u8, Entry { line, text, .. }: Entry<'_>) {
        self.tiles += 1;
        self.digits[usize::from(digit)] = true;
        match Kind::numbered(digit) {
            Some(kind) => self.cover.lay(Tile { centre, kind }, line, move || quote(text)),
            None => self.reject_type(line, text),
        }
    }

    #[cold]
    fn reject_type(&mut self, line: u64, text: &[u8]) {
        self.cover
            .faults
            .add(line, FaultKind::Syntax, || format!("{} {NO_SUCH_TYPE}", quote(text)));
    }
}

pub fn size_of(width: i32, height: i32) -> Option<Size> {
    (width > 0 && height > 0).then(|| Size::new(width as u64, height as u64))
}
