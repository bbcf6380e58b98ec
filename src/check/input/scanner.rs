//! Reads text through a fixed buffer, whatever its encoding and its line ends, and counts lines.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::check::unjudged::Unjudged;

const BUFFER_BYTES: usize = 64 << 10;
/// The most text that is held in memory.
const MOST_HELD_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// ASCII, or anything that extends it.
    Plain,
    MarkedUtf8,
    Utf16(&'static encoding_rs::Encoding),
}

impl Encoding {
    /// The encoding of a file that starts with `head`.
    pub fn of(head: &[u8]) -> Self {
        match *head {
            [0xef, 0xbb, 0xbf, ..] => Self::MarkedUtf8,
            [0xff, 0xfe, ..] | [b'!'..=b'~', 0, 1..=127, 0, ..] => Self::Utf16(UTF_16LE),
            [0xfe, 0xff, ..] | [0, b'!'..=b'~', 0, 1..=127, ..] => Self::Utf16(UTF_16BE),
            [b' ' | b'\r' | b'\n', 0, ..] if has_utf16(head).is_some() => Self::Utf16(UTF_16LE),
            _ => Self::Plain,
        }
    }
}

/// Where UTF-16 starts to show: NULs between letters or digits. NULs between blanks are squares
/// that a C program never set.
fn has_utf16(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(0, bytes).find(|&at| match bytes[at..] {
        [0, a @ 1..=127, 0, b @ 1..=127, 0, c @ 1..=127, 0, ..] => {
            [a, b, c].into_iter().filter(u8::is_ascii_alphanumeric).count() > 1
        }
        _ => false,
    })
}

/// A read error looks like the end of the text until [`finish`](Self::finish) reports it.
pub struct Scanner<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    position: usize,
    /// How the reading ended, once `reader` has no more bytes.
    outcome: Option<io::Result<()>>,
    /// The line of the next byte.
    pub line: u64,
    pub encoding: Encoding,
    /// The first line in mid-file that has UTF-16, and the first that has a byte-order mark.
    late_utf16: Option<u64>,
    pub late_mark: Option<u64>,
}

impl<'a> Scanner<'a> {
    fn new(reader: impl Read + 'a) -> Self {
        let (reader, buffer) = (Box::new(reader), Vec::with_capacity(BUFFER_BYTES));
        Self {
            reader,
            buffer,
            position: 0,
            outcome: None,
            line: 1,
            encoding: Encoding::Plain,
            late_utf16: None,
            late_mark: None,
        }
    }

    /// Passes over a byte-order mark, and turns UTF-16 into UTF-8.
    pub fn decoding(reader: impl Read + 'a) -> Self {
        let mut raw = Self::new(reader);
        let encoding = Encoding::of(raw.ahead());
        let utf16 = match encoding {
            Encoding::Plain => return raw,
            Encoding::MarkedUtf8 => return Self { position: 3, encoding, ..raw },
            Encoding::Utf16(utf16) => utf16,
        };
        let rest: Box<dyn Read> = match raw.outcome {
            None => raw.reader,
            Some(Ok(())) => Box::new(io::empty()),
            Some(Err(_)) => return raw,
        };
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(Some(utf16)).strip_bom(true);
        let decoder = builder.build(Cursor::new(raw.buffer).chain(rest));
        Self { encoding, ..Self::new(decoder) }
    }

