//! The first reading of a listing: lays each tile, and notes what is wrong with each entry.

use std::ops::ControlFlow::{self, Break, Continue};

use super::coverage::Coverage;
use super::parse::{Entry, Statement};
use crate::check::place::{Laid, Place};
use crate::check::verdict::{Faults, quote};
use crate::check::{Checker, FaultKind, MAX_SIDE, Sketch, Unjudged};
use crate::{Kind, Square};

/// Something that a listing says once.
#[derive(Clone)]
pub struct Stated<T> {
    pub value: T,
    pub line: u64,
    pub quoted: String,
}

pub struct Judge<'a> {
    pub(super) checker: &'a Checker,
    pub(super) side: Option<Stated<i64>>,
    pub(super) hole: Option<Stated<Place>>,
    pub(super) showpage: Option<Stated<()>>,
    /// Made at the first entry. If that does not tell the side, it has the largest.
    pub(super) coverage: Coverage,
    pub(super) side_is_known: bool,
    pub(super) first_line: Option<u64>,
    pub(super) last_line: u64,
    pub(super) tiles: u64,
    /// Which digits have followed an `L`.
    pub(super) digits: [bool; 10],
    /// The squares that are covered twice, in the order of their faults.
    pub(super) clashes: Vec<Square>,
    /// Whether there is a fault that no renumbering can explain.
    pub(super) malformed: bool,
    pub(super) faults: Faults,
    pub(super) warnings: Vec<String>,
    pub(super) sketch: Option<Sketch>,
    has_trailer: bool,
}

impl<'a> Judge<'a> {
    pub fn new(checker: &'a Checker) -> Self {
        Self {
            checker,
            side: None,
            hole: None,
            showpage: None,
            coverage: Coverage::new(0),
            side_is_known: false,
            first_line: None,
            last_line: 0,
            tiles: 0,
            digits: [false; 10],
            clashes: Vec::new(),
            malformed: false,
            faults: Faults::default(),
            warnings: Vec::new(),
            sketch: None,
            has_trailer: false,
        }
    }

    #[inline]
    pub fn hear(&mut self, entry: Entry<'_>) -> ControlFlow<Unjudged> {
        match entry.statement {
            Statement::Tile { centre, digit } if self.side.is_some() && self.showpage.is_none() => {
                self.last_line = entry.line;
                self.lay(centre, digit, entry);
                Continue(())
            }
            _ => self.hear_rare(entry),
        }
    }

    #[cold]
    fn hear_rare(&mut self, entry: Entry<'_>) -> ControlFlow<Unjudged> {
        if let Statement::Side(side) = entry.statement
            && self.side.is_none()
            && side > MAX_SIDE as i64
        {
            return Break(Unjudged::SideTooLarge { line: entry.line });
        }
        let is_first = self.first_line.is_none();
        if is_first {
            self.begin(entry);
        }
        if self.showpage.is_none() {
            self.last_line = entry.line;
        }

        let earlier = match entry.statement {
            Statement::Side(side) => state_once(&mut self.side, side, entry),
            Statement::Hole(hole) => state_once(&mut self.hole, hole, entry),
            Statement::ShowPage => state_once(&mut self.showpage, (), entry),
            Statement::Tile { centre, digit } => {
                self.lay(centre, digit, entry);
                None
            }
            Statement::Stray => None,
        };
        match (entry.statement, earlier) {
            (_, Some(earlier)) => self.reject(entry, FaultKind::Repeated, || {
                format!("repeats what line {earlier} has settled; keep one of the two")
            }),
            (Statement::Side(_), _) if !is_first => {
                self.reject(entry, FaultKind::Misplaced, || {
                    "comes too late; put it before every tile and the hole".to_owned()
                })
            }
            (Statement::Tile { .. } | Statement::Hole(_), _) if self.showpage.is_some() => {
                self.reject(entry, FaultKind::Misplaced, || {
                    "comes after `showpage`, so it is not on the page; put that last".to_owned()
                });
            }
            (Statement::Stray, _) if self.showpage.is_some() => self.note_trailer(entry),
            (Statement::Stray, _) => {
                self.reject(entry, FaultKind::Syntax, || diagnose(entry.text).to_owned());
            }
            _ => {}
        }
        Continue(())
    }

