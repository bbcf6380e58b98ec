//! What is found on one board, before it is compared with the one that was set.

use std::ops::RangeInclusive;

use super::faults::Faults;
use super::task::Task;
use crate::check::verdict::{FaultKind, Form};
use crate::check::wording::count;
use crate::geometry::{Size, Square};
use crate::output::SketchSquares;

/// Something that the input gives, and where.
#[derive(Clone, Copy)]
pub struct Stated<T> {
    pub value: T,
    pub line: u64,
}

pub struct Findings {
    pub form: Form,
    pub lines: RangeInclusive<u64>,
    /// The size of the board that the tiles were laid on.
    pub size: Option<Stated<Size>>,
    /// The number of a grid's rows, if that differs from the height in `size`.
    pub rows: Option<u64>,
    pub hole: Option<Stated<Square>>,
    /// If a region was set, the squares that the input gives as removed, in place of `hole`.
    pub removed: Vec<Square>,
    /// Whether a tile lies on the hole that was set.
    pub covers_the_set_hole: bool,
    pub tiles: u64,
    /// How many of the faults are pieces of a grid that are as large as several tiles.
    pub large_pieces: u64,
    pub faults: Faults,
    /// The likely cause: one mistake that explains every fault.
    pub cause: Option<String>,
    /// A remark on a valid board.
    pub warning: Option<String>,
    pub sketch: Option<SketchSquares>,
}

impl Findings {
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn has_only_large_pieces(&self) -> bool {
        !self.is_valid() && self.large_pieces == self.faults.count()
    }

    pub fn area(&self) -> u128 {
        self.size.map_or(0, |size| size.value.area())
    }

    /// Adds the fault of a board that is not square. It is a fault only if no rectangle was set.
    pub fn add_not_square(&mut self, what: &str, size: Size, is_exact: bool, task: &Task) {
        let Size { width, height } = size;
        self.faults.add(*self.lines.end(), FaultKind::NotSquare, || {
            let rows = count(height, "row");
            let columns = count(width, "column");
            format!("the {what} has {rows} and {columns}, but should be square")
        });
        self.cause = is_exact.then(|| {
            let advice = (task.controls.set_size)(size);
            format!("it is a valid cover of the {size} board; if that was meant, {advice}")
        });
    }
}

/// Whether 3 divides the area. Tiles cover 3 squares each, so such a board can have no hole.
pub fn has_no_hole(size: Size) -> bool {
    size.area().is_multiple_of(3)
}

/// On a 2×2 board any mistake fits some cause by chance.
pub fn is_too_small_for_causes(size: Size) -> bool {
    size == Size::square(2)
}
