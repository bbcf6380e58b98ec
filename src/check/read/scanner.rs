//! Reads text through a fixed buffer, whatever its encoding and its line ends, and counts lines.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::check::unjudged::Unjudged;

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// ASCII, or anything that extends it.
    Plain,
    MarkedUtf8,
    Utf16,
}

/// A read error looks like the end of the text until [`finish`](Self::finish) reports it.
pub struct Scanner<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    position: usize,
    /// Set once `reader` has no more to give.
    outcome: Option<io::Result<()>>,
    /// The line of the next byte.
    pub line: u64,
    pub encoding: Encoding,
    /// The first lines, after the start, with UTF-16 and with a byte-order mark.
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
        let utf16 = match raw.ahead() {
            [0xef, 0xbb, 0xbf, ..] => {
                return Self { position: 3, encoding: Encoding::MarkedUtf8, ..raw };
            }
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
            _ => return raw,
        };
        let rest: Box<dyn Read> = match raw.outcome {
            None => raw.reader,
            Some(Ok(())) => Box::new(io::empty()),
            Some(Err(_)) => return raw,
        };
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(Some(utf16)).strip_bom(true);
        let decoder = builder.build(Cursor::new(raw.buffer).chain(rest));
        Self { encoding: Encoding::Utf16, ..Self::new(decoder) }
    }

    /// The bytes at hand: a full buffer at the start, and empty only at the end.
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
        let is_utf16 = |&at: &usize| matches!(bytes[at..], [0, 1..=127, 0, 1..=127, 0, ..]);
        let is_mark = |&at: &usize| at > 0 && bytes[at..].starts_with("\u{feff}".as_bytes());
        self.late_utf16 =
            self.late_utf16.or_else(|| memchr::memchr_iter(0, bytes).find(is_utf16).map(line_of));
        self.late_mark =
            self.late_mark.or_else(|| memchr::memchr_iter(0xef, bytes).find(is_mark).map(line_of));
    }

    /// Whether the bytes at hand are all that is left.
    pub fn sees_the_end(&self) -> bool {
        self.outcome.is_some()
    }

    /// Passes over some of the bytes at hand, among which `lines` lines end.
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

    /// The error for UTF-16 that started in mid-file, if any has been at hand.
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
