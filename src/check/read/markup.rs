//! Takes out of a line what was meant for a terminal or a browser.

use super::scanner::holds;

/// Stands for a `<br>`, which ends a row but no line of the file.
pub const BREAK: u8 = 0x0b;
const ESCAPE: u8 = 0x1b;

const SPELLINGS: [[&str; 2]; 9] = [
    ["<br>", "\x0b"],
    ["<br/>", "\x0b"],
    ["<br />", "\x0b"],
    ["<BR>", "\x0b"],
    ["&nbsp;", " "],
    ["&emsp;", " "],
    ["np.int64", ""],
    ["np.int32", ""],
    ["np.float64", ""],
];

pub fn has_escapes(text: &[u8]) -> bool {
    memchr::memchr(ESCAPE, text).is_some()
}

/// Upright box-drawing characters become `|`, and the others blanks.
pub fn plain(mut text: Vec<u8>) -> Vec<u8> {
    if has_escapes(&text) {
        text = without_escapes(&text);
    }
    if text.is_ascii() && memchr::memchr3(b'<', b'&', b'p', &text).is_none() {
        return text;
    }
    let mut text = match String::from_utf8(text) {
        Ok(text) => text,
        Err(other_encoding) => return other_encoding.into_bytes(),
    };
    for [spelling, meaning] in SPELLINGS {
        if holds(text.as_bytes(), spelling) {
            text = text.replace(spelling, meaning);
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
    text.chars().map(simplify).collect::<String>().into_bytes()
}

/// By ECMA-48. The crates that do this also drop text that is not UTF-8.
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
