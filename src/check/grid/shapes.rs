//! Judges a grid's pieces: each is an L, but for one single square, the hole.

use super::HOLE_LABELS;
use super::pieces::Piece;
use crate::check::place::{Laid, Place};
use crate::check::verdict::{Faults, count, quote};
use crate::check::{Checker, FaultKind, Sketch, Verdict, mirror};

/// Our own grids print this for a square that has no tile yet. Alone, it may be the hole.
pub const BARE: &[u8] = b".";

/// Why a single square may be the hole, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Alone,
    Bare,
    UsualLabel,
    AskedFor,
}

struct Single {
    piece: Piece,
    label: Vec<u8>,
    reason: Reason,
}

pub struct Shapes<'a> {
    checker: &'a Checker,
    side: u64,
    tiles: u64,
    /// The likeliest hole so far.
    hole: Option<Single>,
    /// Whether another square is just as likely.
    hole_is_unclear: bool,
    any_excused: bool,
    pub faults: Faults,
    pub sketch: Option<Sketch>,
}

impl<'a> Shapes<'a> {
    pub fn new(checker: &'a Checker, side: u64, first_line: u64) -> Self {
        let mut faults = Faults::default();
        checker.require_side(side, first_line, &mut faults);
        let sketch = checker.sketches.then(|| Sketch::new(Some(side)));
        let (hole_is_unclear, any_excused) = (false, false);
        Self { checker, side, tiles: 0, hole: None, hole_is_unclear, any_excused, faults, sketch }
    }

    pub fn judge(&mut self, piece: Piece, label: &[u8]) {
        let tile = piece.squares_if_three().filter(|_| label != BARE).and_then(Laid::on);
        if let Some(tile) = tile {
            self.tiles += 1;
            if let Some(sketch) = &mut self.sketch {
                sketch.lay(tile);
            }
        } else if piece.excused {
            self.any_excused = true;
        } else if piece.size == 1 {
            self.consider_as_hole(piece, label);
        } else {
            self.reject(piece, label);
        }
    }

    fn consider_as_hole(&mut self, piece: Piece, label: &[u8]) {
        let reason = match label {
            _ if self.checker.hole.map(Place::from) == Some(piece.first) => Reason::AskedFor,
            _ if HOLE_LABELS.contains(&label) => Reason::UsualLabel,
            BARE => Reason::Bare,
            _ => Reason::Alone,
        };
        let best = self.hole.as_ref().map(|hole| hole.reason);
        if Some(reason) <= best {
            self.hole_is_unclear |= Some(reason) == best;
            return self.reject(piece, label);
        }
        self.hole_is_unclear = false;
        if let Some(loser) = self.hole.replace(Single { piece, label: label.to_vec(), reason }) {
            self.reject(loser.piece, &loser.label);
        }
    }

    fn reject(&mut self, Piece { first, line, size, .. }: Piece, label: &[u8]) {
        if label == BARE {
            let message = || format!("{} left bare, from {first} on", count(size, "square"));
            return self.faults.add(line, FaultKind::Bare, message);
        }
        self.faults.add(line, FaultKind::NotL, || {
            let squares = count(size, "square");
            let why = match (size, size % 3) {
                (1, _) => ", and only the hole may stand alone",
                (3, _) => " in a line",
                (_, 0) => "; if these are several tiles, give neighbours different labels",
                (_, 1) => "; if the hole is among them, give it a label of its own",
                _ => "",
            };
            format!("the piece {} at {first} is no L: it has {squares}{why}", quote(label))
        });
    }

    pub fn conclude(mut self, last_line: u64) -> Verdict {
        let (side, mut hole) = (self.side, None);
        match &self.hole {
            Some(Single { piece, label, .. }) if self.hole_is_unclear => {
                self.faults.add(piece.line, FaultKind::NotL, || {
                    format!(
                        "{} at {} is one of several single squares, so it is unclear which is \
                         the hole: only that may stand alone",
                        quote(label),
                        piece.first
                    )
                });
            }
            Some(Single { piece, .. }) => {
                hole = piece.first.on_board(side);
                if let Some(hole) = hole {
                    self.checker.require_hole(hole, piece.line, &mut self.faults);
                }
            }
            None if self.any_excused => {}
            None => self.faults.add(last_line, FaultKind::Missing, || {
                "the hole is missing: one square must differ from all its neighbours".to_owned()
            }),
        }

        let explain = || mirror::explain_hole(hole?, self.checker.hole?, side);
        let hint = self.faults.are_only(FaultKind::WrongHole).then(explain).flatten();
        Verdict {
            side: Some(side),
            hole,
            tiles: self.tiles,
            hints: hint.into_iter().collect(),
            faults: self.faults.first,
            more_faults: self.faults.more,
            warnings: Vec::new(),
            sketch: self.sketch.map(|sketch| sketch.finish(hole.map(Place::from))),
        }
    }
}
