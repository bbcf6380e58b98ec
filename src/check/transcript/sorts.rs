//! The labels of one board are mostly of one sort, such as numbers or capitals. Other text mostly
//! is not.

use super::pairs::names_squares;
use super::sheet::Sheet;
use crate::check::grid::Row;
use crate::check::grid::label::{self, Sort};

/// The sorts of label that a board uses.
pub struct Sorts(Vec<Sort>);

impl Sorts {
    /// A label that stands alone may be the hole's, and does not count.
    pub fn of(rows: &[Row<'_>]) -> Self {
        let mut sorts = Vec::new();
        for row in rows {
            for (x, label) in row.labels().enumerate() {
                if row.has_a_twin(x) && !sorts.contains(&label::sort(label)) {
                    sorts.push(label::sort(label));
                }
            }
        }
        if sorts.is_empty() {
            sorts.push(Sort::Number);
        }
        Self(sorts)
    }

    pub fn has(&self, cell: &[u8]) -> bool {
        self.0.contains(&label::sort(cell))
    }

    pub fn has_one_of(&self, row: &Row<'_>) -> bool {
        row.labels().any(|cell| self.has(cell))
    }

    /// Whether `cell` could be a tile's label, the hole or a bare square.
    pub fn allows(&self, cell: &[u8]) -> bool {
        self.has(cell) || label::is_usual_hole(cell) || label::is_nothing(cell)
    }

    /// Whether all cells of `row`, which is part of line `index`, could be labels.
    pub fn make_a_row(&self, sheet: &Sheet<'_>, index: usize, row: &Row<'_>) -> bool {
        if row.len() < 2 || !row.labels().all(|cell| self.allows(cell)) {
            return false;
        }
        if !self.has_one_of(row) && !row.labels().any(label::is_nothing) {
            return false;
        }
        // Letters and words must also repeat as labels do, or every title would pass.
        let could_be_labels = row.labels().all(is_plain) || repeats_as_labels(sheet, index, row);
        could_be_labels && !names_squares(&sheet.row(index))
    }
}

/// Whether `cell` is a number, a filler or a hole, none of which a title is made of.
fn is_plain(cell: &[u8]) -> bool {
    label::sort(cell) == Sort::Number || label::is_filler(cell) || label::is_usual_hole(cell)
}

fn repeats_as_labels(sheet: &Sheet<'_>, index: usize, row: &Row<'_>) -> bool {
    let twins = (0..row.len()).filter(|&x| row.has_a_twin(x)).count();
    let most_have_twins = 2 * twins > row.len();
    most_have_twins || 2 * sheet.bent(index) >= row.len()
}
