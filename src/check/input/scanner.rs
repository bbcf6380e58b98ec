//! Reads text through a fixed buffer, whatever its encoding and its line ends, and counts lines.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::{Encoding, MARK, find_late_mark, find_utf16};
use crate::check::unjudged::Unjudged;

/// This many bytes are read at a time.
const BUFFER_BYTES: usize = 64 << 10;
/// The most text that is held in memory.
const MOST_HELD_BYTES: usize = 256 << 20;

/// PostScript takes this byte for a blank.
pub const FORM_FEED: u8 = 0x0c;
/// Printer drivers put this byte around a job.
const CTRL_D: u8 = 0x04;
/// DOS ends a text file with this byte.
pub const CTRL_Z: u8 = 0x1a;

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
        Self {
            reader: Box::new(reader),
            buffer: Vec::with_capacity(BUFFER_BYTES),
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
            Encoding::MarkedUtf8 => return Self { position: MARK.len(), encoding, ..raw },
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
            self.line += count_line_feeds(self.ahead());
            self.hold(length, text)?;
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
        let first_line = self.line;
        let line_of = |at: usize| first_line + count_line_feeds(&bytes[..at]);
        if self.late_utf16.is_none() {
            self.late_utf16 = find_utf16(bytes).map(line_of);
        }
        if self.late_mark.is_none() {
            self.late_mark = find_late_mark(bytes).map(line_of);
        }
    }

    /// Whether the buffered bytes are all that is left.
    pub fn sees_the_end(&self) -> bool {
        self.outcome.is_some()
    }

    /// Passes over this many buffered `bytes`. They hold the ends of this many `lines`.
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

    /// Takes the next byte if it is the `wanted` one, and says whether it was.
    pub fn take_if(&mut self, wanted: u8) -> bool {
        let is_wanted = self.peek() == Some(wanted);
        if is_wanted {
            self.take();
        }
        is_wanted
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

/// Whether `part` stands somewhere in `text`.
pub fn holds(text: &[u8], part: &str) -> bool {
    memchr::memmem::find(text, part.as_bytes()).is_some()
}

pub fn count_line_feeds(text: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', text).count() as u64
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// PostScript's white space, and the Ctrl-D and Ctrl-Z that end some files.
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | 0 | FORM_FEED | CTRL_D | CTRL_Z)
}
