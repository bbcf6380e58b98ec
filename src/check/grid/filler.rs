//! Tells a tile labelled `0` from three squares that a program never covered.
//!
//! A filler is a label like any other if other labels are reused too, or if the grid has several
//! such labels. Otherwise one L of it is a tile, with a warning, and more Ls are bare squares.

use std::collections::HashSet;

use super::label;
use super::pieces::Piece;
use crate::check::judge::Stated;
use crate::check::wording::quote;

/// Labels that are reused at all come again within this many tiles.
const MOST_LABELS_KEPT: usize = 4_096;

#[derive(Default)]
pub struct Filler {
    /// The first filler that was the label of a piece.
    first: Option<Stated<Vec<u8>>>,
    has_several: bool,
    other_labels: HashSet<Vec<u8>>,
    others_are_reused: bool,
    /// Whether another label has a piece that is as large as several tiles.
    others_touch: bool,
    /// The Ls of filler, while they may still be bare squares.
    pub doubtful: Vec<Piece>,
    /// The pieces of filler that are as large as several tiles.
    pub patches: Vec<Patch>,
}

pub struct Patch {
    pub piece: Piece,
    pub label: Vec<u8>,
}

impl Filler {
    /// Notes a piece of three squares or more, and says whether its label may be filler.
    #[inline]
    pub fn note(&mut self, label: &[u8], piece: Piece) -> bool {
        // Nearly every label of a large grid is a number above 0, and that is quick to see.
        let is_quickly_a_tile = matches!(label.first(), Some(b'1'..=b'9' | b'L'));
        if is_quickly_a_tile || !label::is_filler(label) {
            if !self.others_are_reused && self.other_labels.len() < MOST_LABELS_KEPT {
                let is_new = self.other_labels.insert(label.to_vec());
                self.others_are_reused = !is_new;
            }
            self.others_touch |= piece.may_be_several_tiles();
            return false;
        }
        let first =
            self.first.get_or_insert_with(|| Stated { value: label.to_vec(), line: piece.line });
        if first.value != label {
            self.has_several = true;
        }
        !self.is_a_plain_label()
    }

    /// Whether the `patches` are tiles that touch. They are if the program gives other labels
    /// twice, or labels its tiles with several signs.
    pub fn patches_are_tiles(&self) -> bool {
        self.is_a_plain_label() || self.others_touch
    }

    fn is_a_plain_label(&self) -> bool {
        self.has_several || self.others_are_reused
    }

    /// The filler, if its `doubtful` Ls are bare squares.
    pub fn of_bare_squares(&self) -> Option<Vec<u8>> {
        let first = self.first.as_ref()?;
        let are_bare = self.doubtful.len() > 1 && !self.is_a_plain_label();
        are_bare.then(|| first.value.clone())
    }

    /// The warning for a board that is valid only if its filler is a tile's label.
    pub fn warning(&self) -> Option<String> {
        let Stated { value: filler, line } = self.first.as_ref()?;
        let is_of_its_sort = |other: &Vec<u8>| label::sort(other) == label::sort(filler);
        let is_like_the_others =
            self.others_are_reused && self.other_labels.iter().any(is_of_its_sort);
        if self.has_several || is_like_the_others {
            return None;
        }
        Some(format!(
            "the squares labelled {} from line {line} on are taken as covered; if that is what the \
             board was filled with, their tile was never laid",
            quote(filler)
        ))
    }
}
