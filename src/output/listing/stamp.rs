//! The fast way to write tile lines.
//!
//! A plain writer spends nearly all its time turning numbers into digits. But a board is made of
//! blocks that repeat five patterns: one for each missing corner, and the hole's. And where no
//! number gains a digit, all of a block's lines have one shape. So each column and each row
//! is formatted once, in its place in a line of zeros, and a tile's line is the OR of two halves:
//!
//! ```text
//! column          1024········
//! row and type    ···· 768 L3↵
//! ```

use std::collections::HashMap;
use std::io::{self, Write};

use super::relay::{WRITE_BYTES, relay};
use crate::geometry::{Kind, Square, Tromino};
use crate::proof::{Stop, SubBoard, View};

/// A sub-board of up to this order is stamped as one block.
const MAX_BLOCK_ORDER: u32 = 8;
/// The largest block has this side.
const MAX_BLOCK_SIDE: usize = 1 << MAX_BLOCK_ORDER;

/// Tiles come in this many types.
const KINDS: usize = Kind::ALL.len();

/// A line whose numbers have up to this many digits is short.
const SHORT_DIGITS: usize = 5;
/// A short line fits in this many bytes.
const SHORT_WIDTH: usize = 16;
/// Any line fits in this many bytes.
const LONG_WIDTH: usize = 48;

pub fn write_tiles(view: View<'_>, out: &mut impl Write) -> io::Result<()> {
    // Lines are handled at a fixed width, since that takes a few instructions and no loop.
    if digits(view.board().side() - 1) <= SHORT_DIGITS {
        write_lines::<SHORT_WIDTH>(view, out)
    } else {
        write_lines::<LONG_WIDTH>(view, out)
    }
}

fn write_lines<const WIDTH: usize>(view: View<'_>, out: &mut impl Write) -> io::Result<()> {
    let mut walk = view.walk();
    let mut stamp = Stamp::<WIDTH>::new();
    let mut patterns = HashMap::new();

    let fill = |buffer: &mut [u8]| {
        let mut end = 0;
        while end < WRITE_BYTES
            && let Some(stop) = walk.next_stop()
        {
            match stop {
                Stop::Whole(block) if suits_a_stamp(block, view) => {
                    let known = patterns.entry((block.order, block.missing()));
                    let lines = known.or_insert_with(|| pattern(block, view.lowest_level()));
                    stamp.prepare(block);
                    end += stamp.print(lines, &mut buffer[end..]);
                }
                Stop::Whole(block) => walk.enter(block),
                Stop::Centre(tile) => end += print_plainly(tile, &mut buffer[end..]),
            }
        }
        end
    };
    // The last block may start just before the buffer counts as full. It has fewer tiles than half
    // its squares.
    let room_for_a_block = MAX_BLOCK_SIDE.pow(2) / 2 * WIDTH;
    relay(WRITE_BYTES + room_for_a_block, fill, out)
}

fn suits_a_stamp(block: SubBoard<'_>, view: View<'_>) -> bool {
    // At an early step, a block has fewer tiles than columns, and then a stamp saves nothing.
    let is_worth_it = block.order >= 2 * view.lowest_level();
    if !is_worth_it || block.order > MAX_BLOCK_ORDER || !view.window().encloses(block.area()) {
        return false;
    }
    let first = block.origin;
    let last = block.area().upper_right();
    digits(first.x) == digits(last.x) && digits(first.y) == digits(last.y)
}

fn digits(number: u64) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Writes at the start of `free`, and returns how many bytes.
fn print_plainly(tile: Tromino, mut free: &mut [u8]) -> usize {
    let room = free.len();
    writeln!(free, "{tile}").expect("there is room for a block");
    room - free.len()
}

/// A tile within a block, by the indices of its two halves in a [`Stamp`].
struct PatternTile {
    column: u16,
    row_and_type: u16,
}

fn pattern(block: SubBoard<'_>, lowest_level: u32) -> Vec<PatternTile> {
    let line = |Tromino { centre, kind }| PatternTile {
        column: (centre.x - block.origin.x) as u16,
        row_and_type: (KINDS * (centre.y - block.origin.y) as usize + kind.index()) as u16,
    };
    block.tiles(lowest_level).map(line).collect()
}

/// Part of a line, with zeros for the rest.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Half<const WIDTH: usize>([u8; WIDTH]);

impl<const WIDTH: usize> Half<WIDTH> {
    /// This has no characters yet.
    const BLANK: Self = Self([0; WIDTH]);

    fn new(start: usize, text: &str) -> Self {
        let mut half = Self::BLANK;
        half.0[start..][..text.len()].copy_from_slice(text.as_bytes());
        half
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// The halves of every line that one block can have.
struct Stamp<const WIDTH: usize> {
    columns: [Half<WIDTH>; MAX_BLOCK_SIDE],
    rows_and_types: [Half<WIDTH>; KINDS * MAX_BLOCK_SIDE],
    line_length: usize,
}

impl<const WIDTH: usize> Stamp<WIDTH> {
    fn new() -> Self {
        Self {
            columns: [Half::BLANK; MAX_BLOCK_SIDE],
            rows_and_types: [Half::BLANK; KINDS * MAX_BLOCK_SIDE],
            line_length: 0,
        }
    }

    fn prepare(&mut self, block: SubBoard<'_>) {
        let Square { x, y } = block.origin;
        let space_at = digits(x);
        let type_at = space_at + 1 + digits(y);
        self.line_length = type_at + " L1\n".len();
        let space = Half::new(space_at, " ");
        let types =
            [" L1\n", " L2\n", " L3\n", " L4\n"].map(|text| space.or(Half::new(type_at, text)));

        let mut formatter = itoa::Buffer::new();
        let (rows, _) = self.rows_and_types.as_chunks_mut::<KINDS>();
        for offset in 0..1 << block.order {
            self.columns[offset as usize] = Half::new(0, formatter.format(x + offset));
            let row = Half::new(space_at + 1, formatter.format(y + offset));
            rows[offset as usize] = types.map(|half| half.or(row));
        }
    }

    /// Writes at the start of `free`, and returns how many bytes.
    fn print(&self, tiles: &[PatternTile], free: &mut [u8]) -> usize {
        let (fours, rest) = tiles.as_chunks::<4>();
        let (ones, _) = rest.as_chunks::<1>();
        let length = self.print_groups(fours, free);
        length + self.print_groups(ones, &mut free[length..])
    }

    /// Nearly all the time goes here, so this is packed for speed. The `min` and the remainders
    /// change nothing, but spare bounds checks, and so does taking `N` lines at a time.
    #[inline(never)]
    fn print_groups<const N: usize>(&self, groups: &[[PatternTile; N]], free: &mut [u8]) -> usize {
        let length = self.line_length.min(WIDTH);
        let text = |tile: &PatternTile| {
            let column = usize::from(tile.column) % self.columns.len();
            let row_and_type = usize::from(tile.row_and_type) % self.rows_and_types.len();
            self.columns[column].or(self.rows_and_types[row_and_type])
        };
        for (index, group) in groups.iter().enumerate() {
            let room = &mut free[index * N * length..][..N * WIDTH];
            for (index, Half(text)) in group.each_ref().map(text).iter().enumerate() {
                // The next line overwrites this one's padding.
                room[index * length..][..WIDTH].copy_from_slice(text);
            }
        }
        groups.len() * N * length
    }
}
