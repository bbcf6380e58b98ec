//! Viewers find a caption as text, under a board that keeps its place.

use super::{render, see};
use crate::support::{Scratch, text};

const SLIDES: [&str; 2] = ["-k 3 --hole 4,6", "-n 8 --cut 4,4,4,4"];

#[test]
#[ignore = "needs Ghostscript, poppler and qpdf"]
fn each_page_has_its_sentence_as_text() {
    for board in SLIDES {
        let args = format!("{board} --steps --captions");
        let frames = text(&format!("{args} -f text"));
        let sentences: Vec<&str> = frames.lines().filter(|line| line.starts_with("Step")).collect();
        assert_eq!(sentences.len(), 4);
        for to_pdf in ["-o out.pdf", "-f ps | ps2pdf - out.pdf"] {
            let script = format!("chess {args} {to_pdf} && qpdf --check out.pdf > log");
            let found = Scratch::new().run(&format!("{script} && pdftotext out.pdf -"));
            let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
            let pages: Vec<String> = found.split_terminator('\x0c').map(words).collect();
            assert_eq!(pages, sentences, "{to_pdf}");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_hole_is_in_one_place_on_every_page() {
    let scratch = Scratch::new();
    scratch.chess("-k 3 --hole 4,6 --steps --captions -o out.pdf").assert().success();
    for page in 1..=4 {
        let image = see(&scratch, &format!("pdftoppm -f {page} -png -singlefile out.pdf seen"));
        let square = image.width as f64 / 8.0;
        for (x, y) in [(4.1, 1.1), (4.9, 1.9)] {
            assert_eq!(image.at(x * square, y * square), [0; 3], "page {page}");
        }
    }
}

#[test]
#[ignore = "needs Ghostscript, poppler, qpdf and librsvg"]
fn every_viewer_shows_the_caption_within_the_figure() {
    for format in ["eps", "pdf", "svg", "png"] {
        let image = render("-k 3 --hole 4,6 --step 2 --captions", format);
        // The board is a square as wide as the figure.
        let under_the_board = image.width + 4..image.height - 2;
        let has_ink =
            |x: usize| under_the_board.clone().any(|y| image.at(x as f64, y as f64)[0] < 128);
        let inked: Vec<usize> = (2..image.width - 2).filter(|&x| has_ink(x)).collect();
        assert!(inked.len() > image.width / 2, "{format}");
        assert!(inked[0] > 4 && inked[inked.len() - 1] < image.width - 5, "{format}");
    }
}
