//! An input that can usually be read twice.

use std::io::{self, Read, Seek, SeekFrom};

use super::scanner::Scanner;

const MAX_COPY_BYTES: usize = 8 << 20;

pub struct Input<R> {
    source: R,
    way_back: WayBack,
}

enum WayBack {
    SeekTo(u64),
    /// All that has been read, from a source that cannot seek.
    Copy(Vec<u8>),
    None,
}

impl<R: Read + Seek> Input<R> {
    pub fn new(mut source: R) -> Self {
        let way_back = source.stream_position().map_or(WayBack::Copy(Vec::new()), WayBack::SeekTo);
        Self { source, way_back }
    }

    pub fn first_reading(&mut self) -> Scanner<'_> {
        Scanner::decoding(self)
    }

    pub fn second_reading(&mut self) -> Option<Scanner<'_>> {
        match &self.way_back {
            WayBack::SeekTo(start) => {
                self.source.seek(SeekFrom::Start(*start)).ok()?;
                Some(Scanner::decoding(&mut self.source))
            }
            WayBack::Copy(bytes) => Some(Scanner::decoding(bytes.as_slice())),
            WayBack::None => None,
        }
    }
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        match &mut self.way_back {
            WayBack::Copy(bytes) if bytes.len() + count <= MAX_COPY_BYTES => {
                bytes.extend_from_slice(&buffer[..count]);
            }
            WayBack::Copy(_) => self.way_back = WayBack::None,
            WayBack::SeekTo(_) | WayBack::None => {}
        }
        Ok(count)
    }
}
