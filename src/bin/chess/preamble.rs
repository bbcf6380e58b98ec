//! A course's own preamble, for `--preamble`.

use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tromino::check::{Checker, Form};

use crate::console::{self, shown};
use crate::system;

const MAX_BYTES: u64 = 64 << 20;

/// The file as it is, with a final newline.
pub fn read(path: &Path) -> Result<Vec<u8>> {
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
    if let Some(flaw) = flaw(&preamble) {
        console::note(format_args!("warning: the --preamble {} {flaw}", shown(path)));
    }
    if preamble.last().is_some_and(|&last| last != b'\n') {
        preamble.push(b'\n');
    }
    Ok(preamble)
}

/// What would spoil the page.
fn flaw(preamble: &[u8]) -> Option<&'static str> {
    match preamble {
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=127, 0, 1..=127, 0, ..]
        | [0, 1..=127, 0, 1..=127, ..] => {
            Some("is UTF-16, so no viewer will show the page; save it as ASCII")
        }
        [0xef, 0xbb, 0xbf, ..] => {
            Some("starts with a byte-order mark, at which viewers stop; save it without one")
        }
        _ => {
            let verdict = Checker::default().check(Cursor::new(preamble)).ok()?;
            (verdict.form == Form::Listing).then_some(
                "already holds a listing, so the page will have two; cut it off before its `D`",
            )
        }
    }
}
