//! The preamble and a listing, wrapped to stand inside another document.

use std::io::{self, Write};

use crate::{PREAMBLE, View};

impl View<'_> {
    pub(crate) fn write_eps(self, mut out: impl Write) -> io::Result<()> {
        // The preamble's board, with the outer half of its outline if it has one.
        let side = self.board().side() as f32;
        let rim = if side <= 200.0 { (0.085 * 540.0 / side).min(2.1) / 2.0 } else { 0.0 };
        let [left, bottom, size] = [27.5 - rim, 151.0 - rim, 540.0 + 2.0 * rim];
        let [right, top] = [left + size, bottom + size];

        writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0")?;
        writeln!(out, "%%Title: A board with one hole, covered by L-trominoes\n%%Creator: chess")?;
        write!(out, "%%BoundingBox: {} {}", left.floor(), bottom.floor())?;
        writeln!(out, " {} {}", right.ceil(), top.ceil())?;
        writeln!(out, "%%HiResBoundingBox: {left:.2} {bottom:.2} {right:.2} {top:.2}")?;
        writeln!(out, "%%LanguageLevel: 2\n%%Pages: 1\n%%EndComments\n%%EndProlog\n%%Page: 1 1")?;

        writeln!(out, "save 1 dict begin")?;
        writeln!(out, "{left:.2} {bottom:.2} {size:.2} {size:.2} rectclip")?;
        let after_header = PREAMBLE.lines().skip(1);
        for line in after_header.filter(|line| !line.starts_with("%%")) {
            writeln!(out, "{line}")?;
        }
        self.write_listing(&mut out)?;
        writeln!(out, "end end restore\n%%Trailer\n%%EOF")
    }
}
