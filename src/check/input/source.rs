//! An input that can usually be read more than once.

use std::io::{self, Read, Seek, SeekFrom};

use super::scanner::Scanner;

/// Of a pipe, this many bytes are kept for a second reading.
const MAX_COPY_BYTES: usize = 8 << 20;

pub struct Input<R> {
    source: R,
    way_back: WayBack,
}

enum WayBack {
    SeekTo(u64),
    /// All that has come from a source that cannot seek, and how much of it this reading has had.
    Copy {
        bytes: Vec<u8>,
        used: usize,
    },
    None,
}

impl<R: Read + Seek> Input<R> {
    pub fn new(mut source: R) -> Self {
        let copy = WayBack::Copy { bytes: Vec::new(), used: 0 };
        let way_back = source.stream_position().map_or(copy, WayBack::SeekTo);
        Self { source, way_back }
    }

    pub fn first_reading(&mut self) -> Scanner<'_> {
        Scanner::decoding(self)
    }

    pub fn next_reading(&mut self) -> Option<Scanner<'_>> {
        match &mut self.way_back {
            WayBack::SeekTo(start) => {
                self.source.seek(SeekFrom::Start(*start)).ok()?;
            }
            WayBack::Copy { used, .. } => *used = 0,
            WayBack::None => return None,
        }
        Some(Scanner::decoding(self))
    }
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let WayBack::Copy { bytes, used } = &mut self.way_back else {
            return self.source.read(buffer);
        };
        let mut count = (&bytes[*used..]).read(buffer)?;
        if count == 0 {
            count = self.source.read(buffer)?;
            bytes.extend_from_slice(&buffer[..count]);
        }
        *used += count;
        if bytes.len() > MAX_COPY_BYTES {
            self.way_back = WayBack::None;
        }
        Ok(count)
    }
}

/// Wraps a stream that cannot seek, such as a pipe, for
/// [`Checker::check_file`](crate::check::Checker::check_file).
#[derive(Debug)]
pub struct Unseekable<R>(pub R);

impl<R: Read> Read for Unseekable<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for Unseekable<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}
