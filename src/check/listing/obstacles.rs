//! What would stop a PostScript viewer, though it changes no verdict.

use super::word::Word;
use crate::check::input::{Encoding, Scanner};
use crate::check::wording::quote;

#[derive(Default)]
pub struct Obstacles {
    pub warnings: Vec<String>,
    /// Whether there is text that belongs neither to a preamble nor to the listing.
    pub has_other_text: bool,
    has_ctrl_z: bool,
}

impl Obstacles {
    pub fn at_the_start(scanner: &mut Scanner<'_>) -> Self {
        let encoding = scanner.encoding;
        let head = scanner.ahead();
        let warning = match encoding {
            Encoding::Utf16(_) => Some(
                "the file is UTF-16, as PowerShell's `>` writes it, and PostScript viewers stop at \
                 that; save it as ASCII",
            ),
            Encoding::MarkedUtf8 => Some(
                "the file starts with a byte-order mark (BOM), and PostScript viewers stop at \
                 that; save it without one",
            ),
            Encoding::Plain if !head.starts_with(b"%!") && head.trim_ascii().starts_with(b"%!") => {
                Some(
                    "blank space comes before `%!`, and some PostScript viewers do not open such a \
                     file; remove it",
                )
            }
            Encoding::Plain => None,
        };
        Self { warnings: warning.into_iter().map(str::to_owned).collect(), ..Self::default() }
    }

    /// `word` starts some text that stands `whereabouts`. One such warning is enough.
    pub fn other_text(&mut self, word: &Word, whereabouts: &str) {
        if !std::mem::replace(&mut self.has_other_text, true) {
            self.warnings.push(format!(
                "the text from {} on line {} {whereabouts}, and may stop a PostScript viewer; \
                 print prompts and messages to standard error",
                quote(word.text()),
                word.line
            ));
        }
    }

    /// Takes one byte that PostScript, or at least the checker, treats as a blank.
    pub fn take_blank(&mut self, scanner: &mut Scanner<'_>) -> Option<u8> {
        let byte = scanner.take();
        if byte == Some(0x1a) && !std::mem::replace(&mut self.has_ctrl_z, true) {
            self.warnings.push(format!(
                "line {} has a Ctrl-Z, as `copy a+b` leaves it, and PostScript viewers stop at \
                 that; remove it, or join the files with `copy /b`",
                scanner.line
            ));
        }
        byte
    }

    pub fn miscased(&mut self, word: &Word) {
        self.warnings.push(format!(
            "{} on line {} stops a PostScript viewer, to which letter case matters; \
             write D, L1 to L4, H and showpage",
            quote(word.text()),
            word.line
        ));
    }
}
