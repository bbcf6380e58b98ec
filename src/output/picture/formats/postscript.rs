//! PostScript pages and EPS figures that the preamble could not draw. They hold no listing.

use std::io;

use super::{Out, Script};
use crate::geometry::{Kind, Place};
use crate::output::picture::figure::Figure;
use crate::output::picture::labels::Setting;
use crate::output::picture::layout::Layout;
use crate::output::picture::paint::Canvas;
use crate::output::picture::palette::Rgb;
use crate::output::picture::scene::Scene;
use crate::output::picture::shapes::{Corner, Pen, Point, Segment, Shape};

/// Older printers allow a path 1,500 points, and a tile takes eight.
const SHAPES_A_PATH: usize = 128;

/// The middle of the page, in points. The preamble's board has the same middle.
const MIDDLE_OF_A4: Point = Point { x: 297.5, y: 421.0 };

pub fn write_pages(figure: &Figure<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let size = figure.layout.paper_size();
    let corner = Point { x: MIDDLE_OF_A4.x - size.x / 2.0, y: MIDDLE_OF_A4.y - size.y / 2.0 };
    write(figure, "%!PS-Adobe-3.0", corner, out)
}

pub fn write_figure(figure: &Figure<'_>, out: &mut Out<'_>) -> io::Result<()> {
    write(figure, "%!PS-Adobe-3.0 EPSF-3.0", Point::default(), out)
}

fn write(figure: &Figure<'_>, magic: &str, corner: Point, out: &mut Out<'_>) -> io::Result<()> {
    let (layout, size) = (&figure.layout, figure.layout.paper_size());
    let [left, bottom, right, top] = [corner.x, corner.y, corner.x + size.x, corner.y + size.y];
    let mut ps = PostScript(Script::new(out));

    writeln!(ps.0, "{magic}\n%%Title: {}\n%%Creator: chess", figure.scene.title);
    write!(ps.0, "%%BoundingBox: {} {}", left.floor(), bottom.floor());
    writeln!(ps.0, " {} {}", right.ceil(), top.ceil());
    writeln!(ps.0, "%%HiResBoundingBox: {left} {bottom} {right} {top}");
    if figure.look.labels {
        writeln!(ps.0, "%%DocumentNeededResources: font Helvetica");
    }
    writeln!(
        ps.0,
        "%%LanguageLevel: 2\n%%Pages: {}\n%%EndComments\n%%EndProlog",
        figure.pages().len()
    );

    if figure.look.labels {
        writeln!(ps.0, "%%BeginSetup\n%%IncludeResource: font Helvetica\n%%EndSetup");
    }

    // Each page defines all that it uses and leaves nothing behind, so it can stand anywhere.
    for (scene, number) in figure.pages().iter().zip(1..) {
        writeln!(ps.0, "%%Page: {number} {number}\nsave 8 dict begin");
        writeln!(ps.0, "{left} {bottom} translate {} dup scale", layout.points_per_pixel());
        ps.page(figure, scene);
        writeln!(ps.0, "end restore showpage");
    }
    writeln!(ps.0, "%%Trailer\n%%EOF");
    ps.0.outcome
}

/// The name of the PostScript procedure that traces `shape`.
fn procedure(shape: Shape) -> &'static str {
    ["p0", "p1", "p2", "p3", "p4"][usize::from(shape.kind.map_or(0, Kind::number))]
}

struct PostScript<'a, 'b>(Script<'a, 'b>);

impl PostScript<'_, '_> {
    fn page(&mut self, figure: &Figure<'_>, scene: &Scene<'_>) {
        let layout = &figure.layout;
        for kind in [None].into_iter().chain(Kind::ALL.map(Some)) {
            self.define(Shape { centre: Place::ORIGIN, kind });
        }
        writeln!(self.0, "true setstrokeadjust");
        if !layout.labels.numbers.is_empty() {
            self.labels(layout);
        }
        let Layout { corner, square, .. } = layout;
        writeln!(self.0, "{} {} translate {square} dup scale", corner.x, corner.y);
        writeln!(self.0, "0 0 {} {} rectclip", scene.columns, scene.rows);
        figure.painter(scene).paint(self);
    }

    fn define(&mut self, shape: Shape) {
        write!(self.0, "/{} {{ moveto", procedure(shape));
        let (mut from, mut operator) = (Corner::lower_left_of(shape.centre), "rmoveto");
        for to in shape.corners() {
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

    fn path(&mut self, shapes: &[Shape], fill: Rgb, outline: Option<Pen>) {
        let mut calls = String::new();
        let [mut x, mut y] = [itoa::Buffer::new(); 2];
        for &shape @ Shape { centre, .. } in shapes {
            calls.extend([
                x.format(centre.x),
                " ",
                y.format(centre.y),
                " ",
                procedure(shape),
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
}

impl Canvas for PostScript<'_, '_> {
    fn shapes(&mut self, shapes: &[Shape], fill: Rgb, outline: Option<Pen>) {
        shapes.chunks(SHAPES_A_PATH).for_each(|path| self.path(path, fill, outline));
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
