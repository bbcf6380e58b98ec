//! What would stop a PostScript viewer, though it changes no verdict.

use super::word::Word;
use crate::check::input::{CTRL_Z, Encoding, Scanner};
use crate::check::wording::quote;

/// A name that only our preamble for other boards has.
const OF_OTHER_BOARDS: &[u8] = b"painted";

/// C's `EOF`, as `fputc` writes it.
pub const COPIED_EOF: u8 = 0xff;

#[derive(Default)]
pub struct ViewerWarnings {
    pub warnings: Vec<String>,
    /// Whether there is text that belongs neither to a preamble nor to the listing.
    pub has_other_text: bool,
    /// The names that the preamble mentions, in lower case, as far as they concern us. `None` if it
    /// has no names at all.
    pub names: Option<Vec<Vec<u8>>>,
    /// Whether the preamble names `/l1` or the like, so that lower case may be right.
    pub defines_lower_case: bool,
    has_ctrl_z: bool,
}

impl ViewerWarnings {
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

    /// Warns, once only, of the text that starts with `word`. `whereabouts` says where it stands.
    pub fn other_text(&mut self, word: &Word, whereabouts: &str) {
        if self.has_other_text {
            return;
        }
        self.has_other_text = true;
        if word.text().starts_with(&[COPIED_EOF]) {
            self.warnings.push(format!(
                "line {} has a byte \\xff after the preamble, and PostScript viewers stop at that; \
                 it is the EOF that `while (!feof(f))` copies, so stop when `fgetc` returns EOF",
                word.line
            ));
        } else {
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
        // A viewer has shown the page before it comes to a Ctrl-Z at the very end.
        if byte == Some(CTRL_Z) && scanner.peek().is_some() && !self.has_ctrl_z {
            self.has_ctrl_z = true;
            self.warnings.push(format!(
                "line {} has a Ctrl-Z, as `copy a+b` leaves it, and PostScript viewers stop at \
                 that; remove it, or join the files with `copy /b`",
                scanner.line
            ));
        }
        byte
    }

    /// Notes a name such as `/L1` in the preamble.
    pub fn name(&mut self, name: &Word) {
        let names = self.names.get_or_insert_default();
        let text = name.text().to_ascii_lowercase();
        let concerns_us = name.operator().is_some() || text == OF_OTHER_BOARDS;
        if concerns_us && !names.contains(&text) {
            names.push(text);
        }
    }

    fn mentions(&self, name: &[u8]) -> bool {
        self.names.iter().flatten().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Warns if there is a preamble, and it never mentions some of the names that are `used`.
    pub fn require_names(&mut self, used: Vec<&str>) {
        let missing: Vec<&str> =
            used.into_iter().filter(|name| !self.mentions(name.as_bytes())).collect();
        if self.names.is_some() && !missing.is_empty() {
            self.warnings.push(format!(
                "the preamble never mentions `{}`, which the listing uses, so PostScript viewers \
                 stop there; copy the whole preamble, or take that of `chess preamble`",
                missing.join("`, `")
            ));
        }
    }

    /// Warns of a side such as `7.0`, at which our preamble for other boards stops.
    pub fn require_integer(&mut self, side: &Word) {
        let is_real =
            side.text().iter().any(|byte| b".eE".contains(byte)) && !side.text().contains(&b'#');
        if is_real && self.mentions(OF_OTHER_BOARDS) {
            self.warnings.push(format!(
                "{} on line {} stops a PostScript viewer, since this preamble needs a whole \
                 number there; write the side without a point or an exponent",
                quote(side.text()),
                side.line
            ));
        }
    }

    /// Warns of an operator such as `l1`, unless the preamble may have defined it.
    pub fn miscased(&mut self, word: &Word) {
        if self.defines_lower_case {
            return;
        }
        self.warnings.push(format!(
            "{} on line {} stops a PostScript viewer, to which letter case matters; \
             write D, L1 to L4, H and showpage",
            quote(word.text()),
            word.line
        ));
    }
}
