//! A program that labels its tiles with colours or single digits gives some that touch the same
//! label. Their piece is no L, though the tiling may be right.

use std::collections::{BTreeMap, BTreeSet};

use super::label;
use super::row::Row;
use super::splitter::{Splitter, WholePiece};
use crate::check::judge::{Findings, Task, has_no_hole};
use crate::check::verdict::{FaultKind, Form};
use crate::geometry::Place;

/// Up to this many tiles may have one label by chance, while no other label comes twice.
const MOST_TILES_BY_CHANCE: usize = 4;

/// Whether the pieces of a faulty grid split into Ls.
#[derive(PartialEq, Eq)]
pub enum Split<'a> {
    No,
    /// They do, but the grid is wrong all the same: its labels mean bare squares, or types.
    Wrongly,
    /// They do, and tiles that touch have these labels.
    SharedLabels(BTreeSet<&'a [u8]>),
}

/// If every piece splits into Ls, the text does not show whether the tiling is right. Here the
/// `4`s may be two tiles:
///
/// ```text
/// 1 1 2 2
/// 1 0 3 2
/// 4 3 3 4
/// 4 4 4 4
/// ```
///
/// The `rows` must all have the same length.
pub fn split_into_ls<'a>(task: &Task, rows: &'a [Row<'a>], findings: &Findings) -> Split<'a> {
    let Some(size) = findings.size.map(|size| size.value) else { return Split::No };
    if findings.faults.has(FaultKind::HoleCovered) {
        return Split::No;
    }
    let mut splitter = Splitter::new(rows);
    let holes = findings.removed.iter().copied().chain(findings.hole.map(|hole| hole.value));
    splitter.set(holes.map(Place::from), true);
    let pieces = splitter.pieces();
    let tiles = TilesByLabel::of(&pieces);

    // Numbers modulo 10 may give a tile the label of the hole beside it.
    let lacks_its_hole =
        findings.hole.is_none() && findings.removed.is_empty() && !has_no_hole(size);
    let with_the_hole = pieces.iter().position(|piece| {
        let is_hole_and_tiles = piece.places.len() % 3 == 1 && label::is_usual_hole(piece.label);
        lacks_its_hole && is_hole_and_tiles && tiles.reuses_other_than(piece.label)
    });
    let set_hole = task.hole_on(size, Form::Grid).map(Place::from);

    let mut shared = BTreeSet::new();
    for (index, WholePiece { label, places }) in pieces.iter().enumerate() {
        let may_split = if with_the_hole == Some(index) {
            let mut holes = places.iter().filter(|&&place| set_hole.is_none_or(|set| set == place));
            holes.any(|&hole| splitter.may_split(places, Some(hole)))
        } else {
            places.len().is_multiple_of(3) && splitter.may_split(places, None)
        };
        if !may_split || label::is_nothing(label) {
            return Split::No;
        }
        if places.len() > 3 {
            shared.insert(*label);
        }
    }
    if shared.is_empty() {
        Split::No
    } else if tiles.are_types()
        || tiles.has_a_stray_filler()
        || shared.iter().any(|label| tiles.is_filler(label))
    {
        Split::Wrongly
    } else {
        Split::SharedLabels(shared)
    }
}

/// How many tiles each label would have, if all pieces were tiles.
struct TilesByLabel<'a>(BTreeMap<&'a [u8], usize>);

impl<'a> TilesByLabel<'a> {
    fn of(pieces: &[WholePiece<'a>]) -> Self {
        let mut tiles = BTreeMap::new();
        for piece in pieces {
            *tiles.entry(piece.label).or_insert(0) += piece.places.len() / 3;
        }
        Self(tiles)
    }

    fn reuses_other_than(&self, label: &[u8]) -> bool {
        self.others(label).any(|other| self.0[other] > 1)
    }

    /// Labels such as `UL` say how each tile lies, and by those the grid has been judged already.
    fn are_types(&self) -> bool {
        self.0.keys().all(|label| label::names_a_type(label))
    }

    /// Whether a usual filler is the only label of its sort, as `_` is among numbers.
    fn has_a_stray_filler(&self) -> bool {
        let mut fillers = self.0.keys().filter(|label| label::is_filler(label));
        fillers.any(|filler| {
            self.others(filler).all(|other| label::sort(other) != label::sort(filler))
        })
    }

    /// Whether the shared `label` marks the squares that a program never covered. A label that is
    /// unlike the others does if it has most of the board, or is the only one that comes twice. Any
    /// other label needs both.
    fn is_filler(&self, label: &[u8]) -> bool {
        let tiles = self.0[label];
        let has_most = 2 * tiles > self.0.values().sum();
        let is_alone_in_coming_twice = !self.reuses_other_than(label);
        let is_unlike = |other: &[u8]| {
            let is_the_only_filler = label::is_filler(label) && !label::is_filler(other);
            is_the_only_filler || label::sort(other) != label::sort(label)
        };
        if self.others(label).all(is_unlike) {
            has_most || is_alone_in_coming_twice
        } else {
            has_most && is_alone_in_coming_twice && tiles > MOST_TILES_BY_CHANCE
        }
    }

    fn others(&self, label: &[u8]) -> impl Iterator<Item = &[u8]> {
        self.0.keys().copied().filter(move |&other| other != label)
    }
}
