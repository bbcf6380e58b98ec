//! The preamble and a listing, wrapped to stand inside another document.

use std::io::{self, Write};

use crate::boards::Part;
use crate::geometry::Size;

impl Part<'_> {
    pub(crate) fn write_eps(self, mut out: impl Write) -> io::Result<()> {
        // The preamble's board, with the outer half of its outline if it has one.
        let Size { width, height } = self.board().size();
        let side = width.max(height) as f32;
        let rim = if side <= 200.0 { (0.085 * 540.0 / side).min(2.1) / 2.0 } else { 0.0 };
        let [across, up] = [width, height].map(|length| length as f32 / side * 540.0);
        let [left, bottom] = [297.5 - across / 2.0 - rim, 421.0 - up / 2.0 - rim];
        let [across, up] = [across + 2.0 * rim, up + 2.0 * rim];
        let [right, top] = [left + across, bottom + up];

        writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0")?;
        writeln!(out, "%%Title: A board with one hole, covered by L-trominoes\n%%Creator: chess")?;
        write!(out, "%%BoundingBox: {} {}", left.floor(), bottom.floor())?;
        writeln!(out, " {} {}", right.ceil(), top.ceil())?;
        writeln!(out, "%%HiResBoundingBox: {left:.2} {bottom:.2} {right:.2} {top:.2}")?;
        writeln!(out, "%%LanguageLevel: 2\n%%Pages: 1\n%%EndComments\n%%EndProlog\n%%Page: 1 1")?;

        writeln!(out, "save 1 dict begin")?;
        writeln!(out, "{left:.2} {bottom:.2} {across:.2} {up:.2} rectclip")?;
        let preamble = self.preamble();
        let after_header = preamble.lines().skip(1);
        for line in after_header.filter(|line| !line.starts_with("%%")) {
            writeln!(out, "{line}")?;
        }
        self.write_listing(&mut out)?;
        // Only the first part of the preamble leaves its dictionary open.
        let ends = if self.view().is_some() { "end end" } else { "end" };
        writeln!(out, "{ends} restore\n%%Trailer\n%%EOF")
    }
}
