//! A word of PostScript, and what it means in a listing.

use crate::check::place::HUGE;
use crate::check::scanner::Scanner;

/// More than any message quotes.
const MOST_BYTES: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Side,
    /// With the digit after the `L`, whether or not there is such a type.
    Tile(u8),
    Hole,
    ShowPage,
}

impl Operator {
    pub fn operands(self) -> usize {
        match self {
            Self::ShowPage => 0,
            Self::Side => 1,
            Self::Tile(_) | Self::Hole => 2,
        }
    }
}

/// Keeps only its first bytes, however long it is.
#[derive(Clone, Copy)]
pub struct Word {
    bytes: [u8; MOST_BYTES],
    length: usize,
    pub line: u64,
}

impl Word {
    pub fn read(scanner: &mut Scanner<'_>, ends_at: impl Fn(u8) -> bool) -> Self {
        let mut word = Self { bytes: [0; MOST_BYTES], length: 0, line: scanner.line };
        scanner.take_until(ends_at, |run| {
            let kept = run.len().min(MOST_BYTES - word.length);
            word.bytes[word.length..][..kept].copy_from_slice(&run[..kept]);
            word.length += kept;
        });
        word
    }

    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// A whole number, which may be written `3.0`.
    pub fn number(&self) -> Option<i64> {
        let (sign, unsigned) = match self.text() {
            [b'-', rest @ ..] => (-1, rest),
            [b'+', rest @ ..] | rest => (1, rest),
        };
        let length = unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, fraction) = unsigned.split_at(length);
        let cut_short = self.length == MOST_BYTES;
        match fraction {
            _ if digits.is_empty() => return None,
            [] if cut_short => return Some(sign * HUGE),
            [] => {}
            [b'.', zeros @ ..] if !cut_short && zeros.iter().all(|&zero| zero == b'0') => {}
            _ => return None,
        }
        let grow = |number: i64, digit: &u8| (10 * number + i64::from(digit - b'0')).min(HUGE);
        Some(sign * digits.iter().fold(0, grow))
    }

    /// In either letter case.
    pub fn operator(&self) -> Option<Operator> {
        match self.text() {
            [b'D' | b'd'] => Some(Operator::Side),
            [b'L' | b'l', digit @ b'0'..=b'9'] => Some(Operator::Tile(digit - b'0')),
            [b'H' | b'h'] => Some(Operator::Hole),
            text => text.eq_ignore_ascii_case(b"showpage").then_some(Operator::ShowPage),
        }
    }

    /// Whether this is an operator, but not spelled as the assignment spells it.
    pub fn is_miscased(&self) -> bool {
        match self.operator() {
            Some(Operator::ShowPage) => self.text() != b"showpage",
            Some(_) => self.bytes[0].is_ascii_lowercase(),
            None => false,
        }
    }
}
