//! The plain way to write tile lines, for tiles that come row by row.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::relay::{WRITE_BYTES, relay};
use crate::geometry::Tromino;

/// One line gets this much room, which is more than any needs.
const LINE_BYTES: usize = 64;

/// The room for what follows x, which has up to 19 digits of y.
const ENDING_BYTES: usize = 24;

pub fn write_tiles(
    mut tiles: impl Iterator<Item = Tromino> + Send,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut formatter = itoa::Buffer::new();
    // The tiles of a row have their centres in it or just below, so two rows are worth keeping.
    let mut rows = [LineEnding::new(0), LineEnding::new(1)];

    let fill = |buffer: &mut [u8]| {
        let mut end = 0;
        // On the nested iterators of strips, `try_for_each` is much faster than a `for` loop.
        let _ = tiles.try_for_each(|Tromino { centre, kind }| {
            let row = &mut rows[(centre.y % 2) as usize];
            if row.y != centre.y {
                *row = LineEnding::new(centre.y);
            }
            let line = &mut buffer[end..][..LINE_BYTES];
            let x = formatter.format(centre.x);
            line[..x.len()].copy_from_slice(x.as_bytes());
            // The next line overwrites this one's padding.
            line[x.len()..][..row.text.len()].copy_from_slice(&row.text);
            let length = x.len() + row.length;
            let digit_of_the_type = length - "0\n".len();
            line[digit_of_the_type] += kind.number();
            end += length;
            if end < WRITE_BYTES { Continue(()) } else { Break(()) }
        });
        end
    };
    relay(WRITE_BYTES + LINE_BYTES, fill, out)
}

/// What follows x on a line, with 0 for the type.
struct LineEnding {
    y: u64,
    text: [u8; ENDING_BYTES],
    length: usize,
}

impl LineEnding {
    fn new(y: u64) -> Self {
        let ending = format!(" {y} L0\n");
        let mut text = [0; ENDING_BYTES];
        text[..ending.len()].copy_from_slice(ending.as_bytes());
        Self { y, text, length: ending.len() }
    }
}
