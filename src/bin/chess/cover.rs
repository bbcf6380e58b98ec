//! The main job: cover a board, and write the result.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::DecimalBytes;
use tromino::{PREAMBLE, Tiling, View};

use crate::args::CoverArgs;
use crate::console::shown;
use crate::destination::Destination;
use crate::progress::Progress;

/// A little above the listing of k = 14.
const MAX_LISTING_BYTES: f64 = 1.3e9;
const MAX_PREAMBLE_BYTES: u64 = 64 << 20;

pub fn run(args: &CoverArgs) -> Result<()> {
    let board = args.board.board()?;
    let tiling = Tiling::new(board);
    let view = tiling.view();
    let destination = Destination::new(args.output.as_deref())?;
    if !args.force {
        require_modest_listing(view)?;
    }
    let preamble = args.preamble.as_deref().map_or(Ok(PREAMBLE.into()), read_preamble)?;

    args.board.announce(board);
    destination.write(|out| {
        let progress = Progress::new(Some(view.listing_bytes() as u64), !destination.is_terminal());
        out.write_all(&preamble)?;
        view.write_listing(progress.watch(out))
    })
}

fn require_modest_listing(view: View<'_>) -> Result<()> {
    let bytes = view.listing_bytes();
    ensure!(
        bytes <= MAX_LISTING_BYTES,
        "the listing would be {}; add --force",
        DecimalBytes(bytes as u64)
    );
    Ok(())
}

fn read_preamble(path: &Path) -> Result<Vec<u8>> {
    let mut preamble = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_PREAMBLE_BYTES + 1).read_to_end(&mut preamble))
        .with_context(|| format!("cannot read the preamble {}", shown(path)))?;
    ensure!(
        preamble.len() as u64 <= MAX_PREAMBLE_BYTES,
        "the preamble {} is over {} MiB: name the file that defines D, L1 to L4 and H",
        shown(path),
        MAX_PREAMBLE_BYTES >> 20
    );
    if preamble.last().is_some_and(|&last| last != b'\n') {
        preamble.push(b'\n');
    }
    Ok(preamble)
}
