//! A course's own preamble, for `--preamble`.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tromino::Size;
use tromino::check::preamble_warning;

use crate::io::console::{self, shown};
use crate::io::system;

/// A preamble is held in memory, so a longer one is refused.
const MAX_BYTES: u64 = 64 << 20;

/// Reads the preamble for a board of `size`, and warns of what would spoil the page.
pub fn read(path: &Path, size: Size) -> Result<Vec<u8>> {
    let preamble = read_in_silence(path)?;
    if let Some(warning) = preamble_warning(&preamble, size) {
        console::note(format_args!("warning: the --preamble {} {warning}", shown(path)));
    }
    Ok(preamble)
}

/// Reads a preamble, and adds a final newline if it lacks one.
pub fn read_in_silence(path: &Path) -> Result<Vec<u8>> {
    let mut preamble = Vec::new();
    system::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut preamble))
        .with_context(|| format!("cannot read the --preamble {}", shown(path)))?;
    ensure!(
        preamble.len() as u64 <= MAX_BYTES,
        "the --preamble {} is over {} MiB: name the file that defines D, L1 to L4 and H",
        shown(path),
        MAX_BYTES >> 20
    );
    if preamble.last().is_some_and(|&last| last != b'\n') {
        preamble.push(b'\n');
    }
    Ok(preamble)
}
