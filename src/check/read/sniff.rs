//! Tells a listing from a transcript, and both from other files, by the first 64 KiB.

use super::scanner::{Scanner, holds, is_blank, is_line_end};
use crate::check::unjudged::Unjudged;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    /// It says so itself, with `%!`.
    PostScript,
    Listing,
    Transcript,
}

pub fn guess(scanner: &mut Scanner<'_>) -> Result<Guess, Unjudged> {
    scanner.ahead();
    let whole = scanner.sees_the_end();
    if whole {
        scanner.finish()?;
    }
    let turns_to_utf16 = scanner.late_utf16();
    let head = scanner.ahead();
    let foreign = |what| Err(Unjudged::Foreign { what });

    match head.trim_ascii_start() {
        [b'%', b'!', ..] => Ok(Guess::PostScript),
        [b'%', b'P', b'D', b'F', b'-', ..] => foreign("a PDF"),
        [0x89, b'P', b'N', b'G', ..] => foreign("a PNG picture"),
        [0xff, 0xd8, 0xff, ..] => foreign("a JPEG picture"),
        [b'P', b'K', 3, 4, ..] => foreign("a zip archive or an office document"),
        [0x1f, 0x8b, ..] => foreign("a compressed file"),
        [b'{', b'\\', b'r', b't', b'f', ..] => foreign("rich text"),
        [0x7f, b'E', b'L', b'F', ..] | [b'M', b'Z', 0x90, ..] => Err(Unjudged::Program),
        [b'<', ..] if holds(head, "<svg") => foreign("an SVG picture"),
        _ if lines(head).filter(|line| is_code(line)).count() > 1 => Err(Unjudged::Program),
        _ if looks_like_a_listing(head) => Ok(Guess::Listing),
        _ if head.contains(&0) && turns_to_utf16.is_none() => foreign("binary data"),
        _ if whole && head.iter().all(|&byte| is_blank(byte)) => Err(Unjudged::Empty),
        _ if holds(head, "│(●)│") || holds(head, "│(#)│") => foreign("a text picture"),
        _ => Ok(Guess::Transcript),
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_line_end(byte)).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty())
}

/// By how it starts and ends, in the languages that courses use.
fn is_code(line: &[u8]) -> bool {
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

fn looks_like_a_listing(head: &[u8]) -> bool {
    let is_number = |word: &[u8]| word.last().is_some_and(u8::is_ascii_digit) && word[0] < b'A';
    let (mut numbers, mut has_names) = (0, false);
    for word in words(head) {
        let is_tile = numbers >= 2 && matches!(word, [b'L' | b'l', b'0'..=b'9']);
        let is_definition = has_names && word.ends_with(b"def");
        if is_tile || is_definition || word.eq_ignore_ascii_case(b"showpage") {
            return true;
        }
        numbers = if is_number(word) { numbers + 1 } else { 0 };
        has_names |= word[0] == b'/';
    }

    // What is left is a listing that is little more than comments or its `D`.
    let code: Vec<&[u8]> = lines(head).filter(|line| line[0] != b'%').take(2).collect();
    match code.as_slice() {
        [] => head.contains(&b'%'),
        [first, rest @ ..] => match words(first).collect::<Vec<_>>().as_slice() {
            // The one grid that starts like this is 2×2.
            [side, b"D"] => is_number(side) && rest.iter().all(|next| words(next).count() != 2),
            [side, b"D", _, _, b"H"] => is_number(side),
            _ => false,
        },
    }
}
