//! The fast way to write tile lines.
//!
//! A plain writer spends nearly all its time turning numbers into digits. But a board is made of
//! blocks that repeat five patterns: one for each missing corner, and the hole's. So each block's
//! column and row numbers are formatted once, and its lines are pasted together from those.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::View;
use crate::tiling::{Stop, SubBoard};

const BLOCK_ORDER: u32 = 7;
const BLOCK_SIDE: usize = 1 << BLOCK_ORDER;

/// Large enough to make system calls rare, small enough to stay in the cache.
const WRITE_BYTES: usize = 128 * 1024;

/// A tile within a block.
struct Line {
    column: u8,
    row: u8,
    type_digit: u8,
}

/// Text padded to a fixed width: copying all of it takes one instruction, where copying its true
/// length takes a call.
#[derive(Clone, Copy)]
struct Word<const WIDTH: usize> {
    padded: [u8; WIDTH],
    length: u8,
}

pub fn write_tiles(view: View<'_>, out: &mut impl Write) -> io::Result<()> {
    // Sixteen bytes hold twelve digits and the rest of a line.
    if view.board().side() < 10u64.pow(12) {
        write_blocks::<16>(view, out)
    } else {
        write_blocks::<24>(view, out)
    }
}

fn write_blocks<const WIDTH: usize>(view: View<'_>, out: &mut impl Write) -> io::Result<()> {
    let (window, lowest) = (view.window(), view.lowest_level());
    let mut patterns = HashMap::new();
    let mut buffer = vec![0; WRITE_BYTES + BLOCK_SIDE * BLOCK_SIDE * WIDTH];
    let mut filled = 0;

    for stop in view.walk(BLOCK_ORDER.max(lowest)) {
        let mut free = &mut buffer[filled..];
        let room = free.len();
        match stop {
            Stop::Centre(tile) => writeln!(free, "{tile}")?,
            Stop::Whole(block) if block.order == BLOCK_ORDER && window.encloses(block.area()) => {
                let lines =
                    patterns.entry(block.missing()).or_insert_with(|| pattern(block, lowest));
                free = stamp::<WIDTH>(block, lines, free);
            }
            Stop::Whole(part) => {
                part.tiles(window, lowest).try_for_each(|tile| writeln!(free, "{tile}"))?;
            }
        }
        filled += room - free.len();

        // Whole multiples of the page size suit the kernel best.
        while filled >= WRITE_BYTES {
            out.write_all(&buffer[..WRITE_BYTES])?;
            buffer.copy_within(WRITE_BYTES..filled, 0);
            filled -= WRITE_BYTES;
        }
    }
    out.write_all(&buffer[..filled])
}

fn pattern(block: SubBoard<'_>, lowest: u32) -> Vec<Line> {
    let lines = block.tiles(block.area(), lowest).map(|tile| Line {
        column: (tile.centre.x - block.origin.x) as u8,
        row: (tile.centre.y - block.origin.y) as u8,
        type_digit: b'0' + tile.kind.number(),
    });
    lines.collect()
}

/// Writes a block's lines at the start of `free`, and returns what is left of it.
fn stamp<'a, const WIDTH: usize>(
    block: SubBoard<'_>,
    lines: &[Line],
    free: &'a mut [u8],
) -> &'a mut [u8] {
    let columns = words::<WIDTH>(block.origin.x, b" ");
    let rows = words::<WIDTH>(block.origin.y, b" L?\n");
    let mut end = 0;
    for line in lines {
        for word in [
            &columns[usize::from(line.column) % BLOCK_SIDE],
            &rows[usize::from(line.row) % BLOCK_SIDE],
        ] {
            free[end..end + WIDTH].copy_from_slice(&word.padded);
            end += usize::from(word.length);
        }
        free[end - 2] = line.type_digit;
    }
    &mut free[end..]
}

/// The numbers from `first` on, each followed by `suffix`.
fn words<const WIDTH: usize>(first: u64, suffix: &[u8]) -> [Word<WIDTH>; BLOCK_SIDE] {
    let mut words = [Word { padded: [0; WIDTH], length: 0 }; BLOCK_SIDE];
    let mut formatter = itoa::Buffer::new();
    for (word, number) in words.iter_mut().zip(first..) {
        let digits = formatter.format(number).as_bytes();
        let length = digits.len() + suffix.len();
        word.padded[..digits.len()].copy_from_slice(digits);
        word.padded[digits.len()..length].copy_from_slice(suffix);
        word.length = length as u8;
    }
    words
}
