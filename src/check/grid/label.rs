//! What a label looks like. Labels are compared as text, so none of this tells two tiles apart.

/// What people print for the hole, in lower case.
const HOLES: [&str; 16] =
    ["0", "-1", "x", "*", "#", "@", "h", "-", "_", "", "xx", "**", "##", "--", "hole", "missing"];

/// What names no tile, in lower case. `.` is our own.
const NOTHINGS: [&str; 11] =
    [".", "", "\0", "none", "null", "nil", "nan", "undefined", "empty", "false", "gap"];

/// What people call the four types of tile, in lower case.
const TYPES: [&str; 16] = [
    "l1", "l2", "l3", "l4", "ul", "ur", "ll", "lr", "tl", "tr", "bl", "br", "nw", "ne", "sw", "se",
];

fn is_among(label: &[u8], names: &[&str]) -> bool {
    names.iter().any(|name| label.eq_ignore_ascii_case(name.as_bytes()))
}

pub fn is_usual_hole(label: &[u8]) -> bool {
    // `MS` means the missing square, but `ms` means milliseconds.
    is_among(label, &HOLES) || label == b"MS"
}

pub fn names_a_type(label: &[u8]) -> bool {
    is_among(label, &TYPES)
}

/// Whether squares with this label are bare, whatever their shape. One alone may be the hole.
pub fn is_nothing(label: &[u8]) -> bool {
    is_among(label, &NOTHINGS)
}

/// Whether programs often fill their board with this label before they lay a tile.
pub fn is_filler(label: &[u8]) -> bool {
    match integer(label) {
        Some(number) => number <= 0,
        None => is_nothing(label) || !is_alphanumeric(label),
    }
}

/// A whole number, which may be written `3.` or `3.0`. A huge one is cut down.
#[inline]
pub fn integer(text: &[u8]) -> Option<i64> {
    // A larger number counts as this one, so that nothing overflows.
    const HUGE: i64 = 1 << 40;
    let (sign, unsigned) = match text {
        [b'-', rest @ ..] => (-1, rest),
        _ => (1, text),
    };
    let length = unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = unsigned.split_at(length);
    let is_whole = match rest {
        [] => true,
        [b'.', zeros @ ..] => zeros.iter().all(|&zero| zero == b'0'),
        _ => false,
    };
    if digits.is_empty() || !is_whole {
        return None;
    }
    let mut number = 0;
    for digit in digits {
        number = (10 * number + i64::from(digit - b'0')).min(HUGE);
    }
    Some(sign * number)
}

/// Whether `label` is a whole number, spelled in the usual way.
#[inline]
pub fn is_plain_number(label: &[u8]) -> bool {
    label.iter().all(u8::is_ascii_digit) && !matches!(label, [] | [b'0', _, ..])
}

/// The number in any spelling, such as `+1`, `01`, `1.0`, `1E+00` or a full-width `１`.
pub fn value(label: &[u8]) -> Option<f64> {
    // A full-width character lies this far after its ASCII one.
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    let narrow = |character: char| match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    };
    let text = str::from_utf8(label).ok()?;
    if text.is_ascii() {
        text.parse().ok()
    } else {
        String::from_iter(text.chars().map(narrow)).parse().ok()
    }
}

/// Whether `label` could be part of a sentence, as `Time:`, `red` or `>` is, and `12`, `A`, `UL`,
/// `T7` or `None` is not.
pub fn is_word(label: &[u8]) -> bool {
    match label {
        // Most labels are numbers, and that is quick to see.
        _ if label.iter().all(u8::is_ascii_digit) => false,
        [b'A'..=b'Z', b'A'..=b'Z'] | b"None" | b"null" | b"nan" | b"False" => false,
        [letter, digits @ ..] if letter.is_ascii_alphabetic() && integer(digits).is_some() => false,
        _ if characters(label) <= 1 => ends_a_question(label),
        _ => integer(label).is_none() && (is_alphanumeric(label) || !is_usual_hole(label)),
    }
}

/// Whether `label` is a word, and no name for a hole or a bare square.
pub fn is_text(label: &[u8]) -> bool {
    is_word(label) && !is_usual_hole(label) && !is_nothing(label)
}

/// The labels of one board are mostly of one sort, and other text mostly is not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Number,
    Capital,
    SmallLetter,
    Sign,
    /// A label such as `T7`.
    LetterAndNumber,
    Other,
}

pub fn sort(label: &[u8]) -> Sort {
    match label {
        _ if is_plain_number(label) || integer(label).is_some() => Sort::Number,
        [b'A'..=b'Z'] => Sort::Capital,
        [b'a'..=b'z'] => Sort::SmallLetter,
        _ if !is_alphanumeric(label) => Sort::Sign,
        [_, digits @ ..] if integer(digits).is_some() => Sort::LetterAndNumber,
        _ => Sort::Other,
    }
}

/// Whether `label` has a letter or a digit.
pub fn is_alphanumeric(label: &[u8]) -> bool {
    label.iter().any(u8::is_ascii_alphanumeric)
        || (!label.is_ascii() && String::from_utf8_lossy(label).chars().any(char::is_alphanumeric))
}

pub fn characters(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| !continues_a_character(byte)).count()
}

/// Whether `byte` is a later byte of a character in UTF-8.
pub fn continues_a_character(byte: u8) -> bool {
    (0x80..0xc0).contains(&byte)
}

/// The signs that a prompt may end in.
pub const QUESTION_MARKS: [&str; 6] = [":", "?", ">", "=", "：", "？"];

pub fn ends_a_question(cell: &[u8]) -> bool {
    QUESTION_MARKS.iter().any(|mark| cell.ends_with(mark.as_bytes()))
}
