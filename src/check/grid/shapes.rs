//! Judges a grid's pieces: each is an L, but for one single square, the hole.

use std::ops::RangeInclusive;

use super::filler::{Filler, Patch};
use super::label;
use super::pieces::Piece;
use super::row::Row;
use crate::check::judge::{Faults, Findings, Stated, Task, has_no_hole};
use crate::check::unjudged::Unjudged;
use crate::check::verdict::{FaultKind, Form};
use crate::check::wording::{count, quote};
use crate::geometry::{Place, Size, Square, Tile};
use crate::output::{Joins, SketchSquares};

/// Up to this many squares of `0` are more likely a tile with the hole's label than bare squares.
const TILE_AND_HOLE: u64 = 4;

/// Why a single square may be the hole, from the weakest evidence to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HoleEvidence {
    Alone,
    NamesNoTile,
    UsualLabel,
    WasSet,
}

struct Single {
    piece: Piece,
    label: Vec<u8>,
    evidence: HoleEvidence,
}

pub struct Shapes {
    size: Size,
    /// Whether a region was set. Then its removed squares are blank, and there is no other hole.
    is_masked: bool,
    set_hole: Option<Place>,
    covers_the_set_hole: bool,
    tiles: u64,
    large_pieces: u64,
    /// The likeliest hole so far.
    hole: Option<Single>,
    /// Whether another square is just as likely.
    hole_is_unclear: bool,
    /// Whether a piece that is not judged, or a patch of filler, may have the hole in it.
    may_hide_the_hole: bool,
    filler: Filler,
    pub faults: Faults,
    sketch: Option<SketchSquares>,
}

impl Shapes {
    pub fn new(task: &Task, size: Size, is_masked: bool) -> Result<Self, Unjudged> {
        Ok(Self {
            size,
            is_masked,
            set_hole: task.hole_on(size, Form::Grid).map(Place::from),
            covers_the_set_hole: false,
            tiles: 0,
            large_pieces: 0,
            hole: None,
            hole_is_unclear: false,
            may_hide_the_hole: false,
            filler: Filler::default(),
            faults: Faults::default(),
            sketch: task.sketch(size)?,
        })
    }

    pub fn sketch_row(&mut self, above: Option<&Row<'_>>, row: &Row<'_>, y: i32) {
        let Some(sketch) = &mut self.sketch else { return };
        if y < 0 {
            return;
        }
        for (x, label) in row.labels().enumerate() {
            if !label::is_nothing(label) {
                let joins = Joins {
                    left: row.left_of(x) == Some(label),
                    above: above.is_some_and(|above| above.label(x) == Some(label)),
                };
                sketch.add_label(Place { x: x as i32, y }, joins, label::is_filler(label));
            }
        }
    }

    pub fn judge(&mut self, piece: Piece, label: &[u8]) {
        // A label that ends in a digit is never a word such as `None`, and that test is far
        // quicker.
        let names_a_tile =
            label.last().is_some_and(u8::is_ascii_digit) || !label::is_nothing(label);
        let mut may_be_filler = false;
        if names_a_tile && piece.size >= 3 {
            may_be_filler = self.filler.note(label, piece);
        }

        if names_a_tile && let Some(tile) = piece.tile() {
            if may_be_filler {
                self.filler.doubtful.push(piece);
            } else {
                self.lay(tile);
            }
        } else if self.is_masked && label.is_empty() {
            // The mask has judged these squares.
        } else if piece.may_be_cut_short || piece.first.y < 0 {
            self.may_hide_the_hole = true;
        } else if piece.size == 1 && !self.is_masked {
            self.consider_as_hole(piece, label);
        } else if names_a_tile && piece.may_be_several_tiles() && label::is_filler(label) {
            self.filler.patches.push(Patch { piece, label: label.to_vec() });
        } else {
            self.reject(piece, label);
        }
    }

    #[inline]
    fn lay(&mut self, tile: Tile) {
        self.tiles += 1;
        self.covers_the_set_hole |= self.set_hole.is_some_and(|hole| tile.places().contains(&hole));
        if let Some(sketch) = &mut self.sketch
            && tile.centre.y >= 0
        {
            sketch.add_tile(tile);
        }
    }

    fn add_bare(&mut self, Piece { first, line, size, .. }: Piece, label: &[u8]) {
        self.faults.add_at(&[first], line, FaultKind::Bare, || {
            let mut message = format!("{} left bare, from {first} on", count(size, "square"));
            if size > 1 && !matches!(label, b"." | b"") {
                message += &format!(": they still hold the filler {}", quote(label));
            }
            message
        });
    }

