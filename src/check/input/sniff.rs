//! Tells a listing from a transcript, and both from other files.

use super::scanner::{Scanner, holds, is_blank, is_line_end};
use crate::check::unjudged::Unjudged;

/// Refuses a file whose first 64 KiB show that it is neither a listing nor a transcript.
pub fn require_text(scanner: &mut Scanner<'_>) -> Result<(), Unjudged> {
    scanner.ahead();
    let is_whole = scanner.sees_the_end();
    if is_whole {
        scanner.finish()?;
    }
    let head = scanner.ahead();
    let foreign = |what| Err(Unjudged::Foreign { what });

    match head.trim_ascii_start() {
        [b'%', b'!', ..] => Ok(()),
        [b'%', b'P', b'D', b'F', b'-', ..] => foreign("a PDF"),
        [0x89, b'P', b'N', b'G', ..] => foreign("a PNG picture"),
        [0xff, 0xd8, 0xff, ..] => foreign("a JPEG picture"),
        [b'P', b'K', 3, 4, ..] => foreign("a zip archive or an office document"),
        [0x1f, 0x8b, ..] => foreign("a compressed file"),
        [b'{', b'\\', b'r', b't', b'f', ..] => foreign("rich text"),
        [0x7f, b'E', b'L', b'F', ..] | [b'M', b'Z', 0x90, ..] => Err(Unjudged::Program),
        [b'<', ..] if holds(head, "<svg") => foreign("an SVG picture"),
        _ if lines(head).filter(|line| is_code(line)).count() > 1 => Err(Unjudged::Program),
        _ if is_binary(head) && !is_a_listing(head, is_whole) => foreign("binary data"),
        _ if is_whole && head.iter().all(|&byte| is_blank(byte)) => Err(Unjudged::Empty),
        _ if holds(head, "│(●)│") || holds(head, "│(#)│") => foreign("a text picture"),
        _ => Ok(()),
    }
}

/// NULs alone may be squares that a C program never set. So it also takes one of the next three
/// control bytes, or a file without lines.
fn is_binary(head: &[u8]) -> bool {
    let has_control_bytes = || head.iter().any(|byte| (1..=3).contains(byte));
    head.contains(&0) && (!head.contains(&b'\n') || has_control_bytes())
}

/// A file is a listing if it says that it is PostScript, or has `showpage`, or has its size and
/// mostly statements, or has nothing but statements. `text` may be only its start. This is one,
/// though it has a prompt and no `showpage`:
///
/// ```text
/// Enter k:
/// 2 D
/// 0 0 L3
/// ```
pub fn is_a_listing(text: &[u8], is_whole: bool) -> bool {
    let marks = ["%!PS", "showpage", "Showpage", "showPage", "ShowPage", "SHOWPAGE"];
    if text.trim_ascii_start().starts_with(b"%!") || marks.iter().any(|mark| holds(text, mark)) {
        return true;
    }
    let mut has_size = false;
    let mut comments = 0;
    let mut statements = 0;
    let mut others = 0;
    for line in lines(text) {
        match last_operator(line) {
            _ if line[0] == b'%' => comments += 1,
            Some(b'D' | b'R') => has_size = true,
            Some(_) => statements += 1,
            None => others += 1,
        }
    }
    if has_size && statements >= others {
        return true;
    }
    if others > 0 {
        return false;
    }
    // Tile lines without a size may be the log before a grid, so they do not decide early.
    if statements > 0 { is_whole } else { comments > 0 }
}

/// The first letter of the operator, if `line` ends in a statement.
fn last_operator(line: &[u8]) -> Option<u8> {
    let mut words = line.rsplit(|&byte| is_blank(byte)).filter(|word| !word.is_empty());
    let operator = words.next()?;
    let operands = match operator {
        b"D" => 1,
        b"R" | b"H" | [b'L' | b'l', b'0'..=b'9'] => 2,
        _ => return None,
    };
    let is_a_number =
        |word: &&[u8]| !word[0].is_ascii_alphabetic() && word[word.len() - 1].is_ascii_digit();
    let numbers = words.take(operands).filter(is_a_number).count();
    (numbers == operands).then_some(operator[0])
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_line_end(byte)).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// Whether `line` starts and ends like source code, in a language that courses use.
fn is_code(line: &[u8]) -> bool {
    // Each pair is the start and the end of such a line.
    const MARKS: [[&str; 2]; 16] = [
        ["#include", ""],
        ["#define ", ""],
        ["#!/", ""],
        ["import ", ""],
        ["using ", ";"],
        ["def ", ":"],
        ["for ", "):"],
        ["for ", "{"],
        ["for(", "{"],
        ["if __name__", ""],
        ["return", ";"],
        ["int main", ""],
        ["public ", "{"],
        ["fn ", "{"],
        ["func", "{"],
        ["print(", ")"],
    ];
    MARKS
        .iter()
        .any(|[start, end]| line.starts_with(start.as_bytes()) && line.ends_with(end.as_bytes()))
}
