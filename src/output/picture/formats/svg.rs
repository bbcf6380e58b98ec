//! SVG, still or animated.

use std::io;

use super::{Out, Script};
use crate::output::picture::Scene;
use crate::output::picture::caption::Line;
use crate::output::picture::figure::Figure;
use crate::output::picture::labels::{Label, Setting};
use crate::output::picture::layout::Layout;
use crate::output::picture::paint::Canvas;
use crate::output::picture::palette::Rgb;
use crate::output::picture::shapes::{Corner, Pen, Point, Segment, Shape};

/// A viewer takes the first of these fonts that it has.
const FONTS: &str = "Helvetica, Arial, sans-serif";

/// A step is shown for this long.
const SECONDS_PER_STEP: f32 = 1.25;
/// A step with a caption is shown for longer, since that takes time to read.
const SECONDS_PER_CAPTIONED_STEP: f32 = 5.0;
/// How long the finished tiling stays, counted in steps.
const PAUSE: usize = 2;

/// A step stays a little into the next, which covers it, so that nothing flashes between.
const PERCENT_OF_ITS_TIME: f32 = 101.0;

pub fn write(figure: &Figure<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let Figure { scene, layout, .. } = figure;
    let Layout { width, height, corner, square, .. } = *layout;
    let Scene { columns, rows, .. } = scene;
    let mut svg = Svg(Script::new(out));

    write!(svg.0, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}""#);
    if layout.is_to_scale {
        let paper = layout.paper_size();
        writeln!(svg.0, r#" width="{}pt" height="{}pt" role="img">"#, paper.x, paper.y);
    } else {
        writeln!(svg.0, r#" width="{width}" height="{height}" role="img">"#);
    }
    writeln!(svg.0, "<title>{}</title>", scene.title);
    svg.animation(figure);
    // A white background keeps the figure readable on a dark page.
    writeln!(svg.0, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##);
    svg.numbers(layout);
    svg.captions(figure);

    writeln!(svg.0, r#"<g transform="matrix(1 0 0 -1 0 {height})" fill="none">"#);
    if !layout.labels.ticks.is_empty() {
        svg.lines(&layout.labels.ticks, layout.labels.tick_pen());
    }
    // SVGs that are pasted into one page share their ids, so this id names the size that it clips
    // to.
    let clip = format!("squares-{columns}x{rows}");
    writeln!(svg.0, r#"<clipPath id="{clip}"><path d="M0 0h{columns}v{rows}H0z"/></clipPath>"#);
    write!(svg.0, r#"<g transform="translate({} {}) scale({square})""#, corner.x, corner.y);
    writeln!(svg.0, r#" clip-path="url(#{clip})">"#);

    figure.painter(scene).paint(&mut svg);
    // Each step hides the finished tiling for a while. Without the animation none does.
    for (step, scene) in figure.steps.iter().enumerate() {
        svg.start_step(step, figure);
        figure.painter(scene).paint(&mut svg);
        writeln!(svg.0, "</g>");
    }
    writeln!(svg.0, "</g>\n</g>\n</svg>");
    svg.0.outcome
}

/// SVGs that are pasted into one page share their classes, so the name tells all that the timing
/// depends on.
fn class(figure: &Figure<'_>) -> String {
    let noun = if figure.layout.captions.is_some() { "captions" } else { "steps" };
    format!("one-of-{}-{noun}", figure.steps.len())
}

fn seconds_per_step(figure: &Figure<'_>) -> f32 {
    if figure.layout.captions.is_some() { SECONDS_PER_CAPTIONED_STEP } else { SECONDS_PER_STEP }
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

struct Svg<'a, 'b>(Script<'a, 'b>);

impl Svg<'_, '_> {
    fn animation(&mut self, figure: &Figure<'_>) {
        let steps = figure.steps.len();
        if steps == 0 {
            return;
        }
        let name = class(figure);
        let slots = (steps + PAUSE) as f32;
        let seconds = slots * seconds_per_step(figure);
        let shown = PERCENT_OF_ITS_TIME / slots;
        writeln!(
            self.0,
            "<style>\n\
             .{name} {{ animation: {name} {seconds}s step-end infinite }}\n\
             @keyframes {name} {{ 0% {{ visibility: visible }} \
             {shown}%, 100% {{ visibility: hidden }} }}\n\
             @media (prefers-reduced-motion: reduce) {{ .{name} {{ display: none }} }}\n\
             </style>"
        );
    }

    /// Opens a group that is shown only during this `step`.
    fn start_step(&mut self, step: usize, figure: &Figure<'_>) {
        write!(self.0, r#"<g class="{}" visibility="hidden""#, class(figure));
        writeln!(
            self.0,
            r#" style="animation-delay:{}s">"#,
            step as f32 * seconds_per_step(figure)
        );
    }

    fn captions(&mut self, figure: &Figure<'_>) {
        let Some(room) = figure.layout.captions else { return };
        let top = figure.layout.height - room.height;
        write!(self.0, r#"<g font-family="{FONTS}" font-size="{}""#, room.font_size);
        writeln!(self.0, r#" text-anchor="middle">"#);
        self.caption(&figure.layout, &figure.scene);
        for (step, scene) in figure.steps.iter().enumerate() {
            self.start_step(step, figure);
            write!(self.0, r#"<rect y="{top}" width="{}" height="{}""#, room.width, room.height);
            writeln!(self.0, r##" fill="#fff"/>"##);
            self.caption(&figure.layout, scene);
            writeln!(self.0, "</g>");
        }
        writeln!(self.0, "</g>");
    }

    /// The lines are parts of one text, so that it is copied and read aloud as one sentence.
    fn caption(&mut self, layout: &Layout, scene: &Scene<'_>) {
        let mut spans = Vec::new();
        for Line { text, middle, .. } in layout.caption_of(scene) {
            let y = layout.height - middle.y;
            spans.push(format!(r#"<tspan x="{}" y="{y}">{text}</tspan>"#, middle.x));
        }
        writeln!(self.0, "<text>{}</text>", spans.join(" "));
    }

    fn numbers(&mut self, layout: &Layout) {
        if layout.labels.numbers.is_empty() {
            return;
        }
        let size = layout.labels.font_size;
        writeln!(self.0, r#"<g font-family="{FONTS}" font-size="{size}">"#);
        for Label { number, anchor, setting } in &layout.labels.numbers {
            let x = anchor.x;
            let y = layout.height - anchor.y;
            write!(self.0, r#"<text x="{x}" y="{y}" text-anchor="#);
            match setting {
                Setting::Centred => write!(self.0, r#""middle""#),
                Setting::Ending => write!(self.0, r#""end""#),
                Setting::Rising => write!(self.0, r#""end" transform="rotate(-90 {x} {y})""#),
            }
            writeln!(self.0, ">{number}</text>");
        }
        writeln!(self.0, "</g>");
    }

    fn end_element(&mut self, pen: Option<Pen>) {
        if let Some(Pen { colour, width }) = pen {
            write!(self.0, r#" stroke="{}" stroke-width="{width}""#, hex(colour));
        }
        writeln!(self.0, "/>");
    }
}

impl Canvas for Svg<'_, '_> {
    fn shapes(&mut self, shapes: &[Shape], fill: Rgb, outline: Option<Pen>) {
        let mut path = String::new();
        for &shape in shapes {
            trace(shape, &mut path);
        }
        write!(self.0, r#"<path d="{path}" fill="{}""#, hex(fill));
        self.end_element(outline);
    }

    fn rectangle(&mut self, Segment { from, to }: Segment, fill: Rgb) {
        write!(self.0, r#"<path d="M{} {}H{}V{}H{0}z""#, from.x, from.y, to.x, to.y);
        writeln!(self.0, r#" fill="{}"/>"#, hex(fill));
    }

    fn lines(&mut self, lines: &[Segment], pen: Pen) {
        write!(self.0, r#"<path d=""#);
        for Segment { from, to } in lines {
            write!(self.0, "M{} {}L{} {}", from.x, from.y, to.x, to.y);
        }
        write!(self.0, "\"");
        self.end_element(Some(pen));
    }

    fn circle(&mut self, Point { x, y }: Point, radius: f32, pen: Pen) {
        write!(self.0, r#"<circle cx="{x}" cy="{y}" r="{radius}""#);
        self.end_element(Some(pen));
    }
}

/// Adds the edges of `shape` to `path`. A picture may have 500,000 tiles, and `itoa` is several
/// times as fast as `write!`.
fn trace(shape: Shape, path: &mut String) {
    let mut digits = itoa::Buffer::new();
    let mut previous: Option<Corner> = None;
    for to in shape.corners() {
        match previous {
            None => {
                path.extend(["M", digits.format(to.x)]);
                path.extend([" ", digits.format(to.y)]);
            }
            Some(from) if from.y == to.y => path.extend(["h", digits.format(to.x - from.x)]),
            Some(from) => path.extend(["v", digits.format(to.y - from.y)]),
        }
        previous = Some(to);
    }
    path.push('z');
}
