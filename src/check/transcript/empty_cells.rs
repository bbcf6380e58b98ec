//! An empty cell is a square, whatever encloses it. Without its empty cells, a board that is mostly
//! bare could pass as a smaller one.

use crate::check::MAX_SIDE;
use crate::check::grid::Cell;

/// No row has this many cells. Beyond them, a line gets no cell that takes less than two bytes of it.
pub const MOST_CELLS: usize = 2 * MAX_SIDE as usize;

/// An empty cell shows inside brackets or quotes, and between two commas, semicolons or bars. Each
/// of these rows has two labels, and then two empty cells:
///
/// ```text
/// [1][1][ ][ ]
/// ['A', 'A', '', '']
/// 1,1,,,
/// | 10 | 10 | | |
/// ```
///
/// This adds them to the `cells` that hold the labels of `line`.
pub fn add_empty_cells(line: &[u8], cells: &mut Vec<Cell>) {
    let (Some(first), Some(last)) = (cells.first().cloned(), cells.last().cloned()) else {
        let count = enclosed(line).min(MOST_CELLS);
        return cells.resize(count, 0..0);
    };
    let between = |two: &[Cell]| &line[two[0].end as usize..two[1].start as usize];
    // Where each label has two bars of its own, as in `| 1 | | 2 |`, it takes two more for a cell.
    let bars_between_labels = cells.windows(2).map(|two| bars(between(two)));
    let bars_per_cell = bars_between_labels.filter(|&bars| bars > 0).min().unwrap_or(1);

    let mut all = Vec::with_capacity(cells.len());
    let add = |count: usize, at: u32, all: &mut Vec<Cell>| {
        if all.len() + count <= MOST_CELLS {
            all.resize(all.len() + count, at..at);
        }
    };
    add(at_an_end(&line[..first.start as usize], bars_per_cell), first.start, &mut all);
    all.push(first);
    for two in cells.windows(2) {
        add(between_labels(between(two), bars_per_cell), two[1].start, &mut all);
        all.push(two[1].clone());
    }
    add(at_an_end(&line[last.end as usize..], bars_per_cell), last.end, &mut all);
    *cells = all;
}

/// How many empty cells show in the `space` between two labels.
fn between_labels(space: &[u8], bars_per_cell: usize) -> usize {
    // The two labels may each own a quote.
    let in_quotes = quotes(space).saturating_sub(2) / 2;
    let between_bars = (bars(space) / bars_per_cell).saturating_sub(1);
    in_brackets(space).max(in_quotes).max(between_commas(space)).max(between_bars)
}

/// How many empty cells show in the `space` before the first label, or after the last. One comma or
/// bar there is no more than the row's frame.
fn at_an_end(space: &[u8], bars_per_cell: usize) -> usize {
    let between_bars = bars(space).saturating_sub(1) / bars_per_cell;
    enclosed(space).max(between_commas(space)).max(between_bars)
}

/// How many empty cells have brackets or quotes of their own.
pub fn enclosed(space: &[u8]) -> usize {
    in_brackets(space).max(quotes(space) / 2)
}

fn in_brackets(space: &[u8]) -> usize {
    let is_empty_from = |&start: &usize| {
        let next = space[start + 1..].trim_ascii_start().first();
        matches!((space[start], next), (b'[', Some(b']')) | (b'(', Some(b')')) | (b'{', Some(b'}')))
    };
    (0..space.len()).filter(|&at| b"[({".contains(&space[at])).filter(is_empty_from).count()
}

fn quotes(space: &[u8]) -> usize {
    space.iter().filter(|byte| matches!(byte, b'\'' | b'"')).count()
}

fn between_commas(space: &[u8]) -> usize {
    space.iter().filter(|byte| matches!(byte, b',' | b';')).count().saturating_sub(1)
}

/// `||` is one thick bar. Bytes that are not ASCII are bars too, in a spelling that cuts at them.
fn bars(space: &[u8]) -> usize {
    let is_no_bar = |&byte: &u8| byte != b'|' && byte.is_ascii();
    space.split(is_no_bar).filter(|bar| !bar.is_empty()).count()
}
