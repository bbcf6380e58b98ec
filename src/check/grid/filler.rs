//! Tells a tile labelled `0` from three squares that a program never covered.
//!
//! A filler is a label like any other if other labels are reused too, or if the grid has several
//! such labels. Otherwise one L of it is a tile, with a warning, and more Ls are bare squares.

use std::collections::HashSet;

use super::label;
use super::pieces::Piece;
use crate::check::wording::quote;

/// Labels that are reused at all come again within so many tiles.
const MOST_LABELS_KEPT: usize = 4_096;

#[derive(Default)]
pub struct Filler {
    /// The first filler that was the label of a piece, and that piece's line.
    first: Option<(Vec<u8>, u64)>,
    has_several: bool,
    other_labels: HashSet<Vec<u8>>,
    others_are_reused: bool,
    /// The Ls of filler, while they may still be bare squares.
    pub doubtful: Vec<Piece>,
}

impl Filler {
    /// Notes a piece of three squares or more, and says whether its label may be filler.
    #[inline]
    pub fn note(&mut self, label: &[u8], line: u64) -> bool {
        // Nearly every label of a large grid is a number above 0, and that is quick to see.
        if matches!(label.first(), Some(b'1'..=b'9' | b'L')) || !label::is_filler(label) {
            if !self.others_are_reused && self.other_labels.len() < MOST_LABELS_KEPT {
                self.others_are_reused = !self.other_labels.insert(label.to_vec());
            }
            return false;
        }
        self.has_several |= self.first.get_or_insert_with(|| (label.to_vec(), line)).0 != label;
        !self.is_a_plain_label()
    }

    fn is_a_plain_label(&self) -> bool {
        self.has_several || self.others_are_reused
    }

    /// The filler, if its `doubtful` Ls are bare squares.
    pub fn of_bare_squares(&self) -> Option<Vec<u8>> {
        let (label, _) = self.first.as_ref()?;
        (self.doubtful.len() > 1 && !self.is_a_plain_label()).then(|| label.clone())
    }

    /// The warning for a board that is valid only if its filler is a tile's label.
    pub fn warning(&self) -> Option<String> {
        let (label, line) = self.first.as_ref().filter(|_| !self.has_several)?;
        let is_like_others =
            || self.other_labels.iter().any(|it| label::sort(it) == label::sort(label));
        (!self.others_are_reused || !is_like_others()).then(|| {
            format!(
                "the squares labelled {} from line {line} on are taken as covered; if that is \
                 what the board was filled with, their tile was never laid",
                quote(label)
            )
        })
    }
}
