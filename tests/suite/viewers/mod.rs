//! Real viewers render each format, and the squares are read back from their pixels.

mod captions;
mod formats;
mod other_boards;
mod page;

use tromino::Square;

use crate::support::Scratch;
use crate::support::image::{Frame, Image};

const GS: &str = "gs -q -dSAFER -sDEVICE=png16m -r144 -sPAPERSIZE=a4 -o seen.png";

const HOLE: Square = Square::new(4, 6);

/// Runs a script that writes `seen.png`.
fn see(scratch: &Scratch, script: &str) -> Image {
    scratch.shell(script).assert().success().stdout("").stderr("");
    Image::from_png(&scratch.read("seen.png"))
}

/// Has `chess` write `format`, and that format's usual viewer crop it to the figure.
fn render(args: &str, format: &str) -> Image {
    view(&format!("chess {args} -f {format} -o out"), format)
}

/// The same for any `command` that writes `out`.
fn view(command: &str, format: &str) -> Image {
    let viewer = match format {
        "eps" => format!("{GS} -dEPSCrop out"),
        "pdf" => "qpdf --check out > log && pdftoppm -r 144 -png -singlefile out seen".to_owned(),
        "svg" => "rsvg-convert -b black out -o seen.png".to_owned(),
        _ => "mv out seen.png".to_owned(),
    };
    see(&Scratch::new(), &format!("{command} && {viewer}"))
}

/// A board of 540 points in the middle of A4, at two pixels a point.
fn on_a4(side: u64) -> Frame {
    Frame { left: 55.0, top: 302.0, square: 1080.0 / side as f64 }
}
