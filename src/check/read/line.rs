//! A line of a transcript, cut into cells.

use std::ops::Range;

use super::label::{self, continues_a_character};

/// Where a cell's label stands in its line.
pub type Cell = Range<u32>;

#[derive(Clone, Default)]
pub struct Line {
    /// Its lines in the file: more than one if it is a list that was wrapped.
    pub first: u64,
    pub last: u64,
    /// How many blank lines come before it.
    pub gap: u64,
    pub is_coloured: bool,
    pub text: Vec<u8>,
    pub cells: Vec<Cell>,
}

impl Line {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn label(&self, x: usize) -> Option<&[u8]> {
        self.cells.get(x).map(|cell| self.text_of(cell))
    }

    pub fn labels(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator + Clone {
        self.cells.iter().map(|cell| self.text_of(cell))
    }

    #[inline]
    fn text_of(&self, cell: &Cell) -> &[u8] {
        &self.text[cell.start as usize..cell.end as usize]
    }

    pub fn with_cells(&self, cells: Vec<Cell>) -> Self {
        Self { cells, text: self.text.clone(), ..*self }
    }

    /// The same line, with a cell for each character.
    pub fn spelled_out(&self) -> Self {
        let is_unicode = str::from_utf8(&self.text).is_ok();
        let mut cells: Vec<Cell> = Vec::new();
        for at in self.cells.iter().cloned().flatten() {
            match cells.last_mut() {
                Some(last) if is_unicode && continues_a_character(self.text[at as usize]) => {
                    last.end += 1;
                }
                _ => cells.push(at..at + 1),
            }
        }
        self.with_cells(cells)
    }

    /// Such as `+---+---+` or `* * * *`: no letter or digit, and one sign or only strokes.
    pub fn is_ruler(&self) -> bool {
        let is_stroke =
            |label: &[u8]| !label.is_empty() && label.iter().all(|byte| b"-=_+:~`".contains(byte));
        let is_uniform = |label: &[u8]| Some(label) == self.label(0);
        !self.labels().any(label::is_alphanumeric)
            && (self.labels().all(is_stroke) || self.labels().all(is_uniform))
    }
}

/// Blanks, brackets, quotes, bars, commas and semicolons part the cells. An empty cell shows
/// between two commas or two semicolons, and in a table whose bars are evenly spaced.
pub fn cut_into_cells(text: &[u8]) -> Vec<Cell> {
    if let Some(cells) = cells_of_a_table(text) {
        return cells;
    }
    let mut cells: Vec<Cell> = Vec::with_capacity(text.len() / 8);
    let (mut at, mut commas) = (0, 0);
    while at < text.len() {
        if is_separator(text[at]) {
            commas += usize::from(matches!(text[at], b',' | b';'));
            at += 1;
            continue;
        }
        let start = at as u32;
        if commas > 1 && !cells.is_empty() {
            cells.extend((1..commas).map(|_| start..start));
        }
        while at < text.len() && !is_separator(text[at]) {
            at += 1;
        }
        cells.push(start..at as u32);
        commas = 0;
    }
    cells
}

fn cells_of_a_table(text: &[u8]) -> Option<Vec<Cell>> {
    let inside = text.trim_ascii().strip_prefix(b"|")?.strip_suffix(b"|")?;
    let fields = inside.split(|&byte| byte == b'|');
    let width = label::characters(fields.clone().next()?);
    let mut start = text.len() - text.trim_ascii_start().len() + 1;
    let cell = |field: &[u8]| {
        let label = field.trim_ascii();
        let from = start + field.trim_ascii_end().len() - label.len();
        start += field.len() + 1;
        let fits = label::characters(field) == width && !label.iter().any(|&it| is_separator(it));
        fits.then_some(from as u32..(from + label.len()) as u32)
    };
    fields.map(cell).collect()
}

#[inline]
pub fn is_separator(byte: u8) -> bool {
    // Nearly all the time that a large grid takes is spent here, and a table is fastest.
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 128 {
            table[byte] = matches!(
                byte as u8,
                0..=b' '
                    | b','
                    | b';'
                    | b'|'
                    | b'"'
                    | b'\''
                    | b'['
                    | b']'
                    | b'('
                    | b')'
                    | b'{'
                    | b'}'
            );
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}
