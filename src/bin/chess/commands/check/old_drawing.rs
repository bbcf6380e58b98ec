//! Tells an earlier drawing of ours from someone's work, by its title. With `--draw *.ps`, the shell
//! makes a submission the name of the drawing.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use memchr::memmem;

/// A longer file is never replaced.
const MOST_BYTES: u64 = 64 << 20;
/// Every title of ours begins with these words.
const TITLE: &str = "L-trominoes on ";

/// What frames a drawing of ours in one format.
struct Frame {
    /// The bytes just before the title.
    before_the_title: &'static str,
    /// The title starts within this many bytes. A report that shows our figure has it much later.
    head_bytes: usize,
    /// The file ends with the first of these.
    end: &'static [u8],
}

/// These are the frames of PostScript, SVG, PDF and PNG. A format without one is never replaced.
const FRAMES: [Frame; 4] = [
    Frame { before_the_title: "\n%%Title: ", head_bytes: 50, end: b"%%EOF" },
    Frame { before_the_title: "\n<title>", head_bytes: 200, end: b"</svg>" },
    Frame { before_the_title: "\n3 0 obj\n<<\n  /Title (", head_bytes: 110, end: b"%%EOF" },
    Frame { before_the_title: "tEXtTitle\0", head_bytes: 200, end: b"IEND\xae\x42\x60\x82" },
];

pub fn may_be_replaced(path: &Path) -> bool {
    let mut old = Vec::new();
    if File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut old)).is_err() {
        return !path.exists();
    }
    old.is_empty() || FRAMES.iter().any(|frame| frame.holds_all_of(&old)) || is_our_text(&old)
}

impl Frame {
    fn holds_all_of(&self, file: &[u8]) -> bool {
        let title = memmem::find(file, format!("{}{TITLE}", self.before_the_title).as_bytes());
        let end = memmem::find(file, self.end).map(|start| start + self.end.len());
        title.is_some_and(|start| start < self.head_bytes)
            && end == Some(file.trim_ascii_end().len())
    }
}

/// A text drawing in a file starts with a line of walls, and ends with its title.
fn is_our_text(file: &[u8]) -> bool {
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(file)).to_string();
    let has_only_walls = |line: &str| line.chars().all(|sign| sign == ' ' || !sign.is_ascii());
    text.lines().next().is_some_and(has_only_walls)
        && text.lines().next_back().is_some_and(|line| line.starts_with(TITLE))
}
