//! Works out from a file's first rows whether it is a grid, and how that is written.

use super::HOLE_LABELS;
use super::rows::{Dialect, Row, is_separator};
use crate::check::scanner::Scanner;

const SAMPLE_ROWS: usize = 12;

pub struct Plan {
    pub(super) dialect: Dialect,
    /// How many rows come before the grid.
    pub(super) titles: usize,
    /// That of most rows. `None` if not even the first fits into the sample.
    pub(super) width: Option<usize>,
}

impl Plan {
    /// `head` is the start of the file, or the `whole` of it.
    pub fn new(head: &[u8], whole: bool) -> Option<Self> {
        let mut dialect = Dialect { lists: has_lists(head), characters: false };
        let mut scanner = Scanner::new(head);
        let mut rows = Vec::new();
        let mut row = Row::default();
        while rows.len() < SAMPLE_ROWS && row.read(&mut scanner, dialect).ok()? {
            rows.push(row.clone());
        }
        let at_end = scanner.peek().is_none();

        // Unbroken rows hold a label a character, if that makes more of them look like a grid's.
        let mut spelled = rows.clone();
        spelled.iter_mut().filter(|row| row.len() == 1).for_each(|row| row.split(true));
        let unbroken = (0..rows.len()).filter(|&index| rows[index].len() == 1);
        dialect.characters = unbroken.filter(|&index| is_row_like(&spelled, index)).count()
            > (0..rows.len()).filter(|&index| is_row_like(&rows, index)).count();
        if dialect.characters {
            rows = spelled;
        }

        let Some(width) = usual_width(&rows) else {
            return (whole && at_end).then(|| Self::without_tiles(&rows, dialect))?;
        };
        let rows_of_width = rows.iter().filter(|row| row.len() == width).count();
        let titles = count_titles(&rows, width, whole && at_end);
        let is_cut_short = at_end && !whole && rows.last()?.len() == width && rows_of_width == 1;
        (titles < rows.len()).then_some(Self {
            dialect,
            titles,
            width: (!is_cut_short).then_some(width),
        })
    }

    /// A hole alone, or a square of labels that all differ.
    fn without_tiles(rows: &[Row], dialect: Dialect) -> Option<Self> {
        let titles = rows.iter().take_while(|row| row.has_a_word()).count();
        let grid = &rows[titles..];
        let is_grid = match grid {
            [] => false,
            [only] => only.len() == 1 && HOLE_LABELS.contains(&only.label(0)?),
            _ => grid.iter().all(|row| row.len() == grid.len()),
        };
        is_grid.then_some(Self { dialect, titles, width: Some(grid.len()) })
    }
}

/// The first rule that fits a row decides.
fn count_titles(rows: &[Row], width: usize, is_everything: bool) -> usize {
    let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let rows_of_width = count(&|row| row.len() == width);
    let has_spare_rows = is_everything && rows_of_width > width;
    // Labels such as `red` are words too, and then words mark no title.
    let words_are_rare = count(&Row::has_a_word) < rows_of_width;
    let is_title = |&index: &usize| match &rows[index] {
        // The height of a small grid settles it.
        row if is_everything && rows_of_width == width => row.len() != width,
        _ if has_spare_rows && rows.len() - index <= width => false,
        row if row.has_a_word() && words_are_rare && (has_spare_rows || row.len() != width) => true,
        _ if is_everything && rows.len() == width => false,
        row => !is_row_like(rows, index) || 2 * row.len() < width,
    };
    (0..rows.len()).take_while(is_title).count()
}

/// Whether brackets hold rows, as in `[1, 1, 2]`, rather than labels, as in `[1][1][2]`.
fn has_lists(head: &[u8]) -> bool {
    head.split(|&byte| byte == b'[').skip(1).any(|after| {
        let inside = after.split(|&byte| byte == b']').next().unwrap_or_default();
        inside.split(|&byte| is_separator(byte)).filter(|label| !label.is_empty()).count() > 1
    })
}

/// In a tiling, every label but the hole's equals a neighbour. In prose, hardly any does.
fn is_row_like(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let has_twin = |&x: &usize| {
        let beside = [x.wrapping_sub(1), x + 1].map(|x| row.label(x));
        let across = [index.wrapping_sub(1), index + 1].map(|index| rows.get(index)?.label(x));
        beside.contains(&row.label(x)) || across.contains(&row.label(x))
    };
    row.len() > 1 && 2 * (0..row.len()).filter(has_twin).count() >= row.len()
}

/// Among rows that look like a grid's, the commonest width; in a tie, one that makes a square.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let row_like = (0..rows.len()).filter(|&index| is_row_like(rows, index));
    let widths: Vec<usize> = row_like.map(|index| rows[index].len()).collect();
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    widths.iter().copied().max_by_key(|&width| (count(width), width == widths.len(), width))
}