    fn begin(&mut self, entry: Entry<'_>) {
        let side = match entry.statement {
            Statement::Side(side) => u64::try_from(side).ok(),
            _ => self.checker.side,
        };
        let side = side.filter(|side| (1..=MAX_SIDE).contains(side));
        self.first_line = Some(entry.line);
        self.side_is_known = side.is_some();
        self.coverage = Coverage::new(side.unwrap_or(MAX_SIDE));
        self.sketch = self.checker.sketches.then(|| Sketch::new(side));
    }

    #[inline]
    fn lay(&mut self, centre: Place, digit: u8, entry: Entry<'_>) {
        self.tiles += 1;
        self.digits[usize::from(digit)] = true;
        let Some(kind) = kind_of(digit) else {
            let message = || format!("{} {NO_SUCH_TYPE}", quote(entry.text));
            return self.faults.add(entry.line, FaultKind::Syntax, message);
        };
        if let Some(sketch) = &mut self.sketch {
            sketch.lay(Laid { centre, kind });
        }

        let (mut is_off, mut taken) = (false, None);
        for place in (Laid { centre, kind }).places() {
            match place.on_board(self.coverage.side()) {
                Some(square) if !self.coverage.cover(square) => taken = taken.or(Some(square)),
                Some(_) => {}
                None => is_off = true,
            }
        }
        if is_off {
            self.off_board(entry.line, &|| quote(entry.text));
        } else if let Some(square) = taken {
            self.clash(square, entry);
        }
    }

    #[cold]
    pub(super) fn off_board(&mut self, line: u64, quoted: &dyn Fn() -> String) {
        let last = self.side_is_known.then(|| self.coverage.side() - 1);
        self.faults.add(line, FaultKind::OffBoard, || {
            let last = last.map_or("the side less 1".to_owned(), |last| last.to_string());
            format!("{} reaches off the board, whose squares run from 0 to {last}", quoted())
        });
    }

    #[cold]
    fn clash(&mut self, square: Square, entry: Entry<'_>) {
        if self.clashes.len() < Faults::KEPT {
            self.clashes.push(square);
        }
        self.faults.add(entry.line, FaultKind::Overlap, || {
            format!("{} covers {square} a second time", quote(entry.text))
        });
    }

    fn reject(&mut self, entry: Entry<'_>, kind: FaultKind, reason: impl FnOnce() -> String) {
        self.malformed = true;
        self.faults.add(entry.line, kind, || format!("{} {}", quote(entry.text), reason()));
    }

    fn note_trailer(&mut self, entry: Entry<'_>) {
        let is_tidying = |word: &[u8]| matches!(word, b"end" | b"restore" | b"grestore" | b"quit");
        if !self.has_trailer && !entry.text.split(|&byte| byte == b' ').all(is_tidying) {
            self.has_trailer = true;
            self.warnings.push(format!(
                "{} on line {} follows `showpage` and is ignored; it may stop a PostScript viewer",
                quote(entry.text),
                entry.line
            ));
        }
    }
}

pub fn kind_of(digit: u8) -> Option<Kind> {
    Kind::ALL.get(usize::from(digit).wrapping_sub(1)).copied()
}

/// Fills `slot`, or returns the line that already has.
fn state_once<T>(slot: &mut Option<Stated<T>>, value: T, entry: Entry<'_>) -> Option<u64> {
    let earlier = slot.as_ref().map(|stated| stated.line);
    slot.get_or_insert_with(|| Stated { value, line: entry.line, quoted: quote(entry.text) });
    earlier
}

const NO_SUCH_TYPE: &str = "names no type of tile: the types are L1, L2, L3 and L4";

fn diagnose(stray: &[u8]) -> &'static str {
    match stray.rsplit(|&byte| byte == b' ').next().unwrap_or_default() {
        [.., b'L' | b'l', b'1'..=b'4'] => {
            "is no tile: write two whole numbers and a type, with spaces between, as in `3 7 L2`"
        }
        [b'L' | b'l', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => NO_SUCH_TYPE,
        b"H" | b"h" => {
            "is no hole: write two whole numbers and H, with spaces between, as in `4 6 H`"
        }
        b"D" | b"d" => "is no side: write a whole number and D, as in `8 D`",
        _ => "is no part of a listing: remove it, or put a % before it",
    }
}
