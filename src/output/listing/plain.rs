//! The plain way to write tile lines, for tiles that come row by row.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::relay::{WRITE_BYTES, relay};
use crate::geometry::Tromino;

/// The room for one line. No line is so long.
const LINE_BYTES: usize = 64;

pub fn write_tiles(
    mut tiles: impl Iterator<Item = Tromino> + Send,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut formatter = itoa::Buffer::new();
    // The tiles of a row have their centres in it or just below, so two rows are worth keeping.
    let mut rows = [LineEnding::new(0), LineEnding::new(1)];

    let fill = |buffer: &mut [u8]| {
        let mut end = 0;
        let _ = tiles.try_for_each(|Tromino { centre, kind }| {
            let row = &mut rows[(centre.y % 2) as usize];
            if row.y != centre.y {
                *row = LineEnding::new(centre.y);
            }
            let (line, x) = (&mut buffer[end..][..LINE_BYTES], formatter.format(centre.x));
            line[..x.len()].copy_from_slice(x.as_bytes());
            // The next line overwrites this one's padding.
            line[x.len()..][..row.text.len()].copy_from_slice(&row.text);
            line[x.len() + row.length - "1\n".len()] += kind.number();
            end += x.len() + row.length;
            if end < WRITE_BYTES { Continue(()) } else { Break(()) }
        });
        end
    };
    relay(WRITE_BYTES + LINE_BYTES, fill, out)
}

/// What follows x on a line, with 0 for the type.
struct LineEnding {
    y: u64,
    text: [u8; 24],
    length: usize,
}

impl LineEnding {
    fn new(y: u64) -> Self {
        let (mut text, ending) = ([0; 24], format!(" {y} L0\n"));
        text[..ending.len()].copy_from_slice(ending.as_bytes());
        Self { y, text, length: ending.len() }
    }
}
