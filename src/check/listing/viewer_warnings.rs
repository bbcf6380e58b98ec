//! What would stop a PostScript viewer, though it changes no verdict.

use super::names::Names;
use super::word::Word;
use crate::check::input::{CTRL_Z, Encoding, Scanner, is_blank};
use crate::check::wording::quote;

/// C's `EOF`, as `fputc` writes it.
pub const COPIED_EOF: u8 = 0xff;

#[derive(Default)]
pub struct ViewerWarnings {
    pub warnings: Vec<String>,
    /// The first warning of something at which a viewer surely stops.
    pub stop: Option<String>,
    /// Whether there is text that belongs neither to a preamble nor to the listing.
    pub has_other_text: bool,
    pub names: Names,
    /// Whether the preamble names `/l1` or the like, so that lower case may be right.
    pub defines_lower_case: bool,
    has_ctrl_z: bool,
}

impl ViewerWarnings {
    pub fn at_the_start(scanner: &mut Scanner<'_>) -> Self {
        let mut viewer = Self::default();
        let encoding = scanner.encoding;
        let head = scanner.ahead();
        match encoding {
            Encoding::Utf16(_) => viewer.stops(
                "the file is UTF-16, as PowerShell's `>` writes it, and PostScript viewers stop at \
                 that; save it as ASCII",
            ),
            Encoding::MarkedUtf8 => viewer.stops(
                "the file starts with a byte-order mark (BOM), and PostScript viewers stop at \
                 that; save it without one",
            ),
            Encoding::Plain if !head.starts_with(b"%!") && head.trim_ascii().starts_with(b"%!") => {
                let warning = "blank space comes before `%!`, and some PostScript viewers do not \
                               open such a file; remove it";
                viewer.warnings.push(warning.to_owned());
            }
            Encoding::Plain => {}
        }
        viewer
    }

    /// Adds a `warning` of something at which every viewer stops.
    fn stops(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        self.stop.get_or_insert_with(|| warning.clone());
        self.warnings.push(warning);
    }

    pub fn has_a_preamble(&self) -> bool {
        !self.names.is_empty()
    }

    /// Warns, once only, of the text that starts with `word`. `whereabouts` says where it stands.
    pub fn other_text(&mut self, word: &Word, whereabouts: &str) {
        if self.has_other_text {
            return;
        }
        self.has_other_text = true;
        if word.text().starts_with(&[COPIED_EOF]) {
            self.stops(format!(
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

    /// Notes a `word` that nothing defines. A warning of its text has been given, if one is due.
    pub fn undefined(&mut self, word: &Word) {
        self.stop.get_or_insert_with(|| {
            format!(
                "{} on line {} is no PostScript, and viewers stop at that; print prompts and \
                 messages to standard error",
                quote(word.text()),
                word.line
            )
        });
    }

    /// Takes one byte that PostScript, or at least the checker, treats as a blank.
    pub fn take_blank(&mut self, scanner: &mut Scanner<'_>) -> Option<u8> {
        let byte = scanner.take();
        // A viewer has shown the page before it comes to a Ctrl-Z at the very end.
        if byte == Some(CTRL_Z) && scanner.peek().is_some() && !self.has_ctrl_z {
            self.has_ctrl_z = true;
            let warning = format!(
                "line {} has a Ctrl-Z, as `copy a+b` leaves it, and PostScript viewers stop at \
                 that; remove it, or join the files with `copy /b`",
                scanner.line
            );
            // Ghostscript passes over one that stands alone.
            if scanner.peek().is_some_and(is_blank) {
                self.warnings.push(warning);
            } else {
                self.stops(warning);
            }
        }
        byte
    }

    /// Warns if there is a preamble, and it never mentions some of the names that are `used`.
    pub fn require_names(&mut self, used: Vec<&str>) {
        // A name in lower case has a warning of its own, unless the preamble defines it so.
        let is_mentioned = |name: &&str| {
            self.names.has(name.as_bytes()) || self.names.has(name.to_ascii_lowercase().as_bytes())
        };
        let missing: Vec<&str> = used.into_iter().filter(|name| !is_mentioned(name)).collect();
        if self.has_a_preamble() && !missing.is_empty() {
            self.stops(format!(
                "the preamble never mentions `{}`, which the listing uses, so PostScript viewers \
                 stop there; copy the whole preamble, or take that of `chess preamble`",
                missing.join("`, `")
            ));
        }
    }

    /// Warns of an operator such as `l1`, unless the preamble may have defined it.
    pub fn miscased(&mut self, word: &Word) {
        if self.defines_lower_case {
            return;
        }
        self.stops(format!(
            "{} on line {} stops a PostScript viewer, to which letter case matters; \
             write D, L1 to L4, H and showpage",
            quote(word.text()),
            word.line
        ));
    }
}
