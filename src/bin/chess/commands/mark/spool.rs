//! One temporary file for many zip files, since a class may have more of them than we may keep open.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The file takes this many bytes at most.
const MOST_BYTES: u64 = 4 << 30;

pub struct Spool {
    /// The room that is still free.
    rest: Slice,
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        Ok(Self { rest: Slice::new(tempfile::tempfile()?, MOST_BYTES) })
    }

    /// `write` is told how many bytes it may write, and returns how many it did.
    pub fn add(
        &mut self,
        write: impl FnOnce(&mut Slice, u64) -> io::Result<u64>,
    ) -> io::Result<Slice> {
        let mut added = self.rest.clone();
        added.bytes.end = added.bytes.start + write(&mut self.rest.clone(), self.rest.length())?;
        self.rest.bytes.start = added.bytes.end;
        Ok(added)
    }
}

/// A part of an open file. Each clone has a position of its own.
#[derive(Clone)]
pub struct Slice {
    file: Arc<Mutex<File>>,
    bytes: Range<u64>,
    position: u64,
}

impl Slice {
    fn new(file: File, length: u64) -> Self {
        Self { file: Arc::new(Mutex::new(file)), bytes: 0..length, position: 0 }
    }

    pub fn whole(file: File) -> io::Result<Self> {
        let length = file.metadata()?.len();
        Ok(Self::new(file, length))
    }

    fn file_at_the_position(&self) -> io::Result<MutexGuard<'_, File>> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.bytes.start.saturating_add(self.position)))?;
        Ok(file)
    }

    const fn length(&self) -> u64 {
        self.bytes.end - self.bytes.start
    }
}

impl Read for Slice {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes_left = self.length().saturating_sub(self.position);
        let count = (&*self.file_at_the_position()?).take(bytes_left).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Write for Slice {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file_at_the_position()?.write(bytes)?;
        self.position += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Slice {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => self.length().checked_add_signed(step),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
