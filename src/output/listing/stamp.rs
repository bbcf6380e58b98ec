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
use crate::geometry::{Square, Tromino};
use crate::proof::{Stop, SubBoard, View};

const MAX_BLOCK_ORDER: u32 = 8;
const MAX_BLOCK_SIDE: usize = 1 << MAX_BLOCK_ORDER;

pub fn write_tiles(view: View<'_>, out: &mut impl Write) -> io::Result<()> {
    // Lines are handled at a fixed width, since that takes a few instructions and no loop.
    match digits(view.board().side() - 1) {
        ..=5 => write_lines::<16>(view, out),
        _ => write_lines::<48>(view, out),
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
                    let (fours, rest) = lines.as_chunks::<4>();
                    stamp.prepare(block);
                    end += stamp.print(fours, &mut buffer[end..]);
                    end += stamp.print(rest.as_chunks::<1>().0, &mut buffer[end..]);
                }
                Stop::Whole(block) => walk.enter(block),
                Stop::Centre(tile) => end += print_plainly(tile, &mut buffer[end..]),
            }
        }
        end
    };
    relay(WRITE_BYTES + MAX_BLOCK_SIDE.pow(2) / 2 * WIDTH, fill, out)
}

fn suits_a_stamp(block: SubBoard<'_>, view: View<'_>) -> bool {
    let (first, last) = (block.origin, block.area().upper_right());
    // At an early step, a block has fewer tiles than columns.
    (2 * view.lowest_level()..=MAX_BLOCK_ORDER).contains(&block.order)
        && view.window().encloses(block.area())
        && (digits(first.x), digits(first.y)) == (digits(last.x), digits(last.y))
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
        row_and_type: 4 * (centre.y - block.origin.y) as u16 + kind as u16 - 1,
    };
    block.tiles(lowest_level).map(line).collect()
}

/// Part of a line, with zeros for the rest.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Half<const WIDTH: usize>([u8; WIDTH]);

impl<const WIDTH: usize> Half<WIDTH> {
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
    rows_and_types: [Half<WIDTH>; 4 * MAX_BLOCK_SIDE],
    line_length: usize,
}

impl<const WIDTH: usize> Stamp<WIDTH> {
    fn new() -> Self {
        Self {
            columns: [Half::BLANK; MAX_BLOCK_SIDE],
            rows_and_types: [Half::BLANK; 4 * MAX_BLOCK_SIDE],
            line_length: 0,
        }
    }

    fn prepare(&mut self, block: SubBoard<'_>) {
        let Square { x, y } = block.origin;
        let (space, mut formatter) = (digits(x), itoa::Buffer::new());
        let ending = space + 1 + digits(y);
        self.line_length = ending + " L1\n".len();
        let types = [" L1\n", " L2\n", " L3\n", " L4\n"];
        let types = types.map(|text| Half::new(space, " ").or(Half::new(ending, text)));

        let tables = self.columns.iter_mut().zip(self.rows_and_types.as_chunks_mut().0);
        for (offset, (column, rows)) in (0..1 << block.order).zip(tables) {
            *column = Half::new(0, formatter.format(x + offset));
            let row = Half::new(space + 1, formatter.format(y + offset));
            *rows = types.map(|half| half.or(row));
        }
    }

    /// Writes at the start of `free`, and returns how many bytes. The `min` and the remainders
    /// change nothing, but spare bounds checks, and so does taking `N` lines at a time.
    #[inline(never)]
    fn print<const N: usize>(&self, groups: &[[PatternTile; N]], free: &mut [u8]) -> usize {
        let length = self.line_length.min(WIDTH);
        let text = |line: &PatternTile| {
            let column = self.columns[usize::from(line.column) % MAX_BLOCK_SIDE];
            column.or(self.rows_and_types[usize::from(line.row_and_type) % (4 * MAX_BLOCK_SIDE)])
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
