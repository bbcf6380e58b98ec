//! The grid of numbers that textbooks and online judges print.

use std::io::{self, BufWriter, Write};

use super::BUFFER_BYTES;
use crate::boards::Part;
use crate::error::Error;
use crate::geometry::{Kind, Place, Square};

/// The longest side of a grid. It is the side for k = 14, whose grid has 2.4 GB.
const LONGEST_GRID: u64 = 16_384;
/// This many rows are worked out at a time.
const BAND_ROWS: u64 = 64;

/// A part as a row of numbers a line, top row first. Tiles count from 1 in reading order, a removed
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
    /// The grid of `part`, if that is no wider or taller than 16,384 squares.
    pub fn of(part: Part<'a>) -> Result<Self, Error> {
        let size = part.window().size();
        if size.longer_side() > LONGEST_GRID {
            return Err(Error::too_many_squares(size, LONGEST_GRID));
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
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        let window = self.part.window();
        let columns = window.width as usize;
        let mut printer = RowPrinter::new(columns, self.digits());

        for top in (1..=window.height).rev().step_by(BAND_ROWS as usize) {
            let band = self.part.band(top.saturating_sub(BAND_ROWS)..top);
            for row in self.sources(band).chunks(columns).rev() {
                out.write_all(printer.next_line(row))?;
            }
        }
        out.flush()
    }

    fn digits(self) -> usize {
        if self.by_type { "L1".len() } else { self.part.tiles_at_most().to_string().len() }
    }

    /// Where the squares of `band` get their labels, bottom row first.
    fn sources(self, band: Part<'_>) -> Vec<LabelSource> {
        let rows = band.window();
        let mut sources = vec![LabelSource::Uncovered; (rows.width * rows.height) as usize];
        let mut set = |square: Square, source| {
            if rows.contains(square) {
                let x = square.x - rows.origin.x;
                let y = square.y - rows.origin.y;
                sources[(y * rows.width + x) as usize] = source;
            }
        };

        for square in band.removed() {
            set(square, LabelSource::Hole);
        }
        let window = self.part.window();
        for tile in band.tiles() {
            let shown = tile.squares().into_iter().filter(|&square| window.contains(square));
            let Some(first) = shown.clone().min_by_key(|square| square.reading_order()) else {
                continue;
            };
            for square in shown {
                set(square, self.source_of(square, first, tile.kind()));
            }
        }
        sources
    }

    /// Where `square` gets its label, if `first` is the first square of its tile that is shown.
    fn source_of(self, square: Square, first: Square, kind: Kind) -> LabelSource {
        if self.by_type {
            LabelSource::Type(kind)
        } else if square == first {
            LabelSource::Next
        } else if square.y == first.y {
            LabelSource::Left
        } else {
            LabelSource::Above(Place::counted_from(square, first).x as i8)
        }
    }
}

/// Numbers the tiles and spells the rows, from the top down.
struct RowPrinter {
    /// The tile's number for each square of this row, and of the one above.
    numbers: Vec<u32>,
    above: Vec<u32>,
    tiles: u32,
    /// The bytes that a label takes, with the space or the line end after it.
    field: usize,
    line: Vec<u8>,
}

impl RowPrinter {
    fn new(columns: usize, digits: usize) -> Self {
        let field = digits + 1;
        Self {
            numbers: vec![0; columns],
            above: vec![0; columns],
            tiles: 0,
            field,
            line: vec![0; columns * field],
        }
    }

    fn next_line(&mut self, row: &[LabelSource]) -> &[u8] {
        std::mem::swap(&mut self.above, &mut self.numbers);
        let mut formatter = itoa::Buffer::new();
        self.line.fill(b' ');
        for (x, &source) in row.iter().enumerate() {
            self.numbers[x] = self.number_at(x, source);
            let label = match source {
                LabelSource::Uncovered => ".",
                LabelSource::Type(kind) => kind.name(),
                _ => formatter.format(self.numbers[x]),
            };
            let end = (x + 1) * self.field - 1;
            self.line[end - label.len()..end].copy_from_slice(label.as_bytes());
        }
        self.line[row.len() * self.field - 1] = b'\n';
        &self.line
    }

    #[inline]
    fn number_at(&mut self, x: usize, source: LabelSource) -> u32 {
        match source {
            LabelSource::Uncovered | LabelSource::Hole | LabelSource::Type(_) => 0,
            LabelSource::Next => {
                self.tiles += 1;
                self.tiles
            }
            LabelSource::Left => self.numbers[x - 1],
            LabelSource::Above(shift) => self.above[x.wrapping_add_signed(shift.into())],
        }
    }
}
