//! What a listing says besides its tiles' places, and the faults in how it says it.

use std::fmt;

use super::parse::{Entry, Statement};
use super::word::is_tidying;
use crate::check::judge::{Faults, Stated};
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::geometry::Place;

/// This is said of a word such as `L5`.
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
        if *is_a_rectangle { write!(f, "{width} {height} R") } else { write!(f, "{width} D") }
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
        let earlier_line = self.note(entry);
        let is_shown = self.showpage.is_some();
        let mut fault = |kind, reason: &str| {
            self.is_malformed = true;
            faults.add(entry.line, kind, || format!("{} {reason}", quote(entry.text)));
        };
        if let Some(line) = earlier_line {
            let reason = format!("repeats what line {line} has settled; keep one of the two");
            return fault(FaultKind::Repeated, &reason);
        }
        match entry.statement {
            Statement::Size { .. } if !is_first => {
                fault(
                    FaultKind::Misplaced,
                    "comes too late; put it before every tile and the hole",
                );
            }
            Statement::Tile { .. } | Statement::Hole(_) if is_shown => {
                let reason = "comes after `showpage`, so it is not on the page; put that last";
                fault(FaultKind::Misplaced, reason);
            }
            Statement::SecondListing => {
                let reason = "starts another listing, so there are two listings in one file, as after \
                              a second run of a program that appends; remove the file before each \
                              run, or open it with mode \"w\" and copy the preamble first";
                fault(FaultKind::Repeated, reason);
                // Any text between the two is the second one's preamble.
                self.trailer = None;
            }
            Statement::Stray if is_shown => self.note_trailer(entry),
            Statement::Stray => fault(FaultKind::Syntax, advice_for(entry.text)),
            _ => {}
        }
    }

    /// Keeps what `entry` says. If that has been said before, it returns the earlier line.
    fn note(&mut self, entry: Entry<'_>) -> Option<u64> {
        match entry.statement {
            Statement::Size { width, height } => {
                let sides = Sides { width, height, is_a_rectangle: entry.text.ends_with(b"R") };
                say_once(&mut self.sides, sides, entry)
            }
            Statement::Hole(hole) => say_once(&mut self.hole, hole, entry),
            Statement::ShowPage => say_once(&mut self.showpage, (), entry),
            Statement::Tile { .. } | Statement::SecondListing | Statement::Stray => None,
        }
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
    // `3 7 L 2` has a split type, and `3,7 L2` and `3 7L2` are meant as tiles.
    let has_a_split_type = matches!(stray, [.., b'L' | b'l', b' ', b'0'..=b'9']);
    let ends_in_a_type = matches!(kept[..], [.., b'l', b'1'..=b'4']);
    let is_like_a_tile = (ends_in_a_type && matches!(last_word, [.., b'L' | b'l', _]))
        || matches!(kept[..], [.., b'0'..=b'9', b'l', b'1'..=b'4']);
    let has_another_type =
        matches!(last_word, [b'L' | b'l', rest @ ..] if rest.iter().all(u8::is_ascii_digit));
    let ends_in = |letter: u8| {
        matches!(kept[..], [.., b'0'..=b'9', last] if last == letter)
            || last_word.eq_ignore_ascii_case(&[letter])
    };

    if runs_into_the_next(stray) {
        "is no statement, since the lines run together: end each with `\\n`"
    } else if has_a_split_type {
        "has a space within its type: remove the space, as in `3 7 L2`"
    } else if is_like_a_tile {
        "is no tile: write two whole numbers and a type, with spaces between, as in `3 7 L2`"
    } else if has_another_type {
        NO_SUCH_TYPE
    } else if ends_in(b'h') {
        "is no hole: write two whole numbers and H, with spaces between, as in `4 6 H`"
    } else if ends_in(b'd') {
        "is no side: write a whole number and D, as in `8 D`"
    } else if kept == b"showpage" {
        "is not `showpage`: write that as one word, with nothing else"
    } else {
        "is no part of a listing: remove it, or put a % before it"
    }
}

/// Whether a statement's last word touches the next statement, as in `0 0 L31 1 H` or `8 D0 7 L1`.
fn runs_into_the_next(stray: &[u8]) -> bool {
    let mut words = stray.trim_ascii().split(|&byte| byte == b' ').peekable();
    while let Some(word) = words.next() {
        let ([b'L', b'1'..=b'4', rest @ ..] | [b'D' | b'H', rest @ ..]) = word else { continue };
        let starts_with_a_number =
            rest.first().is_some_and(u8::is_ascii_digit) && words.peek().is_some();
        if starts_with_a_number || rest == b"showpage" {
            return true;
        }
    }
    false
}
