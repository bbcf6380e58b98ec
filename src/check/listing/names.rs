//! The names that a viewer knows when it comes to a word outside procedures.

use memchr::memmem;

use super::word::Word;

/// PostScript's operators that stand outside procedures in people's pages.
const OPERATORS: &str = "\
    a4 abs add aload and arc arcn array astore begin bind clear cleardictstack clip closepath concat \
    copy cos currentdict currentpoint cvi cvr cvs def dict div dup end eofill eq erasepage exch exec \
    false fill findfont flush for forall ge get globaldict grestore gsave gt idiv if ifelse index \
    initclip initgraphics initmatrix known le length letter lineto load loop lt makefont mark matrix \
    mod moveto mul ne neg newpath not null or pop print pstack put rectclip rectfill rectstroke \
    repeat restore rlineto rmoveto roll rotate round save scale scalefont selectfont setcmykcolor \
    setdash setfont setgray sethsbcolor setlinecap setlinejoin setlinewidth setmatrix setmiterlimit \
    setpagedevice setrgbcolor setstrokeadjust show sin sqrt stack string stringwidth stroke sub \
    systemdict translate true userdict where = ==";

/// No more names are kept than fill this many bytes.
const MOST_BYTES: usize = 64 << 10;

/// The names that a preamble mentions, such as `/L1`.
#[derive(Default)]
pub struct Names {
    /// Each name, between two slashes.
    text: Vec<u8>,
}

impl Names {
    pub fn add(&mut self, name: &Word) {
        if self.is_full() && name.operator().is_none() {
            return;
        }
        if !self.is_full() || !self.has(name.text()) {
            self.text.push(b'/');
            self.text.extend_from_slice(name.text());
            self.text.push(b'/');
        }
    }

    fn is_full(&self) -> bool {
        self.text.len() >= MOST_BYTES
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn has(&self, name: &[u8]) -> bool {
        memmem::find(&self.text, &[b"/", name, b"/"].concat()).is_some()
    }

    /// Whether `word` is neither a number, nor an operator, nor one of these names.
    pub fn surely_lack(&self, word: &Word) -> bool {
        let text = word.text();
        let is_a_number = word.number().is_some()
            || str::from_utf8(text).is_ok_and(|text| text.parse::<f64>().is_ok());
        let is_an_operator = || OPERATORS.split(' ').any(|operator| operator.as_bytes() == text);
        !is_a_number && !is_an_operator() && !self.has(text) && !self.is_full()
    }
}
