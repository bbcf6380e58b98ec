//! PDF, cropped to the figure.

use std::io::{self, Write};

use encoding_rs::mem::encode_latin1_lossy;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::{COMPRESSION_LEVEL, Out};
use crate::geometry::Place;
use crate::output::picture::caption::Line;
use crate::output::picture::figure::Figure;
use crate::output::picture::labels::{Labels, Setting};
use crate::output::picture::layout::Layout;
use crate::output::picture::paint::Canvas;
use crate::output::picture::palette::Rgb;
use crate::output::picture::scene::Scene;
use crate::output::picture::shapes::{Corner, Pen, Point, Segment, Shape};

/// A page calls its one font by this name.
const FONT: Name<'_> = Name(b"Digits");

pub fn write(figure: &Figure<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let size = figure.layout.paper_size();
    let mut next = Ref::new(1);
    let catalog = next.bump();
    let tree = next.bump();
    let info = next.bump();

    let mut pdf = Pdf::new();
    // pdfLaTeX warns about any version above its own, 1.5.
    pdf.set_version(1, 4);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(&figure.scene.title)).creator(TextStr("chess"));
    let font = figure.has_text().then(|| next.bump());
    if let Some(font) = font {
        let mut font = pdf.type1_font(font);
        font.base_font(Name(b"Helvetica"));
        // The font's own encoding lacks the `×` of the captions.
        if figure.layout.captions.is_some() {
            font.encoding_predefined(Name(b"WinAnsiEncoding"));
        }
    }

    let mut pages = Vec::new();
    for scene in figure.pages() {
        let id = next.bump();
        let contents = next.bump();
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(COMPRESSION_LEVEL.into()));
        packer.write_all(&draw(figure, scene).finish())?;
        pdf.stream(contents, &packer.finish()?).filter(Filter::FlateDecode);

        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(contents);
        page.resources().fonts().pairs(font.map(|font| (FONT, font)));
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    out.write_all(&pdf.finish())
}

fn draw(figure: &Figure<'_>, scene: &Scene<'_>) -> Content {
    let layout = &figure.layout;
    let Layout { corner, square, .. } = layout;
    let scale = layout.points_per_pixel();
    let mut content = Content::new();
    content.save_state().transform([scale, 0.0, 0.0, scale, 0.0, 0.0]);
    draw_labels(&layout.labels, &mut content);
    for line in layout.caption_of(scene) {
        draw_caption(&line, &mut content);
    }
    content.transform([*square, 0.0, 0.0, *square, corner.x, corner.y]);
    content.rect(0.0, 0.0, scene.columns as f32, scene.rows as f32).clip_nonzero().end_path();
    figure.painter(scene).paint(&mut content);
    content.restore_state();
    content
}

fn draw_labels(labels: &Labels, content: &mut Content) {
    if !labels.ticks.is_empty() {
        content.lines(&labels.ticks, labels.tick_pen());
    }
    for label in &labels.numbers {
        let Point { x, y } = label.start(labels.font_size);
        let matrix = match label.setting {
            Setting::Rising => [0.0, 1.0, -1.0, 0.0, x, y],
            Setting::Centred | Setting::Ending => [1.0, 0.0, 0.0, 1.0, x, y],
        };
        content.begin_text().set_font(FONT, labels.font_size).set_text_matrix(matrix);
        content.show(Str(label.number.as_bytes())).end_text();
    }
}

fn draw_caption(line: &Line, content: &mut Content) {
    let Point { x, y } = line.start();
    // A caption's characters have the same numbers in `WinAnsiEncoding` as in Unicode.
    let bytes = encode_latin1_lossy(&line.text);
    content.begin_text().set_font(FONT, line.font_size).next_line(x, y);
    content.show(Str(&bytes)).end_text();
}

fn set_fill(content: &mut Content, fill: Rgb) {
    let [red, green, blue] = fill.fractions();
    content.set_fill_rgb(red, green, blue);
}

fn set_pen(content: &mut Content, pen: Pen) {
    let [red, green, blue] = pen.colour.fractions();
    content.set_stroke_rgb(red, green, blue).set_line_width(pen.width);
}

fn draw_outlined(shape: Shape, content: &mut Content) {
    for (index, Corner { x, y }) in shape.corners().enumerate() {
        if index == 0 {
            content.move_to(x as f32, y as f32);
        } else {
            content.line_to(x as f32, y as f32);
        }
    }
    content.close_fill_nonzero_and_stroke();
}

/// Draws a shape whose centre is the origin. Two bars take less text than six corners, and large
/// boards are drawn this way.
fn draw_plain(shape: Shape, content: &mut Content) {
    let [_, beside, over] = shape.places();
    let dx = beside.x as f32;
    let dy = over.y as f32;
    content.rect(dx.min(0.0), 0.0, 1.0 + dx.abs(), 1.0);
    content.rect(0.0, dy.min(0.0), 1.0, 1.0 + dy.abs());
    content.fill_nonzero();
}

impl Canvas for Content {
    fn shapes(&mut self, shapes: &[Shape], fill: Rgb, outline: Option<Pen>) {
        self.save_state();
        set_fill(self, fill);
        if let Some(pen) = outline {
            set_pen(self, pen);
        }
        // Moving the origin from shape to shape makes the text repeat, and so compress well.
        let mut origin = Place::ORIGIN;
        for shape in shapes {
            let Place { x, y } = shape.centre;
            self.transform([1.0, 0.0, 0.0, 1.0, (x - origin.x) as f32, (y - origin.y) as f32]);
            origin = shape.centre;
            let shape = Shape { centre: Place::ORIGIN, ..*shape };
            if outline.is_some() { draw_outlined(shape, self) } else { draw_plain(shape, self) }
        }
        self.restore_state();
    }

    fn rectangle(&mut self, Segment { from, to }: Segment, fill: Rgb) {
        set_fill(self, fill);
        self.rect(from.x, from.y, to.x - from.x, to.y - from.y).fill_nonzero();
    }

    fn lines(&mut self, lines: &[Segment], pen: Pen) {
        set_pen(self, pen);
        for Segment { from, to } in lines {
            self.move_to(from.x, from.y).line_to(to.x, to.y);
        }
        self.stroke();
    }

    fn circle(&mut self, Point { x, y }: Point, radius: f32, pen: Pen) {
        // PDF has no arcs. With handles this long, a cubic is within 0.03% of a quarter circle.
        const HANDLE: f32 = 0.5523;
        set_pen(self, pen);
        self.move_to(x + radius, y);
        for [dx, dy] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
            // The quarter ends a quarter turn after its start, and each handle follows the circle.
            let start = Point { x: x + dx, y: y + dy };
            let end = Point { x: x - dy, y: y + dx };
            let first = Point { x: start.x - HANDLE * dy, y: start.y + HANDLE * dx };
            let second = Point { x: end.x + HANDLE * dx, y: end.y + HANDLE * dy };
            self.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        }
        self.close_and_stroke();
    }
}
