//! What a listing says besides its tiles' places, and the faults in how it says it.

use crate::Kind;
use crate::check::judge::faults::Faults;
use crate::check::read::listing::{Entry, Statement};
use crate::check::verdict::FaultKind;
use crate::check::wording::quote;
use crate::place::Place;

pub const NO_SUCH_TYPE: &str = "names no type of tile: the types are L1, L2, L3 and L4";

/// Something that a listing says once.
#[derive(Clone)]
pub struct Said<T> {
    pub value: T,
    pub line: u64,
    pub quoted: String,
}

/// As `D` or `R` gives them, which may make no board.
#[derive(Clone, Copy)]
pub struct Sides {
    pub width: i32,
    pub height: i32,
}

#[derive(Default)]
pub struct Statements {
    pub sides: Option<Said<Sides>>,
    pub hole: Option<Said<Place>>,
    pub showpage: Option<Said<()>>,
    /// How many stretches of text are no part of it.
    pub strays: u64,
    /// Whether one is repeated, misplaced or a stray, which no renumbering can explain.
    pub is_malformed: bool,
    /// The warning about text after `showpage`.
    pub trailer: Option<String>,
}

impl Statements {
    pub fn add(&mut self, entry: Entry<'_>, is_first: bool, faults: &mut Faults) {
        let earlier = match entry.statement {
            Statement::Size { width, height } => {
                say_once(&mut self.sides, Sides { width, height }, entry)
            }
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
        self.strays += u64::from(kind == FaultKind::Syntax);
        self.is_malformed = true;
        faults.add(entry.line, kind, || {
            let repeats = earlier.map(|line| format!("repeats what line {line} "));
            format!("{} {}{reason}", quote(entry.text), repeats.unwrap_or_default())
        });
    }

    fn note_trailer(&mut self, entry: Entry<'_>) {
        let is_tidying =
            |word: &[u8]| matches!(word, b"end" | b"restore" | b"grestore" | b"quit" | b"pop");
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

/// Fills `slot`, or returns the line that already has.
fn say_once<T>(slot: &mut Option<Said<T>>, value: T, entry: Entry<'_>) -> Option<u64> {
    let earlier = slot.as_ref().map(|said| said.line);
    slot.get_or_insert_with(|| Said { value, line: entry.line, quoted: quote(entry.text) });
    earlier
}

fn advice_for(stray: &[u8]) -> &'static str {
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
