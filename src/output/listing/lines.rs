//! Writes a listing.

use std::io::{self, BufWriter, Write};

use super::{plain, stamp};
use crate::boards::{Part, Rectangle};
use crate::geometry::{Size, Square, Window};
use crate::output::BUFFER_BYTES;

impl Part<'_> {
    /// Writes the [preamble](Self::preamble) and then the listing: a PostScript page.
    pub fn write_postscript(self, mut out: impl Write) -> io::Result<()> {
        out.write_all(self.preamble().as_bytes())?;
        self.write_listing(out)
    }

    /// Writes the lines from the size to `showpage`. The writes are large, so `out` needs no
    /// buffer.
    pub fn write_listing(self, mut out: impl Write) -> io::Result<()> {
        out.write_all(size_line(self.board().size()).as_bytes())?;
        if let Some(view) = self.view() {
            stamp::write_tiles(view, &mut out)?;
        } else if let Some(strips) = self.strips() {
            // Strips may have billions of tiles, and are faster if the compiler sees their type.
            plain::write_tiles(strips.tiles(self.window()), &mut out)?;
        } else {
            plain::write_tiles(self.tiles(), &mut out)?;
        }

        let mut ending = BufWriter::with_capacity(BUFFER_BYTES, out);
        for Square { x, y } in self.removed() {
            writeln!(ending, "{x} {y} H")?;
        }
        writeln!(ending, "showpage")?;
        ending.flush()
    }

    /// About how many bytes the listing has, without writing it.
    pub fn listing_bytes(self) -> f64 {
        let line = |window: Window, rest: &str| {
            mean_digits(window.origin.x, window.width)
                + mean_digits(window.origin.y, window.height)
                + rest.len() as f64
        };
        let mut bytes = self.tiles_at_most() as f64 * line(self.window(), "  L1\n");
        if let Some(missing) = self.missing_from_the_l() {
            bytes += missing.size().area() as f64 * line(missing, "  H\n");
        }
        bytes
    }
}

fn size_line(Size { width, height }: Size) -> String {
    if width == height { format!("{width} D\n") } else { format!("{width} {height} R\n") }
}

/// The mean length in decimal of the `count` numbers from `first` on.
fn mean_digits(first: u64, count: u64) -> f64 {
    // Each number has one digit, and one more for each of 10, 100, … that it reaches.
    let how_many_reach = |bound: u64| (first + count).saturating_sub(bound.max(first)) as f64;
    let powers = 1..=Rectangle::LONGEST_SIDE.ilog10();
    let more_digits: f64 = powers.map(|power| how_many_reach(10u64.pow(power))).sum();
    1.0 + more_digits / count as f64
}