    /// A scanner over the `text` that this one has read.
    pub fn over<'b>(&self, text: &'b [u8]) -> Scanner<'b> {
        Scanner { encoding: self.encoding, ..Scanner::new(text) }
    }

    /// Adds the next line to `text`, with an LF. Says whether there was one.
    pub fn hold_line(&mut self, text: &mut Vec<u8>) -> Result<bool, Unjudged> {
        let is_there = self.peek().is_some();
        while self.peek().is_some_and(|byte| !is_line_end(byte)) {
            let ahead = self.ahead();
            let length = memchr::memchr2(b'\n', b'\r', ahead).unwrap_or(ahead.len());
            if text.len() + length > MOST_HELD_BYTES {
                return Err(Unjudged::RowTooLong { line: self.line, most: MOST_HELD_BYTES });
            }
            self.hold(length, text)?;
        }
        text.extend(self.take());
        Ok(is_there)
    }

    /// Adds all that is left to `text`.
    pub fn hold_the_rest(&mut self, text: &mut Vec<u8>) -> Result<(), Unjudged> {
        while let length @ 1.. = self.ahead().len() {
            if text.len() + length > MOST_HELD_BYTES {
                return Err(Unjudged::TooLong { most_mebibytes: MOST_HELD_BYTES >> 20 });
            }
            let lines = memchr::memchr_iter(b'\n', self.ahead()).count();
            self.hold(length, text)?;
            self.line += lines as u64;
        }
        Ok(self.finish()?)
    }

    fn hold(&mut self, length: usize, text: &mut Vec<u8>) -> Result<(), Unjudged> {
        text.try_reserve(length)?;
        text.extend_from_slice(&self.ahead()[..length]);
        self.position += length;
        Ok(())
    }

    /// The bytes that are buffered and unread: a full buffer at the start, and empty only at the
    /// end.
    #[inline]
    pub fn ahead(&mut self) -> &[u8] {
        if self.position == self.buffer.len() && self.outcome.is_none() {
            self.refill();
        }
        &self.buffer[self.position..]
    }

    #[cold]
    fn refill(&mut self) {
        self.buffer.clear();
        self.position = 0;
        match (&mut self.reader).take(BUFFER_BYTES as u64).read_to_end(&mut self.buffer) {
            Ok(BUFFER_BYTES) => {}
            outcome => self.outcome = Some(outcome.map(drop)),
        }

        let bytes = self.buffer.as_slice();
        let line_of =
            |at: usize| self.line + memchr::memchr_iter(b'\n', &bytes[..at]).count() as u64;
        let is_mark = |&at: &usize| at > 0 && bytes[at..].starts_with("\u{feff}".as_bytes());
        self.late_utf16 = self.late_utf16.or_else(|| has_utf16(bytes).map(line_of));
        self.late_mark =
            self.late_mark.or_else(|| memchr::memchr_iter(0xef, bytes).find(is_mark).map(line_of));
    }

    /// Whether the buffered bytes are all that is left.
    pub fn sees_the_end(&self) -> bool {
        self.outcome.is_some()
    }

    /// Passes over so many of the buffered bytes, in which so many `lines` end.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.position += bytes;
        self.line += lines;
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.ahead().first().copied()
    }

    /// The next byte. LF, CR and CRLF each come as one LF.
    #[inline]
    pub fn take(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        self.position += 1;
        if !is_line_end(byte) {
            return Some(byte);
        }
        if byte == b'\r' && self.peek() == Some(b'\n') {
            self.position += 1;
        }
        self.line += 1;
        Some(b'\n')
    }

    pub fn take_if(&mut self, wanted: u8) -> bool {
        self.peek() == Some(wanted) && self.take().is_some()
    }

    /// Passes bytes to `keep`, up to the first `stop` or the end of the line.
    #[inline]
    pub fn take_until(&mut self, stop: impl Fn(u8) -> bool, mut keep: impl FnMut(&[u8])) {
        loop {
            let ahead = self.ahead();
            let end = ahead.iter().position(|&byte| stop(byte) || is_line_end(byte));
            let run = &ahead[..end.unwrap_or(ahead.len())];
            keep(run);
            let length = run.len();
            self.position += length;
            if end.is_some() || length == 0 {
                return;
            }
        }
    }

    /// The error for UTF-16 that started in mid-file, if any has been read.
    pub fn late_utf16(&self) -> Option<Unjudged> {
        self.late_utf16.map(|line| Unjudged::MixedEncodings { what: "UTF-16", line })
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.outcome.replace(Ok(())).unwrap_or(Ok(()))
    }
}

pub fn holds(text: &[u8], part: &str) -> bool {
    memchr::memmem::find(text, part.as_bytes()).is_some()
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// PostScript's white space, and the Ctrl-D and Ctrl-Z that end some files.
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | 0 | 0x0c | 0x04 | 0x1a)
}
