//! The assignment's format: `dim D`, an `i j LT` line a tile, `x y H`, `showpage`.

mod eps;
mod relay;
mod stamp;

use std::io::{self, Write};

use crate::{Square, View};

/// The PostScript that defines `D`, `L1` to `L4` and `H`, and so draws a listing.
pub const PREAMBLE: &str = include_str!("../../assets/preamble.ps");

impl View<'_> {
    /// Writes [`PREAMBLE`] and then the listing: a PostScript page.
    pub fn write_postscript(self, mut out: impl Write) -> io::Result<()> {
        out.write_all(PREAMBLE.as_bytes())?;
        self.write_listing(out)
    }

    /// Writes the lines from `dim D` to `showpage`. The writes are large, so `out` needs no buffer.
    pub fn write_listing(self, mut out: impl Write) -> io::Result<()> {
        let Square { x, y } = self.board().hole();
        out.write_all(format!("{} D\n", self.board().side()).as_bytes())?;
        stamp::write_tiles(self, &mut out)?;
        out.write_all(format!("{x} {y} H\nshowpage\n").as_bytes())?;
        out.flush()
    }

    /// About how many bytes the listing has, without writing it.
    pub fn listing_bytes(self) -> f64 {
        let window = self.window();
        let line = mean_digits(window.origin.x, window.width)
            + mean_digits(window.origin.y, window.height)
            + "  L1\n".len() as f64;
        self.tiles_at_most() as f64 * line
    }
}

/// The mean length in decimal of the `count` numbers from `first` on.
fn mean_digits(first: u64, count: u64) -> f64 {
    let share_from = |bound: u64| (first + count).saturating_sub(bound.max(first)) as f64;
    1.0 + (1..=18).map(|power| share_from(10u64.pow(power))).sum::<f64>() / count as f64
}
