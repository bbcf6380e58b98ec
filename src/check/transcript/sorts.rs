//! The labels of one board are mostly of one sort, such as numbers or capitals. Other text mostly
//! is not.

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
}
