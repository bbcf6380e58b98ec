//! PostScript pages and EPS figures that the preamble could not draw. They hold no listing.

use std::io;

use super::{Out, Script};
use crate::geometry::{Kind, Place};
use crate::output::paper::{MIDDLE_X, MIDDLE_Y};
use crate::output::picture::caption::Line;
use crate::output::picture::figure::Figure;
use crate::output::picture::labels::Setting;
use crate::output::picture::layout::Layout;
use crate::output::picture::paint::Canvas;
use crate::output::picture::palette::{BLACK, Rgb};
use crate::output::picture::scene::Scene;
use crate::output::picture::shapes::{Corner, Pen, Point, Segment, Shape};

/// Older printers allow a path 1,500 points, and a tile takes eight.
const SHAPES_PER_PATH: usize = 128;

pub fn write_pages(figure: &Figure<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let size = figure.layout.paper_size();
    let corner = Point { x: MIDDLE_X - size.x / 2.0, y: MIDDLE_Y - size.y / 2.0 };
    write(figure, "%!PS-Adobe-3.0", corner, out)
}

pub fn write_figure(figure: &Figure<'_>, out: &mut Out<'_>) -> io::Result<()> {
    write(figure, "%!PS-Adobe-3.0 EPSF-3.0", Point::default(), out)
}

/// `corner` is where the figure's lower left goes on the page.
fn write(figure: &Figure<'_>, magic: &str, corner: Point, out: &mut Out<'_>) -> io::Result<()> {
    let mut ps = PostScript(Script::new(out));
    ps.header(figure, magic, corner);

    // Each page defines all that it uses and leaves nothing behind, so it can stand anywhere.
    let scale = figure.layout.points_per_pixel();
    for (scene, number) in figure.pages().iter().zip(1..) {
        writeln!(ps.0, "%%Page: {number} {number}\nsave 8 dict begin");
        writeln!(ps.0, "{} {} translate {scale} dup scale", corner.x, corner.y);
        ps.page(figure, scene);
        writeln!(ps.0, "end restore showpage");
    }
    writeln!(ps.0, "%%Trailer\n%%EOF");
    ps.0.outcome
}

/// The name of the PostScript procedure that traces `shape`.
fn procedure(shape: Shape) -> &'static str {
    match shape.kind {
        None => "p0",
        Some(kind) => ["p1", "p2", "p3", "p4"][kind.index()],
    }
}

struct PostScript<'a, 'b>(Script<'a, 'b>);

impl PostScript<'_, '_> {
    fn header(&mut self, figure: &Figure<'_>, magic: &str, corner: Point) {
        let size = figure.layout.paper_size();
        let Point { x: left, y: bottom } = corner;
        let right = left + size.x;
        let top = bottom + size.y;
        let needs_a_font = figure.has_text();

        writeln!(self.0, "{magic}\n%%Title: {}\n%%Creator: chess", figure.scene.title);
        write!(self.0, "%%BoundingBox: {} {}", left.floor(), bottom.floor());
        writeln!(self.0, " {} {}", right.ceil(), top.ceil());
        writeln!(self.0, "%%HiResBoundingBox: {left} {bottom} {right} {top}");
        if needs_a_font {
            writeln!(self.0, "%%DocumentNeededResources: font Helvetica");
        }
        writeln!(self.0, "%%LanguageLevel: 2\n%%Pages: {}", figure.pages().len());
        writeln!(self.0, "%%EndComments\n%%EndProlog");
        if needs_a_font {
            writeln!(self.0, "%%BeginSetup\n%%IncludeResource: font Helvetica\n%%EndSetup");
        }
    }

    fn page(&mut self, figure: &Figure<'_>, scene: &Scene<'_>) {
        let layout = &figure.layout;
        self.define(Shape::square(Place::ORIGIN));
        for kind in Kind::ALL {
            self.define(Shape { centre: Place::ORIGIN, kind: Some(kind) });
        }
        writeln!(self.0, "true setstrokeadjust");
        if !layout.labels.numbers.is_empty() {
            self.labels(layout);
        }
        for line in layout.caption_of(scene) {
            self.caption(&line);
        }
        let Layout { corner, square, .. } = layout;
        writeln!(self.0, "{} {} translate {square} dup scale", corner.x, corner.y);
        writeln!(self.0, "0 0 {} {} rectclip", scene.columns, scene.rows);
        figure.painter(scene).paint(self);
    }

    fn define(&mut self, shape: Shape) {
        write!(self.0, "/{} {{ moveto", procedure(shape));
        let mut from = Corner::lower_left_of(shape.centre);
        for (index, to) in shape.corners().enumerate() {
            let operator = if index == 0 { "rmoveto" } else { "rlineto" };
            write!(self.0, " {} {} {operator}", to.x - from.x, to.y - from.y);
            from = to;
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

    fn caption(&mut self, line: &Line) {
        let Point { x, y } = line.start();
        // The font's encoding lacks `×`, so that is shown by its name.
        let text = line.text.replace('×', ") show /multiply glyphshow (");
        self.colour(BLACK);
        writeln!(self.0, "/Helvetica {} selectfont", line.font_size);
        writeln!(self.0, "{x} {y} moveto ({text}) show newpath");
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
        // A picture may have 500,000 tiles, and `itoa` is several times as fast as `write!`.
        let mut calls = String::new();
        let mut digits = itoa::Buffer::new();
        for &shape in shapes {
            calls.extend([digits.format(shape.centre.x), " "]);
            calls.extend([digits.format(shape.centre.y), " ", procedure(shape), "\n"]);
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
        for path in shapes.chunks(SHAPES_PER_PATH) {
            self.path(path, fill, outline);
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
