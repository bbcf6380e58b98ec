//! The faults of a board or a file, of which there may be millions.

use crate::check::verdict::{Fault, FaultKind};
use crate::geometry::Place;

/// Keeps the faults with the lowest line numbers, but at least one of each kind, and counts the
/// rest.
#[derive(Default)]
pub struct Faults {
    pub first: Vec<Fault>,
    pub more: u64,
}

impl Faults {
    /// This many faults are listed, and the rest are only counted.
    pub const KEPT: usize = 10;

    /// Adds a fault that lies on no square. `message` is not called for one that is only counted.
    pub fn add(&mut self, line: u64, kind: FaultKind, message: impl FnOnce() -> String) {
        self.add_at(&[], line, kind, message);
    }

    /// Adds a fault whose message names these `places`.
    pub fn add_at(
        &mut self,
        places: &[Place],
        line: u64,
        kind: FaultKind,
        message: impl FnOnce() -> String,
    ) {
        let index = self.first.partition_point(|fault| fault.line <= line);
        if index == Self::KEPT && self.has(kind) {
            self.more += 1;
            return;
        }
        self.first.insert(index, Fault { line, kind, message: message(), places: places.to_vec() });
        if self.first.len() > Self::KEPT {
            self.first.remove(self.least_needed());
            self.more += 1;
        }
    }

    /// The index of the last fault whose kind has come before, or else of the last fault.
    fn least_needed(&self) -> usize {
        let repeats_a_kind = |&index: &usize| {
            let kind = self.first[index].kind;
            self.first[..index].iter().any(|earlier| earlier.kind == kind)
        };
        (0..self.first.len()).rfind(repeats_a_kind).unwrap_or(self.first.len() - 1)
    }

    pub fn merge(&mut self, other: Self) {
        for Fault { line, kind, message, places } in other.first {
            self.add_at(&places, line, kind, || message);
        }
        self.more += other.more;
    }

    pub fn count(&self) -> u64 {
        self.first.len() as u64 + self.more
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_empty()
    }

    /// Whether there is a fault of this kind.
    pub fn has(&self, kind: FaultKind) -> bool {
        self.first.iter().any(|fault| fault.kind == kind)
    }
}
