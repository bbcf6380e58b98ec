//! The tokens of PostScript, and what a word means in a listing.

use std::ops::RangeInclusive;

use crate::check::input::{FORM_FEED, Scanner, is_blank};
use crate::geometry::Place;

/// This many bytes of a word are kept. Every PostScript name is shorter.
const MOST_BYTES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Side,
    Rectangle,
    /// A tile, with the digit after its `L`, whether or not there is such a type.
    Tile(u8),
    Hole,
    ShowPage,
}

impl Operator {
    pub fn operands(self) -> usize {
        match self {
            Self::ShowPage => 0,
            Self::Side => 1,
            Self::Rectangle | Self::Tile(_) | Self::Hole => 2,
        }
    }
}

/// A word of PostScript. Only the first bytes of a long one are kept.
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

    /// A whole number, in any of PostScript's spellings: `3`, `3.0`, `.3e1` or `2#11`.
    pub fn number(&self) -> Option<i32> {
        // Most words are no numbers, and their first byte shows that.
        if !self.text().first().is_some_and(is_numeric) {
            return None;
        }
        let value = value_of(str::from_utf8(self.text()).ok()?)?;
        let far = f64::from(Place::FAR);
        if self.is_cut_short() {
            // All that we can know is whether the number is huge.
            return (value.abs() > far).then_some(Place::FAR);
        }
        let is_whole = value.floor() == value;
        is_whole.then_some(value.clamp(-far, far) as i32)
    }

    fn is_cut_short(&self) -> bool {
        self.length == MOST_BYTES
    }

    /// The number in `Order:4`, but not in the name `side4`.
    pub fn number_after_a_prompt(&self) -> Option<Self> {
        let digits = self.text().iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let (prompt, number) = self.text().split_at(self.length - digits);
        let last = prompt.last()?;
        let ends_a_name = last.is_ascii_alphabetic() || b"_-.#".contains(last);
        if digits == 0 || ends_a_name || self.is_cut_short() {
            return None;
        }
        let mut word = Self { length: digits, ..*self };
        word.bytes[..digits].copy_from_slice(number);
        Some(word)
    }

    /// The operator that this word is, in either letter case.
    pub fn operator(&self) -> Option<Operator> {
        match self.text() {
            [b'D' | b'd'] => Some(Operator::Side),
            [b'R'] => Some(Operator::Rectangle),
            [b'L' | b'l', digit @ b'0'..=b'9'] => Some(Operator::Tile(digit - b'0')),
            [b'H' | b'h'] => Some(Operator::Hole),
            text => text.eq_ignore_ascii_case(b"showpage").then_some(Operator::ShowPage),
        }
    }

    /// Whether this is an operator, but not spelled as a listing spells it.
    pub fn is_miscased(&self) -> bool {
        match self.operator() {
            Some(Operator::ShowPage) => self.text() != b"showpage",
            Some(_) => self.bytes[0].is_ascii_lowercase(),
            None => false,
        }
    }
}

fn is_numeric(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E')
}

fn value_of(text: &str) -> Option<f64> {
    // PostScript allows these bases, as in `16#1f`.
    const RADIXES: RangeInclusive<u32> = 2..=36;
    if let Some((radix, digits)) = text.split_once('#')
        && !text.contains(['+', '-'])
    {
        let radix = radix.parse().ok().filter(|radix| RADIXES.contains(radix))?;
        return u32::from_str_radix(digits, radix).ok().map(f64::from);
    }
    // Rust would also take `+inf` for a number.
    if text.as_bytes().iter().all(is_numeric) { text.parse().ok() } else { None }
}

/// Whether `word` is PostScript that may well stand just before or after a listing.
pub fn is_tidying(word: &[u8]) -> bool {
    ["def", "bind", "begin", "end", "save", "restore", "gsave", "grestore", "pop", "quit"]
        .iter()
        .any(|tidying| tidying.as_bytes() == word)
}

pub fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b'<' | b'>' | b'[' | b']' | b'{' | b'}' | b'/' | b'%')
}

/// Passes over a comment, up to the line end or the form feed that ends it.
pub fn skip_comment(scanner: &mut Scanner<'_>) {
    loop {
        let ahead = scanner.ahead();
        let end = memchr::memchr3(b'\n', b'\r', FORM_FEED, ahead);
        let length = end.unwrap_or(ahead.len());
        scanner.skip(length, 0);
        if end.is_some() || length == 0 {
            return;
        }
    }
}

/// Passes over a string, from after its `(`. Parentheses nest, unless a backslash escapes them.
pub fn skip_string(scanner: &mut Scanner<'_>) -> Option<()> {
    let mut depth = 1u64;
    while depth > 0 {
        match scanner.take()? {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'\\' => {
                scanner.take();
            }
            _ => {}
        }
    }
    Some(())
}

/// Passes over what a `<` has opened, if that is a base-85 or a hexadecimal string.
pub fn skip_coded_string(scanner: &mut Scanner<'_>) -> Option<()> {
    if scanner.take_if(b'~') {
        while scanner.take()? != b'~' {}
    } else if !scanner.take_if(b'<') {
        while scanner.peek().is_some_and(|byte| byte.is_ascii_hexdigit() || is_blank(byte)) {
            scanner.take();
        }
    }
    Some(())
}
