//! Finds pairs of numbers in brackets, such as `(0, 1)`, `[0 1]` or `{x: 0.0, y: 1.0}`.

use std::ops::Range;

use crate::check::grid::{Row, label};
use crate::geometry::Place;

/// How far a pair's closing bracket is looked for.
const MOST_BYTES: usize = 80;

pub struct Pair {
    /// The square, or `None` if a number is not whole.
    pub place: Option<Place>,
    /// Where the pair stands in the text, with its brackets.
    pub span: Range<usize>,
}

pub fn pairs(text: &[u8]) -> impl Iterator<Item = Pair> {
    let openers = (0..text.len()).filter(|&at| b"([{<".contains(&text[at]));
    openers.filter_map(|start| pair_at(text, start))
}

fn pair_at(text: &[u8], start: usize) -> Option<Pair> {
    let limit = text.len().min(start + MOST_BYTES);
    let next_bracket = (start + 1..limit).find(|&at| b"()[]{}<>".contains(&text[at]))?;
    if !b")]}>".contains(&text[next_bracket]) {
        return None;
    }
    let [x, y] = two_numbers(&text[start + 1..next_bracket])?;
    let place = coordinate(x).zip(coordinate(y)).map(|(x, y)| Place { x, y });
    Some(Pair { place, span: start..next_bracket + 1 })
}

fn two_numbers(text: &[u8]) -> Option<[&[u8]; 2]> {
    let words = text.split(|byte| b" \t\n,;".contains(byte));
    // A number may have a name, as in `x=0` or `'row': 0`.
    let values = words.filter_map(|word| word.rsplit(|byte| b":=".contains(byte)).next());
    let mut values = values.filter(|value| !value.is_empty());
    let first = values.next().filter(|value| is_a_number(value))?;
    let second = values.next().filter(|value| is_a_number(value))?;
    values.next().is_none().then_some([first, second])
}

/// Whether `text` is a number, which may have a fraction.
fn is_a_number(text: &[u8]) -> bool {
    let whole_part = text.split(|&byte| byte == b'.').next().unwrap_or_default();
    label::integer(whole_part).is_some()
}

pub fn coordinate(text: &[u8]) -> Option<i32> {
    let far = i64::from(Place::FAR);
    Some(label::integer(text)?.clamp(-far, far) as i32)
}

/// Whether `line` has a pair and more, as `(2, 2) LR` has. No row of a grid does.
pub fn names_squares(line: &Row<'_>) -> bool {
    line.len() > 2 && pairs(line.text).next().is_some()
}
