//! The grid of numbers that textbooks and online judges print.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};

use crate::boards::Part;
use crate::error::Error;
use crate::geometry::{Kind, Square};
use crate::proof::View;

/// The longest side of a grid. It is the side for k = 14, whose grid has 2.4 GB.
const LONGEST_GRID: u64 = 16_384;
const BAND_ROWS: u64 = 64;

/// A view as a row of numbers a line, top row first. Tiles count from 1 in reading order, a removed
/// square is 0, and a square that is not covered yet is `.`.
#[derive(Clone, Copy, Debug)]
pub struct Grid<'a> {
    part: Part<'a>,
    by_type: bool,
}

/// Where a square gets its label.
#[derive(Clone, Copy)]
enum LabelSource {
    Uncovered,
    Hole,
    Type(Kind),
    /// The square is the first of its tile in reading order, and takes the next number.
    Next,
    /// The square takes the label of the one on its left.
    Left,
    /// The square takes a label of the row above, from this many columns to the right.
    Above(i8),
}

impl<'a> Grid<'a> {
    /// The grid of `view`, if that is no wider or taller than 16,384 squares.
    pub fn new(view: View<'a>) -> Result<Self, Error> {
        Self::of(view.into())
    }

    /// The same for a part of any board.
    pub fn of(part: Part<'a>) -> Result<Self, Error> {
        let (columns, rows) = (part.window().width, part.window().height);
        if columns.max(rows) > LONGEST_GRID {
            return Err(Error::TooManySquares { columns, rows, most: LONGEST_GRID });
        }
        Ok(Self { part, by_type: false })
    }

    /// Labels each tile by its type, `L1` to `L4`, in place of a number.
    #[must_use]
    pub const fn by_type(self, by_type: bool) -> Self {
        Self { by_type, ..self }
    }

    /// How many bytes [`write`](Self::write) writes.
    pub fn bytes(self) -> u64 {
        let window = self.part.window();
        window.width * window.height * (self.digits() as u64 + 1)
    }

    pub(crate) fn columns(self) -> usize {
        self.part.window().width as usize * (self.digits() + 1) - 1
    }

    /// Writes the grid. `out` needs no buffer.
    pub fn write(self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let window = self.part.window();
        let (columns, field) = (window.width as usize, self.digits() + 1);
        let (mut above, mut numbers) = (vec![0u32; columns], vec![0u32; columns]);
        let mut line = vec![0; columns * field];
        let (mut count, mut formatter) = (0, itoa::Buffer::new());

        for top in (1..=window.height).rev().step_by(BAND_ROWS as usize) {
            let band = self.part.band(top.saturating_sub(BAND_ROWS)..top);
            for row in self.sources(band).chunks(columns).rev() {
                line.fill(b' ');
                for (x, &source) in row.iter().enumerate() {
                    numbers[x] = match source {
                        LabelSource::Uncovered | LabelSource::Hole | LabelSource::Type(_) => 0,
                        LabelSource::Next => {
                            count += 1;
                            count
                        }
                        LabelSource::Left => numbers[x - 1],
                        LabelSource::Above(shift) => above[x.wrapping_add_signed(shift.into())],
                    };
                    let text = match source {
                        LabelSource::Uncovered => ".",
                        LabelSource::Type(kind) => {
                            ["L1", "L2", "L3", "L4"][usize::from(kind.number() - 1)]
                        }
                        _ => formatter.format(numbers[x]),
                    };
                    let end = (x + 1) * field - 1;
                    line[end - text.len()..end].copy_from_slice(text.as_bytes());
                }
                line[columns * field - 1] = b'\n';
                out.write_all(&line)?;
                std::mem::swap(&mut above, &mut numbers);
            }
        }
        out.flush()
    }

    fn digits(self) -> usize {
        if self.by_type { "L1".len() } else { self.part.tiles_at_most().to_string().len() }
    }

    /// The squares of `band`, bottom row first.
    fn sources(self, band: Part<'_>) -> Vec<LabelSource> {
        let (window, rows) = (self.part.window(), band.window());
        let mut sources = vec![LabelSource::Uncovered; (rows.width * rows.height) as usize];
        let mut set = |square: Square, source| {
            if rows.contains(square) {
                let (x, y) = (square.x - rows.origin.x, square.y - rows.origin.y);
                sources[(y * rows.width + x) as usize] = source;
            }
        };

        band.removed().into_iter().for_each(|square| set(square, LabelSource::Hole));
        for tile in band.tiles() {
            let shown = tile.squares().into_iter().filter(|&square| window.contains(square));
            let Some(first) = shown.clone().min_by_key(|square| (Reverse(square.y), square.x))
            else {
                continue;
            };
            for square in shown {
                // The difference is −1, 0 or 1, and the cast restores the sign.
                let source = match first.x.wrapping_sub(square.x) as i8 {
                    _ if self.by_type => LabelSource::Type(tile.kind()),
                    shift if first.y > square.y => LabelSource::Above(shift),
                    0 => LabelSource::Next,
                    _ => LabelSource::Left,
                };
                set(square, source);
            }
        }
        sources
    }
}
