//! The fast way to write tile lines.
//!
//! A plain writer spends nearly all its time turning numbers into digits. But a board is made of
//! blocks that repeat five patterns: one for each missing corner, and the hole's. So each block's
//! column and row numbers are formatted once, and its lines are pasted together from those.

use std::collections::HashMap;
use std::io::{self, Cursor, Write};

use super::relay::relay;
use crate::tiling::{Stop, SubBoard};
use crate::{Tromino, View};

const BLOCK_ORDER: u32 = 8;
const BLOCK_SIDE: usize = 1 << BLOCK_ORDER;

/// Large enough that the two threads seldom have to meet.
const WRITE_BYTES: usize = 1024 * 1024;

/// A tile within a block, as the places of its two words.
struct Line {
    column: u16,
    row_and_type: u16,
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
    let mut stops = view.walk(BLOCK_ORDER.max(lowest));
    let mut patterns = HashMap::new();

    let fill = |buffer: &mut [u8]| {
        let mut end = 0;
        while end < WRITE_BYTES
            && let Some(stop) = stops.next()
        {
            let free = &mut buffer[end..];
            end += match stop {
                Stop::Whole(block)
                    if block.order == BLOCK_ORDER && window.encloses(block.area()) =>
                {
                    let lines = patterns.entry(block.missing());
                    stamp::<WIDTH>(block, lines.or_insert_with(|| pattern(block, lowest)), free)
                }
                Stop::Whole(part) => format_plainly(part.tiles(window, lowest), free),
                Stop::Centre(tile) => format_plainly([tile], free),
            };
        }
        end
    };
    // A block has a line for every third square, and a line is shorter than three words.
    relay(WRITE_BYTES + BLOCK_SIDE * BLOCK_SIDE * WIDTH, fill, out)
}

/// Writes lines at the start of `free`, and returns their length.
fn format_plainly(tiles: impl IntoIterator<Item = Tromino>, free: &mut [u8]) -> usize {
    let mut cursor = Cursor::new(free);
    for tile in tiles {
        writeln!(cursor, "{tile}").expect("there is room for a block");
    }
    cursor.position() as usize
}

fn pattern(block: SubBoard<'_>, lowest: u32) -> Vec<Line> {
    let lines = block.tiles(block.area(), lowest).map(|tile| Line {
        column: (tile.centre.x - block.origin.x) as u16,
        row_and_type: (tile.centre.y - block.origin.y) as u16 * 4 + tile.kind as u16 - 1,
    });
    lines.collect()
}

/// Writes a block's lines at the start of `free`, and returns their length.
fn stamp<const WIDTH: usize>(block: SubBoard<'_>, lines: &[Line], free: &mut [u8]) -> usize {
    let columns = words::<WIDTH>(block.origin.x, b" ");
    let mut rows = [columns[0]; 4 * BLOCK_SIDE];
    for (four, row) in rows.chunks_exact_mut(4).zip(words::<WIDTH>(block.origin.y, b" L1\n")) {
        for (word, digit) in four.iter_mut().zip(b'1'..) {
            *word = row;
            word.padded[usize::from(row.length) - 2] = digit;
        }
    }

    // The remainders and the size of `room` change nothing but to spare bounds checks.
    let mut end = 0;
    for line in lines {
        let column = &columns[usize::from(line.column) % columns.len()];
        let row = &rows[usize::from(line.row_and_type) % rows.len()];
        let room = &mut free[end..][..256 + WIDTH];
        room[..WIDTH].copy_from_slice(&column.padded);
        room[column.length.into()..][..WIDTH].copy_from_slice(&row.padded);
        end += usize::from(column.length) + usize::from(row.length);
    }
    end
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