    fn consider_as_hole(&mut self, piece: Piece, label: &[u8]) {
        let evidence = if self.set_hole == Some(piece.first) {
            HoleEvidence::WasSet
        } else if label::is_usual_hole(label) {
            HoleEvidence::UsualLabel
        } else if label::is_nothing(label) {
            HoleEvidence::NamesNoTile
        } else {
            HoleEvidence::Alone
        };
        let best = self.hole.as_ref().map(|hole| hole.evidence);
        if Some(evidence) <= best {
            self.hole_is_unclear |= Some(evidence) == best;
            return self.reject(piece, label);
        }
        self.hole_is_unclear = false;
        if let Some(loser) = self.hole.replace(Single { piece, label: label.to_vec(), evidence }) {
            self.reject(loser.piece, &loser.label);
        }
    }

    fn reject(&mut self, piece: Piece, label: &[u8]) {
        if label::is_nothing(label) || (piece.size > TILE_AND_HOLE && label::is_filler(label)) {
            self.may_hide_the_hole |= piece.size > 1;
            return self.add_bare(piece, label);
        }
        self.add_not_l(piece, label);
    }

    fn add_not_l(&mut self, piece: Piece, label: &[u8]) {
        let Piece { first, line, size, .. } = piece;
        self.large_pieces += u64::from(piece.may_be_several_tiles());
        let has_a_hole = !has_no_hole(self.size) && !self.is_masked;
        self.faults.add_at(&[first], line, FaultKind::NotL, || {
            let squares = count(size, "square");
            let why = match (size, size % 3) {
                (1, _) if has_a_hole => ", and only the hole may stand alone",
                (3, _) => " in a line",
                (_, 0) => "; if these are several tiles, give neighbours different labels",
                (_, 1) if has_a_hole => "; if the hole is among them, give it a label of its own",
                _ => "",
            };
            format!("the piece {} at {first} is no L: it has {squares}{why}", quote(label))
        });
    }

    /// Ends the judging. The height of `read` is the number of rows that the grid had.
    pub fn into_findings(mut self, lines: RangeInclusive<u64>, read: Size) -> Findings {
        self.settle_the_filler();
        let hole = self.settle_the_hole(read == self.size, *lines.end());
        if let Some(sketch) = &mut self.sketch {
            if let Some(hole) = hole {
                sketch.set_hole(hole.value.into());
            }
            if self.faults.has(FaultKind::Bare) {
                sketch.remove_filler();
            }
        }
        Findings {
            form: Form::Grid,
            size: Some(Stated { value: self.size, line: *lines.start() }),
            lines,
            rows: None,
            hole,
            removed: Vec::new(),
            covers_the_set_hole: self.covers_the_set_hole,
            tiles: self.tiles,
            large_pieces: self.large_pieces,
            faults: self.faults,
            cause: None,
            warning: self.filler.warning(),
            sketch: self.sketch,
        }
    }

    /// Decides whether the Ls of filler are tiles or bare squares.
    fn settle_the_filler(&mut self) {
        let bare_label = self.filler.of_bare_squares();
        for piece in std::mem::take(&mut self.filler.doubtful) {
            if let Some(label) = &bare_label {
                self.add_bare(piece, label);
            } else if let Some(tile) = piece.tile() {
                self.lay(tile);
            }
        }
        for Patch { piece, label } in std::mem::take(&mut self.filler.patches) {
            if self.filler.patches_are_tiles() {
                self.add_not_l(piece, &label);
            } else {
                self.reject(piece, &label);
            }
        }
    }

    /// Decides whether the likeliest single square is the hole. The grid `is_whole` if it has just
    /// the rows that it should.
    fn settle_the_hole(&mut self, is_whole: bool, last_line: u64) -> Option<Stated<Square>> {
        let needs_no_hole = is_whole && (has_no_hole(self.size) || self.is_masked);
        let Some(Single { piece, label, .. }) = self.hole.take() else {
            if is_whole && !needs_no_hole && !self.may_hide_the_hole {
                let message = "the hole is missing: one square must differ from all its neighbours";
                self.faults.add(last_line, FaultKind::Missing, || message.to_owned());
            }
            return None;
        };
        if needs_no_hole {
            self.reject(piece, &label);
            return None;
        }
        if self.hole_is_unclear {
            self.faults.add_at(&[piece.first], piece.line, FaultKind::NotL, || {
                format!(
                    "{} at {} is one of several single squares, so it is unclear which is the \
                     hole: only that may stand alone",
                    quote(&label),
                    piece.first
                )
            });
            return None;
        }
        Some(Stated { value: piece.first.on_board(self.size)?, line: piece.line })
    }
}
