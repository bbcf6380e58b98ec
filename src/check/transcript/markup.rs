//! Takes out of a line what was meant for a terminal or a browser.

use std::borrow::Cow;

use crate::check::input::holds;

/// This byte stands for a `<br>`, which ends a row but no line of the file.
pub const BREAK: u8 = 0x0b;
/// This byte starts a terminal's escape.
const ESCAPE: u8 = 0x1b;
/// This byte ends an escape that sets a title.
const BELL: u8 = 0x07;

/// Each pair is a bit of HTML, and the text that it stands for.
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

/// Terminal escapes, box drawing and NumPy's type names are removed. Each of these becomes a plain
/// row:
///
/// ```text
/// │ 1 │ 1 │ 2 │ 2 │
/// [np.int16(1), np.int16(1), np.int16(2), np.int16(2)]
/// 1&nbsp;1&nbsp;2&nbsp;2<br>
/// ```
pub fn without_markup(line: &[u8]) -> Cow<'_, [u8]> {
    if !may_have_markup(line) {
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
    let mut plain = String::with_capacity(text.len());
    for character in text.chars().map(in_ascii) {
        // A logger's prefix may touch the first label, as in `INFO:root:3`.
        let follows_a_prefix = matches!(plain.as_bytes(), [.., b'A'..=b'Z' | b'a'..=b'z', b':']);
        if follows_a_prefix && character.is_ascii_digit() {
            plain.push(' ');
        }
        plain.push(character);
    }
    plain.into_bytes().into()
}

/// Each kind of markup has one of a few bytes, such as the `p` of `np.`.
fn may_have_markup(line: &[u8]) -> bool {
    let is_special = |byte: &u8| matches!(*byte, ESCAPE | b'<' | b'&' | b':' | b'p' | 0x80..);
    // Unlike `any`, a fold never stops early, so the compiler can test many bytes at once.
    line.iter().fold(false, |any, byte| any | is_special(byte))
}

/// Upright box-drawing characters become `|`, and the others blanks.
fn in_ascii(character: char) -> char {
    match character {
        '│' | '┃' | '║' | '┊' => '|',
        '，' => ',',
        '（' => '(',
        '）' => ')',
        '─'..='╿' | '\u{feff}' => ' ',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    }
}

/// NumPy prints a number with its type, as in `np.int16(3)`.
fn without_numpy_types(text: String) -> String {
    let mut parts = text.split("np.");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_in_a_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
        let after_the_name = part.trim_start_matches(is_in_a_name);
        if after_the_name.starts_with('(') {
            kept += after_the_name;
        } else {
            kept += "np.";
            kept += part;
        }
    }
    kept
}

/// Removes terminal escapes, as ECMA-48 defines them. The crates that do this also drop text that
/// is not UTF-8, and such bytes may be labels.
fn without_escapes(text: &[u8]) -> Vec<u8> {
    let mut parts = text.split(|&byte| byte == ESCAPE);
    let mut kept = parts.next().unwrap_or_default().to_vec();
    for part in parts {
        kept.extend_from_slice(after_the_escape(part).unwrap_or_default());
    }
    kept
}

/// The text after the escape that `part` starts with, if that ends within it.
fn after_the_escape(part: &[u8]) -> Option<&[u8]> {
    match part {
        // A colour, or a move of the cursor.
        [b'[', rest @ ..] => rest.splitn(2, |byte| (b'@'..=b'~').contains(byte)).nth(1),
        // A window's title, which a bell or the next escape ends.
        [b']', rest @ ..] => rest.splitn(2, |&byte| byte == BELL).nth(1),
        _ => part.splitn(2, |byte| (b'0'..=b'~').contains(byte)).nth(1),
    }
}
