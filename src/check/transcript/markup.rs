//! Takes out of a line what was meant for a terminal or a browser.

use std::borrow::Cow;

use crate::check::input::holds;

/// This byte stands for a `<br>`, which ends a row but no line of the file.
pub const BREAK: u8 = 0x0b;
const ESCAPE: u8 = 0x1b;

const TAGS: [[&str; 2]; 6] = [
    ["<br>", "\x0b"],
    ["<br/>", "\x0b"],
    ["<br />", "\x0b"],
    ["<BR>", "\x0b"],
    ["&nbsp;", " "],
    ["&emsp;", " "],
];

pub fn has_escapes(text: &[u8]) -> bool {
    memchr::memchr(ESCAPE, text).is_some()
}

/// Upright box-drawing characters become `|`, and the others blanks.
pub fn plain(line: &[u8]) -> Cow<'_, [u8]> {
    let is_special = |byte: &u8| matches!(*byte, ESCAPE | b'<' | b'&' | b':' | b'p' | 0x80..);
    if !line.iter().fold(false, |any, byte| any | is_special(byte)) {
        return Cow::Borrowed(line);
    }
    let mut text = match String::from_utf8(without_escapes(line)) {
        Ok(text) => without_numpy_types(text),
        Err(other_encoding) => return other_encoding.into_bytes().into(),
    };
    for [tag, meaning] in TAGS {
        if holds(text.as_bytes(), tag) {
            text = text.replace(tag, meaning);
        }
    }
    let simplify = |character: char| match character {
        '│' | '┃' | '║' | '┊' => '|',
        '，' => ',',
        '（' => '(',
        '）' => ')',
        '─'..='╿' | '\u{feff}' => ' ',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    };
    let mut plain = String::with_capacity(text.len());
    for character in text.chars().map(simplify) {
        // A logger's prefix may touch the first label, as in `INFO:root:3`.
        if matches!(plain.as_bytes(), [.., b'A'..=b'Z' | b'a'..=b'z', b':'])
            && character.is_ascii_digit()
        {
            plain.push(' ');
        }
        plain.push(character);
    }
    plain.into_bytes().into()
}

/// NumPy prints a number with its type, as in `np.int16(3)`.
fn without_numpy_types(text: String) -> String {
    let mut pieces = text.split("np.");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
        kept.extend(if rest.starts_with('(') { ["", rest] } else { ["np.", piece] });
    }
    kept
}

/// Removes terminal escapes, as ECMA-48 defines them. The crates that do this also drop text that
/// is not UTF-8, and such bytes may be labels.
fn without_escapes(text: &[u8]) -> Vec<u8> {
    let mut pieces = text.split(|&byte| byte == ESCAPE);
    let mut kept = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let (rest, is_last): (_, fn(&u8) -> bool) = match piece {
            [b'[', rest @ ..] => (rest, |byte| (b'@'..=b'~').contains(byte)),
            // A window's title, which a bell or the next escape ends.
            [b']', rest @ ..] => (rest, |&byte| byte == 0x07),
            _ => (piece, |byte| (b'0'..=b'~').contains(byte)),
        };
        kept.extend_from_slice(rest.splitn(2, is_last).nth(1).unwrap_or_default());
    }
    kept
}
