//! Tells a listing from a grid, and both from other files, by the first 64 KiB.

use super::Unjudged;
use super::grid::Plan;
use super::scanner::{Scanner, is_blank, is_line_end};

pub enum Form {
    /// Unless it `surely` is one, this is only the last resort.
    Listing {
        surely: bool,
    },
    Grid(Plan),
}

pub fn form(scanner: &mut Scanner<'_>) -> Result<Form, Unjudged> {
    scanner.ahead();
    let whole = scanner.sees_the_end();
    if whole {
        scanner.finish()?;
    }
    let head = scanner.ahead();
    let foreign = |what| Err(Unjudged::Foreign { what });

    match head.trim_ascii_start() {
        [b'%', b'!', ..] => Ok(Form::Listing { surely: true }),
        [b'%', b'P', b'D', b'F', b'-', ..] => foreign("a PDF"),
        [0x89, b'P', b'N', b'G', ..] => foreign("a PNG picture"),
        [0xff, 0xd8, 0xff, ..] => foreign("a JPEG picture"),
        [b'P', b'K', 3, 4, ..] => foreign("a zip archive or an office document"),
        [0x1f, 0x8b, ..] => foreign("a compressed file"),
        [b'{', b'\\', b'r', b't', b'f', ..] => foreign("rich text"),
        [b'<', ..] if holds(head, "<svg") => foreign("an SVG picture"),
        _ if looks_like_a_listing(head) => Ok(Form::Listing { surely: true }),
        _ if head.contains(&0) => foreign("binary data"),
        _ if whole && head.iter().all(|&byte| is_blank(byte)) => Err(Unjudged::Empty),
        _ if holds(head, "┌") => foreign("a text picture"),
        _ => Ok(Plan::new(head, whole).map_or(Form::Listing { surely: false }, Form::Grid)),
    }
}

fn holds(head: &[u8], text: &str) -> bool {
    memchr::memmem::find(head, text.as_bytes()).is_some()
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty())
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
    let lines = head.split(|&byte| is_line_end(byte)).map(|line| words(line).collect::<Vec<_>>());
    let mut lines = lines.filter(|words| words.first().is_some_and(|first| first[0] != b'%'));
    match lines.next().as_deref() {
        // The one grid that starts like this is 2×2.
        Some([side, b"D"]) => is_number(side) && lines.next().is_none_or(|next| next.len() != 2),
        Some([side, b"D", _, _, b"H"]) => is_number(side),
        Some(_) => false,
        None => head.contains(&b'%'),
    }
}
