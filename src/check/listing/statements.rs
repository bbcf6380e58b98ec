//! What a listing says besides its tiles' places, and the faults in how it says it.

use std::fmt;

use super::parse::{Entry, Statement};
use super::word::is_tidying;
use crate::check::judge::{Faults, Stated};
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::geometry::{Kind, Place};

pub const NO_SUCH_TYPE: &str = "names no type of tile: the types are L1, L2, L3 and L4";

/// The sides as `D` or `R` gives them. They may be 0 or negative.
#[derive(Clone, Copy)]
pub struct Sides {
    pub width: i32,
    pub height: i32,
    /// Whether the statement is an `R`.
    pub is_a_rectangle: bool,
}

/// Writes the statement, such as `8 D`.
impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, is_a_rectangle } = self;
        if !is_a_rectangle { write!(f, "{width} D") } else { write!(f, "{width} {height} R") }
    }
}

#[derive(Default)]
pub struct Statements {
    pub sides: Option<Stated<Sides>>,
    pub hole: Option<Stated<Place>>,
    pub showpage: Option<Stated<()>>,
    /// Whether a statement is repeated, misplaced or a stray, which no renumbering can explain.
    pub is_malformed: bool,
    /// The warning about text after `showpage`.
    pub trailer: Option<String>,
}

impl Statements {
    pub fn add(&mut self, entry: Entry<'_>, is_first: bool, faults: &mut Faults) {
        let earlier = match entry.statement {
            Statement::Size { width, height } => say_once(
                &mut self.sides,
                Sides { width, height, is_a_rectangle: entry.text.ends_with(b"R") },
                entry,
            ),
            Statement::Hole(hole) => say_once(&mut self.hole, hole, entry),
            Statement::ShowPage => say_once(&mut self.showpage, (), entry),
            Statement::Tile { .. } | Statement::Stray => None,
        };
        let is_shown = self.showpage.is_some();
        let (kind, reason) = match entry.statement {
            _ if earlier.is_some() => (FaultKind::Repeated, "has settled; keep one of the two"),
            Statement::Size { .. } if !is_first => {
                (FaultKind::Misplaced, "comes too late; put it before every tile and the hole")
            }
            Statement::Tile { .. } | Statement::Hole(_) if is_shown => (
                FaultKind::Misplaced,
                "comes after `showpage`, so it is not on the page; put that last",
            ),
            Statement::Stray if is_shown => return self.note_trailer(entry),
            Statement::Stray => (FaultKind::Syntax, advice_for(entry.text)),
            _ => return,
        };
        self.is_malformed = true;
        faults.add(entry.line, kind, || {
            let repeats = earlier.map(|line| format!("repeats what line {line} "));
            format!("{} {}{reason}", quote(entry.text), repeats.unwrap_or_default())
        });
    }

    fn note_trailer(&mut self, entry: Entry<'_>) {
        if self.trailer.is_none() && !entry.text.split(|&byte| byte == b' ').all(is_tidying) {
            self.trailer = Some(format!(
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

/// Puts `value` into `slot`. If that is full, it returns the line of the earlier value.
fn say_once<T>(slot: &mut Option<Stated<T>>, value: T, entry: Entry<'_>) -> Option<u64> {
    let earlier = slot.as_ref().map(|stated| stated.line);
    slot.get_or_insert(Stated { value, line: entry.line });
    earlier
}

/// Tells from a stray's letters and digits which statement it was meant to be.
fn advice_for(stray: &[u8]) -> &'static str {
    let mut kept = stray.to_ascii_lowercase();
    kept.retain(u8::is_ascii_alphanumeric);
    let last_word = stray.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    let has_a_split_type = matches!(stray, [.., b'L' | b'l', b' ', b'0'..=b'9']);
    match (kept.as_slice(), last_word) {
        _ if has_a_split_type => "has a space within its type: remove the space, as in `3 7 L2`",
        ([.., b'l', b'1'..=b'4'], [.., b'L' | b'l', _])
        | ([.., b'0'..=b'9', b'l', b'1'..=b'4'], _) => {
            "is no tile: write two whole numbers and a type, with spaces between, as in `3 7 L2`"
        }
        (_, [b'L' | b'l', digits @ ..]) if digits.iter().all(u8::is_ascii_digit) => NO_SUCH_TYPE,
        ([.., b'0'..=b'9', b'h'], _) | (_, b"H" | b"h") => {
            "is no hole: write two whole numbers and H, with spaces between, as in `4 6 H`"
        }
        ([.., b'0'..=b'9', b'd'], _) | (_, b"D" | b"d") => {
            "is no side: write a whole number and D, as in `8 D`"
        }
        (b"showpage", _) => "is not `showpage`: write that as one word, with nothing else",
        _ => "is no part of a listing: remove it, or put a % before it",
    }
}
