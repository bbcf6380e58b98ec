//! All the boards of a file. Each must be valid, and the last must be the one that was set.

use std::ops::RangeInclusive;

use super::faults::Faults;
use super::findings::Findings;
use super::task::Task;
use crate::check::verdict::{Departure, Verdict};
use crate::geometry::Size;
use crate::output::Sketch;

pub struct Boards {
    last: Findings,
    /// The lines, the faults and the causes below are those of the earlier boards.
    lines: Vec<RangeInclusive<u64>>,
    faults: Faults,
    /// The likely cause of each wrong board, for up to two boards.
    causes: Vec<Option<String>>,
    pub departure: Option<Departure>,
    pub warnings: Vec<String>,
    pub viewer_stop: Option<String>,
    pub has_a_preamble: bool,
    /// Whether the file has text that is no part of the boards.
    pub has_other_text: bool,
}

impl Boards {
    pub fn new(first: Findings) -> Self {
        Self {
            last: first,
            lines: Vec::new(),
            faults: Faults::default(),
            causes: Vec::new(),
            warnings: Vec::new(),
            departure: None,
            viewer_stop: None,
            has_a_preamble: false,
            has_other_text: false,
        }
    }

    pub fn add(&mut self, mut board: Findings) {
        if board.lines.end() >= self.last.lines.end() {
            std::mem::swap(&mut board, &mut self.last);
        }
        if !board.is_valid() && self.causes.len() < 2 {
            self.causes.push(board.cause);
        }
        if self.warnings.is_empty() {
            self.warnings.extend(board.warning);
        }
        self.lines.push(board.lines);
        self.faults.merge(board.faults);
    }

    pub fn into_verdict(mut self, task: &Task) -> Verdict {
        let mut last = self.last;
        task.compare(&mut last);
        if !last.is_valid() {
            self.causes.push(last.cause);
        }
        if let Some(sketch) = &mut last.sketch {
            for &place in last.faults.first.iter().flat_map(|fault| &fault.places) {
                sketch.add_listed_fault(place);
            }
        }
        self.faults.merge(last.faults);
        self.warnings.extend(last.warning);
        self.lines.push(last.lines);
        self.lines.sort_by_key(|lines| *lines.start());

        let size = last.size.map(|size| size.value);
        let mut holes = last.removed;
        holes.extend(last.hole.map(|hole| hole.value));
        holes.sort();
        // A likely cause must explain every fault, which it cannot if two boards have faults.
        let hints = match self.causes.as_slice() {
            [Some(cause)] => vec![cause.clone()],
            _ => Vec::new(),
        };
        Verdict {
            side: size.and_then(Size::side),
            size: size.map(|size| Size { height: last.rows.unwrap_or(size.height), ..size }),
            hole: if holes.len() == 1 { Some(holes[0]) } else { None },
            holes,
            covers_the_set_hole: last.covers_the_set_hole,
            tiles: last.tiles,
            faults: self.faults.first,
            more_faults: self.faults.more,
            hints,
            departure: self.departure,
            warnings: self.warnings,
            viewer_stop: self.viewer_stop,
            has_a_preamble: self.has_a_preamble,
            form: last.form,
            holds_more: self.has_other_text || self.lines.len() > 1,
            lines: self.lines,
            sketch: last.sketch.map(Sketch),
        }
    }
}
