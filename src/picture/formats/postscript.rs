//! PostScript pages and EPS figures that the preamble could not draw. They hold no listing.

use std::io;

use super::{Out, Script};
use crate::picture::labels::Setting;
use crate::picture::layout::{Layout, Point, Segment};
use crate::picture::paint::{Canvas, Painter, Pen};
use crate::picture::palette::Rgb;
use crate::picture::scene::{Cell, Piece, Scene};
use crate::{Kind, Picture, Style};

/// In points. The preamble's board has the same middle.
const MIDDLE_OF_A4: Point = Point { x: 297.5, y: 421.0 };

pub fn write_pages(picture: &Picture<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let layout = picture.layout();
    let size = layout.paper_size();
    let place = Point { x: MIDDLE_OF_A4.x - size.x / 2.0, y: MIDDLE_OF_A4.y - size.y / 2.0 };
    write(picture, &layout, "%!PS-Adobe-3.0", place, out)
}

pub fn write_figure(picture: &Picture<'_>, out: &mut Out<'_>) -> io::Result<()> {
    write(picture, &picture.layout(), "%!PS-Adobe-3.0 EPSF-3.0", Point::default(), out)
}

fn write(
    picture: &Picture<'_>,
    layout: &Layout,
    magic: &str,
    place: Point,
    out: &mut Out<'_>,
) -> io::Result<()> {
    let size = layout.paper_size();
    let [left, bottom, right, top] = [place.x, place.y, place.x + size.x, place.y + size.y];
    let mut ps = PostScript(Script::new(out));

    writeln!(ps.0, "{magic}\n%%Title: {}\n%%Creator: chess", picture.scene.title);
    write!(ps.0, "%%BoundingBox: {} {}", left.floor(), bottom.floor());
    writeln!(ps.0, " {} {}", right.ceil(), top.ceil());
    writeln!(ps.0, "%%HiResBoundingBox: {left} {bottom} {right} {top}");
    if picture.look.labels {
        writeln!(ps.0, "%%DocumentNeededResources: font Helvetica");
    }
    writeln!(
        ps.0,
        "%%LanguageLevel: 2\n%%Pages: {}\n%%EndComments\n%%EndProlog",
        picture.pages().len()
    );

    // Each page defines all that it uses and leaves nothing behind, so it can stand anywhere.
    for (scene, number) in picture.pages().iter().zip(1..) {
        writeln!(ps.0, "%%Page: {number} {number}\nsave 8 dict begin");
        writeln!(ps.0, "{left} {bottom} translate {} dup scale", layout.points_per_pixel());
        ps.page(scene, layout, picture.look.style);
        writeln!(ps.0, "end restore showpage");
    }
    writeln!(ps.0, "%%Trailer\n%%EOF");
    ps.0.outcome
}

/// The one that traces `piece`.
fn procedure(piece: Piece) -> &'static str {
    ["p0", "p1", "p2", "p3", "p4"][usize::from(piece.kind.map_or(0, Kind::number))]
}

struct PostScript<'a, 'b>(Script<'a, 'b>);

impl PostScript<'_, '_> {
    fn page(&mut self, scene: &Scene<'_>, layout: &Layout, style: Style) {
        for kind in [None].into_iter().chain(Kind::ALL.map(Some)) {
            self.define(Piece { centre: Cell { x: 0, y: 0 }, kind });
        }
        writeln!(self.0, "true setstrokeadjust");
        if !layout.labels.numbers.is_empty() {
            self.labels(layout);
        }
        let Layout { corner, square, .. } = layout;
        writeln!(self.0, "{} {} translate {square} dup scale", corner.x, corner.y);
        writeln!(self.0, "0 0 {} {} rectclip", scene.columns, scene.rows);
        Painter { scene, layout, style }.paint(self);
    }

    fn define(&mut self, piece: Piece) {
        write!(self.0, "/{} {{ moveto", procedure(piece));
        let (mut from, mut operator) = (piece.centre, "rmoveto");
        for to in piece.corners() {
            write!(self.0, " {} {} {operator}", to.x - from.x, to.y - from.y);
            (from, operator) = (to, "rlineto");
        }
        writeln!(self.0, " closepath }} bind def");
    }

    fn labels(&mut self, layout: &Layout) {
        let labels = &layout.labels;
        self.lines(&labels.ticks, labels.tick_pen());
        writeln!(self.0, "/Helvetica {} selectfont", labels.font_size);
        for label in &labels.numbers {
            let Point { x, y } = label.start(labels.font_size);
            let angle = if label.setting == Setting::Rising { 90 } else { 0 };
            writeln!(
                self.0,
                "gsave {x} {y} moveto {angle} rotate ({}) show grestore",
                label.number
            );
        }
    }

    fn colour(&mut self, colour: Rgb) {
        let [red, green, blue] = colour.fractions();
        write!(self.0, "{red} {green} {blue} setrgbcolor ");
    }

    fn stroke(&mut self, pen: Pen) {
        self.colour(pen.colour);
        writeln!(self.0, "{} setlinewidth stroke", pen.width);
    }
}

impl Canvas for PostScript<'_, '_> {
    fn pieces(&mut self, pieces: &[Piece], fill: Rgb, outline: Option<Pen>) {
        let mut calls = String::new();
        let [mut x, mut y] = [itoa::Buffer::new(); 2];
        for &piece @ Piece { centre, .. } in pieces {
            calls.extend([
                x.format(centre.x),
                " ",
                y.format(centre.y),
                " ",
                procedure(piece),
                "\n",
            ]);
        }
        write!(self.0, "{calls}");
        self.colour(fill);
        match outline {
            Some(pen) => {
                writeln!(self.0, "gsave fill grestore");
                self.stroke(pen);
            }
            None => writeln!(self.0, "fill"),
        }
    }

    fn rectangle(&mut self, Segment { from, to }: Segment, fill: Rgb) {
        self.colour(fill);
        writeln!(self.0, "{} {} {} {} rectfill", from.x, from.y, to.x - from.x, to.y - from.y);
    }

    fn lines(&mut self, lines: &[Segment], pen: Pen) {
        for Segment { from, to } in lines {
            writeln!(self.0, "{} {} moveto {} {} lineto", from.x, from.y, to.x, to.y);
        }
        self.stroke(pen);
    }

    fn circle(&mut self, Point { x, y }: Point, radius: f32, pen: Pen) {
        writeln!(self.0, "{x} {y} {radius} 0 360 arc closepath");
        self.stroke(pen);
    }
}
