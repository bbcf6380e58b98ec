//! The preamble and a listing, wrapped to stand inside another document.

use std::io::{self, Write};

use crate::boards::Part;
use crate::output::paper::{
    BOARD_POINTS, DOTS_ABOVE, MIDDLE_X, MIDDLE_Y, OUTLINE_SHARE, WIDEST_OUTLINE_POINTS,
};

impl Part<'_> {
    pub(crate) fn write_eps(self, mut out: impl Write) -> io::Result<()> {
        // The box holds the preamble's board, with the outer half of its outline.
        let size = self.board().size();
        let side = size.longer_side() as f32;
        let rim = outline_points(side) / 2.0;
        let board_across = size.width as f32 / side * BOARD_POINTS;
        let board_up = size.height as f32 / side * BOARD_POINTS;
        let left = MIDDLE_X - board_across / 2.0 - rim;
        let bottom = MIDDLE_Y - board_up / 2.0 - rim;
        let across = board_across + 2.0 * rim;
        let up = board_up + 2.0 * rim;
        let right = left + across;
        let top = bottom + up;

        let holes = match self.holes().len() {
            0 => "no hole".to_owned(),
            1 => "one hole".to_owned(),
            many => format!("{many} holes"),
        };
        writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0")?;
        writeln!(out, "%%Title: A board with {holes}, covered by L-trominoes\n%%Creator: chess")?;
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
        // Only the usual preamble leaves its dictionary open.
        let ends = if self.is_the_assignment() { "end end" } else { "end" };
        writeln!(out, "{ends} restore\n%%Trailer\n%%EOF")
    }
}

/// The width of the preamble's outlines, on a board whose longer side has this many squares.
fn outline_points(side: f32) -> f32 {
    if side > DOTS_ABOVE as f32 {
        return 0.0;
    }
    (OUTLINE_SHARE * BOARD_POINTS / side).min(WIDEST_OUTLINE_POINTS)
}
