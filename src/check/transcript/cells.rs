//! Cuts a line into cells, in one of three spellings.

use super::empty_cells::{MOST_CELLS, add_empty_cells};
use crate::check::grid::Cell;
use crate::check::grid::label::{self, continues_a_character};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Blanks, brackets, quotes, bars, commas and semicolons part the cells.
    Separated,
    /// So does all that is not ASCII, such as box drawing in any code page.
    Ascii,
    /// Each character is a cell.
    ByCharacter,
}

/// The cells of `line`, in the usual spelling.
pub fn of(line: &[u8]) -> Vec<Cell> {
    let mut cells = Vec::new();
    cut_into_cells(line, Spelling::Separated, &mut cells);
    cells
}

/// A line is cut at blanks, commas, semicolons, bars, quotes and brackets; or at all that is not
/// ASCII too; or into characters. Each of these has the four cells of one row, in its own spelling:
///
/// ```text
/// ['A', 'A', 'B', 'B']
/// ■A■A■B■B■
/// AABB
/// ```
///
/// This replaces `cells` with those of `line`.
pub fn cut_into_cells(line: &[u8], spelling: Spelling, cells: &mut Vec<Cell>) {
    cells.clear();
    if spelling == Spelling::Ascii {
        cut_at(line, |byte| is_separator(byte) || !byte.is_ascii(), cells);
    } else if let Some(table) = cells_of_a_table(line) {
        *cells = table;
    } else {
        cut_at(line, is_separator, cells);
    }
    if spelling == Spelling::ByCharacter {
        spell_out(line, cells);
    }
}

fn cut_at(line: &[u8], is_separator: impl Fn(u8) -> bool, cells: &mut Vec<Cell>) {
    let mut at = 0;
    let mut has_punctuation = false;
    while at < line.len() {
        if is_separator(line[at]) {
            has_punctuation |= line[at] > b' ';
            at += 1;
            continue;
        }
        let start = at as u32;
        while at < line.len() && !is_separator(line[at]) {
            at += 1;
        }
        cells.push(start..at as u32);
    }
    if has_punctuation {
        add_empty_cells(line, cells);
    }
}

/// In a table whose bars are evenly spaced, each field is a cell, even an empty one.
fn cells_of_a_table(line: &[u8]) -> Option<Vec<Cell>> {
    let inside = line.trim_ascii().strip_prefix(b"|")?.strip_suffix(b"|")?;
    let fields = inside.split(|&byte| byte == b'|');
    let width = label::characters(fields.clone().next()?);
    let mut start = line.len() - line.trim_ascii_start().len() + 1;
    let mut cells = Vec::new();
    for field in fields {
        let label = field.trim_ascii();
        let is_too_long = cells.len() == MOST_CELLS;
        if is_too_long
            || label::characters(field) != width
            || label.iter().any(|&byte| is_separator(byte))
        {
            return None;
        }
        let end = start + field.trim_ascii_end().len();
        cells.push((end - label.len()) as u32..end as u32);
        start += field.len() + "|".len();
    }
    Some(cells)
}

/// A row without separators is one cell, or two around a blank hole. Only a prompt comes before.
fn spell_out(line: &[u8], cells: &mut Vec<Cell>) {
    let prompt = cells.len().saturating_sub(2);
    let is_word = |cell: &Cell| label::is_word(&line[cell.start as usize..cell.end as usize]);
    let is_spaced = match cells.as_slice() {
        [one, other] => one.len() + other.len() == 2,
        _ => prompt > 0 && !cells[..=prompt].iter().any(is_word),
    };
    if is_spaced {
        // Lines such as `1 2` and `1 2 3` are in another spelling. As one cell, they join no tile.
        let whole = cells[0].start..cells[cells.len() - 1].end;
        cells.clear();
        return cells.push(whole);
    }
    let is_unicode = str::from_utf8(line).is_ok();
    for at in cells.split_off(prompt).into_iter().flatten().take(MOST_CELLS) {
        match cells.last_mut() {
            Some(last) if is_unicode && continues_a_character(line[at as usize]) => last.end += 1,
            _ => cells.push(at..at + 1),
        }
    }
}

#[inline]
pub fn is_separator(byte: u8) -> bool {
    // Nearly all the time that a large grid takes is spent here, and a table is fastest.
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        // A constant allows no `for` loop. NUL is left out: it is a square that C never set.
        let mut blank = 1;
        while blank <= b' ' {
            table[blank as usize] = true;
            blank += 1;
        }
        let mut others: &[u8] = b",;|\"'[](){}";
        while let [other, rest @ ..] = others {
            table[*other as usize] = true;
            others = rest;
        }
        table
    };
    TABLE[usize::from(byte)]
}
