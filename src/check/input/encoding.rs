//! Tells UTF-16 and byte-order marks from plain text.

use encoding_rs::{UTF_16BE, UTF_16LE};

/// The byte-order mark of UTF-8.
pub const MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// ASCII, or anything that extends it.
    Plain,
    MarkedUtf8,
    Utf16(&'static encoding_rs::Encoding),
}

impl Encoding {
    /// The encoding of a file that starts with `head`. UTF-16 shows by its mark, or by a NUL beside
    /// each letter.
    pub fn of(head: &[u8]) -> Self {
        match *head {
            _ if head.starts_with(MARK) => Self::MarkedUtf8,
            [0xff, 0xfe, ..] | [b'!'..=b'~', 0, 1..=127, 0, ..] => Self::Utf16(UTF_16LE),
            [0xfe, 0xff, ..] | [0, b'!'..=b'~', 0, 1..=127, ..] => Self::Utf16(UTF_16BE),
            [b' ' | b'\r' | b'\n', 0, ..] if find_utf16(head).is_some() => Self::Utf16(UTF_16LE),
            _ => Self::Plain,
        }
    }
}

/// Where UTF-16 starts to show: NULs between letters or digits. NULs between blanks are squares
/// that a C program never set.
pub fn find_utf16(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(0, bytes).find(|&at| match bytes[at..] {
        [0, a @ 1..=127, 0, b @ 1..=127, 0, c @ 1..=127, 0, ..] => {
            [a, b, c].into_iter().filter(u8::is_ascii_alphanumeric).count() > 1
        }
        _ => false,
    })
}

/// Where a byte-order mark stands, unless that is at the start.
pub fn find_late_mark(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(MARK[0], bytes).find(|&at| at > 0 && bytes[at..].starts_with(MARK))
}
