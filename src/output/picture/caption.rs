//! Breaks a caption into lines, and places them under the board.

use super::glyphs;
use super::shapes::Point;

/// Two lines lie this many font sizes apart.
const LEADING: f32 = 1.25;
/// This many font sizes stay free above the caption.
const SPACE_ABOVE: f32 = 0.45;
/// This many font sizes stay free below the caption.
const SPACE_BELOW: f32 = 0.65;
/// A line takes at most this share of the figure's width, since a font that replaces Helvetica may
/// be wider.
const WIDEST_LINE: f32 = 0.86;

/// The room for the captions, across the bottom of a figure. Its unit is a pixel of the layout.
#[derive(Clone, Copy)]
pub struct CaptionBox {
    pub font_size: f32,
    pub width: f32,
    pub height: f32,
}

pub struct Line {
    pub text: String,
    /// The middle of the line's baseline.
    pub middle: Point,
    pub font_size: f32,
}

impl Line {
    /// Where the baseline starts.
    pub fn start(&self) -> Point {
        let length = glyphs::width(&self.text) * self.font_size;
        Point { x: self.middle.x - length / 2.0, ..self.middle }
    }
}

impl CaptionBox {
    /// A box that can hold each of the `captions`.
    pub fn new(captions: &[String], font_size: f32, width: f32) -> Self {
        let flat = Self { font_size, width, height: 0.0 };
        let most_lines = captions.iter().map(|caption| flat.wrap(caption).len()).max().unwrap_or(0);
        let height = SPACE_ABOVE + most_lines as f32 * LEADING + SPACE_BELOW;
        Self { height: (height * font_size).ceil(), ..flat }
    }

    pub fn lines(self, caption: &str) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut y = self.height - SPACE_ABOVE * self.font_size;
        for text in self.wrap(caption) {
            y -= LEADING * self.font_size;
            let middle = Point { x: self.width / 2.0, y };
            lines.push(Line { text, middle, font_size: self.font_size });
        }
        lines
    }

    /// As few lines as fit, and as even as they can be, so that no word stands alone.
    fn wrap(self, caption: &str) -> Vec<String> {
        let mut longest = WIDEST_LINE * self.width / self.font_size;
        let mut lines = fill_lines(caption, longest);
        while longest > 1.0 && fill_lines(caption, longest - 1.0).len() == lines.len() {
            longest -= 1.0;
            lines = fill_lines(caption, longest);
        }
        lines
    }
}

/// Gives each line as many words as fit in this many font sizes.
fn fill_lines(caption: &str, longest: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in unbroken_words(caption) {
        match lines.last_mut() {
            Some(line) if glyphs::width(&format!("{line} {word}")) <= longest => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word),
        }
    }
    lines
}

/// The words between which a line may break. `side 4` counts as one.
fn unbroken_words(caption: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in caption.split(' ') {
        match words.last_mut() {
            Some(last) if last == "side" => *last += &format!(" {word}"),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::fill_lines;

    #[test]
    fn no_line_ends_between_side_and_its_number() {
        let caption = "Step 0: an L of side 16 is the 16×16 board less one quadrant.";
        for longest in 1..40u8 {
            let lines = fill_lines(caption, longest.into());
            assert!(lines.iter().any(|line| line.contains("side 16")), "{lines:?}");
            assert_eq!(lines.join(" "), caption);
        }
    }
}
